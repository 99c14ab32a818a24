//! From keys and the mouse to actions and moves.

use crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent as Report, MouseEventKind,
};
use minesweeper::{Button, Cell, Mouse, MouseEvent, Move, Pressed};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::App;
use super::canvas::Target;
use super::screens::{self, Screen};
use crate::settings::{Action, Key};

/// An even number of cells, which leaves the checks of a covered board as they are.
const WHEEL_CELLS: isize = 4;

#[derive(Default)]
pub struct Pointer {
    buttons: Mouse,
    /// The cell under it.
    cell: Option<Cell>,
    /// Flag mode, for terminals that keep the right button for themselves.
    pub flags_on_left: bool,
}

impl Pointer {
    pub fn pressed(&self) -> Option<(Cell, Pressed)> {
        self.cell.zip(self.buttons.pressed())
    }

    pub fn let_go(&mut self) {
        self.buttons = Mouse::default();
    }

    fn held(&self) -> Option<Button> {
        [Button::Left, Button::Right, Button::Middle]
            .into_iter()
            .find(|&button| self.buttons.is_down(button))
    }
}

fn button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}

impl App {
    /// The buttons as they stand, under the player's settings.
    pub fn mouse(&self) -> Mouse {
        let mut mouse = self.pointer.buttons;
        mouse.set_chord_on_left(self.settings().chord_on_left_click);
        mouse.set_question_marks(self.settings().question_marks);
        mouse
    }

    /// Handles one input, and tells whether the screen may have changed.
    pub fn input(&mut self, input: &Event) -> bool {
        match *input {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(report) => return self.mouse_report(report),
            Event::FocusLost => {
                self.pointer.let_go();
                if self.settings().pause_on_focus_loss && !self.aids.is_autoplaying() {
                    self.pause();
                }
            }
            _ => return false,
        }
        true
    }

    fn key(&mut self, event: KeyEvent) {
        let key = Key::from(event);
        let action = self.settings().keys.action(key);
        let takes_over = self.aids.stop_autoplay()
            && !matches!(action, Some(Action::Quit | Action::Suspend | Action::Restart));
        let is_typed = if let Screen::Custom(form) = &mut self.screen {
            form.type_key(key.code)
        } else {
            false
        };
        match action {
            _ if takes_over || is_typed => {}
            Some(action) => self.act(action),
            None if matches!(self.screen, Screen::Play) => self.table.is_paused = false,
            None => {}
        }
    }

    /// What is drawn at a place. The screen is drawn aside to find out, so that the answer holds
    /// even in a burst of input that no frame has caught up with.
    fn target_at(&self, place: Position) -> Option<Target> {
        let targets = screens::draw(self, &mut Buffer::empty(self.area));
        targets.into_iter().rfind(|(area, _)| area.contains(place)).map(|(_, target)| target)
    }

    fn mouse_report(&mut self, Report { kind, column, row, modifiers }: Report) -> bool {
        let (place, shift) = (Position::new(column, row), modifiers.contains(KeyModifiers::SHIFT));
        let is_on_table = matches!(self.screen, Screen::Play);
        let cell = self
            .geometry(&self.table.round.game)
            .cell_at(self.table.view, place)
            .filter(|_| is_on_table);
        let (has_moved, held) =
            (std::mem::replace(&mut self.pointer.cell, cell) != cell, self.pointer.held());
        let is_live = is_on_table && !self.table.is_paused && !self.aids.is_autoplaying();
        match kind {
            MouseEventKind::ScrollUp if !shift => self.wheel(Action::Up),
            MouseEventKind::ScrollDown if !shift => self.wheel(Action::Down),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => self.wheel(Action::Left),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => self.wheel(Action::Right),
            MouseEventKind::Moved | MouseEventKind::Drag(_) if !is_on_table => {
                return self
                    .target_at(place)
                    .is_some_and(|target| self.hover(target, kind != MouseEventKind::Moved));
            }
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                // Motion with no button down means that a release went missing.
                if kind == MouseEventKind::Moved {
                    self.pointer.let_go();
                }
                if let Some(cell) =
                    cell.filter(|_| has_moved && is_live && self.settings().follow_pointer)
                {
                    self.table.round.entry.cursor = cell;
                }
                return has_moved || held != self.pointer.held();
            }
            MouseEventKind::Down(pressed) if is_live && (cell.is_some() || held.is_some()) => {
                let is_shifted = shift && pressed == MouseButton::Left;
                self.button_event(if is_shifted {
                    MouseEvent::ShiftPress
                } else {
                    MouseEvent::Press(button(pressed))
                });
            }
            MouseEventKind::Down(pressed) => {
                let took_over = self.aids.stop_autoplay();
                match self.target_at(place).filter(|_| pressed == MouseButton::Left && !took_over) {
                    Some(target) => self.click(target),
                    None => self.table.is_paused &= !is_on_table,
                }
            }
            MouseEventKind::Up(released) => {
                // The legacy encoding reports every release as the left button's.
                let released = Some(button(released))
                    .filter(|&button| self.pointer.buttons.is_down(button))
                    .or(held);
                match released.filter(|_| is_live) {
                    Some(button) => self.button_event(MouseEvent::Release(button)),
                    None => self.pointer.let_go(),
                }
            }
        }
        true
    }

    fn wheel(&mut self, action: Action) {
        let (rows, cols) = action.motion().unwrap_or_default();
        match self.screen {
            Screen::Play => self.scroll((rows * WHEEL_CELLS, cols * WHEEL_CELLS)),
            Screen::Review(_) => {
                self.act(if rows + cols < 0 { Action::Left } else { Action::Right })
            }
            _ if cols == 0 => self.act(action),
            _ => {}
        }
    }

    fn button_event(&mut self, event: MouseEvent) {
        let (mut mouse, game, cell) = (self.mouse(), &self.table.round.game, self.pointer.cell);
        let action = match mouse.handle(event, cell, game) {
            Some(Move::Open(cell)) if self.pointer.flags_on_left => {
                Some(mouse.right_click(cell, game))
            }
            action => action,
        };
        self.pointer.buttons = mouse;
        self.table.round.entry.cursor = cell.unwrap_or(self.table.round.entry.cursor);
        if let Some(action) = action {
            self.forget_prompts(None);
            self.make(action);
        }
    }
}
