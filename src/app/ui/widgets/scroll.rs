//! A page that may be taller than its room, and is scrolled with the motion keys.

use std::cell::Cell as Shared;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::list;
use crate::settings::{Action, Role};
use crate::ui::framework::{Canvas, Response};

/// No page is taller than this.
const MOST_ROWS: u16 = 300;

#[derive(Default)]
pub struct Scroll {
    first_row: usize,
    /// How far the last drawing could be scrolled, which only drawing can tell.
    last_first_row: Shared<usize>,
}

impl Scroll {
    pub fn act(&mut self, action: Action) -> Response {
        let rows = action.motion().map_or(0, |motion| motion.rows);
        let last = self.last_first_row.get();
        self.first_row = self.first_row.min(last).saturating_add_signed(rows).min(last);
        if rows == 0 { Response::Unused } else { Response::Used }
    }

    /// `draw` is given all the rows that it may want, and returns those that it has left.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        draw: impl FnOnce(&mut Canvas, Rect) -> Rect,
    ) {
        let whole = Rect::new(0, 0, area.width, MOST_ROWS);
        let mut page = Buffer::empty(whole);
        page.set_style(whole, canvas.theme.style(Role::Screen));
        let mut aside = canvas.aside(&mut page);
        let rows = usize::from(MOST_ROWS - draw(&mut aside, whole).height);
        let cut_texts = aside.cut_texts;
        canvas.cut_texts.extend(cut_texts);
        self.last_first_row.set(rows.saturating_sub(area.height.into()));
        let first = self.first_row.min(self.last_first_row.get());
        for place in area.intersection(canvas.area()).positions() {
            if let Some(cell) = page.cell((place.x - area.x, place.y - area.y + first as u16)) {
                canvas.buffer[place] = cell.clone();
            }
        }
        list::draw_page_bar(canvas, area, first, rows);
    }
}
