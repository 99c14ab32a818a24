//! A player's own mistakes as puzzles, which come back until they are learnt.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use minesweeper::generate::{Mistake, Puzzle};
use minesweeper::solver::Grade;
use minesweeper::{Cell, Shape};

use crate::cancel::Cancel;
use crate::coach::is_in_the_start;
use crate::session::PlayedGame;

/// New mistakes come from so many of the latest games, and no more than a few from each, so that
/// an archive does not bury the player.
pub const DRILLED_GAMES: usize = 20;
const MOST_FROM_A_GAME: usize = 3;
/// Larger boards are drilled only on request, since the menu would wait seconds for its count.
pub const MOST_DRILLED_CELLS: usize = 10_000;

/// The wait after a miss, and after each solve that follows it. One more solve, and it is learnt.
const INTERVALS: [SignedDuration; 3] = [
    SignedDuration::from_mins(10),
    SignedDuration::from_hours(24),
    SignedDuration::from_hours(4 * 24),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Schedule {
    /// `None` once it is learnt, or if it was never missed.
    pub due: Option<Timestamp>,
    pub tries: u32,
    /// The times running that it was solved when due.
    pub solved: u32,
}

impl Schedule {
    pub fn is_due(self, now: Timestamp) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// Solving it again before it is due proves nothing, so that changes nothing.
    pub fn after(self, is_solved: bool, now: Timestamp) -> Self {
        let tries = self.tries + 1;
        if is_solved && !self.is_due(now) {
            return Self { tries, ..self };
        }
        let solved = if is_solved { self.solved + 1 } else { 0 };
        let due = INTERVALS.get(solved as usize).and_then(|&wait| now.checked_add(wait).ok());
        Self { due, tries, solved }
    }
}

/// A mistake is known by its puzzle, as that was cut from the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub puzzle: Puzzle,
    pub schedule: Schedule,
    /// `None` for a puzzle that was missed in a rush, or that an earlier release stored.
    pub source: Option<DrillSource>,
    /// Where the player clicked, as long as the puzzle lies as it did in the game.
    pub clicked: Option<Cell>,
}

/// A game's number in the history, and when it began.
pub type GameLabel = (i64, Timestamp);

/// The move that a drill is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrillSource {
    /// `None` for a game that is not being read from the history.
    pub game: Option<GameLabel>,
    pub step: usize,
    pub cell: Cell,
    pub grade: Grade,
}

impl Drill {
    pub fn untried(puzzle: Puzzle) -> Self {
        Self { puzzle, schedule: Schedule::default(), source: None, clicked: None }
    }

    pub fn of_mistake(mistake: Mistake, game: Option<GameLabel>) -> Self {
        let Mistake { step, cell, grade, puzzle, cell_in_puzzle, .. } = mistake;
        let source = Some(DrillSource { game, step, cell, grade });
        Self { source, clicked: cell_in_puzzle, ..Self::untried(puzzle) }
    }

    /// Each try shows it in another of the seven other orientations, so that it cannot be
    /// answered from the memory of where the cells were.
    pub fn as_shown(&self) -> Puzzle {
        match self.schedule.tries {
            0 => self.puzzle.clone(),
            tries => self.puzzle.turned((1 + (tries - 1) * 3 % 7) as u8),
        }
    }
}

/// What the history has from which the waiting drills follow.
#[derive(Default)]
pub struct DrillSources {
    /// Every drill that has been tried, soonest due first. Only those that are due are made into
    /// puzzles, so each is its rows and its count of mines.
    pub tried: Vec<TriedDrill>,
    /// The latest finished games, newest first, without false starts.
    pub games: Vec<(GameLabel, PlayedGame)>,
}

pub struct TriedDrill {
    pub shape: Shape,
    pub rows: Vec<String>,
    pub mines_left: Option<usize>,
    pub source: Option<DrillSource>,
    pub schedule: Schedule,
}

impl DrillSources {
    /// The drills that are due, and then the worst untried mistakes of each game.
    pub fn waiting(self, now: Timestamp, cancel: &Cancel) -> Vec<Drill> {
        let mut drills = Vec::new();
        for tried in self.tried.iter().filter(|tried| tried.schedule.is_due(now)) {
            let puzzle = Puzzle::parse_on(tried.shape, &tried.rows, tried.mines_left).ok();
            let TriedDrill { schedule, source, .. } = *tried;
            drills.extend(puzzle.map(|puzzle| Drill { puzzle, schedule, source, clicked: None }));
        }
        let mut known: HashSet<Vec<String>> =
            self.tried.into_iter().map(|tried| tried.rows).collect();
        for (label, game) in self.games.iter().take_while(|_| !cancel.is_cancelled()) {
            let mut mistakes = game.mistakes(cancel);
            mistakes.retain(|mistake| {
                mistake.grade == Grade::Blunder || !is_in_the_start(&game.game, mistake.step)
            });
            for mistake in mistakes.into_iter().take(MOST_FROM_A_GAME) {
                if known.insert(mistake.puzzle.rows()) {
                    drills.push(Drill::of_mistake(mistake, Some(*label)));
                }
            }
        }
        drills
    }
}
