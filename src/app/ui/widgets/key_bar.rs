//! The row of keys at the foot of every screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::settings::{Action, Charset, Role};
use crate::text::t;
use crate::ui::framework::{Button, Canvas, Target};

/// The columns between two buttons.
const GAP: usize = 2;
/// A window that is narrower than this, as a phone's is, may give the bar a second row.
pub const NARROW: u16 = 60;
/// Up to this rank, a button is worth the bar's margins.
const LAST_VITAL_RANK: usize = 6;

struct RankedButton {
    rank: usize,
    action: Action,
    line: Line<'static>,
    width: usize,
}

/// Where not all buttons fit, those of the highest rank go. A screen lists its most useful keys
/// first, and the first two count for more than help and quit.
fn rank(index: usize, action: Action) -> usize {
    match (action, index) {
        (Action::More, _) => 0,
        // With no right button and no keyboard, flag mode is the only way to mark a mine.
        (Action::FlagMode, _) => 1,
        (Action::Menu, _) => 2,
        (Action::Help | Action::Club, _) => 5,
        (Action::Quit, _) => LAST_VITAL_RANK,
        (_, 0) => 3,
        (_, 1) => 4,
        _ => LAST_VITAL_RANK + index,
    }
}

fn is_on_every_screen(action: Action) -> bool {
    matches!(action, Action::Club | Action::Menu | Action::Help | Action::Quit | Action::More)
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

fn width(buttons: &[RankedButton]) -> usize {
    buttons.iter().map(|button| button.width + GAP).sum::<usize>().saturating_sub(GAP)
}

/// Buttons come in the order shown. If they need the second row of an area that has one, the
/// screen's own keys stand above the ways out.
pub fn draw(canvas: &mut Canvas, area: Rect, buttons: &[Button]) {
    let read_all = canvas.offers_more.then(|| (Action::More, t!("bar-read-all")));
    let mut shown = Vec::new();
    for (index, button) in buttons.iter().chain(&read_all).enumerate() {
        let action = button.0;
        if canvas.player.may(action) {
            let line = button_line(canvas, button);
            shown.push(RankedButton {
                rank: rank(index, action),
                action,
                width: line.width(),
                line,
            });
        }
    }
    let mut rows = area.rows();
    let Some(last_row) = rows.next_back() else { return };
    if let Some(row_above) = rows.next_back().filter(|_| width(&shown) > area.width.into()) {
        let own = shown.extract_if(.., |button| !is_on_every_screen(button.action)).collect();
        draw_row(canvas, row_above, own);
    }
    draw_row(canvas, last_row, shown);
}

fn draw_row(canvas: &mut Canvas, row: Rect, mut buttons: Vec<RankedButton>) {
    while let Some(least_useful) = (0..buttons.len()).max_by_key(|&index| buttons[index].rank) {
        let is_tight = buttons[least_useful].rank <= LAST_VITAL_RANK || row.width < NARROW;
        let margins = if is_tight { 0 } else { GAP };
        if width(&buttons) + margins <= row.width.into() {
            break;
        }
        buttons.remove(least_useful);
    }
    let mut x = row.x + (row.width - width(&buttons) as u16) / 2;
    for button in buttons {
        x = canvas.button(row, x, button.line, Target::Action(button.action)) + GAP as u16;
    }
}
