//! Keys and clicks as gestures, on any board that can be played.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent as Report, MouseEventKind};
use minesweeper::{Cell, Game, Move};

use super::pane::BoardPane;
use super::pointer::Intent;
use crate::riddles::Solving;
use crate::session::{Direction, Gesture, next_unfinished};
use crate::settings::{Action, Settings};
use crate::trainer::{Attempt, Demonstration};
use crate::ui::framework::Response;

/// What the controls must know of a kind of board.
pub trait Playable {
    /// A game takes the mouse by the classic's rules. Any other board acts as a button goes down.
    fn as_game(&self) -> Option<&Game> {
        None
    }

    /// Where there is something to do, going on from a cell in reading order.
    fn next_cell(&self, _from: Cell, _direction: Direction) -> Option<Cell> {
        None
    }
}

impl Playable for Game {
    fn as_game(&self) -> Option<&Game> {
        Some(self)
    }

    fn next_cell(&self, from: Cell, direction: Direction) -> Option<Cell> {
        next_unfinished(self, from, direction)
    }
}

impl Playable for Attempt {
    fn next_cell(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.next_unmarked(from, direction)
    }
}

impl Playable for Demonstration {}

impl Playable for Solving {}

impl BoardPane {
    pub fn take_action(
        &mut self,
        action: Action,
        board: &impl Playable,
        settings: &Settings,
    ) -> Intent {
        let cursor = self.cursor();
        let direction = match action {
            Action::Open => return Intent::Gesture(Gesture::Open(cursor)),
            Action::Flag => return Intent::Gesture(Gesture::Flag(cursor)),
            Action::Chord => return Intent::Gesture(Gesture::Move(Move::Chord(cursor))),
            Action::Next => Direction::Forwards,
            Action::Previous => Direction::Backwards,
            _ => return Intent::Done(self.act(action, settings)),
        };
        self.move_cursor(board.next_cell(cursor, direction).unwrap_or(cursor));
        Intent::Done(Response::Used)
    }

    pub fn take_mouse(
        &mut self,
        report: Report,
        board: &impl Playable,
        settings: &Settings,
    ) -> Intent {
        match (report.kind, board.as_game(), self.cell_at(report)) {
            (MouseEventKind::Moved | MouseEventKind::Drag(_), ..) => {
                Intent::Done(self.follow_pointer(report, settings))
            }
            (_, Some(game), _) => self.click_in_game(report, game, settings),
            (MouseEventKind::Down(button), None, Some(cell)) => {
                self.move_cursor(cell);
                let flags = button == MouseButton::Right || self.is_in_flag_mode();
                Intent::Gesture(if flags { Gesture::Flag(cell) } else { Gesture::Open(cell) })
            }
            _ => Intent::Done(Response::Unused),
        }
    }
}

/// A press with Ctrl or Alt is the pencil: the right button for a mine, and the left for safe.
pub fn pencil_action(report: Report) -> Option<Action> {
    match report.kind {
        _ if !report.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => None,
        MouseEventKind::Down(MouseButton::Right) => Some(Action::PencilMine),
        MouseEventKind::Down(MouseButton::Left) => Some(Action::PencilSafe),
        _ => None,
    }
}
