//! What every screen can do. Only the one on top is called, so nothing runs on under another.

use std::time::Instant;

use crossterm::event::MouseEvent;

use super::canvas::Canvas;
use super::context::Context;
use crate::settings::{Action, Key};

/// What the player has done, before it is turned into an action.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A screen sees a key before its binding does.
    Key(Key),
    Paste(&'a str),
    /// A screen sees the mouse before the buttons and rows that it drew do.
    Mouse(MouseEvent),
    /// The pointer has chosen a row of a list, or a place on a slider.
    Row(usize),
    /// The pointer has chosen a tab, a filter or a pane.
    Control(usize),
}

/// Whether a screen had a use for some input. What it has none for, the application may.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Response {
    Used,
    /// The input was meant for the screen, and changed nothing that shows.
    Idle,
    Unused,
}

impl Response {
    /// Offers input that was not used to something else.
    pub fn or_else(self, offer: impl FnOnce() -> Self) -> Self {
        if self == Self::Unused { offer() } else { self }
    }
}

/// A change in whether the player can see a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    /// The screen has opened, or the one over it has closed.
    Shown,
    Covered,
    /// The window has lost the focus.
    Unfocused,
    Suspended,
    /// The screen is about to close, or the program to end.
    Left,
}

pub trait Screen {
    /// Runs one of the screen's [`Commands`](super::Commands), or moves its cursor.
    fn act(&mut self, action: Action, cx: &mut Context) -> Response;

    fn draw(&self, canvas: &mut Canvas);

    /// Follows the time and the size of the terminal, and takes the answers of tasks. It is called
    /// after every event, and before every frame.
    fn update(&mut self, _cx: &mut Context) {}

    fn input(&mut self, _input: Input, _cx: &mut Context) -> Response {
        Response::Unused
    }

    fn visibility(&mut self, _visibility: Visibility, _cx: &mut Context) {}

    /// When the screen will next change by itself.
    fn deadline(&self, _cx: &Context) -> Option<Instant> {
        None
    }

    /// Whether keys are text just now, so that none stands for another, as under Caps Lock.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether an action would now do harm as the mere echo of the press before it: answer a puzzle
    /// unseen, sweep a verdict away, or open a cell on a board that has only just appeared. A click
    /// is asked about as [`Action::Open`].
    fn is_costly(&self, _action: Action) -> bool {
        false
    }

    /// Whether input must wait, in order, for the answer of a task.
    fn is_busy(&self) -> bool {
        false
    }
}
