//! A box in the middle of the screen, with a message and the key bar below it.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::footer::{Footer, Message, TextSetting, wrap};
use crate::ui::framework::{Button, Canvas};

/// The border and its padding.
const FRAME: Margin = Margin::new(2, 1);
const MESSAGE_ROWS: u16 = 2;
/// From this height on, a box that fills the window has a blank row inside its border.
const ROOMY: u16 = 36;
/// A lower window has no use for a second box.
const LOWEST_SIDE: u16 = 21;

pub struct Dialog {
    outer: Rect,
    pub inside: Rect,
}

impl Dialog {
    /// A box around contents of this size, with room for a message. It shrinks to fit.
    pub fn new(screen: Rect, width: u16, height: usize) -> Self {
        let kept_rows = if screen.height > 12 { MESSAGE_ROWS } else { 0 };
        Self::tall(Rect { height: screen.height - kept_rows, ..screen }, width, height)
    }

    /// A box like that of [`Self::new`], with no message below it, only the key bar.
    pub fn tall(screen: Rect, width: u16, height: usize) -> Self {
        let room = Rect { height: screen.height - u16::from(screen.height > 4), ..screen };
        let height = height.min(room.height.into()) as u16;
        let outer = room.centered(
            Constraint::Length(width + 2 * FRAME.horizontal),
            Constraint::Length(height + 2 * FRAME.vertical),
        );
        Self { outer, inside: outer.inner(FRAME) }
    }

    /// A box that fills the window, above the key bar and the notice if there is one.
    pub fn full(canvas: &Canvas) -> Self {
        let screen = canvas.area();
        let notice_width = screen.width.saturating_sub(2);
        let notice_rows = canvas.notice.map_or(0, |notice| wrap(&notice.text, notice_width).len());
        let footer_rows = notice_rows as u16 + u16::from(screen.height > 4);
        Self::around(Rect { height: screen.height.saturating_sub(footer_rows), ..screen })
    }

    pub fn around(outer: Rect) -> Self {
        let padding = Margin::new(0, (outer.height >= ROOMY).into());
        Self { outer, inside: outer.inner(FRAME).inner(padding) }
    }

    /// Whether a window has room for two boxes, with contents of at least these widths.
    pub fn has_side(screen: Rect, width: u16, side_width: u16) -> bool {
        screen.width >= width + side_width + 4 * FRAME.horizontal && screen.height >= LOWEST_SIDE
    }

    /// A box with contents of this width, and one beside it that takes the rest of the window.
    /// Where that would be narrower than `side_width`, the first fills the window alone.
    pub fn with_side(canvas: &Canvas, width: u16, side_width: u16) -> (Self, Option<Self>) {
        let whole = Self::full(canvas);
        if !Self::has_side(canvas.area(), width, side_width) {
            return (whole, None);
        }
        let widths = [Constraint::Length(width + 2 * FRAME.horizontal), Constraint::Fill(1)];
        let [main, side] = whole.outer.layout(&Layout::horizontal(widths));
        (Self::around(main), Some(Self::around(side)))
    }

    /// Draws only the box, and returns the room inside it.
    pub fn draw_box(&self, canvas: &mut Canvas, title: &str) -> Rect {
        canvas.border(self.outer, title);
        self.inside
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        title: &str,
        message: Option<Message>,
        buttons: &[Button],
    ) {
        let screen = canvas.area();
        canvas.border(self.outer, title);
        let top = self.outer.bottom();
        let below = Rect { y: top, height: screen.height.saturating_sub(top), ..screen };
        let key_bar =
            Rect { y: screen.height.saturating_sub(1), height: below.height.min(1), ..screen };
        let message = message.filter(|_| canvas.notice.is_none() && below.height > 1);
        Footer { message: below, key_bar, aside: None, setting: TextSetting::Centred }.draw(
            canvas,
            message.as_slice(),
            buttons,
        );
    }
}
