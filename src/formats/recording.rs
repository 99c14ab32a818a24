//! From a replay's mouse events to a game and the pointer's path.

use super::mode::Mode;
use super::pointer_path::{PathPoint, PointerPath};
use super::replay::Replay;
use crate::{Button, Cell, Game, Layout, Mark, Mouse, MouseEvent, Move, State};

/// The cell size of formats that do not give one, and of what is written.
pub(super) const CELL_PIXELS: i64 = 16;

const UNITS_PER_CELL: i64 = PathPoint::UNITS_PER_CELL as i64;

/// A place in pixels from the board's top left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pixel {
    pub x: i64,
    pub y: i64,
}

impl Pixel {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };
}

/// A game that is being played from mouse events.
pub(super) struct Recording {
    game: Game,
    pub mouse: Mouse,
    /// Whether this crate wrote the file. Its clicks may have been keys, so only its moves are the
    /// pointer's.
    pub is_own_export: bool,
    path: PointerPath,
    cell_pixels: i64,
    /// The file's time at the first open, from which the game's time runs.
    first_open_ms: Option<i64>,
}

/// The events that RMV and EVF both number from 2.
const NUMBERED_EVENTS: [MouseEvent; 6] = [
    MouseEvent::Press(Button::Left),
    MouseEvent::Release(Button::Left),
    MouseEvent::Press(Button::Right),
    MouseEvent::Release(Button::Right),
    MouseEvent::Press(Button::Middle),
    MouseEvent::Release(Button::Middle),
];

/// The event with a code from 2 to 7. Code 1 is a move of the pointer, and gives `None`.
pub(super) fn numbered_event(code: u8) -> Option<MouseEvent> {
    NUMBERED_EVENTS.get(usize::from(code).checked_sub(2)?).copied()
}

impl Recording {
    pub fn new(layout: Layout, cell_pixels: i64) -> Self {
        Self {
            game: Game::on(layout),
            mouse: Mouse::default(),
            is_own_export: false,
            path: PointerPath::default(),
            cell_pixels,
            first_open_ms: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, as a replay whose file says nothing else.
    pub fn finish(self) -> Replay {
        Replay {
            dealt_mines: self.game.mines(),
            game: self.game,
            mode: Mode::Classic,
            player: None,
            played_at: None,
            remark: None,
            path: self.path,
            is_own_export: self.is_own_export,
        }
    }

    /// The cell under a pixel, unless that is off the board.
    pub fn cell_at(&self, pixel: Pixel) -> Option<Cell> {
        let row = usize::try_from(pixel.y.div_euclid(self.cell_pixels)).ok()?;
        let col = usize::try_from(pixel.x.div_euclid(self.cell_pixels)).ok()?;
        let cell = Cell::new(row, col);
        self.game.size().contains(cell).then_some(cell)
    }

    /// Lets time pass, up to a time on the file's clock.
    #[inline]
    pub fn wait_until(&mut self, time_ms: i64) {
        if let Some(first_open_ms) = self.first_open_ms {
            self.game.wait_until((time_ms - first_open_ms).max(0) as u64);
        }
    }

    /// Lets time pass in a game that has begun, up to a time on the game's own clock.
    pub fn wait_until_game_time(&mut self, time_ms: u64) {
        if self.first_open_ms.is_some() {
            self.game.wait_until(time_ms);
        }
    }

    /// Plays a change in the buttons, or with `None` a move of the pointer.
    pub fn play(&mut self, time_ms: i64, event: Option<MouseEvent>, pixel: Pixel) {
        let Some(event) = event else { return self.move_pointer(time_ms, pixel) };
        if self.game.state().is_over() {
            return;
        }
        self.wait_until(time_ms);
        self.press_or_release(time_ms, event, pixel);
        if self.first_open_ms.is_some() && !self.is_own_export {
            self.extend_path(pixel);
        }
    }

    /// Makes room for the path of so many events, which would otherwise be copied as it grows.
    pub fn expect_events(&mut self, count: usize) {
        self.path.reserve(count);
    }

    /// Plays a move of the pointer. Nearly all events are moves, so they go past the mouse's rules.
    #[inline(always)]
    pub fn move_pointer(&mut self, time_ms: i64, pixel: Pixel) {
        if self.game.state() == State::Playing || self.is_own_export {
            self.wait_until(time_ms);
            self.extend_path(pixel);
        }
    }

    /// Adds a place to the pointer's path. One off the board is left out, since EVF does not keep
    /// where it was.
    #[inline(always)]
    fn extend_path(&mut self, pixel: Pixel) {
        let size = self.game.size();
        let to_units = |pixels: i64, cells: usize| {
            let is_on_board = (0..cells as i64 * self.cell_pixels).contains(&pixels);
            // Most programs' pixels are the path's own units, and a division is slow.
            is_on_board.then(|| match self.cell_pixels {
                UNITS_PER_CELL => pixels as u16,
                cell_pixels => (pixels * UNITS_PER_CELL / cell_pixels) as u16,
            })
        };
        if let Some(x) = to_units(pixel.x, size.width())
            && let Some(y) = to_units(pixel.y, size.height())
        {
            self.path.push(PathPoint { time_ms: self.game.time_ms(), x, y });
        }
    }

    fn press_or_release(&mut self, time_ms: i64, event: MouseEvent, pixel: Pixel) {
        let Some(action) = self.mouse.handle(event, self.cell_at(pixel), &self.game) else {
            return;
        };
        self.apply(action);
        if let Move::Open(cell) = action
            && self.first_open_ms.is_none()
            && self.game.state() != State::Ready
        {
            self.first_open_ms = Some(time_ms);
            self.set_start(cell);
        }
    }

    /// Places a flag that was there before the recording began.
    pub fn place_flag(&mut self, cell: Cell) {
        if self.game.size().contains(cell) {
            self.apply(Move::Mark(cell, Mark::Flag));
        }
    }

    fn apply(&mut self, action: Move) {
        let applied = self.game.apply(action, self.game.time_ms());
        debug_assert!(applied.is_ok(), "the cell is on the board, and the layout dealt");
    }

    /// Makes the first cell opened the layout's start, unless it was a mine. The programs that
    /// record replays protect the first click.
    fn set_start(&mut self, start: Cell) {
        let Some(layout) = self.game.layout() else { return };
        let Ok(layout) = layout.clone().with_start(start) else { return };
        let mut game = Game::on(layout);
        for step in self.game.steps() {
            game.repeat(step);
        }
        self.game = game;
    }
}
