//! A game as a list of timed clicks, which is all that the time budget needs of it.

use std::collections::HashMap;

use minesweeper::solver::{Depth, Grade, Technique};
use minesweeper::{Cell, Game, Mark, Move, Step};

use super::graded::GradedMove;
use super::returns::Trail;
use crate::session::{Mover, Movers};
use crate::trainer::LONG_JUMP_CELLS;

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
    /// The square of the distance from that click, in cells.
    pub distance_squared: u16,
    /// Whether the click is a long jump back to a cell that could have been settled on an earlier
    /// visit.
    pub is_return: bool,
}

impl ClickKind {
    pub fn opens(self) -> bool {
        matches!(self, Self::Proved { .. } | Self::NeedlessGuess { .. } | Self::OtherOpen)
    }

    fn of(step: &Step, graded: Option<&GradedMove>, game: &Game) -> Self {
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        match step.action {
            _ if !step.changed => Self::Wasted,
            Move::Mark(cell, Mark::Flag) if is_mine(cell) => Self::RightFlag,
            Move::Open(_) | Move::Chord(_) => graded.map_or(Self::OtherOpen, Self::of_open),
            _ => Self::Correction,
        }
    }

    fn of_open(graded: &GradedMove) -> Self {
        let verdict = &graded.judged.verdict;
        match (verdict.grade, verdict.depth.zip(verdict.technique)) {
            (Grade::NeedlessGuess, _) => Self::NeedlessGuess { risk: verdict.risk },
            (_, Some((depth, technique))) => Self::Proved { depth, technique },
            _ => Self::OtherOpen,
        }
    }
}

impl TimedClick {
    pub fn distance(&self) -> f64 {
        f64::from(self.distance_squared).sqrt()
    }

    pub fn is_long_jump(&self) -> bool {
        usize::from(self.distance_squared) >= LONG_JUMP_CELLS.pow(2)
    }

    /// A click for each step of a game. The graded moves must come in order.
    pub fn all_of(game: &Game, graded: &[GradedMove]) -> Vec<Self> {
        let mut graded = graded.iter().peekable();
        let mut trail = Trail::new(game);
        let mut last_cell: Option<Cell> = None;
        let mut last_ms = 0;
        let mut clicks = Vec::with_capacity(game.steps().len());
        for (index, step) in game.steps().iter().enumerate() {
            let kind = ClickKind::of(step, graded.next_if(|graded| graded.step == index), game);
            let cell = step.action.cell();
            let distance_squared = cell.zip(last_cell).map_or(0, |(a, b)| a.distance_squared(b));
            let mut click = Self {
                kind,
                gap_ms: step.time_ms.saturating_sub(last_ms).try_into().unwrap_or(u32::MAX),
                distance_squared: distance_squared.try_into().unwrap_or(u16::MAX),
                is_return: false,
            };
            let is_sure = matches!(kind, ClickKind::Proved { .. } | ClickKind::RightFlag);
            click.is_return =
                is_sure && click.is_long_jump() && cell.is_some_and(|cell| trail.left_behind(cell));
            clicks.push(click);
            trail.add(step);
            last_cell = cell.or(last_cell);
            last_ms = step.time_ms;
        }
        clicks
    }

    /// Measures each click of a game from the last one of the same player.
    pub fn tell_players_apart(clicks: &mut [Self], game: &Game, movers: &Movers) {
        let mut last_steps: HashMap<Mover, &Step> = HashMap::new();
        for (index, (click, step)) in clicks.iter_mut().zip(game.steps()).enumerate() {
            let mover = movers.of(index);
            let last =
                last_steps.insert(mover, step).filter(|_| mover != Mover::Unknown).unwrap_or(step);
            let cells = step.action.cell().zip(last.action.cell());
            let distance_squared = cells.map_or(0, |(a, b)| a.distance_squared(b));
            click.distance_squared = distance_squared.try_into().unwrap_or(u16::MAX);
            click.gap_ms = (step.time_ms - last.time_ms).try_into().unwrap_or(u32::MAX);
            click.is_return = false;
        }
    }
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
        if let ClickKind::NeedlessGuess { risk } = click.kind {
            chance *= 1.0 - risk;
        }
    }
    chance
}
