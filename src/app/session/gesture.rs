//! What a key or a click asks for on a board, and the moves that this comes to in a game.

use minesweeper::{Cell, Game, Mouse, Move, Tile};

use super::autopilot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Opens a covered cell, or chords on an open one.
    Open(Cell),
    /// Puts a mark on a covered cell or takes it off. On a number whose covered neighbours are all
    /// mines, it flags those.
    Flag(Cell),
    /// This very move, as the chord key or the rules of the mouse have chosen it.
    Move(Move),
}

impl Gesture {
    /// The gesture's move, unless it flags around a number.
    pub fn single_move(self, game: &Game, question_marks: bool) -> Move {
        match self {
            Self::Open(cell) if matches!(game.tile(cell), Tile::Open(_)) => Move::Chord(cell),
            Self::Open(cell) => Move::Open(cell),
            Self::Flag(cell) => {
                let mut mouse = Mouse::default();
                mouse.set_question_marks(question_marks);
                mouse.right_click(cell, game)
            }
            Self::Move(action) => action,
        }
    }

    /// The flags that the gesture puts around a number, if it does that.
    pub(super) fn quick_flags(self, game: &Game) -> Vec<Move> {
        if let Self::Flag(cell) = self { autopilot::flags_around(game, cell) } else { Vec::new() }
    }

    pub fn moves(self, game: &Game, question_marks: bool) -> Vec<Move> {
        let flags = self.quick_flags(game);
        if flags.is_empty() { vec![self.single_move(game, question_marks)] } else { flags }
    }
}
