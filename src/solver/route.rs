//! A route that a player could have taken through their own moves.
//!
//! The game is played again with the same moves, each with the flags that led up to it, but the next
//! is always the nearest that is ready. A move is ready once what is open proves it as easily as when
//! the player made it. So the route peeks at nothing, and asks for no thought that the player did not
//! give. A guess, or a move past the two simple rules, waits for all that the player did before it.

use std::ops::Range;

use super::knowledge::{Fact, Knowledge};
use super::technique::Depth;
use super::verdict::Verdict;
use crate::{Cell, Game, Layout, Mark, Move};

/// A move that opened cells, with the marks made since the one before.
struct Visit {
    steps: Range<usize>,
    first_cell: Cell,
    last_cell: Cell,
    /// `None` for a visit that may not come sooner than it did.
    depth: Option<Depth>,
    /// These are ranges of the lists in [`Visits`].
    claims: Range<usize>,
    follows: Range<usize>,
    opened: Range<usize>,
}

#[derive(Default)]
struct Visits {
    all: Vec<Visit>,
    /// The cells that visits flag or open themselves, which must be proved first.
    claims: Vec<Cell>,
    /// The earlier visits that chords need: those that opened their number and flagged its mines.
    follows: Vec<usize>,
    /// The cells that visits open, cascades included.
    opened: Vec<Cell>,
    /// For each cell, the visit that opened or flagged it.
    settled_by: Vec<Option<usize>>,
}

/// The indices of the steps that changed the board, in the order of a player who always goes to the
/// nearest of these moves that they could already see.
///
/// `verdicts` are those of [`grade`](super::grade). A game with an undo keeps its own order.
pub fn nearest_first(game: &Game, verdicts: &[(usize, Verdict)]) -> Vec<usize> {
    let has_undo = game.steps().iter().any(|step| step.action == Move::Undo);
    let mut order = Vec::with_capacity(game.steps().len());
    let mut rest = 0..game.steps().len();
    if let Some(layout) = game.layout().filter(|_| !has_undo) {
        let visits = Visits::of(game, layout, verdicts);
        for index in visits.nearest_first(layout) {
            order.extend(visits.all[index].steps.clone());
        }
        rest.start = order.len();
    }
    order.extend(rest);
    order.retain(|&step| game.steps()[step].changed);
    order
}

impl Visits {
    fn of(game: &Game, layout: &Layout, verdicts: &[(usize, Verdict)]) -> Self {
        let size = game.size();
        let mut visits = Self { settled_by: vec![None; size.area()], ..Self::default() };
        let mut replay = game.rewound(0);
        for &(last_step, verdict) in verdicts {
            let index = visits.all.len();
            let steps = replay.steps().len()..last_step + 1;
            let first_claim = visits.claims.len();
            let first_followed = visits.follows.len();
            let first_opened = visits.opened.len();
            let mut depth = verdict.depth.filter(|&depth| depth <= Depth::TwoClues);
            let mut first_cell = None;
            let mut last_cell = verdict.cell;
            for step in &game.steps()[steps.clone()] {
                replay.repeat(step);
                let Some(cell) = step.action.cell().filter(|_| step.changed) else { continue };
                first_cell.get_or_insert(cell);
                last_cell = cell;
                match step.action {
                    Move::Mark(_, Mark::Flag) if layout.is_mine(cell) => {
                        visits.claims.push(cell);
                        visits.settled_by[size.index(cell)] = Some(index);
                    }
                    Move::Open(_) => visits.claims.push(cell),
                    Move::Chord(_) => visits.add_chord(cell, index, layout),
                    _ => depth = None,
                }
            }
            for cell in replay.last_opened() {
                visits.opened.push(cell);
                visits.settled_by[size.index(cell)] = Some(index);
            }
            visits.all.push(Visit {
                steps,
                first_cell: first_cell.unwrap_or(last_cell),
                last_cell,
                depth,
                claims: first_claim..visits.claims.len(),
                follows: first_followed..visits.follows.len(),
                opened: first_opened..visits.opened.len(),
            });
        }
        visits
    }

    fn add_chord(&mut self, number: Cell, index: usize, layout: &Layout) {
        for cell in layout.size().block(number) {
            match self.settled_by[layout.size().index(cell)] {
                None => self.claims.push(cell),
                Some(other) if other != index && (cell == number || layout.is_mine(cell)) => {
                    self.follows.push(other);
                }
                Some(_) => {}
            }
        }
    }

    fn nearest_first(&self, layout: &Layout) -> Vec<usize> {
        let size = layout.size();
        let mut by_one_clue = Knowledge::all_covered(size, layout.mines());
        let mut by_two_clues = by_one_clue.clone();
        let mut order = Vec::with_capacity(self.all.len());
        let mut is_made = vec![false; self.all.len()];
        let mut earliest = 0;
        // The visits that open a cell that is proved safe. No other can be ready.
        let mut in_sight: Vec<usize> = Vec::new();
        let mut here = size.centre();
        while earliest < self.all.len() {
            let is_ready = |visit: &Visit| {
                let known =
                    if visit.depth == Some(Depth::OneClue) { &by_one_clue } else { &by_two_clues };
                let is_proved = |&cell: &Cell| known.fact(known.index(cell)) != Fact::Unknown;
                self.claims[visit.claims.clone()].iter().all(is_proved)
                    && self.follows[visit.follows.clone()].iter().all(|&other| is_made[other])
            };
            // Of two that are as near, the player's own choice comes first.
            let rank = |index: usize| (self.all[index].first_cell.distance_squared(here), index);
            let mut nearest = rank(earliest);
            for &index in &in_sight {
                if rank(index) < nearest && is_ready(&self.all[index]) {
                    nearest = rank(index);
                }
            }
            let (_, next) = nearest;
            order.push(next);
            is_made[next] = true;
            in_sight.retain(|&index| index != next);
            here = self.all[next].last_cell;
            while is_made.get(earliest) == Some(&true) {
                earliest += 1;
            }

            for &cell in &self.opened[self.all[next].opened.clone()] {
                if !layout.is_mine(cell) {
                    let at = by_one_clue.index(cell);
                    by_one_clue.open(at, layout.grid()[size.index(cell)]);
                    by_two_clues.open(at, layout.grid()[size.index(cell)]);
                }
            }
            let deduced = by_one_clue.exhaust_one_clue_rule().and(by_two_clues.exhaust_rules());
            debug_assert!(deduced.is_ok(), "a layout fits its own numbers");
            while let Some(at) = by_two_clues.safe.pop() {
                let opener = self.settled_by[size.index(by_two_clues.cell(at))];
                let may_come_sooner = |&index: &usize| self.all[index].depth.is_some();
                in_sight.extend(opener.filter(|&index| !is_made[index]).filter(may_come_sooner));
            }
        }
        order
    }
}
