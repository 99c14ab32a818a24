//! Drawing the playing screen.

use minesweeper::State;
use minesweeper::generate::Guesses;
use ratatui::text::Line;

use super::header;
use super::state::PlayScreen;
use crate::session::{Origin, Purpose, Round, Session};
use crate::settings::{Action, Role};
use crate::text::describe::{self, Pair};
use crate::text::{numbers, t};
use crate::tui::board::GameFaces;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::footer::{Button, Message};
use crate::tui::widgets::pairs;

pub(super) fn draw(screen: &PlayScreen, canvas: &mut Canvas) {
    let round = canvas.session.round();
    let geometry = screen.board.geometry();
    let mut faces = GameFaces::new(round.game(), round.shows_mines(), canvas.settings);
    // An explanation speaks of the true numbers.
    let is_explaining = screen.ending.is_some() || screen.hint.is_shown();
    faces.counts_down = canvas.settings.count_down && !is_explaining;
    screen.board.draw_frame(canvas, &describe::board(round.entry().kind, round.entry().origin));
    if screen.is_paused {
        let line = Line::from(canvas.span(Role::Accent, t!("paused"))).centered();
        canvas.line(geometry.board, usize::from(geometry.board.height.saturating_sub(1)) / 2, line);
    } else {
        screen.board.draw_cells(canvas, &faces);
    }
    header::draw(screen, canvas);
    if let Some(area) = geometry.panel {
        pairs::draw(canvas, area, &panel(screen, round));
    }
    let messages = messages(screen, canvas, &faces);
    screen.board.draw_footer(canvas, &messages, &buttons(screen, canvas.session));
}

fn panel(screen: &PlayScreen, round: &Round) -> Vec<Pair> {
    let game = round.game();
    let cleared = game.opened() as u64 * 100 / (game.size().area() - game.mines()) as u64;
    let mut pairs = vec![(t!("label-cleared"), format!("{cleared}%"))];
    if round.entry().origin != Origin::Given {
        let records = screen.records.get();
        let best = records.and_then(|records| records.bests.time_ms);
        pairs.push((t!("label-best"), numbers::or_dash(best.map(numbers::time))));
        pairs.push((t!("label-streak"), records.map_or(0, |records| records.streak).to_string()));
    }
    if round.entry().kind.guesses != Guesses::Luck {
        pairs.push((t!("label-saved-guesses"), round.entry().saved_guesses.to_string()));
    }
    if round.entry().hints > 0 {
        pairs.push(Pair::default());
        pairs.push((t!("label-hints"), round.entry().hints.to_string()));
    }
    pairs
}

fn messages(screen: &PlayScreen, canvas: &Canvas, faces: &GameFaces) -> Vec<Message> {
    if let Some(ending) = &screen.ending {
        return ending.messages(canvas.session.round());
    }
    if canvas.notice.is_some() {
        return Vec::new();
    }
    let status = if screen.is_paused {
        Message::muted(t!("paused-help"))
    } else if screen.preparing.is_pending() && canvas.session.round().game().layout().is_none() {
        Message::muted(t!("dealing"))
    } else if let Some(autoplay) = &screen.autoplay {
        Message::muted(if autoplay.is_stuck() { t!("hint-none") } else { t!("autoplaying") })
    } else if screen.hint.is_shown() {
        return screen.hint.messages(canvas);
    } else if screen.board.odds.is_shown() {
        return screen.board.odds_messages(canvas, faces);
    } else {
        return quiet_message(screen, canvas).into_iter().collect();
    };
    vec![status]
}

/// What is worth saying when nothing is going on.
fn quiet_message(screen: &PlayScreen, canvas: &Canvas) -> Option<Message> {
    let game = canvas.session.round().game();
    if canvas.session.can_bring_back() {
        return Some(Message::muted(t!("undo-restart", key = canvas.key(Action::Undo))));
    }
    if let Some(ruling) = describe::ruling(canvas.session.round()) {
        return Some(Message::new(Role::Accent, ruling));
    }
    if let Some(view) = screen.board.view_message() {
        return Some(view);
    }
    // With one row, a greeting would take the place of the key bar.
    if screen.board.geometry().message.height <= 1 {
        None
    } else if game.start().is_some() {
        Some(Message::muted(t!("start-first")))
    } else if game.layout().is_none() {
        Some(Message::muted(t!("welcome", key = canvas.key(Action::Help))))
    } else {
        None
    }
}

fn buttons(screen: &PlayScreen, session: &Session) -> Vec<Button> {
    let round = session.round();
    let state = round.game().state();
    let is_side_game = session.purpose() == Purpose::SideGame;
    let mut buttons = Vec::new();
    if !state.is_over() {
        buttons.extend([
            (Action::Open, t!("bar-open")),
            (Action::Flag, t!("bar-flag")),
            (Action::Restart, t!("bar-restart")),
            screen.hint.button(),
            (Action::Pause, t!("bar-pause")),
            (Action::Undo, t!("bar-undo")),
            (Action::Odds, t!("bar-odds")),
            (Action::FlagMode, t!("bar-flag-mode")),
        ]);
    } else {
        buttons.push((Action::Restart, if is_side_game { t!("bar-retry") } else { t!("bar-new") }));
        if state == State::Lost {
            buttons.push((Action::Undo, t!("bar-undo")));
        }
        if state == State::Lost && !is_side_game {
            buttons.push((Action::Hint, t!("bar-why")));
        }
        if !is_side_game {
            buttons.push((Action::Review, t!("bar-review")));
        }
        if state == State::Lost && !round.shows_mines() {
            buttons.push((Action::ShowMines, t!("bar-mines")));
        }
        if !is_side_game {
            buttons.extend([(Action::Retry, t!("bar-retry")), (Action::Share, t!("bar-share"))]);
        }
    }
    buttons.push((Action::Menu, if is_side_game { t!("bar-back") } else { t!("bar-menu") }));
    buttons.extend([(Action::Help, t!("bar-help")), (Action::Quit, t!("bar-quit"))]);
    buttons
}
