//! A box in the middle of the screen, with a message and the key bar below it.

use ratatui::layout::{Constraint, Margin, Rect};

use super::footer::{Footer, Message, wrap};
use crate::ui::framework::{Button, Canvas};

/// The border and its padding.
const FRAME: Margin = Margin::new(2, 1);
const MESSAGE_ROWS: u16 = 2;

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

    /// The same for a box that has no message below it, only the key bar.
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
        let notice = canvas
            .notice
            .map_or(0, |notice| wrap(&notice.text, screen.width.saturating_sub(2)).len());
        let height = screen.height.saturating_sub(notice as u16);
        Self::tall(Rect { height, ..screen }, screen.width, height.into())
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
        Footer { message: below, key_bar, aside: None }.draw(canvas, message.as_slice(), buttons);
    }
}
