//! The next step for a player, with its reason as data.
//!
//! A hint builds on the player's flags, but only on those that the solver has proved right. So it
//! starts where the player's own reasoning stands, and is never misled by it. It is a single
//! step, which may end at a mine; [`Analysis::advice`] goes on to a cell that can be opened.

use super::analysis::{Analysis, Guess};
use super::groups::{GroupFinder, nearest_first};
use super::knowledge::{Fact, Knowledge, Overlap};
use super::patterns::line_reads;
use super::position::Position;
use crate::{Cell, Error, Game, Mark, Move, Tile};

/// How many of the nearest proved cells are tried for a small group of clues.
const TARGETS: usize = 6;

/// A cell to open or flag, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The cell it is about.
    pub cell: Cell,
    /// Whether the cell is to be flagged, and not opened.
    pub is_mine: bool,
    /// Whether it is to be opened, but the player has flagged it.
    pub is_flagged: bool,
    /// The numbers that the reason rests on.
    pub clues: Vec<Cell>,
    /// The kind of reason.
    pub reason: Reason,
    /// See [`Analysis::is_exact`].
    pub is_exact: bool,
}

/// Why a hint holds, simplest first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// One number has all its mines, or needs all its covered cells.
    OneClue,
    /// The first number needs so many more mines than the second that its own cells are mines,
    /// and the second's own cells safe.
    #[non_exhaustive]
    TwoClues {
        /// The mines that lie in the cells they share.
        shared: u8,
        /// The name that players know it by.
        pattern: Option<Pattern>,
    },
    /// The numbers allow no other case, and none of them can be left out.
    Group,
    /// It follows from the number of mines left, with the numbers if there are any.
    MinesLeft(usize),
    /// Nothing is certain.
    Guess(Guess),
}

/// A row of numbers that players learn by heart, read after taking off their flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// 1-1.
    OneOne,
    /// 1-2.
    OneTwo,
    /// 1-2-1.
    OneTwoOne,
    /// 1-2-2-1.
    OneTwoTwoOne,
}

impl Pattern {
    /// Its numbers.
    pub fn numbers(self) -> &'static [u8] {
        match self {
            Self::OneOne => &[1, 1],
            Self::OneTwo => &[1, 2],
            Self::OneTwoOne => &[1, 2, 1],
            Self::OneTwoTwoOne => &[1, 2, 2, 1],
        }
    }
}

impl Hint {
    /// The simplest deduction, and of those the nearest to `cursor`; or else the best guess.
    /// `flags` are the player's. `None` if only flagged mines are covered.
    pub fn find(position: &Position, flags: &[Cell], cursor: Cell) -> Result<Option<Self>, Error> {
        let analysis = Analysis::of(position)?;
        let mut known = Knowledge::of(position);
        let mut flagged = vec![false; known.states.len()];
        for at in flags
            .iter()
            .filter_map(|&cell| position.local(cell))
            .map(|cell| analysis.deducer.known.index(cell))
        {
            flagged[at] = true;
            if analysis.deducer.known.fact(at) == Fact::Mine && known.fact(at) == Fact::Unknown {
                known.settle(at, Fact::Mine);
            }
        }
        let clues = known.live_clues();
        let teacher = Teacher { analysis: &analysis, known, clues, flagged, cursor };
        let lesson =
            teacher.simple().or_else(|| teacher.by_counting()).or_else(|| teacher.guess(position));
        Ok(lesson.map(|Lesson { at, clues, reason }| Self {
            cell: teacher.known.cell(at),
            is_mine: teacher.proved(at) == Fact::Mine,
            is_flagged: teacher.flagged[at],
            clues: clues.into_iter().map(|at| teacher.known.cell(at)).collect(),
            reason,
            is_exact: analysis.is_exact(),
        }))
    }

    /// The moves that carry it out.
    pub fn moves(&self) -> Vec<Move> {
        match (self.is_mine, self.is_flagged) {
            (true, _) => vec![Move::Mark(self.cell, Mark::Flag)],
            (false, true) => vec![Move::Mark(self.cell, Mark::None), Move::Open(self.cell)],
            (false, false) => vec![Move::Open(self.cell)],
        }
    }
}

impl Position {
    /// The flags that a game has in the part of the board that this position covers.
    pub fn flags(&self, game: &Game) -> Vec<Cell> {
        let cells = self
            .window
            .cells()
            .map(|cell| Cell::new(self.origin.row() + cell.row(), self.origin.col() + cell.col()));
        cells.filter(|&cell| game.tile(cell) == Tile::Covered(Mark::Flag)).collect()
    }
}

