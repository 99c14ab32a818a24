//! Drawing the playing screen.

use minesweeper::State;
use ratatui::text::Line;

use super::state::{PlayMode, PlayScreen};
use super::{header, panel};
use crate::settings::{Action, Role};
use crate::text::{describe, names, t};
use crate::ui::board::{GameFaces, Overlay, Walk};
use crate::ui::framework::Canvas;
use crate::ui::widgets::{Message, meanings, pairs, paragraph};

/// From this width on, the greeting has room to say how to move.
const WIDE_WELCOME: u16 = 80;

pub(super) fn draw(screen: &PlayScreen, canvas: &mut Canvas) {
    let round = screen.session.round();
    let geometry = screen.board.geometry();
    let mut faces = GameFaces::new(round.game(), round.shows_mines(), canvas.settings);
    // An explanation speaks of the true numbers.
    let is_explaining = screen.ending.is_some() || screen.hint.is_shown();
    faces.counts_down = canvas.settings.count_down && !is_explaining;
    let mut title = describe::board(round.setup().kind, round.setup().origin());
    if screen.ghost_race().is_some() {
        title = t!("race-title", board = title);
    } else if screen.habit_drill().is_some() {
        title = t!("habit-title", board = describe::boards(round.setup().kind.rules));
    }
    screen.board.draw_frame(canvas, &title);
    if screen.is_paused {
        let line = Line::from(canvas.span(Role::Accent, t!("paused"))).centered();
        canvas.line(geometry.board, usize::from(geometry.board.height.saturating_sub(1)) / 2, line);
    } else {
        screen.board.draw_cells(canvas, &faces, &overlay(screen));
    }
    header::draw(screen, canvas);
    if let Some(mut area) = geometry.panel {
        // A board that has given up its border has its title here.
        if geometry.border.is_none() {
            area = paragraph::draw(canvas, area, Role::Screen, &title);
        }
        let figures = panel::pairs(screen, canvas);
        let rest = pairs::draw(canvas, area, &figures);
        if let Some(ending) = screen.ending.as_ref().filter(|_| !screen.is_lesson()) {
            let in_the_result = ending.result_pairs();
            meanings::draw(canvas, rest, &[in_the_result, figures].concat());
        }
    }
    let messages = messages(screen, canvas, &faces);
    screen.board.draw_footer(canvas, &messages, screen.commands().buttons());
}

fn overlay(screen: &PlayScreen) -> Overlay<'_> {
    let game = screen.session.round().game();
    let mut highlights = match (&screen.ending, &screen.autoplay) {
        (Some(ending), _) => ending.highlights(),
        (None, Some(autoplay)) => autoplay.highlights(),
        (None, None) => screen.hint.highlights(),
    };
    if let Some(drill) = screen.habit_drill() {
        highlights.extend(drill.highlights(game));
    }
    // A proof marks its goal itself, and the cursor would only hide that mark.
    let is_on_goal = screen.hint.walk().and_then(Walk::goal) == Some(screen.board.cursor());
    Overlay {
        has_cursor: game.state() != State::Won && !is_on_goal,
        highlights,
        odds: screen.odds.analysis().filter(|_| !screen.hint.is_shown()),
        pencil: Some(&screen.session.round().pencil),
        ..Overlay::default()
    }
}

fn messages(screen: &PlayScreen, canvas: &Canvas, faces: &GameFaces) -> Vec<Message> {
    let round = screen.session.round();
    let of_the_mode = match &screen.mode {
        PlayMode::GhostRace(race) => race.messages(round, canvas.now.instant),
        PlayMode::Habit(drill) => drill.messages(round),
        PlayMode::Own | PlayMode::TakeOver | PlayMode::Lesson(_) => Vec::new(),
    };
    if let Some(ending) = &screen.ending {
        if screen.is_lesson() {
            return ending.lesson_messages(round, canvas.key(Action::Undo));
        }
        let mut messages = [ending.messages(round, canvas.now.today), of_the_mode].concat();
        // Whoever has only switched the figures off needs no guidance.
        let is_new = !ending.has_figures && !canvas.player.experience.has_use_for_figures;
        if is_new && screen.is_own_game() && messages.len() == 1 {
            messages.push(Message::new(Role::Accent, ending.next_thing(round, canvas)));
        }
        let geometry = screen.board.geometry();
        // Without a panel its figures go here, if the key bar can stay.
        if geometry.panel.is_none() && usize::from(geometry.message.height) > messages.len() + 2 {
            let pairs = [ending.comparison(round), ending.pairs()].concat();
            messages
                .extend((!pairs.is_empty()).then(|| Message::muted(describe::in_a_line(&pairs))));
        }
        return messages;
    }
    if canvas.notice.is_some() {
        return Vec::new();
    }
    let status = if screen.is_paused {
        Message::muted(t!("paused-help"))
    } else if screen.preparing.is_pending() && screen.session.round().game().layout().is_none() {
        Message::muted(t!("dealing"))
    } else if let Some(autoplay) = &screen.autoplay {
        Message::muted(if autoplay.is_stuck() { t!("hint-none") } else { t!("autoplaying") })
    } else if screen.hint.is_shown() {
        return screen.hint.messages(canvas);
    } else if screen.odds.is_shown() {
        return screen.board.odds_messages(canvas, faces, screen.odds.analysis());
    } else if !of_the_mode.is_empty() {
        return of_the_mode;
    } else {
        return quiet_message(screen, canvas).into_iter().collect();
    };
    vec![status]
}

/// What is worth saying when nothing is going on.
fn quiet_message(screen: &PlayScreen, canvas: &Canvas) -> Option<Message> {
    let game = screen.session.round().game();
    if screen.session.can_bring_back() {
        return Some(Message::muted(t!("undo-restart", key = canvas.key(Action::Undo))));
    }
    if let Some(ruling) = describe::ruling(screen.session.round()) {
        return Some(Message::new(Role::Accent, ruling));
    }
    if let Some(view) = screen.board.view_message() {
        return Some(view);
    }
    // With one row, a greeting would take the place of the key bar.
    if screen.board.geometry().message.height <= 1 {
        None
    } else if game.opened() == 0 && !game.size().shape().is_classic() {
        Some(Message::muted(names::touching(game.size().shape())))
    } else if game.start().is_some() {
        Some(Message::muted(t!("start-first")))
    } else if game.layout().is_none() && !screen.is_own_game() {
        Some(Message::muted(t!("first-cell")))
    } else if let (None, Some(wins)) = (game.layout(), screen.records.wins_under_other_rule()) {
        Some(Message::muted(t!("other-first-click", wins, key = canvas.key(Action::Boards))))
    } else if game.layout().is_none() && screen.offers_lessons {
        Some(welcome(canvas))
    } else {
        None
    }
}

fn welcome(canvas: &Canvas) -> Message {
    let key = canvas.key(Action::Lesson);
    Message::ordinary(if canvas.area().width < WIDE_WELCOME {
        t!("welcome", key)
    } else {
        t!("welcome-wide", key, open = canvas.key(Action::Open))
    })
}
