//! Adding other programs' games, taking them out again, and saying whose they are.

use std::collections::{BTreeSet, HashSet};

use minesweeper::formats::Replay;
use rayon::prelude::*;

use super::analysing::readable_game;
use super::error::HistoryError;
use super::service::History;
use super::sql::{Database, FileStamp, StoredPath};
use crate::cancel::Cancel;
use crate::coach::{Analysed, PastGame};
use crate::session::{GameKey, GameLog};

/// A replay whose pointer's path has been packed. Unpacked, that is most of its memory.
pub struct PackedReplay {
    pub replay: Replay,
    path: StoredPath,
}

impl PackedReplay {
    pub fn of(mut replay: Replay) -> Self {
        Self { path: StoredPath::of(&std::mem::take(&mut replay.path)), replay }
    }
}

pub struct ImportedGame {
    pub packed: PackedReplay,
    pub log: GameLog,
}

pub struct ImportBatch {
    games: Vec<ImportedGame>,
    is_new: Vec<bool>,
    /// The files that have no game left to store after these.
    files: Vec<FileStamp>,
}

struct ReadyGame {
    log: GameLog,
    path: StoredPath,
    /// A game that was there already has no analysis.
    analysed: Option<Analysed>,
}

pub struct AnalysedBatch {
    games: Vec<ReadyGame>,
    files: Vec<FileStamp>,
}

pub struct Imported {
    pub added: Vec<GameKey>,
    pub already_there: usize,
}

impl ImportBatch {
    /// Analysis takes every core, and no lock on the history.
    pub fn analyse(self) -> AnalysedBatch {
        let analyse = |(ImportedGame { packed, log }, is_new): (ImportedGame, bool)| ReadyGame {
            path: packed.path,
            analysed: is_new.then(|| Analysed::of(&packed.replay.game, &Cancel::default())),
            log,
        };
        AnalysedBatch {
            games: self.games.into_par_iter().zip(self.is_new).map(analyse).collect(),
            files: self.files,
        }
    }
}

impl History {
    /// Finds out which of these games are new, so that only those need be analysed.
    pub fn begin_import(
        &mut self,
        games: Vec<ImportedGame>,
        files: Vec<FileStamp>,
    ) -> Result<ImportBatch, HistoryError> {
        let mut is_new = Vec::new();
        let db = self.file.for_writing()?;
        for game in &games {
            is_new.push(db.game(game.log.entry.key)?.is_none() && !was_played_here(&db, game)?);
        }
        Ok(ImportBatch { games, is_new, files })
    }

    /// Adds all of the games that are not there yet, or none. One that is there gains what its
    /// first file did not tell.
    pub fn finish_import(&mut self, batch: &AnalysedBatch) -> Result<Imported, HistoryError> {
        self.change(|_, db| {
            let mut added = Vec::new();
            for ReadyGame { log, path, analysed } in &batch.games {
                if let Some(stored) = db.game(log.entry.key)? {
                    complete(db, &stored, log, path)?;
                } else if let Some(analysed) = analysed {
                    add(db, log, path, analysed)?;
                    added.push(log.entry.key);
                }
            }
            mark_waiting_dailies(db)?;
            db.add_seen_files(&batch.files)?;
            Ok(Imported { already_there: batch.games.len() - added.len(), added })
        })
    }

    /// Takes out the imported games with these keys whose stored name is wanted, and tells how many
    /// there were. Their files count as seen, so that following a folder does not bring them back.
    pub fn remove_imported(
        &mut self,
        keys: &[GameKey],
        files: &[FileStamp],
        is_wanted: impl Fn(Option<&str>) -> bool,
    ) -> Result<usize, HistoryError> {
        self.change(|_, db| {
            let mut removed = 0;
            for &key in keys {
                let Some(game) = db.game(key)? else { continue };
                if game.entry.is_imported() && is_wanted(game.entry.player.as_deref()) {
                    db.remove_game(&game)?;
                    removed += 1;
                }
            }
            db.add_seen_files(files)?;
            Ok(removed)
        })
    }

    /// The files that an import has read.
    pub fn seen_files(&mut self) -> Result<HashSet<FileStamp>, HistoryError> {
        self.read(Database::seen_files)
    }

    /// The keys of the players who are the user.
    pub fn claims(&mut self) -> Result<BTreeSet<String>, HistoryError> {
        self.read(Database::claims)
    }

    /// The names that were one player until the history was migrated, and are all still the user's.
    /// They are given once, or for as long as the file cannot be written.
    pub fn take_split_names(&mut self) -> Result<Vec<String>, HistoryError> {
        let keys = self.read(Database::untold_claims)?;
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        let archive = self.archive()?;
        self.change(|_, db| db.set_claims_told()).ok();
        let split = archive.players().iter().filter(|player| keys.contains(&player.key));
        Ok(split.map(|player| player.name.to_string()).collect())
    }

    /// Says that the players with these keys are the user, or are not.
    pub fn claim(&mut self, player_keys: &[String], is_claimed: bool) -> Result<(), HistoryError> {
        self.change(|_, db| player_keys.iter().try_for_each(|key| db.put_claim(key, is_claimed)))
    }
}

/// Whether a replay is the export of a game that was played here.
fn was_played_here(db: &Database, game: &ImportedGame) -> Result<bool, HistoryError> {
    if !game.packed.replay.is_own_export {
        return Ok(false);
    }
    for past in db.played_here_at(game.log.entry.started)? {
        if readable_game(db, &past)?.is_some_and(|own| game.packed.replay.is_export_of(&own)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn add(
    db: &Database,
    log: &GameLog,
    path: &StoredPath,
    analysed: &Analysed,
) -> Result<(), HistoryError> {
    let number = db.put_entry(&log.entry, log.bookmark, log.entry.started.as_millisecond())?;
    db.put_layouts(number, log)?;
    db.put_moves(number, &log.moves, 0)?;
    db.put_path(number, path)?;
    db.set_bbbv(log.entry.key, log.layout.bbbv() as u32)?;
    db.put_analysis(log.entry.key, analysed)
}

/// A daily that is still to be finished sets no time once a replay of its board has come in.
fn mark_waiting_dailies(db: &Database) -> Result<(), HistoryError> {
    for game in db.resumable_games()? {
        if game.entry.origin.daily_date().is_some()
            && game.entry.verdict().is_at_stake()
            && let Some(log) = db.log(&game)?
            && db.games_on(&log.layout)?.iter().any(|other| other.entry.is_imported())
        {
            db.set_seen_early(game.entry.key)?;
        }
    }
    Ok(())
}

fn complete(
    db: &Database,
    stored: &PastGame,
    log: &GameLog,
    path: &StoredPath,
) -> Result<(), HistoryError> {
    if log.entry.origin.is_from_bundle() {
        db.set_bundled(stored.entry.key)?;
    }
    if db.path(stored.number)?.is_empty() {
        db.put_path(stored.number, path)?;
    }
    Ok(())
}
