//! What every screen can do. Only the one on top is called, so nothing runs on under another.

use std::time::Instant;

use crossterm::event::MouseEvent;

use super::canvas::Canvas;
use super::context::Context;
use crate::settings::{Action, Key};

/// Whether a screen had a use for some input. What it has none for, the application may.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Used,
    /// It was meant for the screen, and changed nothing that shows.
    Idle,
    Unused,
}

impl Input {
    /// Offers input that was not used to something else.
    pub fn or_else(self, offer: impl FnOnce() -> Self) -> Self {
        if self == Self::Unused { offer() } else { self }
    }
}

/// Why the player cannot see a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absence {
    /// Another screen has opened over it.
    Covered,
    /// The window has lost the focus.
    Unfocused,
    Suspended,
}

pub trait Screen {
    /// Runs one of its [`Commands`](super::Commands), or moves its cursor.
    fn act(&mut self, action: Action, cx: &mut Context) -> Input;

    fn draw(&self, canvas: &mut Canvas);

    /// Follows the session and the size of the terminal, and takes the answers of tasks. It is
    /// called after every event, and before the first draw.
    fn update(&mut self, _cx: &mut Context) {}

    /// Sees a key before its binding does.
    fn key(&mut self, _key: Key, _cx: &mut Context) -> Input {
        Input::Unused
    }

    /// Whether keys are text just now, so that none stands for another, as under Caps Lock.
    fn takes_text(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str, _cx: &mut Context) {}

    /// Sees the mouse before the buttons and rows that were drawn do.
    fn mouse(&mut self, _report: MouseEvent, _cx: &mut Context) -> Input {
        Input::Unused
    }

    /// The pointer has chosen a row of a list, or a place on a slider.
    fn select(&mut self, _index: usize) -> Input {
        Input::Unused
    }

    /// The pointer has chosen a tab or a filter.
    fn focus(&mut self, _index: usize) {}

    /// Brings all that moves by itself up to now. A draw always follows.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When the screen will next change by itself.
    fn deadline(&self, _cx: &Context) -> Option<Instant> {
        None
    }

    /// The screen has come to the top: it has opened, or the one over it has closed.
    fn show(&mut self, _cx: &mut Context) {}

    fn hide(&mut self, _absence: Absence, _cx: &mut Context) {}

    /// The screen is about to close, or the program to end.
    fn leave(&mut self, _cx: &mut Context) {}

    /// A side game that this screen opened has closed, with a win in it.
    fn side_game_won(&mut self) {}

    /// Whether the board of its session is in sight, so that the clock runs.
    fn shows_game(&self) -> bool {
        false
    }

    /// Training never touches the game in play, so the keys that begin a game do nothing in it.
    fn is_training(&self) -> bool {
        false
    }

    /// While a room is open, only the actions that are [`Action::is_for_a_room`] work.
    fn is_room(&self) -> bool {
        false
    }

    /// Whether an action would now do harm as the mere echo of the press before it: answer a puzzle
    /// unseen, sweep a verdict away, or open a cell on a board that has only just appeared. A click
    /// is asked about as [`Action::Open`].
    fn is_costly(&self, _action: Action) -> bool {
        false
    }

    /// While it is, input waits in order.
    fn is_busy(&self) -> bool {
        false
    }
}
