//! A game as a list of timed clicks, which is all that the coach needs of it.

use minesweeper::solver::{self, Depth, Grade, Technique, Verdict};
use minesweeper::{Cell, Game, Mark, Move, Step};

use super::false_start::is_in_the_start;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClickKind {
    /// The click opened a cell that was proved safe.
    Proved {
        depth: Depth,
        technique: Technique,
    },
    /// The click opened a cell that was not proved safe, while another was.
    NeedlessGuess {
        risk: f64,
        /// Whether waiting would have spared the guess. The gambles of a quick start never count.
        is_avoidable: bool,
    },
    /// The click opened something in any other way: as the first, by a forced guess, or by a
    /// blunder.
    OtherOpen,
    RightFlag,
    Wasted,
    /// A wrong flag, a mark taken off, or an undo.
    Correction,
}

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedClick {
    pub kind: ClickKind,
    /// The time since the click before it.
    pub gap_ms: u32,
    /// The square of the distance in cells from the last click that did something. It is 0 for a
    /// wasted click, which is no part of the route.
    pub distance_squared: u16,
    /// What that would have been on the route of [`solver::nearest_first`].
    pub nearest_distance_squared: u16,
}

impl ClickKind {
    pub fn opens(self) -> bool {
        matches!(self, Self::Proved { .. } | Self::NeedlessGuess { .. } | Self::OtherOpen)
    }

    /// The kind of a step as far as it shows without a verdict.
    fn of(step: &Step, game: &Game) -> Self {
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        match step.action {
            _ if !step.changed => Self::Wasted,
            Move::Mark(cell, Mark::Flag) if is_mine(cell) => Self::RightFlag,
            Move::Open(_) | Move::Chord(_) => Self::OtherOpen,
            _ => Self::Correction,
        }
    }
}

impl TimedClick {
    /// A click for each step of a game.
    pub fn all_of(game: &Game, verdicts: &[(usize, Verdict)]) -> Vec<Self> {
        let steps = game.steps();
        let own_route = (0..steps.len()).filter(|&index| steps[index].changed);
        let distances = distances_on(own_route, steps);
        let nearest_distances = distances_on(solver::nearest_first(game, verdicts), steps);
        let mut last_ms = 0;
        let mut clicks = Vec::with_capacity(steps.len());
        for (index, step) in steps.iter().enumerate() {
            clicks.push(Self {
                kind: ClickKind::of(step, game),
                gap_ms: step.time_ms.saturating_sub(last_ms).try_into().unwrap_or(u32::MAX),
                distance_squared: distances[index],
                nearest_distance_squared: nearest_distances[index],
            });
            last_ms = step.time_ms;
        }

        let spared = solver::spared_by_waiting(game, verdicts);
        for (step, verdict) in verdicts {
            if verdict.grade == Grade::NeedlessGuess {
                let is_avoidable =
                    spared.binary_search(step).is_ok() && !is_in_the_start(game, *step);
                clicks[*step].kind = ClickKind::NeedlessGuess { risk: verdict.risk, is_avoidable };
            } else if let Some((depth, technique)) = verdict.depth.zip(verdict.technique) {
                clicks[*step].kind = ClickKind::Proved { depth, technique };
            }
        }
        clicks
    }
}

/// For each step, the square of its distance from the one before it on a route.
fn distances_on(route: impl IntoIterator<Item = usize>, steps: &[Step]) -> Vec<u16> {
    let mut distances = vec![0; steps.len()];
    let mut last_cell: Option<Cell> = None;
    for index in route {
        if let Some(cell) = steps[index].action.cell()
            && let Some(from) = last_cell.replace(cell)
        {
            distances[index] = from.distance_squared(cell).try_into().unwrap_or(u16::MAX);
        }
    }
    distances
}

/// The clicks of each move: a click that opens something, with those since the last that did.
/// Thought may come before any of them, so they are timed together. Each comes after the index of
/// its first click.
pub fn moves_of(clicks: &[TimedClick]) -> impl Iterator<Item = (usize, &[TimedClick])> {
    let mut next = 0;
    clicks.split_inclusive(|click| click.kind.opens()).map(move |clicks| {
        next += clicks.len();
        (next - clicks.len(), clicks)
    })
}

/// The chance that all the needless guesses of a game came off.
pub fn survival(clicks: &[TimedClick]) -> f64 {
    let mut chance = 1.0;
    for click in clicks {
        if let ClickKind::NeedlessGuess { risk, .. } = click.kind {
            chance *= 1.0 - risk;
        }
    }
    chance
}
