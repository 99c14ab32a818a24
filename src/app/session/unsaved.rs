//! What a session has done that the history has not been told.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use minesweeper::Cell;

use super::entry::{Entry, GameKey, Outcome, Standing};
use super::kind::BoardKind;
use super::log::{GameLog, Keeping};
use super::now::Now;
use super::round::Round;

/// A running clock is saved this often, which bounds the time that `kill -9` gives back.
const CLOCK_INTERVAL: Duration = Duration::from_secs(1);

pub enum Change {
    Game(Box<Snapshot>),
    /// Nothing has changed in a game but the milliseconds on its clock.
    Clock(GameKey, u64),
    /// The session can no longer play on in this game, so another copy of the program may.
    Released(GameKey),
    /// The kind of board that a launch without options is to deal.
    LastKind(BoardKind),
}

/// A game as it stands. Its log has only the moves from `first_move` on.
pub struct Snapshot {
    pub log: GameLog,
    pub first_move: usize,
    pub taken: Timestamp,
    /// Whether the game is new, or has a new standing or outcome, so that its write must not wait.
    pub is_urgent: bool,
    pub is_side_game: bool,
    /// Whether the player has had any aid in it, even as practice.
    pub has_had_help: bool,
}

/// What the history's answer to a snapshot can be, where another copy has written to the same game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Correction {
    /// The game's mines were shown elsewhere.
    Aided(GameKey),
    /// The game is a daily whose first try was elsewhere.
    Practice(GameKey),
    /// The game has gone on elsewhere, so nothing more of it is stored from here.
    Overtaken(GameKey),
}

/// How much of a game has been handed over.
struct Told {
    moves: usize,
    cursor: Cell,
    path_points: usize,
    standing: Standing,
    outcome: Outcome,
}

#[derive(Default)]
pub(super) struct Unsaved {
    changes: Vec<Change>,
    /// The games that have been handed over and not released.
    told: HashMap<GameKey, Told>,
    told_kind: Option<BoardKind>,
    last_snapshot: Option<Instant>,
    /// Whether the round in play has changed since its last snapshot.
    pub is_stale: bool,
}

impl Unsaved {
    pub fn add_round(&mut self, round: &Round, keeping: Keeping, now: Now) {
        let before = self.told.get(&round.key());
        let first_move = before.map_or(0, |told| told.moves);
        let Some(log) = round.log_from(first_move, keeping, now.instant) else { return };
        let Entry { standing, outcome, .. } = log.entry;
        let is_urgent =
            before.is_none_or(|told| (told.standing, told.outcome) != (standing, outcome));
        let moves = round.game().steps().len();
        let path_points = round.path.points().len();
        let told = Told { moves, cursor: round.cursor, path_points, standing, outcome };
        self.told.insert(round.key(), told);
        self.last_snapshot = Some(now.instant);
        self.changes.push(Change::Game(Box::new(Snapshot {
            log,
            first_move,
            taken: now.timestamp,
            is_urgent,
            is_side_game: keeping == Keeping::SideGame,
            has_had_help: round.has_had_help,
        })));
    }

    /// Hands over the clock alone, and tells whether that is all that has changed.
    pub fn add_clock(&mut self, round: &Round, now: Instant) -> bool {
        let is_untouched = self.told.get(&round.key()).is_some_and(|told| {
            told.cursor == round.cursor && told.path_points == round.path.points().len()
        });
        if is_untouched {
            self.last_snapshot = Some(now);
            self.changes.push(Change::Clock(round.key(), round.clock().ms(now)));
        }
        is_untouched
    }

    pub fn release(&mut self, key: GameKey) {
        if self.told.remove(&key).is_some() {
            self.changes.push(Change::Released(key));
        }
    }

    pub fn add_last_kind(&mut self, kind: BoardKind) {
        if self.told_kind.replace(kind) != Some(kind) {
            self.changes.push(Change::LastKind(kind));
        }
    }

    /// When a running clock is next to be saved.
    pub fn clock_due(&self) -> Option<Instant> {
        Some(self.last_snapshot? + CLOCK_INTERVAL)
    }

    pub fn take(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}
