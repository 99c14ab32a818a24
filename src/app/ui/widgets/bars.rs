//! Level bars, each after its label and its figure.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::paragraph;
use crate::settings::Role;
use crate::ui::framework::Canvas;

/// This block leaves a gap above, which keeps two bars apart.
const BLOCK: &str = "▆";
const GAP: u16 = 2;
/// A note is shown only if it leaves the bars this many columns.
const SHORTEST_BARS: u16 = 10;
/// Longer bars would part a note from its label.
const LONGEST_BARS: u16 = 56;

pub struct Bar {
    pub label: String,
    pub figure: String,
    pub length: f64,
    pub role: Role,
    pub note: String,
}

impl Bar {
    /// A bar in the accent colour, with no note.
    pub fn new(label: String, figure: String, length: f64) -> Self {
        Self { label, figure, length, role: Role::Accent, note: String::new() }
    }
}

/// The longest bar takes all the room. It returns the rows that are left.
pub fn draw(canvas: &mut Canvas, area: Rect, bars: &[Bar]) -> Rect {
    draw_among(canvas, area, bars, bars)
}

/// Draws some bars with the columns and the scale that `all` have together.
pub fn draw_among(canvas: &mut Canvas, area: Rect, bars: &[Bar], all: &[Bar]) -> Rect {
    let longest = all.iter().map(|bar| bar.length).fold(f64::MIN_POSITIVE, f64::max);
    let widest = |text: fn(&Bar) -> &String| {
        all.iter().map(|bar| text(bar).width()).max().unwrap_or(0) as u16
    };
    let figures_end = widest(|bar| &bar.label) + GAP + widest(|bar| &bar.figure);
    let room = area.width.saturating_sub(figures_end + 1);
    let notes = widest(|bar| &bar.note);
    let has_notes = notes > 0 && room >= SHORTEST_BARS + GAP + notes;
    let bar_room = if has_notes { room - GAP - notes } else { room }.min(LONGEST_BARS);
    for (bar, row) in bars.iter().zip(area.rows()) {
        let part = |from: u16, width: u16| Rect { x: row.x + from, width, ..row }.intersection(row);
        canvas.line(row, 0, canvas.span(Role::Muted, &bar.label));
        let figure = Line::from(canvas.span(Role::Screen, &bar.figure)).right_aligned();
        canvas.line(part(0, figures_end), 0, figure);
        let blocks = BLOCK.repeat((bar.length / longest * f64::from(bar_room)).round() as usize);
        let note = canvas.span(Role::Muted, &bar.note);
        canvas.line(part(figures_end + 1, bar_room), 0, canvas.span(bar.role, blocks));
        if has_notes {
            canvas.line(part(figures_end + 1 + bar_room + GAP, notes), 0, note);
        }
    }
    if notes > 0 && !has_notes {
        let in_words = |bar: &Bar| format!("{}  {}  {}", bar.label, bar.figure, bar.note);
        let drawn = Rect { height: area.height.min(bars.len() as u16), ..area };
        canvas.mark_cut(drawn, Vec::from_iter(bars.iter().map(in_words)).join("\n"));
    }
    paragraph::below(area, bars.len())
}

/// One bar of several parts, in which a length of `whole` fills the row.
pub fn draw_stacked(canvas: &mut Canvas, row: Rect, parts: &[(f64, Role)], whole: f64) {
    let mut line = Line::default();
    let mut length = 0.0;
    for &(part, role) in parts {
        length += part.max(0.0);
        let end = ((length / whole * f64::from(row.width)).round() as usize).min(row.width.into());
        line += canvas.span(role, BLOCK.repeat(end.saturating_sub(line.width())));
    }
    canvas.line(row, 0, line);
}

/// A share from 0 to 1. The rest of the row is a thin line, so that no colour is needed to see it.
pub fn draw_share(canvas: &mut Canvas, row: Rect, share: f64, role: Role) {
    canvas.line(row, 0, canvas.span(Role::Border, "▁".repeat(row.width.into())));
    draw_stacked(canvas, row, &[(share, role)], 1.0);
}

/// A column for each value, in one row. The scale begins at 0.
pub fn sparkline(values: &[f64]) -> String {
    const COLUMNS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
    let highest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let top = (COLUMNS.len() - 1) as f64;
    values.iter().map(|value| COLUMNS[(value / highest * top).round() as usize]).collect()
}
