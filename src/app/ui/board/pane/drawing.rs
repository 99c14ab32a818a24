//! Draws a board's pane: its frame, its cells, and the words under it.

use minesweeper::Cell;
use minesweeper::formats::PathPoint;
use minesweeper::solver::Analysis;
use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::BoardPane;
use crate::session::Marks;
use crate::settings::{Glyph, Role, Settings};
use crate::text::{explain, numbers, t};
use crate::ui::board::faces::{Face, Faces};
use crate::ui::board::geometry::Geometry;
use crate::ui::board::highlight::Highlight;
use crate::ui::board::paint::Painter;
use crate::ui::board::tile::CellTile;
use crate::ui::board::trail;
use crate::ui::board::view::Spot;
use crate::ui::framework::{Button, Canvas};
use crate::ui::widgets::{Footer, Message, TextSetting, scroll_bar};

/// What is drawn over a board's cells.
#[derive(Default)]
pub struct Overlay<'a> {
    pub has_cursor: bool,
    /// Where two are on one cell, the first shows.
    pub highlights: Vec<Highlight>,
    pub odds: Option<&'a Analysis>,
    pub pencil: Option<&'a Marks>,
    /// Whether pointing at a number lights its cells, whatever the shape and the settings.
    pub lights_counted: bool,
    /// The cells of the riddle's clue that is pointed at.
    pub lit: Vec<Cell>,
}

