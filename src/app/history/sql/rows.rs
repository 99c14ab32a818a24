//! How a game's row is spelt.

use std::sync::Arc;

use jiff::Timestamp;
use minesweeper::generate::{Guesses, Logic};
use minesweeper::solver::Grade;
use minesweeper::{Cell, Rules, Shape, Size};
use rusqlite::types::{FromSql, Value, ValueRef};
use rusqlite::{Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::coach::{Owner, PastGame, Tally, grade_name};
use crate::session::{
    BoardKind, Circumstances, Dealing, Entry, GameKey, Origin, Standing, first_click_name,
    first_click_named,
};

/// Far beyond any game, and far short of what overflows a clock.
const MAX_MS: u64 = 1 << 48;

/// The columns that [`read_kind`] takes, in its order.
pub(super) const KIND_COLUMNS: &str =
    "width, height, shape, mines, first_click, no_guess, logic, guesses";

/// The columns that [`read_game`] takes after [`KIND_COLUMNS`], in its order.
pub(super) const GAME_COLUMNS: &str = "
    origin, seed, daily, dealt_on, bundled, key, started, ranked, aided, outcome, time_ms, paused,
    quick_flags, seen_early, resumable, player, company, number, bbbv, analysed, solved_bbbv, clicks,
    wasted_clicks, flags_placed, loss";

/// The value of `analysed` for a game that this release has analysed.
pub(super) const ANALYSIS_VERSION: u8 = 3;

/// The values of a row, one after another. Looking each up by name would take several times as
/// long. Each is `None` if it is not what the schema promises.
pub(super) struct Values<'a> {
    row: &'a Row<'a>,
    index: usize,
}

impl<'a> Values<'a> {
    pub fn of(row: &'a Row<'a>) -> Self {
        Self { row, index: 0 }
    }

    fn raw(&mut self) -> Option<ValueRef<'a>> {
        self.index += 1;
        self.row.get_ref(self.index - 1).ok()
    }

    pub fn next<T: FromSql>(&mut self) -> Option<T> {
        T::column_result(self.raw()?).ok()
    }

    pub fn text(&mut self) -> Option<&'a str> {
        self.optional_text()?
    }

    pub fn optional_text(&mut self) -> Option<Option<&'a str>> {
        self.raw()?.as_str_or_null().ok()
    }

    pub fn json<T: DeserializeOwned>(&mut self) -> Option<T> {
        serde_json::from_str(self.text()?).ok()
    }

    pub fn count(&mut self) -> Option<usize> {
        Some(self.next::<u32>()? as usize)
    }

    pub fn millis(&mut self) -> Option<u64> {
        Some(self.next::<i64>()?.cast_unsigned()).filter(|&ms| ms < MAX_MS)
    }

    pub fn cell(&mut self) -> Option<Cell> {
        Some(Cell::new(self.count()?, self.count()?))
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has no map whose keys are not text")
}

impl ToSql for GameKey {
    fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
        Ok(self.0.cast_signed().into())
    }
}

pub(super) fn read_kind(values: &mut Values) -> Option<BoardKind> {
    let size = Size::new(values.count()?, values.count()?).ok()?;
    let size = size.with_shape(Shape::from_name(values.text()?)?).ok()?;
    let rules = Rules::new(size, values.count()?).ok()?;
    let rules = rules.with_first_click(first_click_named(values.text()?));
    let no_guess = values.next()?;
    let logic = match values.optional_text()? {
        Some(name) => Some(Logic::from_name(name)?),
        None => None,
    };
    let guesses = Guesses::from_name(values.text()?)?;
    Some(BoardKind { rules, dealing: Dealing::new(no_guess, logic), guesses })
}

/// The values of a kind of board, as the named parameters of a query.
pub(super) struct KindParams([(&'static str, Value); 8]);

impl KindParams {
    pub fn of(kind: BoardKind) -> Self {
        let count = |count: usize| Value::from(count as i64);
        let name = |name: &str| Value::from(name.to_owned());
        Self([
            (":width", count(kind.rules.size().width())),
            (":height", count(kind.rules.size().height())),
            (":shape", name(kind.shape().name())),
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
        Origin::Daily { .. } => "daily",
        Origin::Club(_) => "club",
        Origin::Given => "board",
        Origin::Imported { .. } => "imported",
    }
}

fn read_origin(values: &mut Values) -> Option<Origin> {
    let name = values.text()?;
    let seed: Option<i64> = values.next()?;
    let date = values.optional_text()?;
    let dealt_on = values.optional_text()?;
    let is_from_bundle = values.next()?;
    Some(match name {
        "random" => Origin::Random,
        "seed" => Origin::Seed(seed?.cast_unsigned()),
        "daily" => Origin::Daily { date: date?.parse().ok()?, dealt_on: dealt_on?.parse().ok()? },
        "club" => Origin::Club(date?.parse().ok()?),
        "imported" => {
            Origin::Imported { is_from_bundle, daily: date.and_then(|date| date.parse().ok()) }
        }
        _ => Origin::Given,
    })
}

fn read_standing(values: &mut Values) -> Option<Standing> {
    Some(match (values.next()?, values.next()?) {
        (false, _) => Standing::Practice,
        (true, true) => Standing::Aided,
        (true, false) => Standing::Ranked,
    })
}

fn read_tally(values: &mut Values) -> Option<Tally> {
    Some(Tally {
        solved_bbbv: values.next()?,
        clicks: values.next()?,
        wasted_clicks: values.next()?,
        flags_placed: values.next()?,
        loss: values.optional_text()?.and_then(grade_named),
    })
}

pub(super) fn grade_named(name: &str) -> Option<Grade> {
    let grades = [Grade::Proved, Grade::ForcedGuess, Grade::NeedlessGuess, Grade::Blunder];
    grades.into_iter().find(|&grade| grade_name(grade) == name)
}

pub(super) fn read_game(values: &mut Values) -> Option<PastGame> {
    let entry = Entry {
        kind: read_kind(values)?,
        origin: read_origin(values)?,
        key: GameKey(values.next::<i64>()?.cast_unsigned()),
        started: Timestamp::from_millisecond(values.next()?).ok()?,
        standing: read_standing(values)?,
        outcome: values.text()?.parse().ok()?,
        time_ms: values.millis()?,
        circumstances: Circumstances {
            was_paused: values.next()?,
            used_quick_flags: values.next()?,
            was_seen_early: values.next()?,
        },
        is_resumable: values.next()?,
        player: values.next()?,
        company: values.json().map(Arc::new),
    };
    Some(PastGame {
        entry,
        owner: Owner::You,
        number: values.next()?,
        bbbv: values.next()?,
        is_analysed: values.next::<u8>()? == ANALYSIS_VERSION,
        tally: read_tally(values),
    })
}
