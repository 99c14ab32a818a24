//! Reading a player's AVF replays and working out their figures, beside ms_toollib, which must
//! agree. `MINESWEEPER_ARCHIVE` names their folder.

use std::hint::black_box;
use std::path::Path;
use std::{env, fs};

use minesweeper::formats::{self, Format};
use minesweeper::{Game, solver};
use ms_toollib::AvfVideo;
use ms_toollib::videos::NewSomeVideo2;

use crate::measure::{percentile, timed};

const PASSES: usize = 15;

/// The figures that both programs define alike.
#[derive(Debug, PartialEq)]
struct Figures {
    bbbv: usize,
    solved_bbbv: usize,
    openings: usize,
    islands: usize,
    zini: usize,
}

pub fn run() {
    let Some(folder) = env::var_os("MINESWEEPER_ARCHIVE") else {
        println!("Reading replays: skipped, since MINESWEEPER_ARCHIVE names no folder");
        return;
    };
    let files = avf_files(Path::new(&folder));
    assert!(!files.is_empty(), "MINESWEEPER_ARCHIVE holds no AVF file");

    let mut our_millis = [0.0; PASSES];
    let mut graded_millis = [0.0; PASSES];
    let mut as_imported_millis = [0.0; PASSES];
    let mut toollib_millis = [0.0; PASSES];
    // The programs take turns by whole passes, so that neither pays for tidying the other's heap.
    for pass in 0..PASSES {
        let copies = files.clone();
        let toollib = timed(|| Vec::from_iter(copies.into_iter().map(toollib_figures)));
        let read = |bytes: &Vec<u8>| formats::read_replay(bytes, Format::Avf).unwrap().game;
        let ours = timed(|| Vec::from_iter(files.iter().map(|bytes| our_figures(&read(bytes)))));
        assert_eq!(ours.result, toollib.result, "the two disagree");
        let graded = timed(|| {
            for game in files.iter().map(read) {
                black_box((our_figures(&game), solver::grade(&game).unwrap()));
            }
        });
        let as_imported = timed(|| {
            for game in files.iter().map(read) {
                let verdicts = solver::grades(&game).unwrap().without_best_guess();
                black_box((our_figures(&game), Vec::from_iter(verdicts)));
            }
        });
        as_imported_millis[pass] = as_imported.millis;
        our_millis[pass] = ours.millis;
        graded_millis[pass] = graded.millis;
        toollib_millis[pass] = toollib.millis;
    }
    let games_a_second = |millis: &[f64]| files.len() as f64 * 1e3 / percentile(millis, 0.5);
    let ours = games_a_second(&our_millis);
    let toollib = games_a_second(&toollib_millis);
    println!(
        "Reading {} replays, with figures: {ours:.0} games/s; ms_toollib {toollib:.0} games/s; {:.1}x faster",
        files.len(),
        ours / toollib
    );
    for (what, millis) in [
        ("with every move graded too, as import does", as_imported_millis),
        ("and the best guess sought, as review does", graded_millis),
    ] {
        let ours = games_a_second(&millis);
        println!("  {what}: {ours:.0} games/s; {:.2}x", ours / toollib);
    }
}

/// The bytes of every AVF file in a folder and those within it.
fn avf_files(folder: &Path) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(avf_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "avf") {
            files.push(fs::read(path).unwrap());
        }
    }
    files
}

fn our_figures(game: &Game) -> Figures {
    let layout = game.layout().unwrap();
    // ms_toollib counts the clicks too, though not quite by the same rules.
    black_box(game.clicks());
    Figures {
        bbbv: layout.bbbv(),
        solved_bbbv: game.solved_bbbv(),
        openings: layout.openings(),
        islands: layout.islands(),
        zini: layout.zini().unwrap(),
    }
}

fn toollib_figures(bytes: Vec<u8>) -> Figures {
    let mut video = AvfVideo::new(bytes, "");
    video.parse().unwrap();
    video.data.analyse();
    let board = &video.data.static_params;
    Figures {
        bbbv: board.bbbv,
        solved_bbbv: video.data.video_dynamic_params.bbbv_solved,
        openings: board.op,
        islands: board.isl,
        zini: board.zini,
    }
}
