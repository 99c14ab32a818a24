//! Analysing the games that have not been, and keeping what is found.

use rayon::prelude::*;
use rusqlite::{Connection, named_params};

use super::columns::all_rows;
use super::error::StoreError;
use super::file::Store;
use super::rows::read_entry;
use super::{schema, thoughts};
use crate::coach::Analysed;
use crate::session::{grade_name, is_bad_luck};

/// A batch is short, so that neither a save nor a closed screen waits long for it.
const BATCH_GAMES: u32 = 64;
const BATCH_CELLS: usize = 100_000;

impl Store {
    /// The games that are over or given up, and not analysed yet.
    pub fn unanalysed(&self) -> Result<usize, StoreError> {
        let query = "SELECT count(*) FROM games WHERE NOT analysed AND NOT resumable";
        Ok(self.db.query_row(query, [], |row| row.get::<_, u32>(0))? as usize)
    }

    /// Analyses the newest few of those, and tells how many that was.
    pub fn analyse_some(&self) -> Result<usize, StoreError> {
        let query = "SELECT * FROM games WHERE NOT analysed AND NOT resumable ORDER BY started DESC LIMIT ?";
        let due = all_rows(&self.db, query, [BATCH_GAMES], |row| {
            Ok((read_entry(row)?, row.get::<i64>("touched")?))
        })?;
        let mut batch = Vec::new();
        let mut cells = 0;
        for (entry, touched) in due {
            cells += entry.kind.rules.size().area();
            let game = self.game_unless_damaged(&entry)?;
            batch.push((entry, touched, game));
            if cells > BATCH_CELLS {
                break;
            }
        }
        if batch.is_empty() {
            return Ok(0);
        }
        let cancel = &self.cancel;
        let found: Vec<Option<Analysed>> = batch
            .par_iter()
            .map(|(entry, _, game)| Some(Analysed::of(entry, game.as_ref()?, cancel)))
            .collect();
        if cancel.is_cancelled() {
            return Ok(0);
        }
        self.check_before_writing()?;
        let transaction = self.db.unchecked_transaction()?;
        schema::version(&transaction)?;
        for ((entry, touched, _), analysed) in batch.iter().zip(found) {
            // Another copy may have played on in the meantime.
            let mark = "UPDATE games SET analysed = 1 WHERE key = ? AND touched = ?";
            let is_unchanged = transaction.execute(mark, [entry.key, *touched])? > 0;
            if let Some(analysed) = analysed.filter(|_| is_unchanged) {
                write_analysis(&transaction, entry.number, &analysed)?;
            }
        }
        transaction.commit()?;
        Ok(batch.len())
    }

    /// Analyses all that is left, and tells `advance` of each batch. What cannot be written to the
    /// file is kept in a temporary copy, so that a command still has its figures.
    pub fn analyse_all(&mut self, mut advance: impl FnMut(usize)) -> Result<(), StoreError> {
        let mut is_copy = false;
        loop {
            match self.analyse_some() {
                Ok(0) => return Ok(()),
                Ok(games) => advance(games),
                Err(StoreError::ReadOnly | StoreError::Full | StoreError::Busy) if !is_copy => {
                    self.read_from_a_copy()?;
                    is_copy = true;
                }
                Err(error) => return Err(error),
            }
        }
    }
}

pub(super) fn write_analysis(
    db: &Connection,
    number: i64,
    analysed: &Analysed,
) -> Result<(), StoreError> {
    let query = "
        UPDATE games SET
            analysed = 1, solved_bbbv = :solved_bbbv, clicks = :clicks,
            wasted_clicks = :wasted_clicks, wasted_ms = :wasted_ms, used_flags = :used_flags,
            loss = :loss, forced_loss = coalesce(:forced_loss, forced_loss)
        WHERE number = :number";
    let tally = analysed.tally;
    db.prepare_cached(query)?.execute(named_params! {
        ":number": number,
        ":solved_bbbv": tally.solved_bbbv,
        ":clicks": tally.clicks,
        ":wasted_clicks": tally.wasted_clicks,
        ":wasted_ms": tally.wasted_ms,
        ":used_flags": tally.used_flags,
        ":loss": tally.loss.map(grade_name),
        ":forced_loss": tally.loss.map(is_bad_luck),
    })?;
    let query = "REPLACE INTO thoughts (game, moves) VALUES (?, ?)";
    db.prepare_cached(query)?.execute((number, thoughts::encode(&analysed.thoughts)))?;
    Ok(())
}
