//! The board of a match, or of a club's daily: its countdown, its cells and its clock.

use std::time::{Duration, Instant};

use minesweeper::{Cell, Game, Rules, Size};
use ratatui::text::Line;

use crate::room::{MatchMode, MatchView};
use crate::settings::{Glyph, Role};
use crate::text::{numbers, t};
use crate::ui::board::{BoardPane, Face, Faces, GameFaces, Overlay};
use crate::ui::framework::Canvas;
use crate::ui::widgets::Message;

/// How long after a match its last keys may still be on their way.
pub const LATE_MOVES: Duration = Duration::from_millis(1500);
const WITH_CURSOR: Overlay = Overlay {
    has_cursor: true,
    highlights: Vec::new(),
    odds: None,
    pencil: None,
    lights_counted: false,
    lit: Vec::new(),
};

/// The game keeps a mine that was hit as a flag, but it is shown for what it is.
struct MatchFaces<'a> {
    game: GameFaces<'a>,
    hit_mines: &'a [Cell],
    is_frozen: bool,
}

impl Faces for MatchFaces<'_> {
    fn size(&self) -> Size {
        self.game.size()
    }

    fn face(&self, cell: Cell) -> Face {
        if self.is_frozen && self.hit_mines.last() == Some(&cell) {
            Face::Exploded
        } else if self.hit_mines.contains(&cell) {
            Face::Mine
        } else {
            self.game.face(cell)
        }
    }
}

/// The covered board, under the seconds that are left. Past them, it waits for the deal.
pub fn draw_countdown(
    canvas: &mut Canvas,
    board: &BoardPane,
    rules: Rules,
    starts_at: Option<Instant>,
) {
    let covered = Game::new(rules);
    board.draw_cells(canvas, &GameFaces::new(&covered, false, canvas.settings), &WITH_CURSOR);
    let left = starts_at.and_then(|due| due.checked_duration_since(canvas.now.instant));
    let text = match left.map(|left| left.as_millis().div_ceil(1000) as u64) {
        Some(seconds @ 1..) => t!("room-countdown", seconds),
        _ => t!("dealing"),
    };
    let line = Line::from(canvas.span(Role::Selected, format!("  {text}  "))).centered();
    canvas.line(board.geometry().header, 0, line);
}

/// The cells of the board that is shown, and the line above them.
pub fn draw(canvas: &mut Canvas, board: &BoardPane, running: &MatchView) {
    let score = running.score(running.shown);
    let finish_ms = score.filter(|score| score.won).map(|score| score.time_ms);
    let clock_ms = finish_ms.unwrap_or(running.clock_ms(canvas.now.instant));
    let is_frozen = score.is_some_and(|score| score.is_frozen(clock_ms));
    let game = GameFaces::new(&running.game, false, canvas.settings);
    board.draw_cells(
        canvas,
        &MatchFaces { game, hit_mines: &running.hit_mines, is_frozen },
        &WITH_CURSOR,
    );

    let area = board.geometry().header;
    let mut left = canvas.span(Role::Bad, format!(" {} ", canvas.theme.glyph(Glyph::Flag)))
        + canvas.span(Role::Screen, format!("{:<3} ", running.game.mines_left()));
    if board.is_in_flag_mode() {
        left += canvas.span(Role::Selected, format!("[{}]", t!("mode-flag")));
    }
    let lives = if running.mode == MatchMode::Coop {
        t!("room-lives", lives = running.lives)
    } else {
        String::new()
    };
    let clock = format!("{} ", numbers::clock(clock_ms));
    canvas.line(area, 0, left);
    canvas.line(area, 0, Line::from(canvas.span(Role::Accent, lives)).centered());
    canvas.line(area, 0, Line::from(canvas.span(Role::Screen, clock)).right_aligned());
}

/// How much of a freeze is left on the board that is shown.
fn frozen_ms(running: &MatchView, now: Instant) -> Option<u64> {
    let until_ms = running.score(running.shown)?.frozen_until_ms;
    until_ms.checked_sub(running.clock_ms(now)).filter(|&ms| ms > 0)
}

pub fn freeze(running: &MatchView, now: Instant) -> Option<Message> {
    let seconds = frozen_ms(running, now)?.div_ceil(1000);
    Some(Message::new(Role::Bad, t!("room-frozen", seconds)))
}

/// When the clock or a freeze next shows another second.
pub fn next_second(running: &MatchView, now: Instant) -> Instant {
    let of_freeze = frozen_ms(running, now).map_or(1000, |ms| ms % 1000 + 1);
    now + Duration::from_millis(of_freeze.min(1000 - running.clock_ms(now) % 1000))
}

/// When a countdown next shows another second, unless it has run out.
pub fn next_second_before(starts_at: Instant, now: Instant) -> Option<Instant> {
    let left_ms = starts_at.checked_duration_since(now)?.as_millis() as u64;
    Some(now + Duration::from_millis(left_ms % 1000 + 1))
}
