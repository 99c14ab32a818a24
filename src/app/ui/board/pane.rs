//! The state of a board on the screen.

use std::time::Instant;

use crossterm::event::{KeyModifiers, MouseEvent as Report, MouseEventKind};
use minesweeper::formats::PathPoint;
use minesweeper::{Cell, Game, Move, Size, State, Tile};
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::ScrollbarOrientation;
use unicode_width::UnicodeWidthStr;

use super::faces::{Face, Faces};
use super::geometry::Geometry;
use super::highlight::Highlight;
use super::odds::Odds;
use super::paint::Painter;
use super::pencil::Pencil;
use super::pointer::{Pointed, Pointer};
use super::trail;
use super::view::Spot;
use super::wave::{FRAME_TIME, Wave};
use crate::settings::{Action, Charset, Glyph, Motion, Role, Settings};
use crate::text::{explain, numbers, t};
use crate::ui::framework::{Button, Canvas, Response};
use crate::ui::widgets::footer::{Footer, Message};
use crate::ui::widgets::{list, scroll_bar};

/// An even number of cells, which leaves the checkerboard as it is.
const WHEEL_CELLS: isize = 4;
/// The fewest cells of a cascade that ripples.
const RIPPLE_CELLS: usize = 9;

pub struct BoardPane {
    cursor: Cell,
    pub shows_cursor: bool,
    geometry: Geometry,
    /// The top left cell in view.
    view: Cell,
    pub pointer: Pointer,
    pub odds: Odds,
    pub pencil: Pencil,
    /// Where two are on one cell, the first shows.
    pub highlights: Vec<Highlight>,
    wave: Option<Wave>,
}

impl BoardPane {
    /// It has no room until it is given some by [`Self::place`].
    pub fn new(size: Size, cursor: Cell) -> Self {
        Self {
            cursor,
            shows_cursor: true,
            geometry: Geometry::new(Rect::ZERO, size, None),
            view: Cell::new(0, 0),
            pointer: Pointer::default(),
            odds: Odds::default(),
            pencil: Pencil::default(),
            highlights: Vec::new(),
            wave: None,
        }
    }

    /// Turns to another board. Only the flag mode stays.
    pub fn start_over(&mut self, size: Size, cursor: Cell) {
        let flags_on_left = self.pointer.flags_on_left;
        *self = Self::new(size, cursor);
        self.pointer.flags_on_left = flags_on_left;
    }

    /// Lays the pane out in an area, with the cursor in view if that changes anything.
    pub fn place(&mut self, area: Rect, settings: &Settings) {
        self.set_geometry(Geometry::new(area, self.geometry.size, settings.cell_size));
    }

