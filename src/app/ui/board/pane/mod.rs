//! The state of a board on the screen.

pub(super) mod drawing;

use std::time::Instant;

use crossterm::event::{KeyModifiers, MouseEvent as Report, MouseEventKind};
use minesweeper::{Cell, Game, Size, State, Tile};
use ratatui::layout::{Offset, Position, Rect};

use super::geometry::{Beside, Geometry, PAGE_WIDTH, Wishes};
use super::pointer::{Intent, Pointer};
use super::walk::Walk;
use super::wave::{FRAME_TIME, Wave};
use crate::settings::{Action, Motion, Role, Settings};
use crate::ui::framework::{Context, Response};
use crate::ui::widgets::list;

/// An even number of cells, which leaves the checkerboard as it is.
const WHEEL_CELLS: isize = 4;
/// The fewest cells of a cascade that ripples.
const RIPPLE_CELLS: usize = 9;

pub struct BoardPane {
    cursor: Cell,
    geometry: Geometry,
    /// The top left cell in view.
    view: Cell,
    pointer: Pointer,
    wave: Option<Wave>,
    /// The cells of the page in view, while a proof is shown.
    page_cells: Option<Vec<Cell>>,
}

impl BoardPane {
    /// The pane has no room until it is given some by [`Self::place`].
    pub fn new(size: Size, cursor: Cell) -> Self {
        Self {
            cursor,
            geometry: Geometry::new(Rect::ZERO, size, Wishes::GAME),
            view: Cell::new(0, 0),
            pointer: Pointer::default(),
            wave: None,
            page_cells: None,
        }
    }

    /// Turns to another board. Only the flag mode stays.
    pub fn start_over(&mut self, size: Size, cursor: Cell) {
        let flags_on_left = self.pointer.flags_on_left;
        *self = Self::new(size, cursor);
        self.pointer.flags_on_left = flags_on_left;
    }

    /// Lays the pane out, with the cursor in view if that changes anything. With a proof, it is that
    /// page's cells that are in view, and its text is near them.
    pub fn place(&mut self, beside: Beside, proof: Option<&Walk>, cx: &Context) {
        let page_width = cx.area.width.saturating_sub(2).min(PAGE_WIDTH);
        let page_rows = proof.map(|proof| proof.rows(cx.theme, page_width));
        let wishes = Wishes { beside, cell_rows: cx.settings.cell_size, page_rows };
        let geometry = Geometry::new(cx.area, self.geometry.size, wishes);
        let Some(proof) = proof else {
            self.page_cells = None;
            return self.set_geometry(geometry);
        };
        // Between two pages the player may scroll.
        let page_cells = proof.cells_of_page();
        let near = proof.cells_to_stand_near();
        // A torus turns once for the whole proof, and not between its pages.
        if self.page_cells.is_none() {
            self.view = geometry.showing_all(self.view, &near);
        }
        let is_resized = (geometry.rows, geometry.cols) != (self.geometry.rows, self.geometry.cols);
        if is_resized || self.page_cells.as_ref() != Some(&page_cells) {
            self.view = geometry.showing_all(self.view, &page_cells);
        }
        self.page_cells = Some(page_cells);
        self.geometry =
            geometry.with_page_near(&near, page_rows.unwrap_or_default(), self.view, cx.area);
    }

    /// Only the cells, as large as fit, in the middle of an area.
    pub fn place_bare(&mut self, area: Rect) {
        self.set_geometry(Geometry::bare(area, self.geometry.size));
    }

