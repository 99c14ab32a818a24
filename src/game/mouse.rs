//! The classic mouse: from presses and releases to moves.

use super::{Cell, Click, Game, Mark, Move, Tile};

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
    /// The 3x3 block, on which a release would chord.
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
    armed: bool,
    /// A right press changed nothing; it counts as a click unless it becomes part of a chord.
    pending: bool,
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
        if self.middle || self.left && (self.right || self.shift) {
            Some(Pressed::Block)
        } else {
            self.armed.then_some(Pressed::Cell)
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
        let chord = cell.map_or(Move::Miss(Click::Double), Move::Chord);
        let covered = cell.filter(|&cell| matches!(game.tile(cell), Tile::Covered(_)));
        match event {
            MouseEvent::Press(Button::Left) | MouseEvent::ShiftPress => {
                (self.left, self.armed) = (true, true);
                self.shift = event == MouseEvent::ShiftPress;
                None
            }
            MouseEvent::Press(Button::Right) => {
                self.right = true;
                if self.left {
                    return None;
                }
                self.pending = covered.is_none();
                covered.map(|cell| self.right_click(cell, game))
            }
            MouseEvent::Press(Button::Middle) => {
                self.middle = true;
                None
            }
            MouseEvent::Release(Button::Middle) => {
                self.middle = false;
                Some(chord)
            }
            MouseEvent::Release(Button::Left) => {
                let open = cell.map_or(Move::Miss(Click::Left), |cell| self.left_click(cell, game));
                let made =
                    if self.right || self.shift { Some(chord) } else { self.armed.then_some(open) };
                (self.left, self.armed, self.pending, self.shift) = (false, false, false, false);
                made
            }
            MouseEvent::Release(Button::Right) => {
                let wasted = match cell {
                    Some(cell) if covered.is_none() => Move::Mark(cell, Mark::Flag),
                    _ => Move::Miss(Click::Right),
                };
                let made = if self.left { Some(chord) } else { self.pending.then_some(wasted) };
                (self.right, self.armed, self.pending, self.shift) = (false, false, false, false);
                made
            }
        }
    }
}
