//! The release binary beside Debian's `freesweep`, in the same pseudo-terminal, taking turns.
//! Linux only. An argument picks the parts whose name contains it.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

mod club;
mod import;
mod pty;
mod room;

use std::fs;

use pty::Program;
use tempfile::TempDir;

const OURS: &str = env!("CARGO_BIN_EXE_minesweeper");
const FREESWEEP: &str = "/usr/games/freesweep";
const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (200, 60);
const UP: &str = "\x1bOA";
const DOWN: &str = "\x1bOB";
const RIGHT: &str = "\x1bOC";
const LEFT: &str = "\x1bOD";

fn main() {
    assert!(fs::exists(FREESWEEP).unwrap(), "install the peer: apt-get install freesweep");
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 11] = [
        ("expert", expert),
        ("earlier", earlier),
        ("idle", idle),
        ("flood", flood),
        ("largest", largest),
        ("history", history),
        ("import", import),
        ("room", room::run),
        ("club-keys", club::keys),
        ("club-idle", club::idle),
        ("club-visits", club::come_and_go),
    ];
    println!("{:<58} {:>9} {:>9} {:>6}", "", "ours", "against", "ratio");
    for (name, part) in parts {
        if name.contains(&wanted) {
            part();
        }
    }
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn report(what: &str, ours: f64) {
    println!("{what:<58} {ours:>9.2}");
}

/// Prints the medians of pairs that were measured in turns.
fn compare(what: &str, pairs: impl IntoIterator<Item = [f64; 2]>) {
    let pairs: Vec<_> = pairs.into_iter().collect();
    let [ours, other] = [0, 1].map(|side| median(pairs.iter().map(|pair| pair[side])));
    println!("{what:<58} {ours:>9.3} {other:>9.3} {:>6.2}", ours / other);
}

fn ours(home: &TempDir, args: &str, size: (u16, u16)) -> Program {
    Program::launch(&format!("{OURS} {args}"), home.path(), size)
}

/// Launches `freesweep`, which is never let to win, since it keeps scores for the whole machine.
fn freesweep(
    home: &TempDir,
    (width, height, mines): (usize, usize, usize),
    size: (u16, u16),
) -> Program {
    fs::write(home.path().join(".sweeprc"), format!("mines={mines}\n")).unwrap();
    Program::launch(&format!("{FREESWEEP} -f -w {width} -h {height}"), home.path(), size)
}

fn ready(mut program: Program) -> Program {
    program.settle(500);
    program
}

/// Arrows round a small square, in two programs by turns: each one's time and bytes.
fn arrows(programs: &mut [Program; 2]) -> Vec<[(f64, f64); 2]> {
    let keys = [RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP].into_iter().cycle().take(400);
    keys.enumerate().map(|(round, key)| in_turn(round, |side| programs[side].key(key))).collect()
}

/// Measures both sides. They take turns to go first, since the same binary launches some 5% slower
/// when it does.
fn in_turn<T>(round: usize, mut measure: impl FnMut(usize) -> T) -> [T; 2] {
    let first = round % 2;
    let mut pair = [measure(first), measure(1 - first)];
    pair.rotate_left(first);
    pair
}

fn times(moves: &[[(f64, f64); 2]]) -> impl Iterator<Item = [f64; 2]> {
    moves.iter().map(|pair| pair.map(|(millis, _)| millis))
}

/// A home whose history has one finished game, as a player's would.
fn used_home() -> TempDir {
    let home = TempDir::new().unwrap();
    let mut game = ready(ours(&home, "--level expert", SMALL));
    game.send(" f").settle(200);
    game.send("rq").settle(500);
    home
}

fn expert() {
    let home = used_home();
    for size in [SMALL, LARGE] {
        let at = format!("{}x{}", size.0, size.1);
        let launches = (0..31).map(|_| {
            [
                ours(&home, "--level expert", size).settle(60),
                freesweep(&home, (30, 16, 99), size).settle(60),
            ]
        });
        compare(&format!("launch to first frame at {at}, ms; freesweep"), launches);
        let mut both = [
            ready(ours(&home, "--level expert", size)),
            ready(freesweep(&home, (30, 16, 99), size)),
        ];
        let moves = arrows(&mut both);
        compare(&format!("key to screen at {at}, ms; freesweep"), times(&moves));
        compare(
            &format!("bytes a cursor move at {at}; freesweep"),
            moves.iter().map(|pair| pair.map(|(_, bytes)| bytes)),
        );
        both[0].send(" ").settle(600);
        report(
            &format!("bytes a cursor move at {at}, in an opening"),
            median(arrows(&mut both).iter().map(|pair| pair[0].1)),
        );
        both[0].send("tttor").settle(600);
        compare(
            &format!("peak MiB at {at}, after a hint; freesweep"),
            [both.each_ref().map(Program::peak_mib)],
        );
    }
}

