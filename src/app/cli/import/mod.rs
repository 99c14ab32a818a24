//! `import`: other programs' replays, into the history or out of it again.
//!
//! Files go through in batches: read on all cores, analysed on all cores, and stored in one short
//! transaction. So memory stays small, an interruption keeps whole games, and the history is never
//! locked for long.

mod files;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::formats::{self, Replay};
use rayon::prelude::*;
use serde::Serialize;

use self::files::{Candidate, Found};
use super::batch::ProgressBar;
use super::{error, json, source};
use crate::coach::name_contains;
use crate::history::{History, ImportedGame};
use crate::session::{GameKey, GameLog, played_at};
use crate::text::printable;

const BATCH_GAMES: usize = 128;
/// A batch of large files is cut short, since all of it is in memory at once.
const BATCH_BYTES: u64 = 16 << 20;
const LISTED_PLAYERS: usize = 5;

#[derive(Default, Serialize)]
struct ImportSummary {
    imported: usize,
    already_there: usize,
    removed: usize,
    /// The games that `--player` left out.
    other_players: usize,
    failed: Vec<Failure>,
    /// The games under each name, whether taken or not.
    #[serde(skip)]
    players: HashMap<String, usize>,
}

#[derive(Serialize)]
struct Failure {
    path: String,
    error: String,
}

struct Importer {
    history: History,
    player: Option<String>,
    removes: bool,
    games: Vec<ImportedGame>,
    report: ImportSummary,
}

pub fn run(
    out: &mut impl Write,
    paths: &[PathBuf],
    player: Option<&str>,
    removes: bool,
    as_json: bool,
) -> Result<()> {
    let mut importer = Importer {
        history: source::history(),
        player: player.map(str::to_owned),
        removes,
        games: Vec::new(),
        report: ImportSummary::default(),
    };
    let progress = ProgressBar::new(files::candidates(paths).count() as u64)?;
    let mut batch: Vec<Candidate> = Vec::new();
    for candidate in files::candidates(paths) {
        match candidate {
            Ok(candidate) => batch.push(candidate),
            Err((path, error)) => importer.fail(&path, error),
        }
        if batch.len() >= BATCH_GAMES
            || batch.iter().map(|file| file.bytes).sum::<u64>() >= BATCH_BYTES
        {
            importer.take_files(&batch)?;
            progress.advance(batch.drain(..).len() as u64);
        }
    }
    importer.take_files(&batch)?;
    drop(progress);

    let report = importer.report;
    if as_json {
        json::print(out, &report)?;
    } else {
        print(out, &report, removes)?;
    }
    out.flush()?;
    let games = report.imported + report.already_there + report.removed + report.other_players;
    if games == 0 && report.failed.is_empty() && !removes {
        error::note("found no AVF, RMV, EVF, EVFS or RAWVF file there");
    }
    ensure!(games > 0 || report.failed.is_empty(), "no replay could be read");
    Ok(())
}

impl Importer {
    fn fail(&mut self, path: &Path, error: String) {
        self.report.failed.push(Failure { path: path.to_string_lossy().into_owned(), error });
    }

    fn take_files(&mut self, batch: &[Candidate]) -> Result<()> {
        let read: Vec<Result<Found>> =
            batch.par_iter().map(|file| files::read(&file.path)).collect();
        for (file, found) in batch.iter().zip(read) {
            match found {
                Ok(Found::Replay(replay)) => {
                    self.take_replay(&file.path, *replay, file.modified, false)?
                }
                Ok(Found::Bundle(bytes)) => self.take_bundle(file, &bytes)?,
                Err(problem) if file.is_expected => self.fail(&file.path, error::message(&problem)),
                Err(_) => {}
            }
        }
        self.store_games()
    }

    fn take_bundle(&mut self, file: &Candidate, bytes: &[u8]) -> Result<()> {
        for member in formats::read_bundle(bytes)? {
            match member.replay {
                Ok(replay) => self.take_replay(&file.path, replay, file.modified, true)?,
                Err(problem) if file.is_expected => {
                    self.fail(&file.path, format!("{}: {problem}", member.name))
                }
                Err(_) => {}
            }
        }
        Ok(())
    }

    fn take_replay(
        &mut self,
        path: &Path,
        replay: Replay,
        modified: Timestamp,
        is_from_bundle: bool,
    ) -> Result<()> {
        if let Some(player) = &replay.player {
            *self.report.players.entry(player.clone()).or_default() += 1;
        }
        let started = played_at(&replay, &TimeZone::system()).unwrap_or(modified);
        if !is_wanted(self.player.as_deref(), replay.player.as_deref()) {
            self.report.other_players += 1;
        } else if let Some(log) = GameLog::imported(&replay, started, is_from_bundle) {
            self.games.push(ImportedGame { replay, log });
        } else {
            self.fail(path, "no cell is opened in it".to_owned());
        }
        if self.games.len() >= BATCH_GAMES { self.store_games() } else { Ok(()) }
    }

    fn store_games(&mut self) -> Result<()> {
        let games = std::mem::take(&mut self.games);
        if games.is_empty() {
            return Ok(());
        }
        if self.removes {
            let keys: Vec<GameKey> = games.iter().map(|game| game.log.entry.key).collect();
            let wanted = self.player.as_deref();
            self.report.removed +=
                self.history.remove_imported(&keys, |name| is_wanted(wanted, name))?;
        } else {
            let added = self.history.import(&games)?;
            self.report.imported += added;
            self.report.already_there += games.len() - added;
        }
        Ok(())
    }
}

/// Whether `--player` lets a game of this name through.
fn is_wanted(text: Option<&str>, name: Option<&str>) -> bool {
    text.is_none_or(|text| name_contains(name.unwrap_or_default(), text))
}

fn print(out: &mut impl Write, report: &ImportSummary, removes: bool) -> Result<()> {
    for failure in &report.failed {
        writeln!(out, "Failed: {}: {}", printable(&failure.path), printable(&failure.error))?;
    }
    let games = |count: usize| format!("{count} {}", if count == 1 { "game" } else { "games" });
    if removes {
        write!(out, "Removed {}", games(report.removed))?;
    } else {
        write!(out, "Imported {}", games(report.imported))?;
    }
    let rest = [
        (report.already_there, "already there"),
        (report.other_players, "of other players"),
        (report.failed.len(), "failed"),
    ];
    for (count, what) in rest.into_iter().filter(|&(count, _)| count > 0) {
        write!(out, "; {count} {what}")?;
    }
    writeln!(out, ".")?;
    if report.players.len() > 1 || report.other_players > 0 {
        let mut players = Vec::from_iter(&report.players);
        players.sort_by_key(|&(name, &games)| (Reverse(games), name));
        let names: Vec<String> = players
            .iter()
            .take(LISTED_PLAYERS)
            .map(|(name, games)| format!("{} ({games})", printable(name)))
            .collect();
        writeln!(out, "Commonest names: {}. `--player TEXT` keeps only some.", names.join(", "))?;
    }
    if report.imported > 0 {
        writeln!(out, "`minesweeper progress` shows what they say of your play.")?;
    }
    Ok(())
}
