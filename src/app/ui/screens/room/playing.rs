//! The board of a match, with how the others are doing beside it.

use std::time::Instant;

use minesweeper::Cell;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::state::RoomScreen;
use crate::room::{MatchMode, MatchView, Player, PlayerId, RoomView};
use crate::settings::Role;
use crate::text::{describe, t, together};
use crate::ui::framework::{Button, Canvas};
use crate::ui::screens::shared::match_board;
use crate::ui::widgets::{Message, bars, pairs, paragraph};

/// Players take the colours of the first numbers in turn.
const COLOURS: usize = 6;
/// The players that are named under a board which has no panel.
const NAMED_IN_A_LINE: usize = 3;
/// How long the screen says who hit a mine in co-op.
const HIT_NEWS_MS: u64 = 6000;

pub fn colour(player: &Player) -> Role {
    Role::NUMBERS[player.id.0 % COLOURS]
}

pub fn draw(canvas: &mut Canvas, screen: &RoomScreen, view: &RoomView, buttons: &[Button]) {
    let board = &screen.board;
    let Some(running) = &view.running else {
        board.draw_frame(canvas, &together::title(view.mode, view.kind));
        match_board::draw_countdown(canvas, board, view.kind.rules, view.starts_at);
        return board.draw_footer(canvas, &[], buttons);
    };
    board.draw_frame(canvas, &together::board_title(running, view.me));
    match_board::draw(canvas, board, running);
    if running.mode == MatchMode::Coop {
        let others = running
            .scores
            .iter()
            .filter(|score| score.player.id != running.shown && score.player.is_present);
        let cursors: Vec<(Cell, char, Role)> = others
            .map(|score| (score.cursor, score.player.letter, colour(&score.player)))
            .collect();
        board.draw_other_cursors(canvas, &cursors);
    }
    let mut messages = if running.is_playing(view.me) {
        news(running, view.me, canvas.now.instant)
    } else {
        vec![Message::new(Role::Accent, together::going_on(running, view.me, canvas.now.instant))]
    };
    match board.geometry().panel {
        Some(area) => draw_scores(canvas, area, running, view.me),
        None if messages.is_empty() => {
            let mut parts = Vec::new();
            for score in running.scores.iter().take(NAMED_IN_A_LINE) {
                let progress = together::progress_or_state(score, running, canvas.now.instant);
                parts.push(format!("{} {progress}", score.player.name.as_str()));
            }
            messages.push(Message::muted(parts.join("  ")));
        }
        None => {}
    }
    // A screen whose line breaks stays as it is, so the way back can still be read from it.
    let has_room = messages.is_empty() && board.geometry().message.height > 1;
    if let Some(line) = screen.seat.private_line().filter(|_| has_room) {
        messages.push(Message::muted(t!("room-private-line", line)));
    }
    board.draw_footer(canvas, &messages, buttons);
}

/// What the player must know just now.
fn news(running: &MatchView, me: PlayerId, now: Instant) -> Vec<Message> {
    let clock_ms = running.clock_ms(now);
    let seconds_until = |ms: u64| ms.saturating_sub(clock_ms).div_ceil(1000);
    let mut messages = Vec::from_iter(match_board::freeze(running, now));
    if let Some((limit_ms, first)) = running.limit_ms.zip(running.scores.first()) {
        let name = first.player.name.as_str();
        let seconds = seconds_until(limit_ms);
        messages.push(Message::new(Role::Accent, t!("room-first-finished", name, seconds)));
    }
    let hit = running.last_hit.filter(|&(_, hit_ms)| clock_ms < hit_ms + HIT_NEWS_MS);
    if let Some(hit) = hit.and_then(|(player, _)| running.score(player)) {
        let text = if hit.player.id == me {
            t!("room-you-hit", lives = running.lives)
        } else {
            t!("room-hit", name = hit.player.name.as_str(), lives = running.lives)
        };
        messages.push(Message::new(Role::Bad, text));
    }
    let away = running.scores.iter().find(|score| score.is_away());
    if let Some(away) = away.filter(|_| messages.is_empty()) {
        messages.push(Message::muted(t!("room-is-away", name = away.player.name.as_str())));
    }
    messages
}

struct ScoreRow {
    name: String,
    figure: String,
    opened: usize,
    role: Role,
}

/// How far each player is, with a bar where there is room. Of many players, the page is that of
/// the one whose board is shown.
fn draw_scores(canvas: &mut Canvas, mut area: Rect, running: &MatchView, me: PlayerId) {
    let has_bars = 2 * (running.scores.len() + 1) <= area.height.into();
    let draw_row = |canvas: &mut Canvas, area: Rect, row: ScoreRow| {
        let ScoreRow { name, figure, opened, role } = row;
        let name_width = area.width.saturating_sub(figure.width() as u16 + 1);
        canvas.line(Rect { width: name_width, ..area }, 0, canvas.span(role, name));
        let rest = pairs::draw(canvas, area, &[(String::new(), figure)]);
        if has_bars {
            let share = opened as f64 / running.kind.rules.safe_cells() as f64;
            bars::draw_share(canvas, rest, share, role);
        }
        paragraph::below(rest, has_bars.into())
    };

    if running.mode == MatchMode::Coop {
        let opened = running.game.opened();
        let figure = describe::cleared(opened, running.kind.rules);
        let team = ScoreRow { name: t!("room-team"), figure, opened, role: Role::Accent };
        area = draw_row(canvas, area, team);
    }
    let page = usize::from(area.height).max(1);
    let place = running.scores.iter().position(|score| score.player.id == running.shown);
    for score in running.scores.iter().skip(place.unwrap_or(0) / page * page).take(page) {
        let role = if score.player.is_present { colour(&score.player) } else { Role::Muted };
        let mut name = together::who(&score.player, me);
        if running.mode == MatchMode::Coop && score.player.id != me {
            name = format!("{name} [{}]", score.player.letter);
        }
        if score.player.id == running.shown && !running.is_playing(me) {
            name = format!("› {name}");
        }
        let figure = together::progress_or_state(score, running, canvas.now.instant);
        area = draw_row(canvas, area, ScoreRow { name, figure, opened: score.opened, role });
    }
}
