//! The standings of a match, and once it is over, a chart of who led when.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::playing::{colour, draw_scores};
use crate::room::{Match, MatchMode, MatchView, PlayerId, RoomView};
use crate::settings::{Action, Glyph, Role};
use crate::text::{numbers, t, together};
use crate::ui::board::Highlight;
use crate::ui::framework::{Button, Canvas};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::chart::{self, Axis, Series};
use crate::ui::widgets::{Dialog, Scroll, TextTable, paragraph};

/// More lines than this could not be told apart.
const CHARTED_PLAYERS: usize = 6;
const LOWEST_CHART: u16 = 8;
const TALLEST_CHART: u16 = 30;
const PAGE_WIDTH: u16 = 72;
const NARROWEST_BOARD: u16 = 36;

/// For a player who has finished, or who came late.
pub fn draw_standings(canvas: &mut Canvas, running: &MatchView, me: PlayerId, buttons: &[Button]) {
    let dialog = Dialog::full(canvas);
    dialog.draw(canvas, &together::title(running.mode, running.kind), None, buttons);
    let area = dialog.inside.centered_horizontally(Constraint::Length(PAGE_WIDTH));
    let headline = together::going_on(running, me, canvas.now.instant);
    let rest = paragraph::draw(canvas, area, Role::Accent, &headline);
    draw_scores(canvas, paragraph::below(rest, 1), running, me);
}

pub fn draw(
    canvas: &mut Canvas,
    view: &RoomView,
    ended: &Match,
    scroll: &Scroll,
    buttons: &[Button],
) {
    let field = ended.field(view.me);
    let board_width = (2 * ended.layout.size().width() as u16).max(NARROWEST_BOARD);
    let (dialog, side) = match field {
        Some(_) => Dialog::with_side(canvas, PAGE_WIDTH, board_width),
        None => (Dialog::full(canvas), None),
    };
    dialog.draw(canvas, &together::title(ended.mode, ended.kind), None, buttons);
    if let Some((side, field)) = side.zip(field) {
        let area = side.draw_box(canvas, &t!("label-board"));
        let hits =
            field.hit_mines.iter().map(|&mine| Highlight::marked(mine, Role::Mine, Glyph::Mine));
        preview::draw_game(canvas, area, &field.game, hits.collect());
    }

    let next = [together::next_match(view), together::waiting(view, &canvas.key(Action::Open))];
    scroll.draw(canvas, dialog.inside, |canvas, page| {
        let mut rest = paragraph::draw(canvas, page, Role::Accent, &together::outcome(ended));
        rest = paragraph::draw(canvas, rest, Role::Screen, &next.join(&t!("sentence-separator")));
        rest = paragraph::below(draw_table(canvas, paragraph::below(rest, 1), view, ended), 1);
        let height =
            dialog.inside.height.saturating_sub(rest.y - page.y).clamp(LOWEST_CHART, TALLEST_CHART);
        draw_chart(canvas, Rect { height, ..rest }, ended);
        paragraph::below(rest, height.into())
    });
}

/// Returns the rows that are left.
fn draw_table(canvas: &mut Canvas, area: Rect, view: &RoomView, ended: &Match) -> Rect {
    let mut rows = Vec::new();
    for score in ended.scores() {
        let in_the_room = view.players.iter().find(|player| player.id == score.player.id);
        let own_figure = match ended.mode {
            MatchMode::Race => numbers::or_dash(score.won.then(|| numbers::time(score.time_ms))),
            MatchMode::Coop => score.flags.to_string(),
        };
        rows.push(vec![
            together::who(&score.player, view.me),
            together::progress(&score, ended.mode, ended.kind),
            own_figure,
            score.mines_hit.to_string(),
            in_the_room.unwrap_or(&score.player).wins.to_string(),
        ]);
    }
    let [progress, own] = match ended.mode {
        MatchMode::Race => [t!("label-cleared"), t!("label-time")],
        MatchMode::Coop => [t!("label-opened"), t!("label-flags")],
    };
    let headings =
        vec![t!("label-player"), progress, own, t!("label-mines-hit"), t!("label-matches-won")];
    let rest = paragraph::below(area, rows.len() + 1);
    TextTable { headings, word_columns: &[0], dispensable: &[4, 3] }.draw(canvas, area, rows);
    rest
}

/// Seconds and percentages. A share stands still from one move to the next, and until `end_ms`.
fn staircase(progress: &[(u64, usize)], end_ms: u64, ended: &Match) -> Vec<(f64, f64)> {
    let safe_cells = ended.kind.rules.safe_cells() as f64;
    let end = progress.last().map(|&(_, opened)| (end_ms, opened));
    let mut points: Vec<(f64, f64)> = Vec::new();
    for &(ms, opened) in progress.iter().chain(&end) {
        let seconds = ms as f64 / 1000.0;
        points.extend(points.last().map(|&(_, share)| (seconds, share)));
        points.push((seconds, 100.0 * opened as f64 / safe_cells));
    }
    points
}

fn draw_chart(canvas: &mut Canvas, area: Rect, ended: &Match) {
    let scores = ended.scores();
    let length_ms = scores.iter().map(|score| score.time_ms).max().unwrap_or(0);
    let mut lines = Vec::new();
    if ended.mode == MatchMode::Coop {
        let points = staircase(&ended.team_progress(), length_ms, ended);
        lines.push((t!("room-team"), Role::Accent, points));
    }
    for score in scores.iter().take(CHARTED_PLAYERS) {
        let points = staircase(ended.progress(score.player.id), score.time_ms, ended);
        lines.push((score.player.name.as_str().to_owned(), colour(&score.player), points));
    }
    let mut legend = Line::from(canvas.span(Role::Good, t!("room-chart")));
    for (name, role, _) in &lines {
        legend += canvas.span(*role, format!("  ━ {name}"));
    }
    canvas.line(area, 0, legend);

    let area = paragraph::below(area, 1);
    let x = Axis::level([0.0, length_ms.max(1000) as f64 / 1000.0], area, |seconds| {
        t!("room-seconds", seconds = numbers::plain(seconds))
    });
    let y = Axis::upright([0.0, 100.0], area, |share| format!("{share:.0}%"));
    // The best is drawn last, so that it lies on top.
    let series =
        lines.iter().rev().map(|(_, role, points)| Series { points, role: *role, is_line: true });
    chart::draw(canvas, area, &x, &y, &Vec::from_iter(series));
}
