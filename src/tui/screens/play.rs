//! The playing screen.

use minesweeper::solver::{Grade, Hint, Reason, Verdict};
use minesweeper::{Cell, State};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::play::describe;
use crate::play::explain::{self, Pointing};
use crate::settings::Action;
use crate::settings::theme::{Glyph, Role};
use crate::settings::words::t;
use crate::store::{Group, Origin};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::geometry::Geometry;
use crate::tui::widgets::board::{self, Board, Highlight};
use crate::tui::widgets::footer::{self, Button, Message};

pub fn draw(canvas: &mut Canvas, app: &App) {
    let (table, round) = (&app.table, &app.table.round);
    let geometry = app.geometry(&round.game);
    board::surround(
        canvas,
        &geometry,
        &round.game,
        table.view,
        &describe::board(round.entry.board, round.entry.origin),
    );
    if table.is_paused {
        let line = Line::from(canvas.span(Role::Accent, t!("paused"))).centered();
        canvas.line(geometry.board, usize::from(geometry.board.height.saturating_sub(1)) / 2, line);
    } else {
        let board = Board {
            game: &round.game,
            theme: canvas.theme,
            geometry,
            view: table.view,
            cursor: Some(round.entry.cursor).filter(|_| round.game.state() != State::Won),
            pressed: app.pointer.pressed(),
            shows_mines: round.shows_mines(),
            dims_finished: app.settings().dim_finished,
            highlights: highlights(app),
            odds: app.aids.odds(),
            wave: table.wave.as_ref().map(|wave| (wave, app.now)),
        };
        canvas.render(geometry.board, &board);
    }
    header(canvas, app, geometry.header);
    geometry.panel.into_iter().for_each(|area| canvas.pairs(area, panel(app)));
    footer::draw(
        canvas,
        app,
        [geometry.message, geometry.keys],
        geometry.aside,
        messages(app, &geometry),
        &buttons(app),
    );
}

/// The mine counter, the flag mode's switch, the face, the Practice badge and the clock.
fn header(canvas: &mut Canvas, app: &App, area: Rect) {
    let (round, is_wide) = (&app.table.round, area.width >= 40);
    let (state, flag) = (round.game.state(), canvas.theme.glyph(Glyph::Flag));
    let area =
        Rect { x: area.x + u16::from(is_wide), width: area.width - 2 * u16::from(is_wide), ..area };
    let mines = if state == State::Won { 0 } else { round.game.mines_left() };
    let counter = Line::from(vec![
        canvas.span(Role::Bad, format!("{flag} ")),
        canvas.span(Role::Screen, format!("{mines:<3} ")),
    ]);
    let x = canvas.button(area, area.x, counter, Target::Action(Action::FlagMode));
    let (role, mode) = if app.pointer.flags_on_left {
        (Role::Selected, t!("mode-flag"))
    } else {
        (Role::Muted, t!("mode-open"))
    };
    let x = canvas.button(
        area,
        x,
        canvas.span(role, format!("[{mode}]")).into(),
        Target::Action(Action::FlagMode),
    );

    let face = match state {
        State::Won => "B)",
        State::Lost => "X(",
        _ if app.table.is_paused => "-_-",
        _ if app.pointer.pressed().is_some() => ":o",
        _ => ":)",
    };
    let face = format!("{face:^width$}", width = if is_wide { 6 } else { 2 });
    let face_x = (area.x + area.width.saturating_sub(face.len() as u16) / 2).max(x + 1);
    canvas.button(
        area,
        face_x,
        canvas.span(Role::Selected, face).into(),
        Target::Action(Action::Restart),
    );

    let time = match app.table.result {
        Some(figures) => describe::time(figures.time_ms),
        None if app.settings().hide_clock => String::new(),
        None => describe::clock(round.clock.ms(app.now)),
    };
    let badge = if round.is_practice() && is_wide { t!("practice") + "  " } else { String::new() };
    canvas.line(
        area,
        0,
        Line::from(vec![canvas.span(Role::Accent, badge), canvas.span(Role::Screen, time)])
            .right_aligned(),
    );
}

