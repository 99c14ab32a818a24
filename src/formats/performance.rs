//! From a game to the mouse events that would play it.

use super::recording::{CELL_PIXELS, Point, Recording};
use crate::{Button, Cell, Click, Game, Layout, Mark, MouseEvent, Move, Step, Tile};

/// A press and a release.
pub(super) struct Tap {
    pub time_ms: u64,
    pub button: Button,
    pub point: Point,
    /// Whether question marks must be on for it.
    pub question_marks: bool,
}

pub(super) struct Performance {
    pub taps: Vec<Tap>,
}

/// The clicks of a game. Without `question_marks`, each becomes no mark.
pub(super) fn perform(game: &Game, layout: &Layout, question_marks: bool) -> Performance {
    let mut steps: Vec<Step> = Vec::new();
    for &step in game.steps() {
        match step.action {
            Move::Undo if step.changed => {
                while steps.pop().is_some_and(|undone| !undone.changed) {}
            }
            Move::Undo => {}
            _ => steps.push(step),
        }
    }
    // The clicks are played as they are made, since a right click depends on the mark it meets.
    let mut stage =
        Stage { shown: Recording::new(layout.clone(), CELL_PIXELS), taps: Vec::new(), time_ms: 0 };
    for Step { action, time_ms, changed } in steps {
        stage.time_ms = time_ms;
        let tile = |stage: &Stage, cell| stage.shown.game.tile(cell);
        match action {
            Move::Mark(cell, mark) if matches!(tile(&stage, cell), Tile::Covered(_)) => {
                let mark =
                    if mark == Mark::Question && !question_marks { Mark::None } else { mark };
                if tile(&stage, cell) == Tile::Covered(mark) {
                    stage.tap(Click::Right, None, false);
                }
                while tile(&stage, cell) != Tile::Covered(mark) {
                    stage.tap(Click::Right, Some(cell), mark == Mark::Question);
                }
            }
            // No format has a start cell to refuse other opens.
            Move::Open(_) if !changed && stage.shown.game.start().is_some() => {
                stage.tap(Click::Left, None, false)
            }
            _ => {
                action.click().into_iter().for_each(|click| stage.tap(click, action.cell(), false))
            }
        }
    }
    Performance { taps: stage.taps }
}

struct Stage {
    shown: Recording,
    taps: Vec<Tap>,
    time_ms: u64,
}

impl Stage {
    fn tap(&mut self, click: Click, cell: Option<Cell>, question_marks: bool) {
        let button = match click {
            Click::Left => Button::Left,
            Click::Right => Button::Right,
            Click::Double => Button::Middle,
        };
        let size = self.shown.game.size();
        let pixels = |cells: usize| cells as i64 * CELL_PIXELS;
        let centre = |cell: Cell| {
            (pixels(cell.col()) + CELL_PIXELS / 2, pixels(cell.row()) + CELL_PIXELS / 2)
        };
        let point = cell.map_or((pixels(size.width()), pixels(size.height())), centre);
        self.shown.mouse.set_question_marks(question_marks);
        self.shown.event(0, Some(MouseEvent::Press(button)), point);
        self.shown.event(0, Some(MouseEvent::Release(button)), point);
        self.taps.push(Tap { time_ms: self.time_ms, button, point, question_marks });
    }
}
