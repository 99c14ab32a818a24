//! Analysing the games that have not been, and keeping what is found.

use std::collections::VecDeque;
use std::sync::Arc;

use minesweeper::Game;
use rayon::prelude::*;

use super::error::HistoryError;
use super::service::History;
use super::sql::Database;
use crate::cancel::Cancel;
use crate::coach::{Analysed, Archive, Group, PastGame};
use crate::session::{Entry, GameKey};

/// A batch is short, so that neither a save nor a closed screen waits long for it.
const BATCH_GAMES: usize = 64;
const BATCH_CELLS: usize = 100_000;
/// A question that the player waits for analyses the latest games up to so many cells, which is 300
/// Expert boards.
const CELLS_AT_ONCE: usize = 144_000;

/// The game that an entry tells of. `None` if it cannot be read, which must not hold up the rest.
pub(super) fn readable_game(db: &Database, game: &PastGame) -> Result<Option<Game>, HistoryError> {
    Ok(db.log(game)?.and_then(|log| log.counted_game().ok()))
}

impl History {
    /// The games that await analysis, newest first.
    pub fn unanalysed(&mut self) -> Result<VecDeque<GameKey>, HistoryError> {
        let archive = self.archive()?;
        let waiting = archive.oldest_first().rev().filter(|game| game.awaits_analysis());
        Ok(waiting.map(|game| game.entry.key).collect())
    }

    /// The latest of some games that await analysis, as far as that is quick. They must come oldest
    /// first.
    pub(super) fn latest_waiting(games: &[&PastGame]) -> VecDeque<GameKey> {
        let mut waiting = VecDeque::new();
        let mut cells = 0;
        for game in games.iter().rev() {
            cells += game.entry.kind.rules.size().area();
            if cells <= CELLS_AT_ONCE && game.awaits_analysis() {
                waiting.push_back(game.entry.key);
            }
        }
        waiting
    }

    /// Every game, once the latest of a group have been analysed.
    pub(super) fn analysed_for(&mut self, group: &Group) -> Result<Arc<Archive>, HistoryError> {
        let archive = self.archive()?;
        let waiting = Self::latest_waiting(&group.coached(archive.oldest_first()));
        // While it is shared, bringing the archive up to date would copy it.
        drop(archive);
        self.analyse_all(waiting, drop)?;
        self.archive()
    }

    /// Analyses the first few of these games, and takes them off the list.
    pub fn analyse_some(
        &mut self,
        keys: &mut VecDeque<GameKey>,
        cancel: &Cancel,
    ) -> Result<(), HistoryError> {
        let db = self.file.for_reading()?.ok_or(HistoryError::NoSuchGame)?;
        let mut games = Vec::new();
        let mut entries = Vec::new();
        let mut cells = 0;
        let mut taken = 0;
        for &key in keys.iter().take(BATCH_GAMES) {
            taken += 1;
            if let Some(past) = db.game(key)?.filter(PastGame::awaits_analysis) {
                cells += past.entry.kind.rules.size().area();
                games.push(readable_game(&db, &past)?);
                entries.push(past.entry);
            }
            if cells > BATCH_CELLS {
                break;
            }
        }
        let stop = cancel.clone();
        let analyse = move |game: &Option<Game>| Some(Analysed::of(game.as_ref()?, &stop));
        let found: Vec<Option<Analysed>> = match &self.allowance {
            Some(allowance) => {
                let analyse_all = move || games.iter().map(analyse).collect();
                allowance.workers.wait_for(analyse_all).ok_or(HistoryError::Crashed)?
            }
            None => games.par_iter().map(analyse).collect(),
        };
        if cancel.is_cancelled() {
            return Ok(());
        }
        let keep = |_: &mut Self, db: &Database| {
            for (entry, analysed) in entries.iter().zip(&found) {
                keep_analysis(db, entry, analysed.as_ref())?;
            }
            Ok(())
        };
        if self.file.is_read_from_a_copy() {
            self.change_in(&db, keep)?;
        } else {
            self.change(keep)?;
        }
        keys.drain(..taken);
        Ok(())
    }

    /// Analyses all of these games, and tells `advance` of each batch. What cannot be written to
    /// the file is kept in a temporary copy, so that a command still has its figures.
    pub fn analyse_all(
        &mut self,
        mut keys: VecDeque<GameKey>,
        mut advance: impl FnMut(usize),
    ) -> Result<(), HistoryError> {
        while !keys.is_empty() {
            let before = keys.len();
            match self.analyse_some(&mut keys, &Cancel::default()) {
                Ok(()) => advance(before - keys.len()),
                Err(HistoryError::ReadOnly | HistoryError::Full | HistoryError::Busy)
                    if !self.file.is_read_from_a_copy() =>
                {
                    self.file.make_a_copy()?;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

fn keep_analysis(
    db: &Database,
    entry: &Entry,
    analysed: Option<&Analysed>,
) -> Result<(), HistoryError> {
    // Another copy may have played on in the meantime.
    if db.game(entry.key)?.is_none_or(|game| game.entry != *entry) {
        return Ok(());
    }
    match analysed {
        Some(analysed) => db.put_analysis(entry.key, analysed),
        None => db.set_analysed(entry.key),
    }
}