/// Launches and keys beside those of an earlier binary of ours.
fn earlier() {
    let Ok(earlier) = std::env::var("MINESWEEPER_EARLIER") else {
        return println!("earlier: skipped, since MINESWEEPER_EARLIER names no binary");
    };
    let players = [OURS, &earlier]
        .map(|binary| (format!("{binary} --level expert --seed 1"), TempDir::new().unwrap()));
    for size in [SMALL, LARGE] {
        let at = format!("{}x{}", size.0, size.1);
        let launch =
            |(command, home): &(String, TempDir)| Program::launch(command, home.path(), size);
        let launches =
            (0..120).map(|round| in_turn(round, |side| launch(&players[side]).settle(60)));
        compare(&format!("launch to first frame at {at}, ms; earlier"), launches);
        let mut both = players.each_ref().map(|player| ready(launch(player)));
        for (keys, state) in [("", "covered"), (" ", "playing")] {
            for program in &mut both {
                program.send(keys).settle(600);
            }
            let moves = arrows(&mut both);
            compare(&format!("key to screen at {at}, {state}, ms; earlier"), times(&moves));
            let bytes = moves.iter().map(|pair| pair.map(|(_, bytes)| bytes));
            compare(&format!("bytes a cursor move at {at}, {state}; earlier"), bytes);
        }
        compare(
            &format!("wake-ups a second at {at}, playing; earlier"),
            [both.each_mut().map(Program::wakeups)],
        );
        for program in &mut both {
            program.send("tttor").settle(600);
        }
        compare(
            &format!("peak MiB at {at}, after a hint; earlier"),
            [both.each_ref().map(Program::peak_mib)],
        );
    }
}

fn idle() {
    let home = used_home();
    let mut game = ours(&home, "--level expert", SMALL);
    report("wake-ups a second before the first open", game.wakeups());
    report("wake-ups a second while the clock runs", game.send(" ").wakeups());
    report("wake-ups a second when paused", game.send("p").wakeups());
    game.send("p");
    for step in 0..20_000 {
        game.send(&format!("\x1b[<35;{};{}M", 5 + step % 50, 5 + step % 13));
        if step % 100 == 0 {
            game.settle(5);
        }
    }
    report(
        "kB written in an idle minute, with a long pointer path",
        game.written_in_a_minute() / 1000.0,
    );
}

fn flood() {
    let round = |seed| {
        let home = TempDir::new().unwrap();
        let config = home.path().join("config.toml");
        fs::write(&config, "figures = true\n").unwrap();
        let args =
            format!("--size 2048x2048 --mines 1 --seed {seed} --config {}", config.display());
        let ours = ready(ours(&home, &args, SMALL)).send(" ").until(|text| text.contains("3BV"));
        let mut peer = freesweep(&home, (2048, 2048, 1), SMALL);
        // Its cursor starts in the middle.
        peer.until(|text| text.contains("Loc: 1024, 1024"));
        peer.settle(500);
        let covered = peer.text().matches(" - ").count();
        [ours, peer.send(" ").until(|text| text.matches(" - ").count() < covered / 2)]
    };
    compare("one click floods 2048x2048, ms; freesweep", (0..7).map(round));
}

fn largest() {
    const CELLS: usize = 4096 * 4096;
    let mut peak: f64 = 0.0;
    for mines in [0, CELLS / 20, CELLS / 10, CELLS / 5, CELLS / 2, CELLS - 1] {
        let home = TempDir::new().unwrap();
        let mut game =
            ready(ours(&home, &format!("--size 4096x4096 --mines {mines} --seed 1"), SMALL));
        for keys in [" ", "ttt", "u", "r", " "] {
            game.send(keys).settle(1000);
        }
        peak = peak.max(game.peak_mib());
    }
    report("4096x4096: peak MiB over six densities", peak);
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let mut both = [
        ready(ours(&homes[0], "--size 4096x4096 --seed 1", SMALL)),
        ready(ours(&homes[1], "--size 39x19 --seed 1", SMALL)),
    ];
    both.iter_mut().for_each(|game| _ = game.send(" ").settle(1500));
    compare("4096x4096: key to screen, ms; 39x19", times(&arrows(&mut both)));
    compare("4096x4096: a saved move, ms; 39x19", flags(&mut both));
    for (board, mines) in [("covered", CELLS / 5), ("open", CELLS / 14)] {
        let mut game =
            ready(ours(&homes[1], &format!("--size 4096x4096 --mines {mines} --seed 1"), SMALL));
        game.send(" ").settle(1500);
        for (way, key) in [("right", RIGHT), ("down", DOWN)] {
            report(
                &format!("4096x4096: mean bytes, {way} held, {board}"),
                (0..200).map(|_| game.key(key).1).sum::<f64>() / 200.0,
            );
        }
    }
}

