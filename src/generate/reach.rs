//! Playing a board with only the simple rules.

use crate::solver::player::Player;

/// The rules that a player may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    OneClue,
    /// The two-clue rule as well.
    TwoClues,
}

impl Reach {
    /// Opens all that these rules prove, and tells whether that clears the board.
    pub fn clears(self, player: &mut Player) -> bool {
        self.follow(player, 0);
        is_cleared(player)
    }

    /// Opens all that these rules prove, but stops early once fewer than `least_unknown` cells
    /// are unknown.
    pub fn follow(self, player: &mut Player, least_unknown: usize) {
        let known = &mut player.deducer.known;
        while known.unknown >= least_unknown {
            while let Some(at) = known.safe.pop() {
                known.open(at, player.numbers[at]);
            }
            if self == Self::OneClue && !known.awaits_one_clue_rule() {
                return;
            }
            let applied = known.apply_next_rule();
            debug_assert!(applied.is_ok(), "a layout fits its own numbers");
            if applied != Ok(true) {
                return;
            }
        }
    }
}

/// Whether no thought is left: every safe cell is proved, or else every mine is.
pub(super) fn is_cleared(player: &Player) -> bool {
    player.has_won() || player.deducer.known.mines_left == 0
}