impl BoardPane {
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
        scroll_bar::draw(canvas, right, shown_rows, size.height());
        let below = Rect::new(board.x, board.bottom(), board.width, 1);
        let shown_cols = self.view.col()..self.view.col() + cols;
        scroll_bar::draw(canvas, below, shown_cols, size.width());
    }

    pub fn draw_cells(&self, canvas: &mut Canvas, faces: &impl Faces, overlay: &Overlay) {
        let has_brackets = overlay.has_cursor && self.geometry.shape.is_tile();
        // Among highlights the cursor's fill would be taken for one more, or hide the one under it.
        let fills_cursor = overlay.has_cursor && (overlay.highlights.is_empty() || !has_brackets);
        let is_proof = self.page_cells.is_some();
        let painter = Painter {
            faces,
            theme: canvas.theme,
            shape: self.geometry.shape,
            is_staggered: faces.size().shape().staggers_rows(),
            cursor: fills_cursor.then_some(self.cursor),
            pointer: &self.pointer,
            highlights: &overlay.highlights,
            is_proof,
            odds: overlay.odds,
            pencil: overlay.pencil.filter(|_| !is_proof),
            counted: [self.counted_cells(faces, overlay, canvas.settings), overlay.lit.clone()]
                .concat(),
            wave: self.wave.as_ref(),
            now: canvas.now.instant,
        };
        let is_drawn =
            |spot: &Spot| painter.cursor == Some(spot.cell) || faces.face(spot.cell) != Face::Gap;
        for spot in self.geometry.spots(self.view).filter(is_drawn) {
            let tile = CellTile::new(&self.geometry, canvas.theme, spot);
            tile.draw(&painter.look(spot), canvas.buffer);
        }
        if has_brackets {
            self.draw_brackets(canvas, self.cursor, Role::Accent);
        }
    }

    fn draw_brackets(&self, canvas: &mut Canvas, cursor: Cell, role: Role) {
        let is_cursor = |spot: &Spot| spot.cell == cursor && !spot.is_repeat;
        if let Some(spot) = self.geometry.spots(self.view).find(is_cursor) {
            let tile = CellTile::new(&self.geometry, canvas.theme, spot);
            tile.draw_brackets(canvas.theme.style(role), canvas.buffer);
        }
    }

    /// The cells that the number under the pointer or the cursor counts, where those are to be lit.
    fn counted_cells(
        &self,
        faces: &impl Faces,
        overlay: &Overlay,
        settings: &Settings,
    ) -> Vec<Cell> {
        let size = self.geometry.size;
        let is_wanted =
            overlay.lights_counted || settings.light_neighbours || !size.shape().is_classic();
        // The cells of a hint's numbers have the same colour.
        let has_clues = overlay.highlights.iter().any(|highlight| highlight.role == Role::Clue);
        let is_free = overlay.has_cursor && self.page_cells.is_none() && !has_clues;
        let is_number = |&cell: &Cell| {
            matches!(faces.face(cell), Face::Number(_) | Face::Finished(_) | Face::Overflagged(_))
        };
        let pointed = self.pointed_cell(settings);
        let number = pointed.filter(is_number).or(Some(self.cursor).filter(is_number));
        let number = number.filter(|_| is_wanted && is_free);
        number.into_iter().flat_map(|number| size.neighbours(number)).collect()
    }

    /// Marks the cells that other players' cursors are on, each in a colour and with a letter.
    pub fn draw_other_cursors(&self, canvas: &mut Canvas, cursors: &[(Cell, char, Role)]) {
        let shape = self.geometry.shape;
        let gap = u16::from(shape.is_tile());
        for spot in self.geometry.spots(self.view) {
            let Some(&(_, letter, role)) = cursors.iter().find(|(cell, ..)| *cell == spot.cell)
            else {
                continue;
            };
            // The letter stands to the right of the cell's own mark.
            let place = Rect::new(spot.corner.x + shape.width - 1 - gap, spot.corner.y + gap, 1, 1);
            let style = canvas.theme.style(Role::Open).patch(canvas.theme.style(role));
            canvas.render(place, Span::styled(letter.to_string(), style.not_dim().reversed()));
            if shape.is_tile() && spot.cell != self.cursor {
                self.draw_brackets(canvas, spot.cell, role);
            }
        }
    }

    pub fn draw_trail(&self, canvas: &mut Canvas, points: &[PathPoint]) {
        trail::draw(canvas, &self.geometry, self.view, points);
    }

    pub fn draw_footer(&self, canvas: &mut Canvas, messages: &[Message], buttons: &[Button]) {
        let Geometry { message, key_bar, aside, .. } = self.geometry;
        let tips = u16::from(self.geometry.shape.is_honeycomb(self.geometry.size));
        let setting = match self.page_cells {
            Some(_) => TextSetting::Page,
            None if message.y <= self.geometry.board.bottom() + tips => TextSetting::UnderCells,
            None => TextSetting::Centred,
        };
        Footer { message, key_bar, aside, setting }.draw(canvas, messages, buttons);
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
        let text = t!("view", rows, height = size.height(), cols, width = size.width());
        Some(Message::muted(text))
    }

    /// While the odds show, the exact figure for the cursor's cell, and the key to the marks.
    pub fn odds_messages(
        &self,
        canvas: &Canvas,
        faces: &impl Faces,
        odds: Option<&Analysis>,
    ) -> Vec<Message> {
        let Some(odds) = odds else { return Vec::new() };
        let figure = match odds.odds(self.cursor) {
            None => t!("odds-open"),
            Some(0.0) => t!("odds-safe"),
            Some(1.0) => t!("odds-mine"),
            Some(risk) => t!("odds-here", risk = explain::risk(risk, odds.is_exact())),
        };
        let safe = canvas.theme.glyph(Glyph::Safe).to_string();
        let mine = canvas.theme.glyph(Glyph::Danger).to_string();
        let mut far = self.geometry.cells(self.view).filter(|&cell| faces.is_far(cell));
        let mut key = if self.geometry.shape.is_tile() {
            t!("odds-key", safe, mine)
        } else {
            t!("odds-key-small", safe, mine)
        };
        if let Some(far) = far.find_map(|cell| odds.odds(cell)) {
            key = t!("odds-key-far", key, far = numbers::percent(far));
        }
        vec![Message::led(Role::Accent, t!("odds-lead"), figure), Message::muted(key)]
    }
}