/// Flags and unflags a far cell, in two programs by turns.
fn flags(programs: &mut [Program; 2]) -> Vec<[f64; 2]> {
    programs.iter_mut().for_each(|game| _ = game.send("\x1b[H\x1b[5~").settle(100));
    (0..200).map(|_| programs.each_mut().map(|game| game.key("f").0)).collect()
}

/// A home with an Expert win copied 100,000 times over two years, each with its analysis and 50 moves.
fn long_history() -> TempDir {
    let home = used_home();
    let command = |args: &str, input: String| {
        let mut command = assert_cmd::Command::new(OURS);
        command.args(args.split(' ')).env("XDG_DATA_HOME", home.path()).write_stdin(input);
        String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
    };
    let board = command("generate --level expert --seed 1", String::new()).replace('o', ".");
    let file = home.path().join("board.txt");
    fs::write(&file, board).unwrap();
    let clicks = command(&format!("review --ideal {}", file.display()), String::new());
    command(&format!("--plain --board {}", file.display()), clicks);
    command("progress", String::new());
    let copies = "
        WITH RECURSIVE copy(n) AS (VALUES (3) UNION ALL SELECT n + 1 FROM copy WHERE n < 100000)
        INSERT INTO games (
            number, key, started, touched, width, height, mines, first_click, no_guess, origin, ranked,
            aided, hints, outcome, time_ms, bbbv, resumable, clock_ms, cursor_row, cursor_col,
            analysed, solved_bbbv, clicks, wasted_clicks, flags_placed
        ) SELECT n, n, started - (100000 - n) * 600000, touched, width, height, mines, first_click,
            no_guess, 'random', 1, 0, 0, 'won', 50000 + n * 7919 % 20000, 120 + n % 90, 0, 0, 0, 0,
            analysed, 120 + n % 90, 200, 30, n % 4 FROM copy, games WHERE number = 2;
        INSERT INTO clicks SELECT number, (SELECT clicks FROM clicks WHERE game = 2) FROM games
            WHERE number > 2;
        INSERT INTO layouts (game, bitmap) SELECT number, (SELECT bitmap FROM layouts WHERE game = 2)
            FROM games WHERE number > 2;
        INSERT INTO moves (game, step, time_ms, row, col, kind)
            SELECT number, step, moves.time_ms, row, col, kind FROM games, moves
            WHERE number > 2 AND game = 2 AND step < 50;";
    let db = rusqlite::Connection::open(home.path().join("minesweeper/history.sqlite")).unwrap();
    db.execute_batch(copies).unwrap();
    home
}

fn history() {
    let homes = [long_history(), used_home()];
    let launches = (0..31).map(|_| {
        homes
            .each_ref()
            .map(|home| ours(home, "--level expert", SMALL).until(|text| text.contains("quit")))
    });
    compare("100,000 games: launch, ms; one game", launches);
    let mut both = homes.each_ref().map(|home| ready(ours(home, "--level expert", SMALL)));
    both.iter_mut().for_each(|game| _ = game.send(" ").settle(600));
    compare("100,000 games: a saved move, ms; one game", flags(&mut both));
    compare("100,000 games: peak MiB; one game", [both.each_ref().map(Program::peak_mib)]);
    // A running game saves its clock, and each save makes other windows read every game again.
    drop(both);
    for (what, before, key, sign) in [
        ("progress opens, with its findings", "", "i", "What to practise"),
        ("the history opens", "", "I", "Started"),
        ("a filter by 3BV answers", "I\t\t\t\t150-16", "0", "12221"),
        ("a sort by time answers", "I\x1b[Z", RIGHT, "50.000"),
    ] {
        let answer = |_| {
            let mut game = ready(ours(&homes[0], "", SMALL));
            game.send(before).settle(500);
            game.send(key).until(|text| text.contains(sign))
        };
        report(&format!("100,000 games: {what}, ms"), median((0..7).map(answer)));
    }
}

fn import() {
    let Some(archive) = std::env::var_os("MINESWEEPER_ARCHIVE") else {
        return println!("import: skipped, since MINESWEEPER_ARCHIVE names no folder of replays");
    };
    let runs: Vec<_> = (0..7).map(|_| import::run(OURS, archive.as_ref())).collect();
    report(
        "import of the archive, games a second",
        median(runs.iter().map(|run| run.games_a_second)),
    );
    let large = import::run(OURS, import::variations(archive.as_ref(), 20_000).path());
    report("import of 20,000 variations, games a second", large.games_a_second);
    report("import of 20,000 variations, peak MiB", large.peak_mib);
}