struct Lesson {
    at: usize,
    clues: Vec<usize>,
    reason: Reason,
}

struct Teacher<'a> {
    analysis: &'a Analysis,
    /// What the player knows: the numbers, and the flags that are right.
    known: Knowledge,
    clues: Vec<usize>,
    flagged: Vec<bool>,
    cursor: Cell,
}

impl Teacher<'_> {
    fn proved(&self, at: usize) -> Fact {
        self.analysis.deducer.known.fact(at)
    }

    fn distance(&self, at: usize) -> usize {
        self.known.cell(at).distance_squared(self.cursor)
    }

    /// By one or two clues. A wrong flag comes first, since it misleads all else the player does.
    fn simple(&self) -> Option<Lesson> {
        let known = &self.known;
        let singles = self.clues.iter().filter(|&&clue| known.one_clue_fact(clue).is_some());
        let singles =
            singles.flat_map(|&clue| known.unknown_around(clue).map(move |at| (at, clue, None)));
        let pairs = self.clues.iter().flat_map(|&clue| known.overlaps(clue)).flat_map(|overlap| {
            let cells = known
                .neighbours(overlap.more, overlap.mines)
                .chain(known.neighbours(overlap.fewer, overlap.safe));
            cells.map(move |at| (at, overlap.more, Some(overlap)))
        });
        let rank = |&(at, _, overlap): &(usize, usize, Option<Overlap>)| {
            let unnamed = overlap.is_some_and(|overlap| self.pattern(overlap).is_none());
            (!self.flagged[at], overlap.is_some(), self.distance(at), unnamed)
        };
        let (at, clue, overlap) = singles.chain(pairs).min_by_key(rank)?;
        let Some(overlap) = overlap else {
            return Some(Lesson { at, clues: vec![clue], reason: Reason::OneClue });
        };
        let reason = Reason::TwoClues {
            shared: known.states[overlap.fewer].need as u8,
            pattern: self.pattern(overlap),
        };
        Some(Lesson { at, clues: vec![overlap.more, overlap.fewer], reason })
    }

    /// Reads the needs along the line from `fewer` through `more`, if they are side by side.
    fn pattern(&self, overlap: Overlap) -> Option<Pattern> {
        let longest_first =
            [Pattern::OneTwoTwoOne, Pattern::OneTwoOne, Pattern::OneTwo, Pattern::OneOne];
        longest_first
            .into_iter()
            .find(|pattern| line_reads(&self.known, overlap.fewer, overlap.more, pattern.numbers()))
    }

    /// By a group of clues, or failing that with the mine count.
    fn by_counting(&self) -> Option<Lesson> {
        let is_proved = |&at: &usize| matches!(self.proved(at), Fact::Safe | Fact::Mine);
        let mut targets: Vec<_> = self.known.cells_with(Fact::Unknown).filter(is_proved).collect();
        targets.sort_by_key(|&at| self.distance(at));
        let nearest = *targets.first()?;
        let mut finder = GroupFinder::new();
        let mut by_clues = targets.clone();
        finder.count(&self.known, &self.clues, false);
        by_clues.retain(|&at| finder.fact(at).is_some());
        let use_total = by_clues.is_empty() && self.analysis.is_exact();
        let targets = if by_clues.is_empty() { targets } else { by_clues };
        let groups = targets.iter().take(TARGETS).filter_map(|&at| {
            let clues = nearest_first(&self.known, &self.clues, at);
            Some((at, finder.smallest(&self.known, &clues, &[at], use_total)?.clues))
        });
        let best = groups.min_by_key(|(at, clues)| (!self.flagged[*at], clues.len()));
        let (at, clues) = best.unwrap_or_else(|| (nearest, self.clues_around(nearest)));
        let reason = if use_total {
            Reason::MinesLeft(self.known.mines_left as usize)
        } else {
            Reason::Group
        };
        Some(Lesson { at, clues, reason })
    }

    fn clues_around(&self, at: usize) -> Vec<usize> {
        self.known.around_with(at, Fact::Clue).collect()
    }

    fn guess(&self, position: &Position) -> Option<Lesson> {
        let guess = self.analysis.best_guess()?;
        let at = self.known.index(position.local(guess.cell)?);
        Some(Lesson { at, clues: self.clues_around(at), reason: Reason::Guess(guess) })
    }
}
