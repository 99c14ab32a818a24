//! The standings of a match, and once it is over, a chart of who led when.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::playing::colour;
use crate::room::{Match, Mode, RoomView, Score};
use crate::session::BoardKind;
use crate::settings::{Action, Role};
use crate::text::{numbers, t, together};
use crate::ui::framework::{Button, Canvas};
use crate::ui::widgets::chart::{self, Axis, Series};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::paragraph;
use crate::ui::widgets::scroll::Scroll;
use crate::ui::widgets::table::TextTable;

/// More lines than this could not be told apart.
const CHARTED_PLAYERS: usize = 6;
const LOWEST_CHART: u16 = 8;
const WIDEST_PAGE: u16 = 120;

pub fn draw(canvas: &mut Canvas, view: &RoomView, scroll: &Scroll, buttons: &[Button]) {
    let (mode, kind, scores, headline) = match (&view.running, &view.last_match) {
        (Some(running), _) => (
            running.mode,
            running.kind,
            running.scores.clone(),
            together::going_on(running, view.me, canvas.now.instant),
        ),
        (None, Some(last)) => (last.mode, last.kind, last.scores(), together::outcome(last)),
        (None, None) => return,
    };
    let dialog = Dialog::full(canvas);
    dialog.draw(canvas, &together::title(mode, kind), None, buttons);
    let inside = dialog.inside.centered_horizontally(Constraint::Length(WIDEST_PAGE));
    let ended = view.last_match.as_ref().filter(|_| view.running.is_none());
    scroll.draw(canvas, inside, |canvas, page| {
        let mut rest = paragraph::draw(canvas, page, Role::Accent, &headline);
        if ended.is_some() {
            rest = paragraph::draw(
                canvas,
                rest,
                Role::Muted,
                &together::waiting(view, &canvas.key(Action::Open)),
            );
        }
        rest = draw_table(canvas, paragraph::below(rest, 1), view, &scores, mode, kind);
        let Some(ended) = ended else { return rest };
        let rest = paragraph::below(rest, 1);
        let height = inside.height.saturating_sub(rest.y - page.y).max(LOWEST_CHART);
        draw_chart(canvas, Rect { height, ..rest }, ended, &scores);
        paragraph::below(rest, height.into())
    });
}

/// Returns the rows that are left.
fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    view: &RoomView,
    scores: &[Score],
    mode: Mode,
    kind: BoardKind,
) -> Rect {
    let mut rows = Vec::new();
    for score in scores {
        let in_the_room = view.players.iter().find(|player| player.id == score.player.id);
        let own_figure = match mode {
            Mode::Race => numbers::or_dash(score.won.then(|| numbers::time(score.time_ms))),
            Mode::Coop => score.flags.to_string(),
        };
        let wins = in_the_room.unwrap_or(&score.player).wins;
        rows.push(vec![
            together::who(&score.player, view.me),
            together::progress(score, kind),
            own_figure,
            score.mines_hit.to_string(),
            wins.to_string(),
        ]);
    }
    let own_heading = if mode == Mode::Race { t!("label-time") } else { t!("label-flags") };
    let headings = vec![
        t!("label-player"),
        t!("label-cleared"),
        own_heading,
        t!("label-mines-hit"),
        t!("label-matches-won"),
    ];
    TextTable { headings, word_columns: &[0], dispensable: &[4, 3] }.draw(canvas, area, rows);
    paragraph::below(area, scores.len() + 1)
}

fn draw_chart(canvas: &mut Canvas, area: Rect, ended: &Match, scores: &[Score]) {
    let safe_cells = ended.kind.rules.safe_cells() as f64;
    let mut legend = Line::from(canvas.span(Role::Good, t!("room-chart")));
    let mut lines = Vec::new();
    for score in scores.iter().take(CHARTED_PLAYERS) {
        let role = colour(&score.player);
        legend += canvas.span(role, format!("  ━ {}", score.player.name.as_str()));
        // A share stands still from one move to the next.
        let mut points: Vec<(f64, f64)> = Vec::new();
        for &(ms, opened) in
            ended.progress(score.player.id).iter().chain([&(score.time_ms, score.opened)])
        {
            let seconds = ms as f64 / 1000.0;
            points.extend(points.last().map(|&(_, share)| (seconds, share)));
            points.push((seconds, 100.0 * opened as f64 / safe_cells));
        }
        lines.push((points, role));
    }
    canvas.line(area, 0, legend);
    let area = paragraph::below(area, 1);
    let length_ms = scores.iter().map(|score| score.time_ms).max().unwrap_or(0).max(1000);
    let x = Axis::level([0.0, length_ms as f64 / 1000.0], area, |seconds| {
        t!("room-seconds", seconds = numbers::plain(seconds))
    });
    let y = Axis::upright([0.0, 100.0], area, |share| format!("{share:.0}%"));
    // The best is drawn last, so that it lies on top.
    let series: Vec<Series> = lines
        .iter()
        .rev()
        .map(|(points, role)| Series { points, role: *role, is_line: true })
        .collect();
    chart::draw(canvas, area, &x, &y, &series);
}
