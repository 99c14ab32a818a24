//! From a replay's mouse events to a game.

use crate::{Button, Cell, Game, Layout, Mark, Mouse, MouseEvent, Move, State};

/// The cell size of formats that do not give one, and of what is written.
pub(super) const CELL_PIXELS: i64 = 16;

/// Pixels from the board's top left.
pub(super) type Point = (i64, i64);

pub(super) struct Recording {
    pub game: Game,
    pub mouse: Mouse,
    cell_pixels: i64,
    /// The file's time at the first open.
    began: Option<i64>,
}

/// The event that AVF's successors number from 2 to 7; 1 is a move.
pub(super) fn numbered_event(code: usize) -> Option<MouseEvent> {
    let button = *[Button::Left, Button::Right, Button::Middle].get(code.checked_sub(2)? / 2)?;
    Some(if code.is_multiple_of(2) {
        MouseEvent::Press(button)
    } else {
        MouseEvent::Release(button)
    })
}

impl Recording {
    pub fn new(layout: Layout, cell_pixels: i64) -> Self {
        Self { game: Game::on(layout), mouse: Mouse::default(), cell_pixels, began: None }
    }

    pub fn cell(&self, (x, y): Point) -> Option<Cell> {
        let index = |pixels: i64| usize::try_from(pixels.div_euclid(self.cell_pixels)).ok();
        Some(Cell::new(index(y)?, index(x)?)).filter(|&cell| self.game.size().contains(cell))
    }

    /// Plays a change in the buttons, or with `None` a move of the pointer.
    pub fn event(&mut self, time_ms: i64, event: Option<MouseEvent>, point: Point) {
        let elapsed = self.began.map_or(0, |began| (time_ms - began).max(0) as u64);
        self.game.wait_until(elapsed);
        let Some(action) =
            event.and_then(|event| self.mouse.handle(event, self.cell(point), &self.game))
        else {
            return;
        };
        self.play(action, elapsed);
        if let (None, Move::Open(cell), true) =
            (self.began, action, self.game.state() != State::Ready)
        {
            self.began = Some(time_ms);
            // The programs that record these protect the first click.
            if let Some(Ok(layout)) =
                self.game.layout().map(|layout| layout.clone().with_start(cell))
            {
                let played = std::mem::replace(&mut self.game, Game::on(layout));
                played.steps().iter().for_each(|step| self.game.repeat(step));
            }
        }
    }

    /// A flag placed before the recording began.
    pub fn flag(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell.filter(|&cell| self.game.size().contains(cell)) {
            self.play(Move::Mark(cell, Mark::Flag), 0);
        }
    }

    fn play(&mut self, action: Move, time_ms: u64) {
        let played = self.game.apply(action, time_ms);
        debug_assert!(played.is_ok(), "the cell is on the board, and the layout dealt");
    }
}
