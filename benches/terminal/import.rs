//! Timing `import`, from its launch to its exit, into an empty history.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use minesweeper::Game;
use minesweeper::formats::{self, Caption, Content, Format};
use tempfile::TempDir;

pub struct Run {
    pub games_a_second: f64,
    pub peak_mib: f64,
}

pub fn run(binary: &str, folder: &Path) -> Run {
    let home = TempDir::new().unwrap();
    let mut command = Command::new(binary);
    command.args(["import", "--json"]).arg(folder).env("XDG_DATA_HOME", home.path());
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak_kib = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let figure = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        peak_kib = figure.map_or(peak_kib, |figure| figure.parse().unwrap());
        std::thread::sleep(Duration::from_millis(2));
    }
    let seconds = started.elapsed().as_secs_f64();
    let report: serde_json::Value =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    Run {
        games_a_second: report["imported"].as_f64().unwrap() / seconds,
        peak_mib: peak_kib / 1024.0,
    }
}

/// So many EVF files of the archive's games, each slower by some milliseconds, so that all differ.
pub fn variations(archive: &Path, count: usize) -> TempDir {
    let mut games = Vec::new();
    for file in walkdir::WalkDir::new(archive).into_iter().flatten() {
        let bytes = fs::read(file.path()).unwrap_or_default();
        games.extend(formats::read_replay(&bytes, Format::detect(&bytes)));
    }
    let folder = TempDir::new().unwrap();
    for (index, original) in games.iter().cycle().take(count).enumerate() {
        let mut game: Game = original.game.rewound(0);
        for step in original.game.steps() {
            let delay_ms = if step.time_ms > 0 { index / games.len() } else { 0 };
            game.apply(step.action, step.time_ms + delay_ms as u64).unwrap();
        }
        let mut caption = Caption::default();
        caption.path = original.path.clone();
        let bytes = formats::write_as(&Content::Game(game), Format::Evf, &caption).unwrap();
        fs::write(folder.path().join(format!("{index}.evf")), bytes).unwrap();
    }
    folder
}