    /// The same with no panel, and room for a few sentences under the board.
    pub fn place_above_text(&mut self, area: Rect, settings: &Settings) {
        self.set_geometry(Geometry::above_text(area, self.geometry.size, settings.cell_size));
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

    /// What the open key does at the cursor: it opens a covered cell, and chords on an open one.
    pub fn open_or_chord(&self, game: &Game) -> Move {
        let is_open = matches!(game.tile(self.cursor), Tile::Open(_));
        if is_open { Move::Chord(self.cursor) } else { Move::Open(self.cursor) }
    }

    /// Scrolls as far as it takes to show a cell.
    pub fn reveal(&mut self, cell: Cell) {
        self.view = self.geometry.showing(self.view, cell);
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.reveal(cell);
    }

    /// Moves the cursor or the view, if the action does that.
    pub fn act(&mut self, action: Action, settings: &Settings) -> Response {
        if action == Action::Centre {
            self.view = self.geometry.centred_on(self.cursor);
            return Response::Used;
        }
        let Some(motion) = action.motion() else { return Response::Unused };
        self.step_cursor(motion, settings);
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

    /// Where the pointer is on the board, for its path.
    pub fn point_at(&self, report: Report) -> Option<(u16, u16)> {
        self.geometry.point_at(self.view, Position::new(report.column, report.row))
    }

    /// Whether the pointer is on the header or the key bar.
    pub fn is_on_a_bar(&self, report: Report) -> bool {
        let place = Position::new(report.column, report.row);
        self.geometry.header.contains(place) || self.geometry.key_bar.contains(place)
    }

    /// Takes the mouse over a game that can be played.
    pub fn mouse(&mut self, report: Report, game: &Game, settings: &Settings) -> Pointed {
        let under = self.cell_at(report);
        let has_moved = std::mem::replace(&mut self.pointer.cell, under) != under;
        match report.kind {
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                // Motion with no button down means that a release went missing.
                let was_released = report.kind == MouseEventKind::Moved && self.pointer.let_go();
                if let Some(cell) = under.filter(|_| has_moved && settings.follow_pointer) {
                    self.cursor = cell;
                }
                if has_moved || was_released { Pointed::Changed } else { Pointed::Nothing }
            }
            MouseEventKind::Down(_) | MouseEventKind::Up(_) => {
                let pointed = self.pointer.button(report, game, settings);
                if let Some(cell) = under.filter(|_| pointed != Pointed::Nothing) {
                    self.cursor = cell;
                }
                pointed
            }
            _ => {
                self.turn_wheel(report);
                Pointed::Changed
            }
        }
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

    pub fn tick(&mut self, now: Instant) {
        self.wave.take_if(|wave| wave.is_over(now));
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.wave.as_ref().map(|_| now + FRAME_TIME)
    }

    // Drawing

    /// Draws the border with its title, or the bars that show which part of the board is in view.
    pub fn draw_frame(&self, canvas: &mut Canvas, title: &str) {
        let Geometry { board, border, size, rows, cols, .. } = self.geometry;
        if let Some(border) = border {
            // A title that is too long for a small board stands beside its top edge.
            let fits = title.width() + 4 <= border.width.into();
            let beside = Rect { x: border.right() + 1, height: 1, ..canvas.area() };
            let beside = Rect { y: border.y, ..beside }.intersection(canvas.area());
            if fits || title.width() > beside.width.into() {
                canvas.border(border, title);
            } else {
                canvas.border(border, "");
                canvas.line(beside, 0, canvas.span(Role::Screen, title));
            }
        }
        if size.shape().joins_edges() {
            return;
        }
        let right = Rect::new(board.right(), board.y, 1, board.height);
        let shown_rows = self.view.row()..self.view.row() + rows;
        scroll_bar::draw(
            canvas,
            right,
            ScrollbarOrientation::VerticalRight,
            shown_rows,
            size.height(),
        );
        let below = Rect::new(board.x, board.bottom(), board.width, 1);
        let shown_cols = self.view.col()..self.view.col() + cols;
        scroll_bar::draw(
            canvas,
            below,
            ScrollbarOrientation::HorizontalBottom,
            shown_cols,
            size.width(),
        );
    }

    pub fn draw_cells(&self, canvas: &mut Canvas, faces: &impl Faces) {
        let has_brackets = self.shows_cursor && self.geometry.shape.has_gaps();
        // Among highlights the cursor's fill would be taken for one more, or hide the one under it.
        let fills_cursor = self.shows_cursor && (self.highlights.is_empty() || !has_brackets);
        let painter = Painter {
            faces,
            theme: canvas.theme,
            shape: self.geometry.shape,
            cursor: fills_cursor.then_some(self.cursor),
            pointer: &self.pointer,
            highlights: &self.highlights,
            odds: self.odds.analysis().filter(|_| !self.odds.is_hidden),
            pencil: &self.pencil,
            counted: self.counted_cells(faces, canvas.settings),
            wave: self.wave.as_ref(),
            now: canvas.now.instant,
        };
        for spot in self.geometry.spots(self.view) {
            painter.paint(spot, canvas.buffer);
        }
        if has_brackets {
            self.draw_brackets(canvas, self.cursor, Role::Accent);
        }
    }

    /// They stand in the gaps beside a cursor's tile.
    fn draw_brackets(&self, canvas: &mut Canvas, cursor: Cell, role: Role) {
        let shape = self.geometry.shape;
        let is_cursor = |spot: &Spot| spot.cell == cursor && !spot.is_repeat;
        let Some(Spot { corner, .. }) = self.geometry.spots(self.view).find(is_cursor) else {
            return;
        };
        let columns = [corner.x.checked_sub(1), Some(corner.x + shape.width - 1)];
        let has_bars = shape.height > 2 && canvas.theme.charset == Charset::Unicode;
        for row in 0..shape.height {
            let brackets = match row {
                0 if has_bars => ["▗", "▖"],
                _ if has_bars => ["▐", "▌"],
                _ if row == shape.height / 2 => ["[", "]"],
                _ => continue,
            };
            for (x, bracket) in columns.into_iter().zip(brackets) {
                let Some(x) = x else { continue };
                let place = Rect::new(x, corner.y + row, 1, 1);
                canvas.render(place, canvas.span(role, bracket));
            }
        }
    }

    /// The cells that the number under the pointer or the cursor counts, where those are to be lit.
    fn counted_cells(&self, faces: &impl Faces, settings: &Settings) -> Vec<Cell> {
        let size = self.geometry.size;
        let is_wanted = settings.light_neighbours || !size.shape().is_classic();
        let is_number = |&cell: &Cell| {
            matches!(faces.face(cell), Face::Number(_) | Face::Finished(_) | Face::Overflagged(_))
        };
        let pointed = self.pointer.cell.filter(|_| !settings.follow_pointer);
        let number = pointed.filter(is_number).or(Some(self.cursor).filter(is_number));
        let number =
            number.filter(|_| is_wanted && self.shows_cursor && self.highlights.is_empty());
        number.into_iter().flat_map(|number| size.neighbours(number)).collect()
    }

    /// Marks the cells that other players' cursors are on, each in a colour and with a letter.
    pub fn draw_other_cursors(&self, canvas: &mut Canvas, cursors: &[(Cell, char, Role)]) {
        let shape = self.geometry.shape;
        let gap = u16::from(shape.has_gaps());
        for spot in self.geometry.spots(self.view) {
            let Some(&(_, letter, role)) = cursors.iter().find(|(cell, ..)| *cell == spot.cell)
            else {
                continue;
            };
            // The letter stands to the right of the cell's own mark.
            let place = Rect::new(spot.corner.x + shape.width - 1 - gap, spot.corner.y + gap, 1, 1);
            let style = canvas.theme.style(Role::Open).patch(canvas.theme.style(role));
            canvas.render(place, Span::styled(letter.to_string(), style.not_dim().reversed()));
            if shape.has_gaps() && spot.cell != self.cursor {
                self.draw_brackets(canvas, spot.cell, role);
            }
        }
    }

    pub fn draw_trail(&self, canvas: &mut Canvas, points: &[PathPoint]) {
        trail::draw(canvas, &self.geometry, self.view, points);
    }

    pub fn draw_footer(&self, canvas: &mut Canvas, messages: &[Message], buttons: &[Button]) {
        let Geometry { message, key_bar, aside, .. } = self.geometry;
        Footer { message, key_bar, aside }.draw(canvas, messages, buttons);
    }

    /// Which part of a board that does not fit is in view.
    pub fn view_message(&self) -> Option<Message> {
        let Geometry { size, rows, cols, .. } = self.geometry;
        if !self.geometry.scrolls() {
            return None;
        }
        let span = |first: usize, count: usize, len: usize| {
            format!("{}-{}", first + 1, (first + count.min(len) - 1) % len + 1)
        };
        let rows = span(self.view.row(), rows, size.height());
        let cols = span(self.view.col(), cols, size.width());
        let text =
            t!("view", rows = rows, height = size.height(), cols = cols, width = size.width());
        Some(Message::muted(text))
    }

    /// While the odds show, the exact figure for the cursor's cell, and the key to the marks.
    pub fn odds_messages(&self, canvas: &Canvas, faces: &impl Faces) -> Vec<Message> {
        let Some(odds) = self.odds.analysis() else { return Vec::new() };
        let figure = match odds.odds(self.cursor) {
            None => t!("odds-open"),
            Some(0.0) => t!("odds-safe"),
            Some(1.0) => t!("odds-mine"),
            Some(risk) => t!("odds-here", risk = explain::risk(risk, odds.is_exact())),
        };
        let safe = canvas.theme.glyph(Glyph::Safe).to_string();
        let mine = canvas.theme.glyph(Glyph::Danger).to_string();
        let mut far = self.geometry.cells(self.view).filter(|&cell| faces.is_far(cell));
        let far = numbers::or_dash(far.find_map(|cell| odds.odds(cell)).map(numbers::percent));
        let key = if self.geometry.shape.has_gaps() {
            t!("odds-key", safe = safe, mine = mine, far = far)
        } else {
            t!("odds-key-small", safe = safe, mine = mine, far = far)
        };
        vec![Message::led(Role::Accent, t!("odds-lead"), figure), Message::muted(key)]
    }
}
