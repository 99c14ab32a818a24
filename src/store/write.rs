//! Storing games as they go.

use jiff::Timestamp;
use minesweeper::solver::{Analysis, Grade, Position, Verdict};
use minesweeper::{Cell, Layout, Step};
use rusqlite::{Connection, OptionalExtension, params};

use super::entry::{BOARD_COLUMNS, move_kinds};
use super::file::version;
use super::{Board, Claim, Entry, Origin, Store, Trouble, today};
use crate::settings::first_click_name;

/// What a player saw before a fatal move, and the cells that it opened.
#[derive(Clone)]
pub struct Fatal {
    pub position: Position,
    pub cells: Vec<Cell>,
}

impl Fatal {
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(&Analysis::of(&self.position).ok()?, &self.cells)
    }
}

/// A game as it stands, with only the steps that are new since its last snapshot.
pub struct Snapshot {
    pub entry: Entry,
    pub taken: Timestamp,
    /// In the first snapshot.
    pub layout: Option<Layout>,
    pub first_step: usize,
    pub steps: Vec<Step>,
    /// In the first snapshot after a loss.
    pub fatal: Option<Fatal>,
    /// Whether beginning it gives up the games that were left to be resumed.
    pub replaces_others: bool,
}

impl Store {
    /// Writes all of it or none.
    pub(super) fn write(
        &mut self,
        snapshots: &[Snapshot],
        last_board: Option<Board>,
    ) -> Result<(), Trouble> {
        // The slow parts are done before the file is locked.
        let figures = |snapshot: &Snapshot| {
            let verdict = snapshot.fatal.as_ref().and_then(Fatal::verdict);
            (
                snapshot.layout.as_ref().map(|layout| layout.bbbv() as u32),
                verdict.map(|verdict| verdict.grade == Grade::ForcedGuess),
            )
        };
        let figures: Vec<_> = snapshots.iter().map(figures).collect();
        let transaction = self.db.transaction()?;
        // A newer release may have migrated the file since it was opened.
        version(&transaction)?;
        for (snapshot, (bbbv, forced_loss)) in snapshots.iter().zip(figures) {
            let number = match &snapshot.layout {
                Some(layout) => insert(&transaction, snapshot, layout, bbbv)?,
                None => find(&transaction, snapshot.entry.key)?.ok_or(Trouble::Damaged)?,
            };
            update(&transaction, number, snapshot, forced_loss)?;
        }
        if let Some(board @ Board { rules, no_guess }) = last_board {
            let [width, height, mines] = board.numbers();
            let query =
                format!("REPLACE INTO last_board (id, {BOARD_COLUMNS}) VALUES (1, ?, ?, ?, ?, ?)");
            transaction.execute(
                &query,
                params![width, height, mines, first_click_name(rules.first_click()), no_guess],
            )?;
        }
        Ok(transaction.commit()?)
    }
}

fn find(db: &Connection, key: i64) -> rusqlite::Result<Option<i64>> {
    db.prepare_cached("SELECT number FROM games WHERE key = ?")?
        .query_row([key], |row| row.get(0))
        .optional()
}

/// Adds a game with what never changes in it; [`update`] fills in the rest.
fn insert(
    db: &Connection,
    snapshot: &Snapshot,
    layout: &Layout,
    bbbv: Option<u32>,
) -> rusqlite::Result<i64> {
    give_up_others(db, snapshot)?;
    let Entry { key, started, board: board @ Board { rules, no_guess }, origin, ranked, .. } =
        snapshot.entry;
    let (origin, seed, daily) = match origin {
        Origin::Random => ("random", None, None),
        Origin::Seed(seed) => ("seed", Some(seed.cast_signed()), None),
        Origin::Daily(date) => ("daily", None, Some(date.to_string())),
        Origin::Given => ("board", None, None),
    };
    let [width, height, mines] = board.numbers();
    // Two copies may both think that they have the first try at a daily board.
    let query = format!(
        "INSERT INTO games ({BOARD_COLUMNS}, key, started, origin, seed, daily, bbbv, ranked,
                            touched, aided, hints, outcome, time_ms, resumable, clock_ms, cursor_row, cursor_col)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11,
                 ?12 AND NOT EXISTS (SELECT 1 FROM games WHERE daily = ?10 AND mines = ?3),
                 0, 0, 0, '', 0, 0, 0, 0, 0)"
    );
    let (first_click, started) = (first_click_name(rules.first_click()), started.as_millisecond());
    let number = db.prepare_cached(&query)?.insert(params![
        width,
        height,
        mines,
        first_click,
        no_guess,
        key,
        started,
        origin,
        seed,
        daily,
        bbbv,
        ranked
    ])?;
    let (row, col) = layout.start().map(|cell| (cell.row() as u32, cell.col() as u32)).unzip();
    db.execute(
        "INSERT INTO layouts VALUES (?, ?, ?, ?)",
        params![number, row, col, layout.bitmap()],
    )?;
    Ok(number)
}

/// A new try at a daily board gives up the last. Today's daily boards otherwise still resume, and
/// so does whatever another copy is playing.
fn give_up_others(db: &Connection, new: &Snapshot) -> rusqlite::Result<()> {
    let daily =
        if let Origin::Daily(date) = new.entry.origin { Some(date.to_string()) } else { None };
    let mut query = db.prepare_cached("SELECT key FROM games WHERE resumable AND (? AND daily IS NOT ? OR daily = ? AND mines = ?)")?;
    let values =
        params![new.replaces_others, today().to_string(), daily, new.entry.board.numbers()[2]];
    let keys: Vec<i64> = query.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?;
    for key in keys.into_iter().filter(|&key| Claim::take(key).is_some()) {
        db.execute("UPDATE games SET resumable = 0 WHERE key = ?", [key])?;
    }
    Ok(())
}

fn update(
    db: &Connection,
    number: i64,
    snapshot: &Snapshot,
    forced_loss: Option<bool>,
) -> rusqlite::Result<()> {
    let Entry { aided, hints, outcome, time_ms, resumable, clock_ms, cursor, .. } = snapshot.entry;
    let query = "UPDATE games SET touched = ?, aided = ?, hints = ?, outcome = ?, time_ms = ?, resumable = ?, clock_ms = ?,
                 cursor_row = ?, cursor_col = ?, forced_loss = coalesce(forced_loss, ?) WHERE number = ?";
    let (touched, outcome) = (snapshot.taken.as_millisecond(), <&str>::from(outcome));
    let (time_ms, clock_ms, row, col) =
        (time_ms as i64, clock_ms as i64, cursor.row() as u32, cursor.col() as u32);
    db.prepare_cached(query)?.execute(params![
        touched,
        aided,
        hints,
        outcome,
        time_ms,
        resumable,
        clock_ms,
        row,
        col,
        forced_loss,
        number
    ])?;
    let mut add = db.prepare_cached("REPLACE INTO moves VALUES (?, ?, ?, ?, ?, ?)")?;
    for (index, step) in (snapshot.first_step as i64..).zip(&snapshot.steps) {
        let cell = step.action.cell().unwrap_or(Cell::new(0, 0));
        let kind =
            move_kinds(cell).iter().position(|&kind| kind == step.action).map(|kind| kind as u8);
        add.execute(params![
            number,
            index,
            step.time_ms as i64,
            kind,
            cell.row() as u32,
            cell.col() as u32
        ])?;
    }
    Ok(())
}