    fn set_geometry(&mut self, geometry: Geometry) {
        if geometry != self.geometry {
            self.geometry = geometry;
            self.reveal(self.cursor);
        }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Scrolls as far as it takes to show a cell.
    pub fn reveal(&mut self, cell: Cell) {
        self.view = self.geometry.showing(self.view, cell);
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.reveal(cell);
    }

    /// Moves the cursor or the view, or switches the flag mode, if the action does that.
    pub fn act(&mut self, action: Action, settings: &Settings) -> Response {
        match (action, action.motion()) {
            (Action::Centre, _) => self.view = self.geometry.centred_on(self.cursor),
            (Action::FlagMode, _) => self.pointer.flags_on_left ^= true,
            (_, Some(motion)) => self.step_cursor(motion, settings),
            _ => return Response::Unused,
        }
        Response::Used
    }

    /// Unless the edges join, only a single step wraps, since a longer one would land far from the eye.
    fn step_cursor(&mut self, by: Motion, settings: &Settings) {
        let joins_edges = self.geometry.size.shape().joins_edges();
        let by_far = (by.rows + by.cols).unsigned_abs() > Size::MAX_SIDE;
        let moved = |from: usize, by: isize, len: usize| match by {
            -1 | 1 if settings.wrap_cursor => list::cycled(from, by, len),
            _ if joins_edges && !by_far => (from as isize + by).rem_euclid(len as isize) as usize,
            _ => from.saturating_add_signed(by).min(len - 1),
        };
        let size = self.geometry.size;
        let row = moved(self.cursor.row(), by.rows, size.height());
        let col = moved(self.cursor.col(), by.cols, size.width());
        self.move_cursor(Cell::new(row, col));
    }

    pub fn cell_at(&self, report: Report) -> Option<Cell> {
        self.geometry.cell_at(self.view, Position::new(report.column, report.row))
    }

    /// The cell under the pointer, unless the cursor follows that anyway.
    pub fn pointed_cell(&self, settings: &Settings) -> Option<Cell> {
        self.pointer.cell.filter(|_| !settings.follow_pointer)
    }

    /// Forgets where the pointer is, so that the cursor is what points.
    pub fn forget_pointer(&mut self) {
        self.pointer.cell = None;
    }

    /// The middle of each cell in view.
    pub fn middles(&self) -> impl Iterator<Item = (Cell, Position)> {
        let shape = self.geometry.shape;
        let middle = Offset::new(
            ((shape.width - 1 - u16::from(shape.is_tile())) / 2).into(),
            (shape.height / 2).into(),
        );
        let spots = self.geometry.spots(self.view).filter(|spot| !spot.is_repeat);
        spots.map(move |spot| (spot.cell, spot.corner + middle))
    }

    /// Where the pointer is on the board, for its path.
    pub fn point_at(&self, report: Report) -> Option<(u16, u16)> {
        self.geometry.point_at(self.view, Position::new(report.column, report.row))
    }

    /// Whether the pointer is on the header or the key bar.
    pub fn is_on_a_bar(&self, report: Report) -> bool {
        let place = Position::new(report.column, report.row);
        self.geometry.header.contains(place) || self.geometry.key_bar.contains(place)
    }

    pub(super) fn follow_pointer(&mut self, report: Report, settings: &Settings) -> Response {
        let under = self.cell_at(report);
        let has_moved = std::mem::replace(&mut self.pointer.cell, under) != under;
        // Motion with no button down means that a release went missing.
        let was_released = report.kind == MouseEventKind::Moved && self.pointer.let_go();
        if let Some(cell) = under.filter(|_| has_moved && settings.follow_pointer) {
            self.cursor = cell;
        }
        if has_moved || was_released { Response::Used } else { Response::Idle }
    }

    /// Takes a button or the wheel over a game.
    pub(super) fn click_in_game(
        &mut self,
        report: Report,
        game: &Game,
        settings: &Settings,
    ) -> Intent {
        self.pointer.cell = self.cell_at(report);
        if !matches!(report.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_)) {
            self.turn_wheel(report);
            return Intent::Done(Response::Used);
        }
        let intent = self.pointer.button(report, game, settings);
        if let Some(cell) = self.pointer.cell.filter(|_| intent != Intent::Done(Response::Idle)) {
            self.cursor = cell;
        }
        intent
    }

    pub fn is_in_flag_mode(&self) -> bool {
        self.pointer.flags_on_left
    }

    pub fn is_pressed(&self) -> bool {
        self.pointer.is_pressing()
    }

    /// Forgets the buttons that are down, whose release may go to another screen.
    pub fn let_go(&mut self) {
        self.pointer.let_go();
    }

    /// Scrolls, and takes the cursor along if it would be left behind.
    fn turn_wheel(&mut self, report: Report) {
        let is_back = matches!(report.kind, MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft);
        let is_sideways = report.modifiers.contains(KeyModifiers::SHIFT)
            || matches!(report.kind, MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight);
        let cells = if is_back { -WHEEL_CELLS } else { WHEEL_CELLS };
        let by = if is_sideways {
            Motion { rows: 0, cols: cells }
        } else {
            Motion { rows: cells, cols: 0 }
        };
        self.view = self.geometry.scrolled(self.view, by);
        self.cursor = self.geometry.nearest_in_view(self.view, self.cursor);
    }

    // Animation

    /// What a wave after the next move may cross.
    pub fn tiles_in_view(&self, game: &Game) -> Vec<(Cell, Tile)> {
        self.geometry.cells(self.view).map(|cell| (cell, game.tile(cell))).collect()
    }

    /// Sends a wave from the cursor over a cascade, or over the whole of a finished board.
    pub fn start_wave(&mut self, before: &[(Cell, Tile)], game: &Game, now: Instant) {
        let role = match game.state() {
            State::Won => Role::Win,
            State::Lost => Role::Loss,
            State::Ready | State::Playing => Role::Ripple,
        };
        let crossed =
            before.iter().filter(|&&(cell, was)| role != Role::Ripple || game.tile(cell) != was);
        let mut cells: Vec<Cell> = crossed.map(|&(cell, _)| cell).collect();
        cells.sort_unstable();
        if cells.len() >= RIPPLE_CELLS {
            self.wave = Some(Wave::new(role, self.cursor, cells, now));
        }
    }

    /// Sends the wave of a win over the whole board.
    pub fn celebrate(&mut self, now: Instant) {
        self.wave =
            Some(Wave::new(Role::Win, self.cursor, self.geometry.size.cells().collect(), now));
    }

    pub fn tick(&mut self, now: Instant) {
        self.wave.take_if(|wave| wave.is_over(now));
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.wave.as_ref().map(|_| now + FRAME_TIME)
    }
}
