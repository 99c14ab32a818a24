//! The row above the board: the mine counter, the flag mode's switch, the face and the clock.

use minesweeper::State;
use ratatui::layout::Margin;

use super::state::PlayScreen;
use crate::settings::{Action, Glyph, Role};
use crate::text::{numbers, t};
use crate::ui::framework::{Canvas, Target};

/// A narrower header loses its padding and its badge.
const WIDE: u16 = 40;

pub(super) fn draw(screen: &PlayScreen, canvas: &mut Canvas) {
    let round = screen.session.round();
    let game = round.game();
    let whole = screen.board.geometry().header;
    let is_wide = whole.width >= WIDE;
    let area = whole.inner(Margin::new(is_wide.into(), 0));

    let mines = if game.state() == State::Won { 0 } else { game.mines_left() };
    let flag = canvas.span(Role::Bad, format!("{} ", canvas.theme.glyph(Glyph::Flag)));
    let counter = flag + canvas.span(Role::Screen, format!("{mines:<3} "));
    let mode = if screen.board.is_in_flag_mode() {
        canvas.span(Role::Selected, format!("[{}]", t!("mode-flag")))
    } else {
        canvas.span(Role::Muted, format!("[{}]", t!("mode-open")))
    };
    let after_mode = canvas.button(area, area.x, counter + mode, Target::Action(Action::FlagMode));

    let face = match game.state() {
        State::Won => "B)",
        State::Lost => "X(",
        _ if screen.is_paused => "-_-",
        _ if screen.board.is_pressed() => ":o",
        _ => ":)",
    };
    let face = if is_wide { format!("{face:^6}") } else { face.to_owned() };
    let x = (area.x + area.width.saturating_sub(face.len() as u16) / 2).max(after_mode + 1);
    canvas.button(area, x, canvas.span(Role::Selected, face), Target::Action(Action::Restart));

    let has_figures = canvas.player.sees_figures(canvas.settings);
    let time = if game.state().is_over() && has_figures {
        numbers::time(game.time_ms())
    } else if game.state().is_over() {
        numbers::in_seconds(game.time_ms())
    } else if canvas.settings.hide_clock {
        String::new()
    } else {
        numbers::clock(round.clock().ms(canvas.now.instant))
    };
    // Somebody who has never won has no records that practice could be set apart from.
    let knows_records = has_figures || canvas.player.experience.has_won;
    let has_badge = !round.verdict().is_ranked() && is_wide && knows_records;
    let badge = if has_badge { t!("practice") + "  " } else { String::new() };
    let right = canvas.span(Role::Accent, badge) + canvas.span(Role::Screen, time);
    canvas.line(area, 0, right.right_aligned());
}
