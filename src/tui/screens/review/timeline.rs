//! The row above a review: its controls, its timeline and its clock.

use minesweeper::solver::Grade;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::coach::Summary;
use crate::session::Playback;
use crate::settings::{Action, Role};
use crate::text::numbers;
use crate::tui::canvas::{Canvas, Target};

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

    let last = (len - 1) as f64;
    let column = |step| (playback.share_of(step) * last).round() as usize;
    let mut worst = vec![Grade::Proved; len];
    for (step, grade) in summary.into_iter().flat_map(Summary::grades) {
        worst[column(step)] = grade.max(worst[column(step)]);
    }
    let here = column(playback.step_index());
    for (offset, grade) in worst.into_iter().enumerate() {
        let (role, symbol) = match grade {
            Grade::Proved if offset <= here => (Role::Accent, "━"),
            Grade::Proved => (Role::Border, "─"),
            Grade::ForcedGuess => (Role::Accent, "?"),
            Grade::NeedlessGuess | Grade::Blunder => (Role::Bad, "!"),
        };
        let mark = canvas.span(if offset == here { Role::Selected } else { role }, symbol);
        let index = playback.step_at(offset as f64 / last);
        x = canvas.button(area, x, mark, Target::Slider { index });
    }
}
