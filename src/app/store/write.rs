//! Storing games as they go.

use std::path::Path;

use jiff::Timestamp;
use minesweeper::{Cell, Layout, Step};
use rusqlite::{Connection, named_params};

use super::error::StoreError;
use super::file::Store;
use super::game_lock::GameLock;
use super::rows::{KindParams, move_kinds, origin_name};
use super::training::write_training_result;
use super::{games, schema};
use crate::session::{BoardKind, Entry, Snapshot, Standing, Unsaved};
use crate::trainer::TrainingResult;

impl Store {
    /// Writes all of it or none.
    pub fn write(
        &mut self,
        unsaved: &[Unsaved],
        results: &[TrainingResult],
    ) -> Result<(), StoreError> {
        // The slow figures are worked out before the file is locked.
        let mut snapshots = Vec::new();
        let mut last_kind = None;
        for item in unsaved {
            match item {
                Unsaved::Game(snapshot) => {
                    snapshots.push((snapshot, snapshot.entry_with_figures()))
                }
                Unsaved::LastKind(kind) => last_kind = Some(*kind),
            }
        }
        let transaction = self.db.transaction()?;
        // A newer release may have migrated the file since it was opened.
        schema::version(&transaction)?;
        for (snapshot, entry) in snapshots {
            write_snapshot(&transaction, &self.folder, snapshot, entry)?;
        }
        if let Some(kind) = last_kind {
            write_last_kind(&transaction, kind)?;
        }
        for result in results {
            write_training_result(&transaction, result)?;
        }
        Ok(transaction.commit()?)
    }
}

fn write_snapshot(
    db: &Connection,
    folder: &Path,
    snapshot: &Snapshot,
    mut entry: Entry,
) -> Result<(), StoreError> {
    if snapshot.is_new {
        for left in games::resumable(db)? {
            // A game that another copy is playing is not ours to give up.
            if snapshot.gives_up(&left) && GameLock::take(folder, left.key).is_some() {
                db.execute("UPDATE games SET resumable = 0 WHERE key = ?", [left.key])?;
            }
        }
        entry.standing = snapshot.standing_beside(&games::same_day(db, entry.origin)?);
    }
    let number = write_entry(db, &entry, snapshot.taken)?;
    if let Some(layout) = &snapshot.layout {
        write_layout(db, number, layout)?;
    }
    write_steps(db, number, snapshot.first_step, &snapshot.steps)
}

/// Adds a game, or updates what can change in it, and returns its number.
pub(super) fn write_entry(
    db: &Connection,
    entry: &Entry,
    touched: Timestamp,
) -> Result<i64, StoreError> {
    let query = "
        INSERT INTO games (
            key, started, touched, width, height, mines, first_click, no_guess, origin, seed, daily,
            ranked, aided, hints, outcome, time_ms, bbbv, forced_loss, resumable, clock_ms,
            cursor_row, cursor_col, logic, guesses, saved_guesses, player
        ) VALUES (
            :key, :started, :touched, :width, :height, :mines, :first_click, :no_guess, :origin,
            :seed, :daily, :ranked, :aided, :hints, :outcome, :time_ms, :bbbv, :forced_loss,
            :resumable, :clock_ms, :cursor_row, :cursor_col, :logic, :guesses, :saved_guesses,
            :player
        ) ON CONFLICT (key) DO UPDATE SET
            touched = :touched, aided = :aided, hints = :hints, outcome = :outcome,
            time_ms = :time_ms, bbbv = coalesce(:bbbv, bbbv),
            forced_loss = coalesce(forced_loss, :forced_loss), resumable = :resumable,
            clock_ms = :clock_ms, cursor_row = :cursor_row, cursor_col = :cursor_col,
            saved_guesses = :saved_guesses, analysed = 0, solved_bbbv = NULL
        RETURNING number";
    let kind = KindParams::of(entry.kind);
    let params = named_params! {
        ":key": entry.key,
        ":started": entry.started.as_millisecond(),
        ":touched": touched.as_millisecond(),
        ":saved_guesses": entry.saved_guesses,
        ":player": entry.player,
        ":origin": origin_name(entry.origin),
        ":seed": entry.origin.seed().map(u64::cast_signed),
        ":daily": entry.origin.daily_date().map(|date| date.to_string()),
        ":ranked": entry.standing != Standing::Practice,
        ":aided": entry.standing == Standing::Aided,
        ":hints": entry.hints,
        ":outcome": <&str>::from(entry.outcome),
        ":time_ms": entry.time_ms.cast_signed(),
        ":bbbv": entry.bbbv,
        ":forced_loss": entry.is_forced_loss,
        ":resumable": entry.is_resumable,
        ":clock_ms": entry.clock_ms.cast_signed(),
        ":cursor_row": entry.cursor.row() as u32,
        ":cursor_col": entry.cursor.col() as u32,
    };
    Ok(db.prepare_cached(query)?.query_row(kind.and(params).as_slice(), |row| row.get("number"))?)
}

pub(super) fn write_layout(
    db: &Connection,
    number: i64,
    layout: &Layout,
) -> Result<(), StoreError> {
    let query = "REPLACE INTO layouts (game, start_row, start_col, bitmap)
                 VALUES (:game, :start_row, :start_col, :bitmap)";
    db.prepare_cached(query)?.execute(named_params! {
        ":game": number,
        ":start_row": layout.start().map(|cell| cell.row() as u32),
        ":start_col": layout.start().map(|cell| cell.col() as u32),
        ":bitmap": layout.bitmap(),
    })?;
    Ok(())
}

pub(super) fn write_steps(
    db: &Connection,
    number: i64,
    first_step: usize,
    steps: &[Step],
) -> Result<(), StoreError> {
    let query = "REPLACE INTO moves (game, step, time_ms, kind, row, col)
                 VALUES (:game, :step, :time_ms, :kind, :row, :col)";
    let mut statement = db.prepare_cached(query)?;
    for (index, step) in (first_step as i64..).zip(steps) {
        let cell = step.action.cell().unwrap_or(Cell::new(0, 0));
        let kind = move_kinds(cell).iter().position(|&kind| kind == step.action);
        statement.execute(named_params! {
            ":game": number,
            ":step": index,
            ":time_ms": step.time_ms.cast_signed(),
            ":kind": kind.map(|kind| kind as u8),
            ":row": cell.row() as u32,
            ":col": cell.col() as u32,
        })?;
    }
    Ok(())
}

fn write_last_kind(db: &Connection, kind: BoardKind) -> Result<(), StoreError> {
    let query = "
        REPLACE INTO last_board (id, width, height, mines, first_click, no_guess, logic, guesses)
        VALUES (1, :width, :height, :mines, :first_click, :no_guess, :logic, :guesses)";
    db.execute(query, KindParams::of(kind).and(&[]).as_slice())?;
    Ok(())
}
