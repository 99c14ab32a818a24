//! The JSON shapes that several commands share. Each command's file has its own.

use std::collections::BTreeMap;
use std::io::{self, Write};

use minesweeper::generate::Logic;
use minesweeper::solver::{Link, ProofClue};
use minesweeper::{Cell, Layout, Size};
use serde::Serialize;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::coach::{Change, FocusReport, Group, Part, Series, TimeBudget};
use crate::session::{BoardKind, first_click_name};

/// A row and a column, counted from 1.
pub type Place = [usize; 2];

/// Prints one object on a line.
pub fn print(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn place(cell: Cell) -> Place {
    [cell.row() + 1, cell.col() + 1]
}

/// A value for each cell, row by row.
pub fn rows<T, Row: FromIterator<T>>(size: Size, value: impl Fn(Cell) -> T) -> Vec<Row> {
    let row = |row| (0..size.width()).map(|col| value(Cell::new(row, col))).collect();
    (0..size.height()).map(row).collect()
}

pub fn layout(layout: &Layout) -> Vec<String> {
    rows(layout.size(), |cell| if layout.is_mine(cell) { '*' } else { '.' })
}

/// Each part of a budget by its name, and their `total`.
pub type BudgetParts = BTreeMap<&'static str, f64>;

pub fn budget(budget: &TimeBudget) -> BudgetParts {
    let parts = Part::iter().map(|part| (part.into(), budget[part]));
    parts.chain([("total", budget.total_ms())]).collect()
}

/// The rates are for a game, or for one move of a technique.
#[derive(Serialize)]
pub struct ListedFocus {
    name: &'static str,
    since: String,
    unit: &'static str,
    before: Option<f64>,
    after: Option<f64>,
    games: usize,
    verdict: &'static str,
    drills: Vec<f64>,
}

impl From<&FocusReport> for ListedFocus {
    fn from(FocusReport { focus, comparison, drills }: &FocusReport) -> Self {
        Self {
            name: focus.habit.weakness.name(),
            since: format!("{:.0}", focus.chosen),
            unit: if focus.habit.weakness.is_counted() { "times" } else { "ms" },
            before: comparison.before.rate(),
            after: comparison.since.rate(),
            games: comparison.games_since,
            verdict: match comparison.change {
                Change::TooFew(_) | Change::CannotTell => "cannot-tell",
                Change::Shrunk { .. } => "shrunk",
                Change::NotShrunk => "not-shrunk",
            },
            drills: drills.iter().filter_map(|score| score.rate()).collect(),
        }
    }
}

/// A move that opened something, as `review` lists it.
#[derive(Default, Serialize)]
pub struct ListedMove {
    pub time_ms: u64,
    pub cell: Place,
    pub grade: Option<&'static str>,
    pub risk: Option<f64>,
    pub least_risk: Option<f64>,
    pub better: Option<Place>,
    pub depth: Option<&'static str>,
    pub technique: Option<&'static str>,
    pub think_ms: u64,
    pub rival: Option<String>,
}

/// The keys that every description of a board begins with.
#[derive(Serialize)]
pub struct Board {
    width: usize,
    height: usize,
    shape: &'static str,
    mines: usize,
}

pub fn board(size: Size, mines: usize) -> Board {
    Board { width: size.width(), height: size.height(), shape: size.shape().name(), mines }
}

/// The keys that name a kind of board.
#[derive(Serialize)]
pub struct Kind {
    #[serde(flatten)]
    board: Board,
    pub first_click: &'static str,
    pub no_guess: bool,
    pub logic: Option<&'static str>,
    pub guesses: &'static str,
}

impl From<BoardKind> for Kind {
    fn from(kind: BoardKind) -> Self {
        Self {
            board: board(kind.rules.size(), kind.rules.mines()),
            first_click: first_click_name(kind.rules.first_click()),
            no_guess: kind.dealing.is_no_guess(),
            logic: kind.dealing.logic().map(Logic::name),
            guesses: kind.guesses.name(),
        }
    }
}

/// The keys that name a record group.
#[derive(Serialize)]
pub struct GroupKeys {
    #[serde(flatten)]
    kind: Kind,
    daily: bool,
    imported: bool,
    /// `None` for the user.
    player: Option<String>,
}

impl From<&Group> for GroupKeys {
    fn from(group: &Group) -> Self {
        Self {
            kind: group.kind.into(),
            daily: group.series == Series::Daily,
            imported: group.series == Series::Imported,
            player: group.owner.name().map(str::to_owned),
        }
    }
}

/// A link of a proof, in which `clue` says how each clue is named.
pub fn link<S: Copy>(link: &Link<S>, clue: fn(S) -> Value) -> Value {
    let places = |cells: &[Cell]| Vec::from_iter(cells.iter().copied().map(place));
    let side = |clues: &[ProofClue<S>]| Vec::from_iter(clues.iter().map(|used| clue(used.source)));
    match link {
        Link::Comparison(link) => json!({
            "more": side(&link.more),
            "less": side(&link.less),
            "safe": places(&link.safe),
            "mined": places(&link.mined),
        }),
        Link::Broken(link) => {
            json!({"more": side(&link.more), "less": side(&link.less), "broken": true})
        }
        Link::Supposition(link) => json!({
            "suppose": place(link.cell),
            "mine": link.is_mine,
            "links": Vec::from_iter(link.links.iter().map(|inner| self::link(inner, clue))),
        }),
    }
}
