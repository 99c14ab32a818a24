//! Drawing the playing screen.

use minesweeper::State;
use ratatui::text::Line;

use super::ending::Ending;
use super::state::PlayScreen;
use super::{header, panel};
use crate::session::{Purpose, Round, Session};
use crate::settings::{Action, Role};
use crate::text::{describe, t};
use crate::ui::board::GameFaces;
use crate::ui::framework::Canvas;
use crate::ui::widgets::footer::{Button, Message};
use crate::ui::widgets::{pairs, paragraph};

pub(super) fn draw(screen: &PlayScreen, canvas: &mut Canvas) {
    let round = canvas.session.round();
    let geometry = screen.board.geometry();
    let mut faces = GameFaces::new(round.game(), round.shows_mines(), canvas.settings);
    // An explanation speaks of the true numbers.
    let is_explaining = screen.ending.is_some() || screen.hint.is_shown();
    faces.counts_down = canvas.settings.count_down && !is_explaining;
    let mut title = describe::board(round.entry().kind, round.entry().origin);
    if let Some(race) = &screen.race {
        title = t!("race-title", board = title);
        race.draw_board(canvas, screen.is_paused);
    }
    screen.board.draw_frame(canvas, &title);
    if screen.is_paused {
        let line = Line::from(canvas.span(Role::Accent, t!("paused"))).centered();
        canvas.line(geometry.board, usize::from(geometry.board.height.saturating_sub(1)) / 2, line);
    } else {
        screen.board.draw_cells(canvas, &faces);
    }
    header::draw(screen, canvas);
    if let Some(mut area) = geometry.panel {
        // A board that has given up its border has its title here.
        if geometry.border.is_none() {
            area = paragraph::draw(canvas, area, Role::Screen, &title);
        }
        pairs::draw(canvas, area, &panel::pairs(screen, round));
    }
    let messages = messages(screen, canvas, &faces);
    screen.board.draw_footer(canvas, &messages, &buttons(screen, canvas.session));
}

fn messages(screen: &PlayScreen, canvas: &Canvas, faces: &GameFaces) -> Vec<Message> {
    let round = canvas.session.round();
    let race = screen.race.as_ref().map_or_else(Vec::new, |race| race.messages(round, canvas.now));
    if let Some(ending) = &screen.ending {
        if screen.is_lesson {
            return ending.plain_messages(round, canvas.key(Action::Undo));
        }
        let mut messages = [ending.messages(round), race].concat();
        let geometry = screen.board.geometry();
        // Without a panel its figures go here, if the key bar can stay.
        if geometry.panel.is_none() && usize::from(geometry.message.height) > messages.len() + 2 {
            messages.push(Message::muted(describe::in_a_line(
                &[ending.comparison(), ending.pairs(screen.records.is_newcomer)].concat(),
            )));
        }
        return messages;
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
    } else if !race.is_empty() {
        return race;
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
    } else if game.layout().is_none() && canvas.session.purpose() == Purpose::SideGame {
        Some(Message::muted(t!("first-cell")))
    } else if game.layout().is_none() && screen.records.is_newcomer {
        Some(Message::new(Role::Screen, t!("welcome", key = canvas.key(Action::Lesson))))
    } else {
        None
    }
}

fn buttons(screen: &PlayScreen, session: &Session) -> Vec<Button> {
    let is_side_game = session.purpose() == Purpose::SideGame;
    let mut buttons = match &screen.ending {
        None => buttons_in_play(screen),
        Some(_) if screen.is_lesson && session.round().game().state() == State::Won => {
            vec![(Action::Open, t!("bar-next"))]
        }
        Some(ending) => buttons_at_the_end(ending, session.round(), is_side_game),
    };
    let is_between_games = screen.ending.is_some() || !session.round().is_begun();
    if screen.records.is_newcomer && is_between_games && !is_side_game {
        buttons.insert(buttons.len().min(3), (Action::Lesson, t!("bar-lessons")));
    }
    buttons.push((Action::Menu, if is_side_game { t!("bar-back") } else { t!("bar-menu") }));
    buttons.extend([(Action::Help, t!("bar-help")), (Action::Quit, t!("bar-quit"))]);
    buttons
}

fn buttons_in_play(screen: &PlayScreen) -> Vec<Button> {
    let mut buttons = vec![(Action::Open, t!("bar-open")), (Action::Flag, t!("bar-flag"))];
    if screen.hint.technique().is_some() {
        buttons.extend([screen.hint.button(), (Action::Lesson, t!("bar-lesson"))]);
    } else {
        buttons.extend([(Action::Restart, t!("bar-restart")), screen.hint.button()]);
    }
    buttons.extend([
        (Action::Pause, t!("bar-pause")),
        (Action::Undo, t!("bar-undo")),
        (Action::Odds, t!("bar-odds")),
        (Action::FlagMode, t!("bar-flag-mode")),
    ]);
    buttons
}

fn buttons_at_the_end(ending: &Ending, round: &Round, is_side_game: bool) -> Vec<Button> {
    let is_lost = round.game().state() == State::Lost;
    let is_own = !is_side_game;
    let offers = [
        (is_own, Action::Restart, t!("bar-new")),
        (is_side_game, Action::Restart, t!("bar-retry")),
        (is_lost, Action::Undo, t!("bar-undo")),
        (is_own, Action::Review, t!("bar-review")),
        (ending.is_mistake(), Action::Hint, t!("bar-why")),
        (ending.is_mistake(), Action::Drill, t!("bar-drill")),
        (is_lost && !round.shows_mines(), Action::ShowMines, t!("bar-mines")),
        (is_own, Action::Retry, t!("bar-retry")),
        (is_own, Action::Share, t!("bar-share")),
        (is_own, Action::Race, t!("bar-race")),
        (is_own, Action::Ideal, t!("bar-ideal")),
    ];
    offers.into_iter().filter(|offer| offer.0).map(|(_, action, label)| (action, label)).collect()
}
