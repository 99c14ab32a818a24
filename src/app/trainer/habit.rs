//! Drills for habits of the hand, which are played as whole games.

use minesweeper::{Cell, Game, Level, Move};

use crate::coach::is_long_jump;
use crate::session::{BoardKind, Dealing, GameKey, Round, Setup, one_clue_moves};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Every click does something.
    CleanClicks,
    /// No long jump leaves a simple move behind.
    StayClose,
}

/// A click that broke the habit.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// A chord on a number that has fewer or more flags than it needs.
    ChordWithoutFlags,
    /// Any other click that did nothing.
    NothingThere,
    /// A jump away from these cells, which one number proved safe.
    LeftBehind(Vec<Cell>),
}

impl Habit {
    /// A board that needs no guess, so that only the habit is tried.
    pub fn round(key: GameKey) -> Round {
        let kind = BoardKind::classic(Level::Intermediate.rules());
        Round::new(Setup::fresh(BoardKind { dealing: Dealing::NoGuess, ..kind }, None), key)
    }
}

pub struct HabitDrill {
    pub habit: Habit,
    pub slips: usize,
    /// What was wrong with the last click, if anything.
    pub last_slip: Option<Slip>,
    steps_seen: usize,
    last_cell: Option<Cell>,
    /// The cells near it that one number proved safe after that click.
    at_hand: Vec<Cell>,
}

impl HabitDrill {
    pub fn new(habit: Habit) -> Self {
        Self {
            habit,
            slips: 0,
            last_slip: None,
            steps_seen: 0,
            last_cell: None,
            at_hand: Vec::new(),
        }
    }

    /// To be called after each turn.
    pub fn follow(&mut self, game: &Game) {
        let Some(step) = game.steps().get(self.steps_seen) else { return };
        self.steps_seen = game.steps().len();
        let cell = step.action.cell();
        let is_jump = self.last_cell.zip(cell).is_some_and(|(from, to)| is_long_jump(from, to));
        self.last_slip = match (self.habit, step.action) {
            (Habit::CleanClicks, _) if step.changed => None,
            (Habit::CleanClicks, Move::Chord(cell)) if game.is_unfinished(cell) => {
                Some(Slip::ChordWithoutFlags)
            }
            (Habit::CleanClicks, _) => Some(Slip::NothingThere),
            (Habit::StayClose, _) if !is_jump || self.at_hand.is_empty() => None,
            (Habit::StayClose, _) => Some(Slip::LeftBehind(self.at_hand.clone())),
        };
        self.slips += usize::from(self.last_slip.is_some());
        self.last_cell = cell.or(self.last_cell);
        self.at_hand = self.last_cell.map_or_else(Vec::new, |cell| safe_near(game, cell));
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
    use crate::session::tests::layout;

    fn slips(habit: Habit, moves: &[Move]) -> Vec<Option<Slip>> {
        let mut game = Game::on(layout("*..*.....*.*\n............\n............\n"));
        let mut drill = HabitDrill::new(habit);
        let mut follow = |&action: &Move| {
            game.apply(action, 0).unwrap();
            drill.follow(&game);
            drill.last_slip.clone()
        };
        moves.iter().map(&mut follow).collect()
    }

    #[test]
    fn a_jump_is_a_slip_only_if_it_leaves_a_safe_cell_behind() {
        let [start, near, last, far] =
            [(2, 6), (0, 2), (0, 1), (0, 10)].map(|(row, col)| Move::Open(Cell::new(row, col)));
        let left_behind = Some(Slip::LeftBehind(vec![Cell::new(0, 1)]));
        assert_eq!(slips(Habit::StayClose, &[start, near, far])[2], left_behind);
        assert_eq!(slips(Habit::StayClose, &[start, near, last, far])[3], None);
    }

    #[test]
    fn each_click_that_does_nothing_is_a_slip() {
        let start = Cell::new(2, 6);
        let found = slips(
            Habit::CleanClicks,
            &[Move::Open(start), Move::Chord(Cell::new(1, 0)), Move::Chord(start)],
        );
        assert_eq!(found, [None, Some(Slip::ChordWithoutFlags), Some(Slip::NothingThere)]);
    }
}
