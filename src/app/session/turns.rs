//! A turn: the moves that one key or click comes to, which undo takes back together.

use std::sync::Arc;

use minesweeper::generate::Guesses;
use minesweeper::{Cell, Error, Move};
use rand::RngExt;

use super::autopilot;
use super::current::Session;
use super::entry::Standing;
use super::gesture::Gesture;
use super::now::Now;
use super::pending::{Answer, Awaited, PendingMove, PreparedMove, Ruled};

/// What came of a move.
pub enum MoveResult {
    Changed,
    Unchanged,
    /// The board has a start cell, and this was another.
    NotTheStart(Cell),
    /// Prepare it, and give it to [`Session::finish_move`].
    Pending(PendingMove),
    /// No board could be dealt.
    Failed(Error),
}

impl Session {
    pub fn play(&mut self, action: Move, now: Now) -> MoveResult {
        let setup = self.round.setup().clone();
        let awaited = if let Some(start) = self.round.game().needs_deal(action) {
            // Two boards of the largest size would not fit the memory that one is allowed.
            self.drop_previous();
            Awaited::Deal { start, seed: self.random.random() }
        } else if setup.kind.guesses != Guesses::Luck
            && !self.round.game().targets(action).is_empty()
        {
            let seed = setup.origin().seed().unwrap_or_else(|| self.random.random());
            Awaited::Ruling { game: Arc::clone(&self.round.game), seed }
        } else {
            return self.take_turn(&[action], now);
        };
        MoveResult::Pending(PendingMove { action, setup, awaited })
    }

    pub fn finish_move(&mut self, prepared: PreparedMove, now: Now) -> MoveResult {
        let ruled = match prepared.answer {
            Answer::Deal(layout) => {
                layout.and_then(|layout| self.round.deal(layout)).map(|()| None)
            }
            Answer::Ruling(ruling) => {
                self.round.follow_ruling(&ruling).map(|()| Ruled::of(&ruling))
            }
        };
        match ruled {
            Ok(ruled) => {
                let played = self.take_turn(&[prepared.action], now);
                self.round.ruled = ruled;
                played
            }
            Err(error) => MoveResult::Failed(error),
        }
    }

    pub fn make(&mut self, gesture: Gesture, now: Now) -> MoveResult {
        let flags = gesture.quick_flags(self.round.game());
        if flags.is_empty() {
            return self
                .play(gesture.single_move(self.round.game(), self.habits.question_marks), now);
        }
        self.round.circumstances.used_quick_flags = true;
        self.take_turn(&flags, now)
    }

    /// Makes the player's moves, and those that the autopilot adds.
    fn take_turn(&mut self, moves: &[Move], now: Now) -> MoveResult {
        let was_begun = self.round.is_begun();
        let mut has_changed = false;
        for &action in moves {
            match self.apply(action, has_changed, now) {
                Ok(changed) => has_changed |= changed,
                Err(error) => return MoveResult::Failed(error),
            }
        }
        if !has_changed {
            return match (self.round.game().start(), moves) {
                (Some(start), &[Move::Open(cell)]) if cell != start => {
                    MoveResult::NotTheStart(start)
                }
                _ => MoveResult::Unchanged,
            };
        }
        if let (true, &[Move::Open(cell) | Move::Chord(cell)]) = (self.habits.autopilot, moves) {
            // It is an aid. A ranked game that was begun without it goes on without it.
            if !was_begun {
                self.round.lower_standing(Standing::Practice);
            }
            if !self.round.verdict().is_at_stake() {
                self.round.has_had_help = true;
                self.run_autopilot(cell, now);
            }
        }
        MoveResult::Changed
    }

    /// Makes the one-clue moves near a cell until none is left.
    fn run_autopilot(&mut self, centre: Cell, now: Now) {
        let cells = autopilot::within_reach(self.round.game(), centre);
        loop {
            let revision = self.revision();
            for &cell in &cells {
                self.continue_turn(autopilot::one_clue_moves(self.round.game(), cell), now);
            }
            if self.revision() == revision {
                return self.continue_turn(autopilot::last_cells(self.round.game(), &cells), now);
            }
        }
    }

    fn continue_turn(&mut self, moves: Vec<Move>, now: Now) {
        for action in moves {
            self.apply(action, true, now).ok();
        }
    }
}
