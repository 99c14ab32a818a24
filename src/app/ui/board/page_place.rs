//! Where a page of a proof goes: near its cells, and never over any cell.

use minesweeper::Cell;
use ratatui::layout::Rect;

use super::geometry::{Geometry, PAGE_WIDTH, Parting};

/// Text that would be more rows than this from its cells parts the board instead, if that is taller
/// than the eye takes in at once.
const FARTHEST_ROWS: u16 = 9;
const ROWS_AT_A_GLANCE: u16 = 20;
/// A page is drawn with a column to spare on each side.
const WIDEST: u16 = PAGE_WIDTH + 2;
/// The usual page with a blank row above and below it.
const MOST_PARTING_ROWS: u16 = 6;

impl Geometry {
    /// Moves the messages under these cells, or under the board if that is near enough.
    pub(super) fn with_page_near(
        mut self,
        cells: &[Cell],
        page_rows: u16,
        view: Cell,
        area: Rect,
    ) -> Self {
        let spots = self.spots(view).filter(|spot| !spot.is_repeat && cells.contains(&spot.cell));
        let (width, height) = (self.shape.width, self.shape.height);
        let tiles = spots.map(|spot| Rect::new(spot.corner.x, spot.corner.y, width, height));
        let around = tiles.reduce(Rect::union).unwrap_or(self.board);
        let centred_in = |room: Rect| {
            let width = WIDEST.min(room.width);
            let x = (around.x + around.width / 2).saturating_sub(width / 2);
            Rect { x: x.clamp(room.x, room.right() - width), width, ..room }
        };
        self.aside = None;
        let is_far = self.board.bottom().saturating_sub(around.bottom()) > FARTHEST_ROWS;
        let is_large = self.board.height > ROWS_AT_A_GLANCE && self.board.width >= WIDEST;
        if is_far && is_large && !self.scrolls() {
            let bottom = self.border.unwrap_or(self.board).bottom();
            let rows = self.key_bar.y.saturating_sub(bottom).min(MOST_PARTING_ROWS);
            let after = usize::from((around.bottom() - self.board.y) / height);
            let blank = u16::from(rows > page_rows);
            let text = Rect { y: around.bottom() + blank, height: rows - blank, ..self.board };
            self.parting = Parting { after, rows };
            self.board.height += rows;
            self.border = self.border.map(|border| Rect { height: border.height + rows, ..border });
            // The area of messages always counts the key bar's row as its last.
            self.message = Rect { height: text.height + 1, ..centred_in(text) };
        } else {
            self.message = centred_in(Rect { x: area.x, width: area.width, ..self.message });
            self.panel = self.panel.filter(|panel| !panel.intersects(self.message));
        }
        self
    }
}
