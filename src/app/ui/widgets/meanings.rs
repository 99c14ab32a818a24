//! What the figures of a panel mean, in the rows that are left under them.

use ratatui::layout::Rect;

use super::footer::Message;
use super::paragraph;
use crate::settings::{Action, Role};
use crate::text::describe::Pair;
use crate::text::{glossary, t};
use crate::ui::framework::{Canvas, Target};

const WIDEST: u16 = 62;

/// Explains as much of the jargon among `shown` as fits, and points to the help for the rest.
pub fn draw(canvas: &mut Canvas, area: Rect, shown: &[Pair]) {
    // They may be wider than the panel, where the window goes on past it.
    let to_the_edge = canvas.area().right().saturating_sub(area.x + 2);
    let area = Rect { width: to_the_edge.min(WIDEST).max(area.width), ..area };
    let mut rest = paragraph::below(area, usize::from(area.height > 1));
    for (term, meaning) in glossary::jargon() {
        if shown.iter().all(|(label, _)| *label != term) {
            continue;
        }
        let lead = t!("meaning-lead", term);
        let lines = Message::aside(lead, meaning).lines(canvas, rest.width);
        if lines.len() >= rest.height.into() {
            let pointer = t!("meaning-in-help", key = canvas.key(Action::Help));
            let row = Rect { height: rest.height.min(1), ..rest };
            let label = canvas.span(Role::Accent, pointer);
            canvas.button(row, row.x, label, Target::Action(Action::Help));
            return;
        }
        rest = paragraph::draw_lines(canvas, rest, lines);
    }
}
