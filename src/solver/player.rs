//! The solver at play. Only this type holds both the mines and the solver's knowledge, and it
//! passes on a number only when its cell is opened.

use super::deducer::Deducer;
use super::guess::policy::{Policy, first_cell};
use super::knowledge::Knowledge;
use crate::{Cell, Layout, Rules};

/// Which of the one-clue and two-clue rules a player uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SimpleRules {
    OneClue,
    Both,
}

pub(crate) struct Player {
    pub deducer: Deducer,
    /// The layout's numbers, at the indices of the knowledge.
    pub numbers: Vec<u8>,
}

impl Player {
    pub fn new(layout: &Layout) -> Self {
        Self::knowing(layout, Knowledge::all_covered(layout.size(), layout.mines()))
    }

    /// A player part of the way through a layout.
    pub fn knowing(layout: &Layout, known: Knowledge) -> Self {
        let mut numbers = vec![0; known.states.len()];
        for (row, values) in layout.grid().chunks(layout.size().width()).enumerate() {
            numbers[known.index(Cell::new(row, 0))..][..values.len()].copy_from_slice(values);
        }
        Self { deducer: Deducer::new(known), numbers }
    }

    /// The index of a cell in the knowledge and in the numbers.
    pub fn index(&self, cell: Cell) -> usize {
        self.deducer.known.index(cell)
    }

    pub fn is_mine(&self, at: usize) -> bool {
        self.numbers[at] == Layout::MINE
    }

    /// Opens a cell, and tells whether it was safe.
    pub fn open(&mut self, at: usize) -> bool {
        let safe = !self.is_mine(at);
        if safe {
            self.deducer.known.open(at, self.numbers[at]);
        }
        safe
    }

    pub fn has_won(&self) -> bool {
        self.deducer.known.mines_left == self.deducer.known.unknown as isize
    }

    /// Whether no thought is left: every safe cell is proved, or else every mine is.
    pub fn is_done(&self) -> bool {
        self.has_won() || self.deducer.known.mines_left == 0
    }

    /// Opens all that these rules prove, and tells whether that [leaves no thought](Self::is_done).
    pub fn clears_by(&mut self, rules: SimpleRules) -> bool {
        self.follow_rules(rules, 0);
        self.is_done()
    }

    /// Opens all that these rules prove, but stops early once fewer than `least_unknown` cells
    /// are unknown.
    pub fn follow_rules(&mut self, rules: SimpleRules, least_unknown: usize) {
        let known = &mut self.deducer.known;
        while known.unknown >= least_unknown {
            while let Some(at) = known.safe.pop() {
                debug_assert_ne!(self.numbers[at], Layout::MINE, "a mine was proved safe");
                known.open(at, self.numbers[at]);
            }
            if rules == SimpleRules::OneClue && !known.awaits_one_clue_rule() {
                return;
            }
            let applied = known.apply_next_rule();
            debug_assert!(applied.is_ok(), "a layout fits its own numbers");
            if applied != Ok(true) {
                return;
            }
        }
    }

    /// Opens all that logic can reach, and tells whether that wins.
    pub fn follow_logic(&mut self) -> bool {
        loop {
            self.follow_rules(SimpleRules::Both, 0);
            if self.has_won() {
                return true;
            }
            if self.deducer.deduce().is_err() || self.deducer.known.safe.is_empty() {
                return self.has_won();
            }
        }
    }

    /// Whether logic alone clears a layout from `start`.
    pub fn clears(layout: &Layout, start: Cell) -> bool {
        let mut player = Self::new(layout);
        player.open(player.index(start)) && player.follow_logic()
    }
}

/// The cell that the solver opens first under these rules.
pub fn best_start(rules: Rules) -> Cell {
    first_cell(rules)
}

/// Lets the solver play a layout, from its start cell if it has one, and tells whether it wins.
/// The solver sees only what a player would, and plays the moves of [`Analysis::best_move`].
///
/// [`Analysis::best_move`]: super::Analysis::best_move
pub fn play(layout: &Layout) -> bool {
    let mut player = Player::new(layout);
    let mut policy = Policy::default();
    let mut at = player.index(layout.start().unwrap_or(Cell::new(0, 0)));
    while player.open(at) {
        if player.follow_logic() {
            return true;
        }
        let Some(next) = best_move(&mut player.deducer, &mut policy) else { break };
        at = next;
    }
    false
}

/// A safe cell, or else the best guess.
fn best_move(deducer: &mut Deducer, policy: &mut Policy) -> Option<usize> {
    deducer.complete().ok()?;
    if let Some(safe) = deducer.known.safe.pop() {
        return Some(safe);
    }
    Some(policy.choose(deducer)?.at)
}
