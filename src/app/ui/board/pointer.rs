//! The mouse over a board: its buttons, and the moves that they make.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent as Report, MouseEventKind};
use minesweeper::{Button, Cell, Game, Mouse, MouseEvent, Move, Pressed, Size, Tile};

use crate::session::Gesture;
use crate::settings::Settings;
use crate::ui::framework::Response;

/// What a key or a mouse report comes to on a board.
#[derive(Debug, PartialEq)]
pub enum Intent {
    Gesture(Gesture),
    /// At most the cursor, the view or the pressed cells have changed.
    Done(Response),
}

impl Intent {
    pub fn carry_out(self, make: impl FnOnce(Gesture)) -> Response {
        match self {
            Self::Gesture(gesture) => {
                make(gesture);
                Response::Used
            }
            Self::Done(response) => response,
        }
    }
}

#[derive(Default)]
pub(super) struct Pointer {
    buttons: Mouse,
    /// The cell under the pointer.
    pub(super) cell: Option<Cell>,
    /// Flag mode, for terminals that keep the right button for themselves.
    pub(super) flags_on_left: bool,
    /// The open cell that the right button went down on, until another button joins it for a chord.
    lone_right: Option<Cell>,
}

fn engine_button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}

impl Pointer {
    pub fn is_pressing(&self) -> bool {
        self.cell.is_some() && self.buttons.pressed().is_some()
    }

    pub(super) fn presses(&self, cell: Cell, size: Size) -> bool {
        match (self.cell, self.buttons.pressed()) {
            (Some(under), Some(Pressed::Block)) => {
                under == cell || size.neighbours(under).any(|near| near == cell)
            }
            (Some(under), Some(_)) => under == cell,
            _ => false,
        }
    }

    /// Tells whether a button was down.
    pub fn let_go(&mut self) -> bool {
        let was_held = self.held().is_some();
        self.buttons = Mouse::default();
        was_held
    }

    fn held(&self) -> Option<Button> {
        let buttons = [Button::Left, Button::Right, Button::Middle];
        buttons.into_iter().find(|&button| self.buttons.is_down(button))
    }

    /// Takes a press or a release.
    pub(super) fn button(&mut self, report: Report, game: &Game, settings: &Settings) -> Intent {
        let event = match (report.kind, self.held()) {
            (MouseEventKind::Down(_), None) if self.cell.is_none() => {
                return Intent::Done(Response::Unused);
            }
            (MouseEventKind::Down(MouseButton::Left), _)
                if report.modifiers.contains(KeyModifiers::SHIFT) =>
            {
                MouseEvent::ShiftPress
            }
            (MouseEventKind::Down(button), _) => MouseEvent::Press(engine_button(button)),
            (MouseEventKind::Up(button), _) if self.buttons.is_down(engine_button(button)) => {
                MouseEvent::Release(engine_button(button))
            }
            // The legacy encoding reports every release as the left button's.
            (MouseEventKind::Up(_), Some(held)) => MouseEvent::Release(held),
            _ => return Intent::Done(Response::Idle),
        };
        let is_lone_right = event == MouseEvent::Press(Button::Right) && self.held().is_none();
        let is_open = |&cell: &Cell| matches!(game.tile(cell), Tile::Open(_));
        let pressed = self.cell.filter(|cell| is_lone_right && is_open(cell));
        let clicked = std::mem::replace(&mut self.lone_right, pressed)
            .filter(|&cell| event == MouseEvent::Release(Button::Right) && self.cell == Some(cell));
        self.buttons.set_chord_on_left(settings.chord_on_left_click);
        self.buttons.set_question_marks(settings.question_marks);
        let flagged_around = clicked.filter(|_| settings.flag_around_on_right_click);
        match (self.buttons.handle(event, self.cell, game), flagged_around) {
            (_, Some(cell)) => Intent::Gesture(Gesture::Flag(cell)),
            (Some(Move::Open(cell)), _) if self.flags_on_left => {
                Intent::Gesture(Gesture::Move(self.buttons.right_click(cell, game)))
            }
            (Some(action), _) => Intent::Gesture(Gesture::Move(action)),
            (None, _) => Intent::Done(Response::Used),
        }
    }
}
