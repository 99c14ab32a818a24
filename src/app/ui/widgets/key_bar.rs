//! The row of keys at the foot of every screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::settings::{Action, Charset, Role};
use crate::text::t;
use crate::ui::framework::{Button, Canvas, Target};

/// The columns between two buttons.
const GAP: usize = 2;

/// Where not all buttons fit, those of the highest rank go. A screen lists its most useful keys
/// first, and the first two count for more than help and quit.
fn rank(index: usize, action: Action) -> usize {
    match (action, index) {
        (Action::More, _) => 0,
        (Action::Menu, _) => 2,
        (Action::Help | Action::Club, _) => 4,
        (Action::Quit, _) => 5,
        (_, 0) => 1,
        (_, 1) => 3,
        _ => 5 + index,
    }
}

fn button_line(canvas: &Canvas, (action, label): &Button) -> Line<'static> {
    let key = canvas.settings.keys.first_key(*action);
    // "right step" would be read as two words of one label.
    let key = match key.as_deref() {
        None => return canvas.span(Role::Muted, label).into(),
        Some(key) if canvas.theme.charset == Charset::Ascii => key,
        Some("left") => "←",
        Some("right") => "→",
        Some("up") => "↑",
        Some("down") => "↓",
        Some(key) => key,
    };
    canvas.span(Role::Accent, format!("{key} ")) + canvas.span(Role::Muted, label)
}

/// Buttons come in the order shown.
pub fn draw(canvas: &mut Canvas, area: Rect, buttons: &[Button]) {
    let read_all = canvas.offers_more.then(|| (Action::More, t!("bar-read-all")));
    let mut shown = Vec::new();
    for (index, button) in buttons.iter().chain(&read_all).enumerate() {
        let action = button.0;
        if canvas.player.may(action) {
            shown.push((rank(index, action), action, button_line(canvas, button)));
        }
    }

    let mut width: usize = shown.iter().map(|(.., line)| line.width() + GAP).sum();
    while let Some(last) = (0..shown.len()).max_by_key(|&index| shown[index].0) {
        // The bar keeps clear of the window's edges, unless that would cost it a screen's own keys.
        let margins = if shown[last].0 < rank(0, Action::Help) { GAP } else { 0 };
        if width - margins <= area.width.into() {
            break;
        }
        let (.., dropped) = shown.remove(last);
        width -= dropped.width() + GAP;
    }

    let mut x = area.x + (area.width - width.saturating_sub(GAP) as u16) / 2;
    for (_, action, line) in shown {
        x = canvas.button(area, x, line, Target::Action(action)) + GAP as u16;
    }
}
