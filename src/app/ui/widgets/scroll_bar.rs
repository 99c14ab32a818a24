//! A bar that shows which part of something is in view.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use crate::settings::Role;
use crate::ui::framework::Canvas;

/// Draws nothing if the whole is in view.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    orientation: ScrollbarOrientation,
    shown: Range<usize>,
    whole: usize,
) {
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