fn panel(app: &App) -> Vec<(String, String)> {
    let (round, game) = (&app.table.round, &app.table.round.game);
    let cleared = game.opened() as u64 * 100 / (game.size().area() - game.mines()) as u64;
    let mut rows = vec![(t!("label-cleared"), format!("{cleared}%"))];
    if round.entry.origin != Origin::Given {
        let records = app
            .memory
            .records
            .as_ref()
            .filter(|(group, _)| *group == Group::of(&round.entry))
            .map(|(_, records)| records);
        rows.push((
            t!("label-best"),
            records.and_then(|records| records.best_time_ms).map_or("-".into(), describe::time),
        ));
        rows.push((t!("label-streak"), records.map_or(0, |records| records.streak).to_string()));
    }
    if round.entry.hints > 0 {
        rows.extend([Default::default(), (t!("label-hints"), round.entry.hints.to_string())]);
    }
    rows
}

fn shown_hint(app: &App) -> Option<&Hint> {
    app.aids.hint.as_ref().filter(|_| app.aids.hint_step > 0 || app.aids.is_autoplaying())
}

fn hint_role(hint: &Hint) -> (Role, Glyph) {
    match hint.reason {
        Reason::Guess(_) => (Role::Guess, Glyph::Question),
        _ if hint.is_mine => (Role::Danger, Glyph::Danger),
        _ if hint.is_flagged => (Role::WrongFlag, Glyph::WrongFlag),
        _ => (Role::Safe, Glyph::Safe),
    }
}

/// The cell that the solver would have opened in place of a move.
pub fn better_cell(verdict: &Verdict) -> Option<Highlight> {
    let (role, glyph) = if verdict.least_risk == 0.0 {
        (Role::Safe, Glyph::Safe)
    } else {
        (Role::Guess, Glyph::Question)
    };
    verdict.better.filter(|&cell| cell != verdict.cell).map(|cell| (cell, role, Some(glyph)))
}

fn highlights(app: &App) -> Vec<Highlight> {
    let mut highlights = Vec::new();
    if let Some(hint) = shown_hint(app) {
        highlights.extend(hint.clues.iter().map(|&cell| (cell, Role::Clue, None)));
        let (role, glyph) = hint_role(hint);
        highlights.extend((app.aids.hint_step != 1).then_some((hint.cell, role, Some(glyph))));
    }
    highlights.extend(
        app.aids
            .verdict
            .flatten()
            .filter(|verdict| verdict.grade == Grade::NeedlessGuess)
            .as_ref()
            .and_then(better_cell),
    );
    highlights
}

/// The exact figure for the cursor's cell, and the key to the marks.
pub fn odds_messages(app: &App, geometry: &Geometry, view: Cell) -> Vec<Message> {
    let (Some(odds), (game, cursor), theme) =
        (app.aids.odds(), app.shown(), &app.preferences.theme)
    else {
        return Vec::new();
    };
    let text = match odds.odds(cursor) {
        None => t!("odds-open"),
        Some(0.0) => t!("odds-safe"),
        Some(1.0) => t!("odds-mine"),
        Some(risk) => t!("odds-here", risk = explain::risk(risk, odds.is_exact())),
    };
    let far = || {
        geometry
            .cells(view)
            .filter(|&(cell, _)| board::is_far(game, cell))
            .find_map(|(cell, _)| odds.odds(cell))
    };
    let [safe, mine] = [Glyph::Safe, Glyph::Danger].map(|glyph| theme.glyph(glyph).to_string());
    let key = if geometry.scale > 1 {
        t!("odds-key", safe = safe, mine = mine)
    } else {
        t!(
            "odds-key-small",
            safe = safe,
            mine = mine,
            far = far().map_or("-".into(), describe::percent)
        )
    };
    vec![Message::led(Role::Accent, t!("odds-lead"), text), Message::all(Role::Muted, key)]
}

