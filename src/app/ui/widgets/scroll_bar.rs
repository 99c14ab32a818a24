//! A bar that shows which part of something is in view.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::widgets::ScrollbarOrientation::{HorizontalBottom, VerticalRight};
use ratatui::widgets::{Scrollbar, ScrollbarState, StatefulWidget};

use crate::settings::Role;
use crate::ui::framework::Canvas;

/// The bar runs down an area of one column, and along any other. It is left out if the whole is in view.
pub fn draw(canvas: &mut Canvas, area: Rect, shown: Range<usize>, whole: usize) {
    let orientation = if area.width == 1 { VerticalRight } else { HorizontalBottom };
    let area = area.intersection(canvas.area());
    if shown.len() >= whole || area.is_empty() {
        return;
    }
    let (track, thumb) = if orientation.is_vertical() { ("│", "┃") } else { ("─", "━") };
    let mut state = ScrollbarState::new(whole - shown.len() + 1)
        .viewport_content_length(shown.len())
        .position(shown.start);
    Scrollbar::new(orientation)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(Some(track))
        .track_style(canvas.theme.style(Role::Border))
        .thumb_symbol(thumb)
        .thumb_style(canvas.theme.style(Role::Accent))
        .render(area, canvas.buffer, &mut state);
}
