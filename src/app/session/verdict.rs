//! Whether a game counts, and if not, why. Every screen, record and export asks a [`GameVerdict`],
//! which is derived from the stored fields and never stored itself.

use minesweeper::formats::Mode;
use minesweeper::generate::Guesses;

use super::entry::{Circumstances, Entry, Outcome, Standing};
use super::kind::BoardKind;
use super::preset::Preset;

/// What a reader of a game's result should know about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caveat {
    /// The game began ranked and had help. It sets no record, and ends the streak.
    Aided,
    /// The game never counted.
    Practice,
    Paused,
    /// A number flagged its mines, which can win a board unseen.
    QuickFlags,
    /// The board is a daily that the player could have seen before this try.
    SeenEarly,
}

/// The bests that a game is measured against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum League {
    Usual,
    QuickFlags,
}

/// Why a game's time can be no best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoBest {
    NotRanked,
    NotWon,
    SeenEarly,
    /// A board that one click nearly clears measures nothing.
    LowBbbv {
        least: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct GameVerdict {
    pub(super) kind: BoardKind,
    pub(super) standing: Standing,
    pub(super) outcome: Outcome,
    pub(super) circumstances: Circumstances,
}

impl Entry {
    pub fn verdict(&self) -> GameVerdict {
        let Self { kind, standing, outcome, circumstances, .. } = *self;
        GameVerdict { kind, standing, outcome, circumstances }
    }
}

impl GameVerdict {
    pub(super) fn practice(kind: BoardKind, outcome: Outcome) -> Self {
        Self {
            kind,
            standing: Standing::Practice,
            outcome,
            circumstances: Circumstances::default(),
        }
    }

    pub fn has(self, caveat: Caveat) -> bool {
        match caveat {
            Caveat::Aided => self.standing == Standing::Aided,
            Caveat::Practice => self.standing == Standing::Practice,
            Caveat::Paused => self.circumstances.was_paused,
            Caveat::QuickFlags => self.circumstances.used_quick_flags,
            Caveat::SeenEarly => self.circumstances.was_seen_early,
        }
    }

    /// Whether the game counts for the records. The player is shown any other as practice.
    pub fn is_ranked(self) -> bool {
        self.standing == Standing::Ranked
    }

    /// Whether the game is ranked and its result still open, so that help would cost that result.
    pub fn is_at_stake(self) -> bool {
        self.is_ranked() && self.outcome == Outcome::Unfinished
    }

    /// Whether the game has a ranked result, which nothing may change any more.
    pub fn is_decided(self) -> bool {
        self.is_ranked() && self.outcome != Outcome::Unfinished
    }

    pub fn is_ranked_win(self) -> bool {
        self.is_ranked() && self.outcome == Outcome::Won
    }

    pub fn league(self) -> League {
        if self.has(Caveat::QuickFlags) { League::QuickFlags } else { League::Usual }
    }

    /// The league in which the game's time can be a best, given the 3BV of its board.
    pub fn sets_bests(self, bbbv: u32) -> Result<League, NoBest> {
        let least = Preset::least_bbbv(self.kind.rules);
        if !self.is_ranked() {
            Err(NoBest::NotRanked)
        } else if self.outcome != Outcome::Won {
            Err(NoBest::NotWon)
        } else if self.has(Caveat::SeenEarly) {
            Err(NoBest::SeenEarly)
        } else if bbbv < least {
            Err(NoBest::LowBbbv { least })
        } else {
            Ok(self.league())
        }
    }

    /// How an export must tell other programs that the game was played. Their modes know no pause.
    pub fn export_mode(self) -> Mode {
        if !self.is_ranked() || self.circumstances != Circumstances::default() {
            return Mode::Practice;
        }
        match (self.kind.guesses, self.kind.dealing.is_no_guess()) {
            (Guesses::Luck, false) => Mode::Classic,
            (Guesses::Luck, true) => Mode::NoGuess,
            (Guesses::Fair, _) => Mode::Fair,
            (Guesses::Strict, false) => Mode::Strict,
            (Guesses::Strict, true) => Mode::StrictNoGuess,
        }
    }
}
