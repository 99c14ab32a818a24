//! A day's table and a week's, as rows of text.

use ratatui::layout::Rect;

use crate::club::{Period, TableRow};
use crate::room::MemberId;
use crate::settings::Role;
use crate::text::{club, t};
use crate::ui::framework::Canvas;
use crate::ui::widgets::{TextRow, TextTable, paragraph};

pub fn text_table(period: Period) -> TextTable<'static> {
    let dispensable: &[usize] = if matches!(period, Period::Day(_)) { &[3] } else { &[2] };
    TextTable { headings: club::headings(period), word_columns: &[1], dispensable }
}

pub fn text_row(period: Period, row: &TableRow, me: MemberId) -> TextRow {
    TextRow {
        texts: club::figures(period, row),
        emphasis: (row.member == me).then_some((1, Role::Accent)),
    }
}

/// Draws a heading and as much of the top of a table as fits, with the member's own row last if it
/// would be left out. Returns the rows that it has taken.
pub fn draw_top(
    canvas: &mut Canvas,
    area: Rect,
    period: Period,
    table: &[TableRow],
    me: MemberId,
) -> usize {
    let mut heading =
        if matches!(period, Period::Day(_)) { t!("club-today") } else { t!("club-week") };
    let room = usize::from(area.height.saturating_sub(2)).max(1);
    if table.len() > room {
        heading = t!("club-top-of", heading, count = table.len());
    }
    let rest = paragraph::draw(canvas, area, Role::Good, &heading);
    if table.is_empty() {
        paragraph::draw(canvas, rest, Role::Muted, &t!("club-nobody-yet"));
        return 2;
    }
    let mut shown = Vec::from_iter(table.iter().take(room));
    if let Some(own) = table.iter().skip(room).find(|row| row.member == me) {
        shown[room - 1] = own;
    }
    let rows = Vec::from_iter(shown.iter().map(|row| text_row(period, row, me)));
    text_table(period).draw(canvas, rest, rows);
    shown.len() + 2
}
