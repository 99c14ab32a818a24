//! The row above a review: its controls, its timeline and its clock.

use minesweeper::solver::Grade;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::coach::Summary;
use crate::session::Playback;
use crate::settings::{Action, Role};
use crate::text::numbers;
use crate::ui::framework::{Canvas, Target};

/// From the slowest pace to the fastest.
const PACE_BARS: [&str; 6] = ["▁", "▂", "▃", "▄", "▅", "▆"];

/// What happened in one column's share of the game.
#[derive(Clone, Copy, Default)]
struct Slice {
    moves: usize,
    worst: Option<Grade>,
    /// The step that ends a long pause that the slice lies in.
    pause_until: Option<usize>,
}

fn slices(playback: &Playback, summary: Option<&Summary>, len: usize) -> Vec<Slice> {
    let mut slices = vec![Slice::default(); len];
    let Some(summary) = summary else { return slices };
    for (step, grade) in summary.grades() {
        let slice = &mut slices[column(playback, step, len)];
        slice.moves += 1;
        slice.worst = slice.worst.max(Some(grade));
    }
    for pause in summary.long_pauses() {
        let end = column(playback, pause.step, len);
        let start = (column(playback, pause.step - 1, len) + 1).min(end);
        for slice in &mut slices[start..end] {
            slice.pause_until = Some(pause.step);
        }
    }
    slices
}

fn column(playback: &Playback, step: usize, len: usize) -> usize {
    (playback.share_of(step) * (len - 1) as f64).round() as usize
}

pub fn draw(canvas: &mut Canvas, area: Rect, playback: &Playback, summary: Option<&Summary>) {
    let speed = format!("{}x", playback.speed());
    let mut x = area.x + 1;
    for (role, text, action) in [
        (Role::Accent, "‹ ", Action::Left),
        (Role::Accent, "› ", Action::Right),
        (Role::Muted, "- ", Action::Down),
        (Role::Screen, &speed, Action::Up),
        (Role::Muted, " +  ", Action::Up),
    ] {
        x = canvas.button(area, x, canvas.span(role, text), Target::Action(action));
    }
    let clock = format!("  {} ", numbers::clock(playback.time_ms()));
    let len = usize::from(area.right().saturating_sub(x + clock.len() as u16));
    canvas.line(area, 0, Line::from(clock).right_aligned());
    if len < 2 {
        return;
    }

    let slices = slices(playback, summary, len);
    let most_moves = slices.iter().map(|slice| slice.moves).max().unwrap_or(0).max(1);
    let here = column(playback, playback.step_index(), len);
    for (offset, slice) in slices.into_iter().enumerate() {
        let bar = PACE_BARS[(slice.moves * (PACE_BARS.len() - 1)).div_ceil(most_moves)];
        let (role, symbol) = match slice.worst {
            Some(Grade::NeedlessGuess | Grade::Blunder) => (Role::Bad, "!"),
            Some(Grade::ForcedGuess) => (Role::Accent, "?"),
            _ if slice.pause_until.is_some() => (Role::Screen, "."),
            _ if offset <= here => (Role::Accent, bar),
            _ => (Role::Border, bar),
        };
        let mark = canvas.span(if offset == here { Role::Selected } else { role }, symbol);
        let index =
            slice.pause_until.unwrap_or_else(|| playback.step_at(offset as f64 / (len - 1) as f64));
        x = canvas.button(area, x, mark, Target::Slider { index });
    }
}
