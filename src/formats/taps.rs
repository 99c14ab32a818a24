//! From a game to the mouse clicks that would play it.

use super::recording::{CELL_PIXELS, Point, Recording};
use crate::{Button, Cell, Click, Game, Layout, Mark, MouseEvent, Move, State, Step, Tile};

/// A press and a release of one button.
pub(super) struct Tap {
    pub time_ms: u64,
    pub button: Button,
    pub point: Point,
    pub is_on_board: bool,
    /// Whether question marks must be on for it.
    pub question_marks: bool,
}

/// Whether a format can hold question marks. Where it cannot, each becomes no mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum QuestionMarks {
    Keep,
    Drop,
}

/// The taps that play a game, without the moves that were taken back.
pub(super) fn taps(layout: &Layout, game: &Game, question_marks: QuestionMarks) -> Vec<Tap> {
    let recording = Recording::new(layout.clone(), CELL_PIXELS);
    let mut tapper = Tapper { recording, taps: Vec::new(), time_ms: 0 };
    for step in steps_not_undone(game) {
        tapper.time_ms = step.time_ms;
        let so_far = tapper.recording.game();
        match step.action {
            Move::Mark(cell, mark) if matches!(so_far.tile(cell), Tile::Covered(_)) => {
                let is_dropped = mark == Mark::Question && question_marks == QuestionMarks::Drop;
                tapper.mark(cell, if is_dropped { Mark::None } else { mark });
            }
            // A click that failed to start the game goes off the board. No format has a start cell
            // to refuse it, and after one on a flag ms_toollib takes the button to be still down.
            Move::Open(_) if !step.changed && so_far.state() == State::Ready => {
                tapper.tap(Click::Left, None, false);
            }
            action => {
                if let Some(click) = action.click() {
                    tapper.tap(click, action.cell(), false);
                }
            }
        }
    }
    tapper.taps
}

/// The steps without the undos, the moves that they took back, and the idle clicks between the two.
fn steps_not_undone(game: &Game) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for &step in game.steps() {
        if step.action != Move::Undo {
            steps.push(step);
        } else if step.changed {
            let undone = steps.iter().rposition(|earlier| earlier.changed);
            steps.truncate(undone.unwrap_or(0));
        }
    }
    steps
}

/// Plays the taps as it makes them, since what a right click does depends on the mark it meets.
struct Tapper {
    recording: Recording,
    taps: Vec<Tap>,
    time_ms: u64,
}

impl Tapper {
    /// Right-clicks a covered cell until it has this mark. If it has it already, the click goes
    /// off the board, where it still counts.
    fn mark(&mut self, cell: Cell, mark: Mark) {
        if self.recording.game().tile(cell) == Tile::Covered(mark) {
            self.tap(Click::Right, None, false);
        }
        while self.recording.game().tile(cell) != Tile::Covered(mark) {
            self.tap(Click::Right, Some(cell), mark == Mark::Question);
        }
    }

    /// Taps the middle of a cell, or for `None` the one point that EVF allows off the board.
    fn tap(&mut self, click: Click, cell: Option<Cell>, question_marks: bool) {
        let button = match click {
            Click::Left => Button::Left,
            Click::Right => Button::Right,
            Click::Double => Button::Middle,
        };
        let size = self.recording.game().size();
        let edge = |cells: usize| cells as i64 * CELL_PIXELS;
        let middle = |cells: usize| edge(cells) + CELL_PIXELS / 2;
        let point = match cell {
            Some(cell) => Point { x: middle(cell.col()), y: middle(cell.row()) },
            None => Point { x: edge(size.width()), y: edge(size.height()) },
        };
        self.recording.mouse.set_question_marks(question_marks);
        self.recording.play(0, Some(MouseEvent::Press(button)), point);
        self.recording.play(0, Some(MouseEvent::Release(button)), point);
        let is_on_board = cell.is_some();
        self.taps.push(Tap { time_ms: self.time_ms, button, point, is_on_board, question_marks });
    }
}
