//! The drill for a habit: whole games on the player's own level, with a word at each slip.

use minesweeper::generate::Guesses;
use minesweeper::{Cell, FirstClick, Game, Move};

use super::account::{Account, TimedGame};
use super::figures::Figures;
use super::focus::{Habit, Usual};
use super::jumps::is_long_jump;
use super::weakness::{Score, Weakness};
use crate::cancel::Cancel;
use crate::session::{BoardKind, Dealing, GameKey, Preset, Round, Setup, one_clue_moves};

/// A click in which the weakness showed.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// A chord on a number that has fewer or more flags than it needs.
    ChordWithoutFlags,
    /// Any other click that did nothing.
    NothingThere,
    /// A jump away from these cells, which one number proved safe.
    LeftBehind(Vec<Cell>),
    /// A pause, or a move of the technique, that took so many milliseconds more than a simple one.
    Slow(f64),
    /// A guess of this risk.
    Guess(f64),
}

impl Habit {
    /// A fresh board. On a level it needs no guess, so that only the habit is tried. Any other
    /// board may be too dense for that.
    pub fn drill_round(&self, first_click: FirstClick, key: GameKey) -> Round {
        let own = self.group.kind;
        let is_no_guess = own.dealing.is_no_guess() || Preset::of(own.rules).is_some();
        let kind = BoardKind {
            rules: own.rules.with_first_click(first_click),
            dealing: Dealing::new(is_no_guess, own.dealing.logic()),
            guesses: Guesses::Luck,
        };
        Round::new(Setup::fresh(kind, None), key)
    }
}

/// How a drill's game stands.
#[derive(Clone, Debug)]
pub struct DrillProgress {
    pub score: Score,
    /// What was wrong with the last click, if anything.
    pub slip: Option<Slip>,
    /// Whether the game is over, and went far enough for its score to mean something.
    pub is_result: bool,
}

impl DrillProgress {
    pub fn of(game: &Game, usual: &Usual, cancel: &Cancel) -> Self {
        let account = usual.account(&TimedGame::of(game, cancel));
        let score = account.score(usual.weakness);
        let has_gone_far = Figures::of(game).shows_a_pace() && score.play > 0.0;
        let slip = last_slip(game, usual.weakness, &account);
        Self { score, slip, is_result: game.state().is_over() && has_gone_far }
    }
}

fn last_slip(game: &Game, weakness: Weakness, account: &Account) -> Option<Slip> {
    let (last, earlier) = game.steps().split_last()?;
    let moment = account.moments_of(weakness).find(|moment| moment.step == earlier.len());
    match (weakness, last.action) {
        (Weakness::WastedClicks, _) if last.changed => None,
        (Weakness::WastedClicks, Move::Chord(cell)) if game.is_unfinished(cell) => {
            Some(Slip::ChordWithoutFlags)
        }
        (Weakness::WastedClicks, _) => Some(Slip::NothingThere),
        (Weakness::Detours, action) => {
            let from = earlier.iter().rev().find_map(|step| step.action.cell())?;
            action.cell().filter(|&to| is_long_jump(from, to))?;
            let left = safe_near(&game.rewound(earlier.len()), from);
            (!left.is_empty()).then_some(Slip::LeftBehind(left))
        }
        (Weakness::SlowTechnique(_) | Weakness::Pauses, _) => Some(Slip::Slow(moment?.cost)),
        (Weakness::NeedlessGuesses, _) => Some(Slip::Guess(moment?.cost)),
        // The end of the game tells of it.
        (Weakness::Blunders, _) => None,
    }
}

/// The cells that this number, or one that touches it, proves safe.
fn safe_near(game: &Game, cell: Cell) -> Vec<Cell> {
    let mut safe = Vec::new();
    for number in game.size().neighbours(cell).chain([cell]) {
        for action in one_clue_moves(game, number) {
            if let Move::Open(cell) = action {
                safe.push(cell);
            }
        }
    }
    safe.sort();
    safe.dedup();
    safe
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Evidence;
    use crate::session::tests::layout;

    fn slips(weakness: Weakness, moves: &[Move]) -> Vec<Option<Slip>> {
        let mut game = Game::on(layout("*..*.....*.*\n............\n............\n"));
        let usual = Usual::of(weakness, Evidence::of(Vec::new(), Vec::new()));
        let mut follow = |&action: &Move| {
            game.apply(action, 0).unwrap();
            DrillProgress::of(&game, &usual, &Cancel::default()).slip
        };
        moves.iter().map(&mut follow).collect()
    }

    #[test]
    fn a_jump_is_a_slip_only_if_it_leaves_a_safe_cell_behind() {
        let [start, near, last, far] =
            [(2, 6), (0, 2), (0, 1), (0, 10)].map(|(row, col)| Move::Open(Cell::new(row, col)));
        let left_behind = Some(Slip::LeftBehind(vec![Cell::new(0, 1)]));
        assert_eq!(slips(Weakness::Detours, &[start, near, far])[2], left_behind);
        assert_eq!(slips(Weakness::Detours, &[start, near, last, far])[3], None);
    }

    #[test]
    fn each_click_that_does_nothing_is_a_slip() {
        let start = Cell::new(2, 6);
        let found = slips(
            Weakness::WastedClicks,
            &[Move::Open(start), Move::Chord(Cell::new(1, 0)), Move::Chord(start)],
        );
        assert_eq!(found, [None, Some(Slip::ChordWithoutFlags), Some(Slip::NothingThere)]);
    }
}
