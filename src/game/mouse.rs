//! The classic mouse: from presses and releases to moves.

use super::game::{Game, Tile};
use super::grid::Cell;
use super::moves::{Click, Mark, Move};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// Opens on release.
    Left,
    /// Marks on press.
    Right,
    /// Chords on release.
    Middle,
}

/// A change in the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MouseEvent {
    /// A button went down.
    Press(Button),
    /// The left button went down with Shift held, which chords on release.
    ShiftPress,
    /// A button came up.
    Release(Button),
}

/// What is drawn pressed under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pressed {
    /// The cell, which a release would open.
    Cell,
    /// The cell and its neighbours, on which a release would chord.
    Block,
}

/// The state of the buttons, with the two options that change what they do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    chord_on_left: bool,
    question_marks: bool,
    left: bool,
    right: bool,
    middle: bool,
    shift: bool,
    /// Releasing the left button would be a click, and not the tail of a chord.
    left_would_click: bool,
    /// A right press changed nothing; it counts as a click unless it becomes part of a chord.
    right_is_uncounted: bool,
}

impl Mouse {
    /// Sets whether a left click on a number chords.
    pub fn set_chord_on_left(&mut self, on: bool) {
        self.chord_on_left = on;
    }

    /// Sets whether the right button passes through a question mark after the flag.
    pub fn set_question_marks(&mut self, on: bool) {
        self.question_marks = on;
    }

    /// Whether a button is down.
    pub fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Left => self.left,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    /// What to draw pressed, if a release would now do something.
    pub fn pressed(&self) -> Option<Pressed> {
        if self.middle || (self.left && (self.right || self.shift)) {
            Some(Pressed::Block)
        } else if self.left_would_click {
            Some(Pressed::Cell)
        } else {
            None
        }
    }

    /// The move of a left click on a cell.
    fn left_click(&self, cell: Cell, game: &Game) -> Move {
        match game.tile(cell) {
            Tile::Open(_) if self.chord_on_left => Move::Chord(cell),
            _ => Move::Open(cell),
        }
    }

    /// The move of a right click on a cell.
    pub fn right_click(&self, cell: Cell, game: &Game) -> Move {
        let next = match game.tile(cell) {
            Tile::Covered(Mark::Flag) if self.question_marks => Mark::Question,
            Tile::Covered(Mark::Flag | Mark::Question) => Mark::None,
            _ => Mark::Flag,
        };
        Move::Mark(cell, next)
    }

    /// Takes an event with the pointer on `cell`, or off the board, and gives the move it makes.
    pub fn handle(&mut self, event: MouseEvent, cell: Option<Cell>, game: &Game) -> Option<Move> {
        match event {
            MouseEvent::Press(Button::Left) | MouseEvent::ShiftPress => {
                self.left = true;
                self.left_would_click = true;
                self.shift = event == MouseEvent::ShiftPress;
                None
            }
            MouseEvent::Press(Button::Right) => self.press_right(cell, game),
            MouseEvent::Press(Button::Middle) => {
                self.middle = true;
                None
            }
            MouseEvent::Release(Button::Left) => self.release_left(cell, game),
            MouseEvent::Release(Button::Right) => self.release_right(cell, game),
            MouseEvent::Release(Button::Middle) => {
                self.middle = false;
                Some(chord(cell))
            }
        }
    }

    fn press_right(&mut self, cell: Option<Cell>, game: &Game) -> Option<Move> {
        self.right = true;
        if self.left {
            return None;
        }
        let covered = cell.filter(|&cell| is_covered(cell, game));
        self.right_is_uncounted = covered.is_none();
        covered.map(|cell| self.right_click(cell, game))
    }

    fn release_left(&mut self, cell: Option<Cell>, game: &Game) -> Option<Move> {
        let action = match cell {
            _ if self.right || self.shift => Some(chord(cell)),
            _ if !self.left_would_click => None,
            Some(cell) => Some(self.left_click(cell, game)),
            None => Some(Move::Miss(Click::Left)),
        };
        self.left = false;
        self.end_click();
        action
    }

    fn release_right(&mut self, cell: Option<Cell>, game: &Game) -> Option<Move> {
        let action = match cell {
            _ if self.left => Some(chord(cell)),
            _ if !self.right_is_uncounted => None,
            // The click is counted by a move that changes nothing.
            Some(cell) if !is_covered(cell, game) => Some(Move::Mark(cell, Mark::Flag)),
            _ => Some(Move::Miss(Click::Right)),
        };
        self.right = false;
        self.end_click();
        action
    }

    /// Once the left or right button is up, releasing the other one does nothing.
    fn end_click(&mut self) {
        self.left_would_click = false;
        self.right_is_uncounted = false;
        self.shift = false;
    }
}

fn chord(cell: Option<Cell>) -> Move {
    cell.map_or(Move::Miss(Click::Double), Move::Chord)
}

fn is_covered(cell: Cell, game: &Game) -> bool {
    matches!(game.tile(cell), Tile::Covered(_))
}
