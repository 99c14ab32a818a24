//! The results of a match: its standings, any player's board, and a chart of who led when.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::playing::colour;
use super::state::RoomScreen;
use crate::room::{Match, MatchMode, PlayerId, RoomView};
use crate::settings::{Action, Glyph, Role};
use crate::text::{numbers, t, together};
use crate::ui::board::Highlight;
use crate::ui::framework::{Button, Canvas};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::chart::{self, Axis, Series};
use crate::ui::widgets::{Dialog, TextTable, paragraph};

/// More lines than this could not be told apart.
const CHARTED_PLAYERS: usize = 6;
const LOWEST_CHART: u16 = 8;
const TALLEST_CHART: u16 = 30;
const PAGE_WIDTH: u16 = 72;
const NARROWEST_BOARD: u16 = 36;
const NARROWEST_TABLE: u16 = 40;
const LOWEST_TABLE: u16 = 3;
const COLUMN_GAP: u16 = 3;

pub fn draw(
    canvas: &mut Canvas,
    screen: &RoomScreen,
    view: &RoomView,
    ended: &Match,
    buttons: &[Button],
) {
    if view.is_saving {
        let title = together::title(ended.mode, ended.kind);
        return Dialog::full(canvas).draw(canvas, &title, None, buttons);
    }
    let chosen = screen.chosen_player(ended, view.me);
    let size = ended.layout.size();
    let board_width = 2 * size.width() as u16 + u16::from(size.shape().staggers_rows());
    let (dialog, side) = Dialog::with_side(canvas, PAGE_WIDTH, board_width.max(NARROWEST_BOARD));
    let has_board_beside = dialog.inside.width >= NARROWEST_TABLE + COLUMN_GAP + board_width;
    let mut buttons = buttons.to_vec();
    if side.is_none() && !has_board_beside {
        let label = if screen.prefers_chart { t!("bar-board") } else { t!("bar-show-chart") };
        buttons.insert(buttons.len().min(3), (Action::Right, label));
    }
    dialog.draw(canvas, &together::title(ended.mode, ended.kind), None, &buttons);

    let waiting = together::waiting(view, &canvas.key(Action::Open), canvas.now.instant);
    let next = [together::next_match(view), waiting].join(&t!("sentence-separator"));
    let mut rest = paragraph::draw(canvas, dialog.inside, Role::Accent, &together::outcome(ended));
    rest = paragraph::draw(canvas, rest, Role::Screen, &next);
    if let Some(side) = side {
        let area = side.draw_box(canvas, &t!("label-board"));
        draw_board(canvas, area, ended, chosen);
        rest = paragraph::below(rest, 1);
    } else if has_board_beside {
        let widths = [Constraint::Fill(1), Constraint::Length(board_width)];
        let columns = Layout::horizontal(widths).spacing(COLUMN_GAP);
        let [left, right] = paragraph::below(rest, 1).layout(&columns);
        draw_board(
            canvas,
            Rect { height: right.height.min(size.height() as u16), ..right },
            ended,
            chosen,
        );
        rest = left;
    } else if !screen.prefers_chart {
        let height = rest.height.saturating_sub(size.height() as u16).max(LOWEST_TABLE);
        let rows =
            draw_table(canvas, Rect { height, ..rest }.intersection(rest), view, ended, chosen);
        return draw_board(canvas, paragraph::below(rest, rows), ended, chosen);
    }
    let height = rest.height.saturating_sub(LOWEST_CHART + 1).max(LOWEST_TABLE);
    let rows = draw_table(canvas, Rect { height, ..rest }.intersection(rest), view, ended, chosen);
    rest = paragraph::below(rest, rows + 1);
    draw_chart(canvas, Rect { height: rest.height.min(TALLEST_CHART), ..rest }, ended);
}

fn draw_board(canvas: &mut Canvas, area: Rect, ended: &Match, player: PlayerId) {
    let Some(field) = ended.field(player) else { return };
    let hits = field.hit_mines.iter().map(|&mine| Highlight::marked(mine, Role::Mine, Glyph::Mine));
    preview::draw_game(canvas, area, &field.game, hits.collect());
}

/// Draws the page of the standings that has the chosen player, and returns the rows that it takes.
fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    view: &RoomView,
    ended: &Match,
    chosen: PlayerId,
) -> usize {
    let scores = ended.scores();
    let mut rows = Vec::new();
    for score in &scores {
        let in_the_room = view.players.iter().find(|player| player.id == score.player.id);
        let own_figure = match ended.mode {
            MatchMode::Race => numbers::or_dash(score.won.then(|| numbers::time(score.time_ms))),
            MatchMode::Coop => score.flags.to_string(),
        };
        rows.push(vec![
            together::who(&score.player, view.me),
            together::progress(score, ended.mode, ended.kind),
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
    let place = scores.iter().position(|score| score.player.id == chosen).unwrap_or(0);
    let table = TextTable { headings, word_columns: &[0], dispensable: &[4, 3] };
    table.draw_page(canvas, area, rows.len(), place, |index| rows[index].clone().into());
    (rows.len() + 1).min(area.height.into())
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
