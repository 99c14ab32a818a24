//! How far a player has come, which decides how much the screens show them.

use std::collections::BTreeSet;

use minesweeper::{Level, Size};

use crate::session::Entry;

/// A player with so many games, or so many wins, knows the rules.
pub const GAMES_TO_KNOW_THE_RULES: usize = 10;
const WINS_TO_KNOW_THE_RULES: usize = 2;
/// With so many wins, a player has times to compare.
pub const WINS_TO_WANT_FIGURES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experience {
    /// Whether the first screen offers the lessons.
    pub is_newcomer: bool,
    pub has_played: bool,
    /// Whether the player has a ranked win, and so a best or a streak that an aid could cost them.
    pub has_won: bool,
    /// Whether 3BV and the other figures of speed would mean something to the player.
    pub has_use_for_figures: bool,
}

/// That of a player who has no history yet.
impl Default for Experience {
    fn default() -> Self {
        Self::NONE
    }
}

impl Experience {
    pub const NONE: Self =
        Self { is_newcomer: true, has_played: false, has_won: false, has_use_for_figures: false };
    pub const FULL: Self =
        Self { is_newcomer: false, has_played: true, has_won: true, has_use_for_figures: true };

    /// `wins` are ranked ones. Neither they nor `games` need be counted past the constants above.
    pub fn of(wins: &[Entry], games: usize, lessons: &BTreeSet<String>) -> Self {
        let has_played_before =
            wins.iter().any(|win| win.is_imported() || is_past_beginner(win.kind.rules.size()));
        Self {
            is_newcomer: games < GAMES_TO_KNOW_THE_RULES
                && wins.len() < WINS_TO_KNOW_THE_RULES
                && !lessons.contains("first-win"),
            has_played: games > 0,
            has_won: !wins.is_empty(),
            has_use_for_figures: wins.len() >= WINS_TO_WANT_FIGURES || has_played_before,
        }
    }
}

/// Whoever wins such a board unaided has played before, here or elsewhere.
pub fn is_past_beginner(size: Size) -> bool {
    size.area() > Level::Beginner.rules().size().area()
}