fn messages(app: &App, geometry: &Geometry) -> Vec<Message> {
    let (table, round, keys) = (&app.table, &app.table.round, &app.settings().keys);
    let muted = |text| vec![Message::all(Role::Muted, text)];
    if let Some(figures) = table.result {
        let role = if figures.state == State::Won { Role::Good } else { Role::Bad };
        let verdict = app.aids.verdict.flatten().map(|verdict| {
            Message::all(Role::Screen, explain::loss(&verdict, Pointing::Highlight))
        });
        let record = table.record.map(|words| Message::all(Role::Accent, t!(words)));
        [Message::led(role, figures.headline(), figures.sentence())]
            .into_iter()
            .chain(verdict)
            .chain(record)
            .collect()
    } else if app.notice.is_some() {
        Vec::new()
    } else if table.is_paused {
        muted(t!("paused-help"))
    } else if app.queued.is_some() {
        muted(t!("dealing"))
    } else if app.aids.is_autoplaying() {
        muted(t!("autoplaying"))
    } else if let Some(hint) = shown_hint(app) {
        let role = match hint_role(hint).0 {
            Role::Safe => Role::Good,
            Role::Guess => Role::Accent,
            _ => Role::Bad,
        };
        vec![match app.aids.hint_step {
            1 => Message::led(
                Role::Accent,
                t!("hint-lead"),
                t!("nudge", nudge = explain::nudge(hint), key = keys.name(Action::Hint)),
            ),
            _ => Message::led(
                role,
                explain::headline(hint),
                explain::reason(hint, &round.game, Pointing::Highlight),
            ),
        }]
    } else if app.aids.odds().is_some() {
        odds_messages(app, geometry, table.view)
    } else if app.previous.as_ref().is_some_and(|previous| !previous.game.state().is_over()) {
        muted(t!("undo-restart", key = keys.name(Action::Undo)))
    } else if geometry.scrolls() {
        let (top, left, size) = (table.view.row(), table.view.col(), round.game.size());
        let (rows, cols) = (
            format!("{}-{}", top + 1, top + geometry.rows),
            format!("{}-{}", left + 1, left + geometry.cols),
        );
        muted(t!("view", rows = rows, height = size.height(), cols = cols, width = size.width()))
    } else if round.game.state() == State::Ready && geometry.message.height > 1 {
        muted(match round.safe_start(round.entry.cursor) {
            _ if round.game.start().is_some() => t!("start-first"),
            Some(_) => t!("welcome", key = keys.name(Action::Help)),
            None => String::new(),
        })
    } else {
        Vec::new()
    }
}

fn buttons(app: &App) -> Vec<Button> {
    let round = &app.table.round;
    let mut buttons = match round.game.state() {
        State::Won => vec![
            (Action::Restart, "bar-new"),
            (Action::Review, "bar-review"),
            (Action::Share, "bar-share"),
            (Action::Retry, "bar-retry"),
        ],
        State::Lost => {
            let mines = (!round.shows_mines()).then_some((Action::ShowMines, "bar-mines"));
            let rest = [
                (Action::Review, "bar-review"),
                (Action::Retry, "bar-retry"),
                (Action::Share, "bar-share"),
            ];
            [(Action::Restart, "bar-new"), (Action::Undo, "bar-undo")]
                .into_iter()
                .chain(mines)
                .chain(rest)
                .collect()
        }
        State::Ready | State::Playing => vec![
            (Action::Open, "bar-open"),
            (Action::Flag, "bar-flag"),
            (Action::Restart, "bar-restart"),
            (Action::Hint, "bar-hint"),
            (Action::Pause, "bar-pause"),
            (Action::Undo, "bar-undo"),
            (Action::Odds, "bar-odds"),
            (Action::FlagMode, "bar-flag-mode"),
        ],
    };
    buttons.extend([
        (Action::Menu, "bar-menu"),
        (Action::Help, "bar-help"),
        (Action::Quit, "bar-quit"),
    ]);
    buttons
}
