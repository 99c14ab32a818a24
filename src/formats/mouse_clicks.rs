//! From a game to the mouse clicks that would play it.

use super::recording::{CELL_PIXELS, Pixel, Recording};
use crate::{Button, Cell, Click, Game, Layout, Mark, MouseEvent, Move, State, Tile};

/// A press and a release of one button.
pub(super) struct MouseClick {
    pub time_ms: u64,
    pub button: Button,
    pub pixel: Pixel,
    pub is_on_board: bool,
}

/// Whether a replay is played with question marks, from start to end. Without them, each becomes
/// no mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum QuestionMarks {
    On,
    Off,
}

/// The clicks that play a game that has no undo.
pub(super) fn mouse_clicks(
    layout: &Layout,
    game: &Game,
    question_marks: QuestionMarks,
) -> Vec<MouseClick> {
    let mut recording = Recording::new(layout.clone(), CELL_PIXELS);
    recording.mouse.set_question_marks(question_marks == QuestionMarks::On);
    let mut clicker = Clicker { recording, clicks: Vec::new(), time_ms: 0 };
    for step in game.steps() {
        clicker.time_ms = step.time_ms;
        let so_far = clicker.recording.game();
        match step.action {
            Move::Mark(cell, mark) if matches!(so_far.tile(cell), Tile::Covered(_)) => {
                let is_dropped = mark == Mark::Question && question_marks == QuestionMarks::Off;
                clicker.mark(cell, if is_dropped { Mark::None } else { mark });
            }
            // A click that failed to start the game goes off the board. No format has a start cell
            // to refuse it, and after one on a flag ms_toollib takes the button to be still down.
            Move::Open(_) if !step.changed && so_far.state() == State::Ready => {
                clicker.click(Click::Left, None);
            }
            action => {
                if let Some(click) = action.click() {
                    clicker.click(click, action.cell());
                }
            }
        }
    }
    clicker.clicks
}

/// Plays the clicks as it makes them, since what a right click does depends on the mark it meets.
struct Clicker {
    recording: Recording,
    clicks: Vec<MouseClick>,
    time_ms: u64,
}

impl Clicker {
    /// Right-clicks a covered cell until it has this mark. If it has it already, the click goes
    /// off the board, where it still counts.
    fn mark(&mut self, cell: Cell, mark: Mark) {
        if self.recording.game().tile(cell) == Tile::Covered(mark) {
            self.click(Click::Right, None);
        }
        while self.recording.game().tile(cell) != Tile::Covered(mark) {
            self.click(Click::Right, Some(cell));
        }
    }

    /// Clicks the middle of a cell, or for `None` the one point that EVF allows off the board.
    fn click(&mut self, click: Click, cell: Option<Cell>) {
        let button = match click {
            Click::Left => Button::Left,
            Click::Right => Button::Right,
            Click::Double => Button::Middle,
        };
        let size = self.recording.game().size();
        let edge = |cells: usize| cells as i64 * CELL_PIXELS;
        let middle = |cells: usize| edge(cells) + CELL_PIXELS / 2;
        let pixel = match cell {
            Some(cell) => Pixel { x: middle(cell.col()), y: middle(cell.row()) },
            None => Pixel { x: edge(size.width()), y: edge(size.height()) },
        };
        self.recording.play(0, Some(MouseEvent::Press(button)), pixel);
        self.recording.play(0, Some(MouseEvent::Release(button)), pixel);
        let is_on_board = cell.is_some();
        self.clicks.push(MouseClick { time_ms: self.time_ms, button, pixel, is_on_board });
    }
}
