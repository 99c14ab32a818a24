//! Review: a game played back, with each move graded before it is made.

use std::time::{Duration, Instant};

use minesweeper::solver::Grade;
use minesweeper::{Cell, Game, Mark, Move, State, Step};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Screen;
use super::play::{better_cell, odds_messages};
use crate::play::explain::{self, Pointing};
use crate::play::{Round, Setup, Summary, describe};
use crate::settings::Action;
use crate::settings::theme::Role;
use crate::settings::words::t;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::events::Report;
use crate::tui::widgets::board::{self, Board};
use crate::tui::widgets::footer::{self, Message};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// The longest that playback leaves its clock and timeline still.
const TICK: Duration = Duration::from_millis(200);

pub struct Review {
    /// Tells its summary from that of an earlier review.
    pub number: u64,
    setup: Setup,
    game: Game,
    /// The game as far as it has been played back.
    pub shown: Game,
    pub summary: Option<Summary>,
    view: Cell,
    speed: usize,
    time_ms: f64,
    /// While it plays, the instant that `time_ms` is true of.
    playing: Option<Instant>,
}

impl Review {
    fn at(&self) -> usize {
        self.shown.steps().len()
    }

    fn next_step(&self) -> Option<&Step> {
        self.game.steps().get(self.at())
    }

    /// The cell of the move to come, or else of the last one.
    pub fn cursor(&self) -> Cell {
        let steps = self.game.steps().iter().take(self.at() + 1);
        steps.rev().find_map(|step| step.action.cell()).unwrap_or(self.game.size().centre())
    }

    fn play_to(&mut self, steps: usize) {
        if steps < self.at() {
            self.shown = self.game.rewound(steps);
        }
        for step in self.game.steps().iter().take(steps).skip(self.at()) {
            self.shown.apply(step.action, step.time_ms).ok();
        }
    }

    fn seek(&mut self, steps: usize) {
        self.play_to(steps);
        (self.time_ms, self.playing) = (self.shown.time_ms() as f64, None);
    }

    /// How far along the timeline a step lies. A game that took no time is spread out by steps.
    fn share(&self, step: usize) -> f64 {
        match (self.game.steps().get(step), self.game.time_ms()) {
            (None, _) => 1.0,
            (Some(_), 0) => step as f64 / self.game.steps().len() as f64,
            (Some(step), total) => step.time_ms as f64 / total as f64,
        }
    }

    pub fn seek_share(&mut self, share: f64) {
        let len = self.game.steps().len();
        self.seek((0..len).find(|&step| self.share(step) >= share && share < 1.0).unwrap_or(len));
    }

    pub fn tick(&mut self, now: Instant) {
        let Some(since) = self.playing else { return };
        self.time_ms +=
            now.saturating_duration_since(since).as_secs_f64() * 1000.0 * SPEEDS[self.speed];
        self.play_to(self.game.steps().partition_point(|step| step.time_ms as f64 <= self.time_ms));
        self.playing = self.next_step().map(|_| now);
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let wait_ms =
            (self.next_step()?.time_ms as f64 - self.time_ms).max(0.0) / SPEEDS[self.speed];
        self.playing.map(|_| now + Duration::from_secs_f64(wait_ms / 1000.0).min(TICK))
    }

    /// The steps graded worse than `grade`.
    fn worse_than(&self, grade: Grade) -> impl DoubleEndedIterator<Item = (usize, Grade)> {
        let verdicts = self.summary.iter().flat_map(|summary| summary.verdicts.iter().flatten());
        verdicts
            .map(|(step, verdict)| (*step, verdict.grade))
            .filter(move |&(_, found)| found > grade)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App) {
        let geometry = app.geometry(&self.game);
        let verdict = self.summary.as_ref().and_then(|summary| summary.verdict(self.at()));
        let title =
            t!("review-title", board = describe::board(self.setup.board, self.setup.origin));
        board::surround(canvas, &geometry, &self.game, self.view, &title);
        // A chord's worst cell is not the one under the cursor.
        let risky = verdict
            .filter(|verdict| verdict.grade != Grade::Proved)
            .map(|verdict| (verdict.cell, Role::Danger, None));
        let board = Board {
            game: &self.shown,
            theme: canvas.theme,
            geometry,
            view: self.view,
            cursor: self.next_step().map(|_| self.cursor()),
            pressed: None,
            shows_mines: self.shown.state() == State::Lost,
            dims_finished: app.settings().dim_finished,
            highlights: verdict.and_then(better_cell).into_iter().chain(risky).collect(),
            odds: app.aids.odds(),
            wave: None,
        };
        canvas.render(geometry.board, &board);
        self.timeline(canvas, geometry.header);
        geometry
            .panel
            .zip(self.summary.as_ref())
            .into_iter()
            .for_each(|(area, summary)| canvas.pairs(area, summary.rows()));
        let mut messages = vec![self.commentary()];
        if verdict.is_none() && self.next_step().is_some() {
            messages.extend(odds_messages(app, &geometry, self.view).into_iter().take(1));
        }
        let buttons = [
            (Action::Open, if self.playing.is_some() { "bar-pause" } else { "bar-play" }),
            (Action::Right, "bar-step"),
            (Action::Next, "bar-mistake"),
            (Action::Odds, "bar-odds"),
            (Action::Left, "bar-step-back"),
            (Action::Up, "bar-faster"),
            (Action::Down, "bar-slower"),
            (Action::Retry, "bar-take-over"),
            (Action::Menu, "bar-back"),
            (Action::Help, "bar-help"),
        ];
        footer::draw(
            canvas,
            app,
            [geometry.message, geometry.keys],
            geometry.aside,
            messages,
            &buttons,
        );
    }

