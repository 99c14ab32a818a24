//! How the session's types are spelt in the file.

use jiff::Timestamp;
use minesweeper::generate::{Guesses, Logic};
use minesweeper::solver::Grade;
use minesweeper::{Cell, Click, Mark, Move, Rules, Size};
use rusqlite::ToSql;
use rusqlite::types::Value;

use super::columns::Columns;
use super::error::StoreError;
use crate::session::{
    BoardKind, Dealing, Entry, Origin, Standing, Tally, first_click_name, first_click_named,
    grade_name,
};

pub(super) fn read_kind(row: &Columns) -> Result<BoardKind, StoreError> {
    let size = Size::new(row.count("width")?, row.count("height")?)?;
    let first_click = first_click_named(row.text("first_click")?);
    let logic = match row.get::<Option<String>>("logic")? {
        Some(name) => Some(Logic::from_name(&name).ok_or(StoreError::Damaged)?),
        None => None,
    };
    Ok(BoardKind {
        rules: Rules::new(size, row.count("mines")?)?.with_first_click(first_click),
        dealing: Dealing::new(row.get("no_guess")?, logic),
        guesses: Guesses::from_name(row.text("guesses")?).ok_or(StoreError::Damaged)?,
    })
}

/// The values of a kind of board, as the named parameters of a query.
pub(super) struct KindParams([(&'static str, Value); 7]);

impl KindParams {
    pub fn of(kind: BoardKind) -> Self {
        let count = |count: usize| Value::from(count as i64);
        let name = |name: &str| Value::from(name.to_owned());
        Self([
            (":width", count(kind.rules.size().width())),
            (":height", count(kind.rules.size().height())),
            (":mines", count(kind.rules.mines())),
            (":first_click", name(first_click_name(kind.rules.first_click()))),
            (":no_guess", kind.dealing.is_no_guess().into()),
            (":logic", kind.dealing.logic().map_or(Value::Null, |logic| name(logic.name()))),
            (":guesses", name(kind.guesses.name())),
        ])
    }

    pub fn and<'a>(&'a self, others: &[(&'a str, &'a dyn ToSql)]) -> Vec<(&'a str, &'a dyn ToSql)> {
        let own = self.0.iter().map(|(name, value)| (*name, value as &dyn ToSql));
        own.chain(others.iter().copied()).collect()
    }
}

pub(super) fn origin_name(origin: Origin) -> &'static str {
    match origin {
        Origin::Random => "random",
        Origin::Seed(_) => "seed",
        Origin::Daily(_) => "daily",
        Origin::Given => "board",
        Origin::Imported => "imported",
    }
}

fn read_origin(row: &Columns) -> Result<Origin, StoreError> {
    Ok(match row.text("origin")? {
        "random" => Origin::Random,
        "seed" => Origin::Seed(row.get::<i64>("seed")?.cast_unsigned()),
        "daily" => Origin::Daily(row.parsed("daily")?),
        "imported" => Origin::Imported,
        _ => Origin::Given,
    })
}

fn read_standing(row: &Columns) -> Result<Standing, StoreError> {
    Ok(match (row.get("ranked")?, row.get("aided")?) {
        (false, _) => Standing::Practice,
        (true, true) => Standing::Aided,
        (true, false) => Standing::Ranked,
    })
}

fn read_tally(row: &Columns) -> Result<Option<Tally>, StoreError> {
    let Some(solved_bbbv) = row.get("solved_bbbv")? else { return Ok(None) };
    let loss: Option<String> = row.get("loss")?;
    let grades = [Grade::ForcedGuess, Grade::NeedlessGuess, Grade::Blunder];
    Ok(Some(Tally {
        solved_bbbv,
        clicks: row.get("clicks")?,
        wasted_clicks: row.get("wasted_clicks")?,
        wasted_ms: row.get("wasted_ms")?,
        used_flags: row.get("used_flags")?,
        loss: grades.into_iter().find(|&grade| loss.as_deref() == Some(grade_name(grade))),
    }))
}

pub(super) fn read_entry(row: &Columns) -> Result<Entry, StoreError> {
    let kind = read_kind(row)?;
    let cursor = row.cell("cursor_row", "cursor_col")?;
    if !kind.rules.size().contains(cursor) {
        return Err(StoreError::Damaged);
    }
    Ok(Entry {
        number: row.get("number")?,
        key: row.get("key")?,
        started: Timestamp::from_millisecond(row.get("started")?).or(Err(StoreError::Damaged))?,
        kind,
        origin: read_origin(row)?,
        standing: read_standing(row)?,
        hints: row.get("hints")?,
        saved_guesses: row.get("saved_guesses")?,
        outcome: row.parsed("outcome")?,
        time_ms: row.millis("time_ms")?,
        bbbv: row.get("bbbv")?,
        is_forced_loss: row.get("forced_loss")?,
        is_resumable: row.get("resumable")?,
        clock_ms: row.millis("clock_ms")?,
        cursor,
        player: row.get("player")?,
        tally: read_tally(row)?,
    })
}

/// The moves on a cell, each at the index that is its `kind` in the file.
pub(super) fn move_kinds(cell: Cell) -> [Move; 9] {
    [
        Move::Open(cell),
        Move::Chord(cell),
        Move::Mark(cell, Mark::None),
        Move::Mark(cell, Mark::Flag),
        Move::Mark(cell, Mark::Question),
        Move::Undo,
        Move::Miss(Click::Left),
        Move::Miss(Click::Right),
        Move::Miss(Click::Double),
    ]
}
