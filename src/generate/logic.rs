//! How much logic a board takes.

use crate::solver::player::{Player, SimpleRules};
use crate::{Layout, Size};

/// How hard a board that needs no guess is, from its start cell.
///
/// A *stall* is a position in which the one- and two-clue rules are both stuck, so that it takes
/// three or more numbers, or the count of mines, to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Logic {
    /// The one-clue rule clears the board.
    Easy,
    /// The board takes the two-clue rule as well as the one-clue rule, and never stalls.
    Medium,
    /// The board stalls, but less often than an evil board.
    Hard,
    /// The board has a stall for every 100 cells or part of 100, where 2 are always needed and 6
    /// are always enough.
    Evil,
}

impl Logic {
    /// Every logic, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// `easy`, `medium`, `hard` or `evil`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }

    /// The logic with this [`name`](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|logic| logic.name().eq_ignore_ascii_case(name))
    }

    /// The fewest stalls that a board of this logic has.
    pub(super) fn least_stalls(self, size: Size) -> usize {
        match self {
            Self::Easy | Self::Medium => 0,
            Self::Hard => 1,
            Self::Evil => size.area().div_ceil(100).clamp(2, 6),
        }
    }
}

/// What it takes to clear a board from its start cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The board's logic, or `None` if it needs a guess.
    pub logic: Option<Logic>,
    /// The number of the board's stalls. If it needs a guess, the last of them is the one at which
    /// no cell is safe.
    pub stalls: usize,
    /// Whether every stall was counted within the solver's budget. If not, the board may be
    /// easier than this says.
    pub is_exact: bool,
}

impl Difficulty {
    /// Plays a layout by logic alone. `None` if it has no start cell, or is past 256x256.
    pub fn of(layout: &Layout) -> Option<Self> {
        let start = layout.start()?;
        if !layout.size().is_analysable() {
            return None;
        }
        let mut player = Player::new(layout);
        player.open(player.index(start));
        if player.clears_by(SimpleRules::OneClue) {
            return Some(Self { logic: Some(Logic::Easy), stalls: 0, is_exact: true });
        }
        let mut stalls = 0;
        let mut is_exact = true;
        while !player.clears_by(SimpleRules::Both) {
            stalls += 1;
            player.deducer.deduce().expect("a layout fits its own numbers");
            is_exact &= player.deducer.counter.exact;
            if player.deducer.known.safe.is_empty() {
                return Some(Self { logic: None, stalls, is_exact });
            }
        }
        let logic = match stalls {
            0 => Logic::Medium,
            _ if stalls < Logic::Evil.least_stalls(layout.size()) => Logic::Hard,
            _ => Logic::Evil,
        };
        Some(Self { logic: Some(logic), stalls, is_exact })
    }

    /// The name of the board's logic, or `guess`.
    pub fn name(self) -> &'static str {
        self.logic.map_or("guess", Logic::name)
    }
}
