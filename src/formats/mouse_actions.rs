//! From a game and the pointer's path to the moves and clicks of a mouse that would play it.

use super::pointer_path::{PathPoint, PointerPath};
use super::recording::{CELL_PIXELS, Pixel, Recording};
use crate::{Button, Cell, Click, Game, Layout, Mark, MouseEvent, Move, Size, State, Tile};

/// A move of the pointer, or a press and a release of one button.
pub(super) struct MouseAction {
    pub time_ms: u64,
    /// The button that is clicked, or `None` for a move.
    pub button: Option<Button>,
    pub pixel: Pixel,
}

/// Whether a replay is played with question marks, from start to end. Without them, each becomes
/// no mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum QuestionMarks {
    On,
    Off,
}

/// The one place off the board that EVF allows. A move to it adds nothing to a path.
pub(super) fn off_board(size: Size) -> Pixel {
    Pixel { x: size.width() as i64 * CELL_PIXELS, y: size.height() as i64 * CELL_PIXELS }
}

/// The actions that play a game that has no undo, in order of time. Points of the path that are off
/// the board or after the game's end are left out.
pub(super) fn mouse_actions(
    layout: &Layout,
    game: &Game,
    path: &PointerPath,
    question_marks: QuestionMarks,
) -> Vec<MouseAction> {
    let mut recording = Recording::new(layout.clone(), CELL_PIXELS);
    recording.mouse.set_question_marks(question_marks == QuestionMarks::On);
    let points_ahead = path.points_during(0..=game.time_ms());
    let mut player =
        MousePlayer { recording, points_ahead, pointer: None, actions: Vec::new(), time_ms: 0 };
    for step in game.steps() {
        player.time_ms = step.time_ms;
        let so_far = player.recording.game();
        match step.action {
            Move::Mark(cell, mark) if matches!(so_far.tile(cell), Tile::Covered(_)) => {
                let is_dropped = mark == Mark::Question && question_marks == QuestionMarks::Off;
                player.mark(cell, if is_dropped { Mark::None } else { mark });
            }
            // A click that failed to start the game goes off the board. No format has a start cell
            // to refuse it, and after one on a flag ms_toollib takes the button to be still down.
            Move::Open(_) if !step.changed && so_far.state() == State::Ready => {
                player.click(Click::Left, None);
            }
            action => {
                if let Some(click) = action.click() {
                    player.click(click, action.cell());
                }
            }
        }
    }
    player.follow_path(player.points_ahead.len());
    // An unfinished game ends at its last event.
    if !game.state().is_over() {
        let pixel = off_board(game.size());
        player.actions.push(MouseAction { time_ms: game.time_ms(), button: None, pixel });
    }
    player.actions
}

/// Plays the clicks as it makes them, since what a right click does depends on the mark it meets.
struct MousePlayer<'a> {
    recording: Recording,
    /// The part of the path that is not yet among the actions.
    points_ahead: &'a [PathPoint],
    /// The last point of the path that is among the actions.
    pointer: Option<PathPoint>,
    actions: Vec<MouseAction>,
    time_ms: u64,
}

impl MousePlayer<'_> {
    /// Right-clicks a covered cell until it has this mark. If it has it already, the click goes
    /// off the board, where it still counts.
    fn mark(&mut self, cell: Cell, mark: Mark) {
        if self.recording.game().tile(cell) == Tile::Covered(mark) {
            self.click(Click::Right, None);
        }
        // There are three marks, so any is at most two clicks from another.
        for _ in 0..2 {
            if self.recording.game().tile(cell) != Tile::Covered(mark) {
                self.click(Click::Right, Some(cell));
            }
        }
    }

    /// Clicks a cell, or for `None` off the board. The click is at the pointer if that is in the
    /// cell, so that other programs measure the same path, and otherwise in the cell's middle.
    fn click(&mut self, click: Click, cell: Option<Cell>) {
        let button = match click {
            Click::Left => Button::Left,
            Click::Right => Button::Right,
            Click::Double => Button::Middle,
        };
        self.follow_path(self.points_before_click(cell));
        let pixel = match (cell, self.pointer) {
            (None, _) => off_board(self.recording.game().size()),
            (Some(cell), Some(pointer)) if pointer.cell() == cell => to_pixel(pointer),
            (Some(cell), _) => to_pixel(PathPoint::at_centre_of(cell, self.time_ms)),
        };
        self.recording.play(0, Some(MouseEvent::Press(button)), pixel);
        self.recording.play(0, Some(MouseEvent::Release(button)), pixel);
        self.actions.push(MouseAction { time_ms: self.time_ms, button: Some(button), pixel });
    }

    /// How many of the points ahead come before a click: the earlier ones, and of those at the same
    /// time, as many as bring the pointer into its cell.
    fn points_before_click(&self, cell: Option<Cell>) -> usize {
        let earlier = self.points_ahead.partition_point(|point| point.time_ms < self.time_ms);
        let mut count = earlier;
        for (index, point) in self.points_ahead.iter().enumerate().skip(earlier) {
            if point.time_ms > self.time_ms {
                break;
            }
            if Some(point.cell()) == cell {
                count = index + 1;
            }
        }
        count
    }

    /// Moves the pointer through the next `count` points.
    fn follow_path(&mut self, count: usize) {
        let (passed, ahead) = self.points_ahead.split_at(count);
        self.points_ahead = ahead;
        for &point in passed {
            if self.recording.game().size().contains(point.cell()) {
                self.pointer = Some(point);
                let pixel = to_pixel(point);
                self.actions.push(MouseAction { time_ms: point.time_ms, button: None, pixel });
            }
        }
    }
}

/// An export's cells have 16 pixels, so a pixel is a path's unit.
fn to_pixel(point: PathPoint) -> Pixel {
    Pixel { x: point.x.into(), y: point.y.into() }
}