    fn timeline(&self, canvas: &mut Canvas, area: Rect) {
        let mut button = |x, role, text: String, action| {
            canvas.button(area, x, canvas.span(role, text).into(), Target::Action(action))
        };
        let x = button(area.x + 1, Role::Accent, "‹ ".into(), Action::Left);
        let x = button(x, Role::Accent, "› ".into(), Action::Right);
        let x = button(x, Role::Muted, "- ".into(), Action::Down);
        let x = button(x, Role::Screen, format!("{}x", SPEEDS[self.speed]), Action::Up);
        let x = button(x, Role::Muted, " +  ".into(), Action::Up);
        let clock =
            format!("  {} ", describe::clock((self.time_ms as u64).min(self.game.time_ms())));
        let len = area.right().saturating_sub(x + clock.len() as u16);
        canvas.line(area, 0, Line::from(clock).right_aligned());
        let last = f64::from(len.max(2) - 1);
        let column = |step| (self.share(step) * last).round() as u16;
        let here = column(self.at());
        let marks: Vec<_> =
            self.worse_than(Grade::Proved).map(|(step, grade)| (column(step), grade)).collect();
        for offset in 0..len {
            let (role, symbol) =
                match marks.iter().filter(|mark| mark.0 == offset).map(|mark| mark.1).max() {
                    Some(Grade::ForcedGuess) => (Role::Accent, "?"),
                    Some(_) => (Role::Bad, "!"),
                    None if offset <= here => (Role::Accent, "━"),
                    None => (Role::Border, "─"),
                };
            let mark = canvas.span(if offset == here { Role::Selected } else { role }, symbol);
            canvas.button(area, x + offset, mark.into(), Target::Seek(f64::from(offset) / last));
        }
    }

    fn commentary(&self) -> Message {
        let Some(summary) = &self.summary else {
            return Message::all(Role::Muted, t!("review-grading"));
        };
        let Some(step) = self.next_step() else {
            let role = if summary.figures.state == State::Won { Role::Good } else { Role::Bad };
            return Message::led(role, summary.figures.headline(), summary.figures.sentence());
        };
        let lead = t!(
            if matches!(step.action, Move::Chord(_)) { "review-chord" } else { "review-move" },
            number = self.at() + 1,
            count = self.game.steps().len()
        );
        let Some(verdict) = summary.verdict(self.at()) else {
            let key = match step.action {
                _ if !step.changed => "review-wasted",
                Move::Mark(_, Mark::Flag) => "review-flag",
                Move::Mark(..) => "review-unflag",
                Move::Undo => "review-undo",
                _ => "review-ungraded",
            };
            return Message::led(Role::Muted, lead, t!(key));
        };
        let role = [Role::Good, Role::Accent, Role::Bad, Role::Bad][verdict.grade as usize];
        Message::led(role, lead, explain::comment(verdict, Pointing::Highlight))
    }
}

impl App {
    pub fn open_review(&mut self, setup: Setup, game: Game) {
        let (number, graded) = (rand::random(), game.clone());
        self.workers.compute(move || Report::Graded(number, Box::new(Summary::of(&graded))));
        let (shown, view) = (game.rewound(0), Cell::new(0, 0));
        let review = Review {
            number,
            setup,
            game,
            shown,
            summary: None,
            view,
            speed: 2,
            time_ms: 0.0,
            playing: None,
        };
        self.open(Screen::Review(Box::new(review)));
        self.aids.set_odds(false);
        self.show_cursor();
    }

    /// Changes the review, if it is on screen, and keeps its view and the odds in step with it.
    pub fn with_review(&mut self, change: impl FnOnce(&mut Review)) {
        let geometry = self.geometry(self.shown().0);
        let Screen::Review(review) = &mut self.screen else { return };
        let before = review.at();
        change(review);
        review.view = geometry.showing(review.view, review.cursor());
        if review.at() != before {
            self.aids.board_changed();
        }
    }

    pub fn review_action(&mut self, action: Action) {
        let (Screen::Review(review), now) = (&self.screen, self.now) else { return };
        let at = review.at();
        match (action, action.motion()) {
            (_, Some((0, steps))) => {
                self.with_review(|review| review.seek(at.saturating_add_signed(steps)))
            }
            (_, Some((rows, _))) => self.with_review(|review| {
                review.speed = review.speed.saturating_add_signed(-rows).min(SPEEDS.len() - 1)
            }),
            (Action::Open | Action::Pause, _) => self.with_review(|review| {
                if review.next_step().is_none() {
                    review.seek(0);
                }
                review.playing = review.playing.xor(Some(now));
            }),
            (Action::Next | Action::Previous, _) => {
                let mut mistakes = review.worse_than(Grade::ForcedGuess).map(|(step, _)| step);
                let found = if action == Action::Next {
                    mistakes.find(|&step| step > at)
                } else {
                    mistakes.rfind(|&step| step < at)
                };
                drop(mistakes);
                match found {
                    Some(step) => self.with_review(|review| review.seek(step)),
                    None => self.tell(t!("review-no-mistake")),
                }
            }
            (Action::Odds, _) => self.aids.set_odds(!self.aids.shows_odds),
            (Action::Retry, _) => {
                let game = review.game.rewound(at - usize::from(review.shown.state().is_over()));
                self.begin(Round::practice(review.setup.clone(), game));
                self.table.is_paused = false;
            }
            _ => {}
        }
    }
}
