//! Review: a game played back, with each move graded before it is made.

mod at_a_pause;
mod commentary;
mod timeline;
mod why;

use std::time::{Duration, Instant};

use crossterm::event::MouseEventKind;
use minesweeper::solver::{Grade, Technique, Verdict};
use minesweeper::{LeastClicks, State};
use ratatui::layout::Rect;

use self::at_a_pause::AtAPause;
use self::why::Why;
use crate::coach::Summary;
use crate::session::{Direction, Playback, PlayedGame};
use crate::settings::{Action, Motion, Role};
use crate::text::{describe, t};
use crate::trainer::{Sketch, lesson_about};
use crate::ui::board::Beside;
use crate::ui::board::{BoardPane, GameFaces, Highlight, Odds, Overlay, Walk};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Mistakes, Response, ReviewStart, Route, Screen,
    Target, Task, Visibility,
};
use crate::ui::widgets::{Message, meanings, pairs};

/// The longest that playback leaves its clock and timeline still.
const TICK: Duration = Duration::from_millis(200);

pub struct ReviewScreen {
    playback: Playback,
    board: BoardPane,
    summary: Task<Summary>,
    least_clicks: Task<Option<LeastClicks>>,
    /// The ideal game has been asked for, perhaps before it was found.
    wants_ideal: bool,
    why: Why,
    odds: Odds,
    at_a_pause: AtAPause,
    /// Whether 3BV and its kin are shown. Whoever opens a replay from elsewhere has asked for them.
    has_figures: bool,
}

impl ReviewScreen {
    pub fn new(played: PlayedGame, start: ReviewStart, cx: &mut Context) -> Self {
        let size = played.game.size();
        let graded = played.clone();
        let is_ideal = played.is_ideal;
        let counted = played.game.clone();
        let least_clicks = cx.compute(move |cancel| {
            let layout =
                counted.layout().filter(|layout| !is_ideal && layout.size().is_analysable())?;
            layout.least_clicks_or_stop(&|| cancel.is_cancelled())
        });
        let is_asked_for = is_ideal || !played.is_played_here;
        let has_figures = is_asked_for || cx.player.sees_figures(cx.settings);
        let mut playback = Playback::new(played);
        playback.seek(match start {
            ReviewStart::At(step) => step,
            ReviewStart::Playing => 0,
            _ => playback.fatal_step().unwrap_or(0),
        });
        if start == ReviewStart::Playing {
            playback.play(cx.now.instant);
        }
        let mut why = Why::at(playback.step_index());
        if start == ReviewStart::Explained {
            why.press();
        }
        Self {
            board: BoardPane::new(size, playback.cell_in_question()),
            why,
            odds: Odds::default(),
            at_a_pause: AtAPause::default(),
            playback,
            summary: cx.compute(move |cancel| {
                if is_ideal {
                    Summary::ungraded(&graded.game)
                } else {
                    Summary::of_played(&graded, cancel)
                }
            }),
            least_clicks,
            has_figures,
            wants_ideal: start == ReviewStart::LeastClicks,
        }
    }

    /// The verdict on the move to come.
    fn verdict(&self) -> Option<&Verdict> {
        Some(&self.summary.get()?.graded(self.playback.step_index())?.judged.verdict)
    }

    /// The technique that the screen names.
    fn technique(&self) -> Option<Technique> {
        self.why.walk.as_ref().map_or_else(|| self.verdict()?.technique, Walk::technique)
    }

    fn go_to_mistake(&mut self, direction: Direction, cx: &mut Context) {
        let here = self.playback.step_index();
        let grades = self.summary.get().into_iter().flat_map(Summary::grades);
        let mut mistakes =
            grades.filter(|&(_, grade)| grade > Grade::ForcedGuess).map(|(step, _)| step);
        let found = if direction == Direction::Forwards {
            mistakes.find(|&step| step > here)
        } else {
            mistakes.rfind(|&step| step < here)
        };
        match found {
            Some(step) => self.playback.seek(step),
            None => cx.tell(t!("review-no-mistake")),
        }
    }

    /// Goes to the next of some steps, and from the last round to the first.
    fn go_round(&mut self, steps: fn(&Summary) -> Vec<usize>, if_none: String, cx: &mut Context) {
        let here = self.playback.step_index();
        let Some(steps) = self.summary.get().map(steps) else { return };
        match steps.into_iter().min_by_key(|&step| (step <= here, step)) {
            Some(step) => self.playback.seek(step),
            None => cx.tell(if_none),
        }
    }

    fn open_least_clicks(&self, cx: &mut Context) {
        let played = self.playback.played();
        match self.least_clicks.found() {
            Some(least) if played.game.state() == State::Won => {
                cx.open(Route::LostClicks(played.clone(), least.clone()));
            }
            Some(least) => cx.open(Route::Review(PlayedGame::ideal(least), ReviewStart::Usual)),
            None => cx.tell(t!("review-no-ideal")),
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, area: Rect, summary: &Summary) {
        if !self.has_figures {
            pairs::draw(canvas, area, &describe::plain_summary(summary));
            return;
        }
        let mut pairs = if self.playback.played().is_ideal {
            describe::ideal(summary.figures.clicks.total(), summary.figures.bbbv, summary.zini)
        } else {
            describe::summary(summary, self.least_clicks.found())
        };
        let length = self.playback.played().path_length();
        pairs.extend(length.map(|length| (t!("label-path"), format!("{length:.0}"))));
        let mut rest = pairs::draw(canvas, area, &pairs);
        // The timeline shows every pause, so these give way to their heading and the meanings.
        let room = usize::from(rest.height.saturating_sub(2));
        for (index, pause) in summary.long_pauses().take(room).enumerate() {
            if index == 0 {
                rest = pairs::draw(canvas, rest, &[(t!("label-pauses"), String::new())]);
            }
            let below = pairs::draw(canvas, rest, &[describe::pause(pause)]);
            let drawn = Rect { height: rest.height - below.height, ..rest };
            canvas.targets.push((drawn, Target::Row { index: pause.step, then: None }));
            rest = below;
        }
        meanings::draw(canvas, rest, &pairs);
    }

    fn overlay(&self) -> Overlay<'_> {
        if let Some(walk) = &self.why.walk {
            return Overlay { highlights: walk.highlights(), ..Overlay::default() };
        }
        // The pause's sentence names its own mark, so that goes on top.
        let mut highlights = self.at_a_pause.highlights();
        highlights.extend(self.verdict().and_then(Highlight::better_cell));
        // A chord's worst cell is not the one under the cursor.
        let risky = self.verdict().filter(|verdict| verdict.grade != Grade::Proved);
        let risky = risky.map(|verdict| verdict.cell);
        highlights.extend(risky.map(|cell| Highlight::new(cell, Role::Danger)));
        // A small cell has no brackets, and the cursor's fill would hide the colour of a risk.
        let would_hide =
            risky == Some(self.board.cursor()) && !self.board.geometry().shape.is_tile();
        let has_cursor = self.playback.next_step().is_some() && !would_hide;
        Overlay { has_cursor, highlights, odds: self.odds.analysis(), ..Overlay::default() }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        let play = if self.playback.is_playing() { t!("bar-pause") } else { t!("bar-play") };
        if let Some(walk) = &self.why.walk {
            let label = if walk.is_at_end() { t!("bar-hide-proof") } else { t!("bar-next-step") };
            commands.advertise(Action::Hint, label);
        }
        commands.add(Action::Open, play, Self::play_or_pause);
        commands.add_unlisted(Action::Pause, Self::play_or_pause);
        commands.advertise(Action::Right, t!("bar-step"));
        if self.playback.played().is_ideal {
            commands.add_unlisted(Action::Ideal, |_, cx| cx.ask(Effect::Close));
        } else {
            self.add_studying_commands(&mut commands);
        }
        commands.add(Action::Race, t!("bar-race"), |screen, cx| {
            cx.open(Route::GhostRace(screen.playback.played().clone()));
        });
        commands.add(Action::Export, t!("bar-export"), |screen, cx| {
            cx.ask(Effect::Export(screen.playback.played().clone()));
        });
        commands.advertise(Action::Left, t!("bar-step-back"));
        commands.advertise(Action::Up, t!("bar-faster"));
        commands.advertise(Action::Down, t!("bar-slower"));
        commands.add(Action::Retry, t!("bar-take-over"), |screen, cx| {
            let round = screen.playback.take_over(cx.new_key());
            cx.open(Route::SideGame(Box::new(round)));
        });
        commands.add_unlisted(Action::ShowMines, |screen, _| screen.playback.show_mines());
        commands.add_unlisted(Action::Review, |_, cx| cx.ask(Effect::Close));
        commands.advertise(Action::Menu, t!("bar-back"));
        commands.advertise(Action::Help, t!("bar-help"));
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }

    /// The commands that only a game which somebody played has a use for.
    fn add_studying_commands(&self, commands: &mut Commands<Self>) {
        if self.why.walk.is_none() {
            commands.advertise(Action::Hint, t!("bar-why"));
        }
        commands.add_unlisted(Action::Hint, |screen, _| {
            screen.playback.pause();
            screen.why.press();
        });
        commands.add_unlisted(Action::HintBack, |screen, _| {
            screen.why.walk.iter_mut().for_each(Walk::go_back)
        });
        if self.technique().is_some() {
            commands.add(Action::Lesson, t!("bar-lesson"), |screen, cx| {
                cx.open(Route::Lesson(screen.technique().map_or(0, lesson_about)));
            });
        }
        commands.add(Action::Next, t!("bar-mistake"), |screen, cx| {
            screen.go_to_mistake(Direction::Forwards, cx)
        });
        commands.add_unlisted(Action::Previous, |screen, cx| {
            screen.go_to_mistake(Direction::Backwards, cx)
        });
        commands.add(Action::Drill, t!("bar-drill"), |screen, cx| {
            let played = Box::new(screen.playback.played().clone());
            cx.open(Route::Drills(Mistakes::OfGame(played)));
        });
        commands.add(Action::Statistics, t!("bar-report"), |screen, cx| {
            if let Some(summary) = screen.summary.get() {
                cx.open(Route::GameReport(screen.playback.played().clone(), summary.clone()));
            }
        });
        commands.add(Action::NextPause, t!("bar-next-pause"), |screen, cx| {
            let pauses =
                |summary: &Summary| summary.long_pauses().map(|pause| pause.step).collect();
            screen.go_round(pauses, t!("review-no-pause"), cx);
        });
        commands.add(Action::NextJump, t!("bar-next-jump"), |screen, cx| {
            screen.go_round(Summary::long_jumps, t!("review-no-jump"), cx);
        });
        commands.add(Action::NextWasted, t!("bar-next-wasted"), |screen, cx| {
            screen.go_round(Summary::wasted_clicks, t!("review-no-wasted"), cx);
        });
        commands.add(Action::Odds, t!("bar-odds"), |screen, _| {
            screen.odds.show(!screen.odds.is_shown());
        });
        commands.add(Action::Analyse, t!("bar-analyse"), |screen, cx| {
            cx.analyse(Sketch::of_game(screen.playback.shown()), Some(screen.board.cursor()));
        });
        commands.add(Action::Ideal, t!("bar-ideal"), |screen, _| screen.wants_ideal = true);
    }

    fn play_or_pause(&mut self, cx: &mut Context) {
        if self.playback.is_playing() {
            self.playback.pause();
        } else {
            self.playback.play(cx.now.instant);
        }
    }
}

impl Screen for ReviewScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match action.motion() {
            Some(Motion { rows: 0, cols }) => {
                self.playback.seek(self.playback.step_index().saturating_add_signed(cols));
            }
            Some(Motion { rows, .. }) => self.playback.change_speed(-rows),
            None => {
                let response = self.commands().run(action, self, cx);
                return response.or_else(|| self.board.act(action, cx.settings));
            }
        }
        Response::Used
    }

    fn update(&mut self, cx: &mut Context) {
        self.playback.advance(cx.now.instant);
        self.summary.poll();
        self.least_clicks.poll();
        if !self.least_clicks.is_pending() && std::mem::take(&mut self.wants_ideal) {
            self.open_least_clicks(cx);
        }
        let cursor = self.playback.cell_in_question();
        if cursor != self.board.cursor() {
            self.board.move_cursor(cursor);
        }
        if self.why.step != self.playback.step_index() {
            self.why = Why::at(self.playback.step_index());
        }
        if let Some(summary) = self.summary.get() {
            if self.has_figures {
                self.at_a_pause.follow(&self.playback, summary, cx);
            }
            let verdict = self.verdict().copied();
            self.why.update(&self.playback, verdict.as_ref(), cx);
        }
        self.board.place(Beside::Figures, self.why.walk.as_ref(), cx);
        self.odds.follow(self.playback.shown(), self.playback.step_index() as u64, cursor, cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        match input {
            Input::Row(step) => {
                self.playback.seek(step);
                Response::Used
            }
            Input::Mouse(report) => match report.kind {
                MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => self.act(Action::Left, cx),
                MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                    self.act(Action::Right, cx)
                }
                _ => Response::Unused,
            },
            _ => Response::Unused,
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.playback.next_move_due().map(|due| due.min(cx.now.instant + TICK))
    }

    fn visibility(&mut self, visibility: Visibility, _: &mut Context) {
        if visibility != Visibility::Unfocused {
            self.playback.pause();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let played = self.playback.played();
        let setup = &played.setup;
        let geometry = self.board.geometry();
        let faces =
            GameFaces::new(self.playback.shown(), self.playback.shows_mines(), canvas.settings);
        let board = describe::board(setup.kind, setup.origin());
        let title = if played.is_ideal {
            t!("review-ideal-title", board)
        } else {
            t!("review-title", board)
        };
        self.board.draw_frame(canvas, &title);
        self.board.draw_cells(canvas, &faces, &self.overlay());
        if self.why.walk.is_none() && !self.odds.is_shown() {
            self.board.draw_trail(canvas, self.playback.trail());
        }
        timeline::draw(canvas, geometry.header, &self.playback, self.summary.get());
        if let Some((area, summary)) = geometry.panel.zip(self.summary.get()) {
            self.draw_panel(canvas, area, summary);
        }
        if let Some(walk) = &self.why.walk {
            let page = walk.messages(canvas.theme);
            return self.board.draw_footer(canvas, &page, self.commands().buttons());
        }
        let mut messages = vec![match self.summary.has_failed() {
            true => Message::muted(t!("review-ungraded")),
            false => commentary::on_next_move(&self.playback, self.summary.get(), self.has_figures),
        }];
        if self.verdict().is_none() {
            let odds = self.board.odds_messages(canvas, &faces, self.odds.analysis());
            messages.extend(odds.into_iter().take(1));
        }
        if self.playback.is_playing() && !played.is_ideal {
            messages.extend(commentary::so_far(&self.playback).filter(|_| self.has_figures));
        } else {
            let summary = self.summary.get();
            let jump = summary
                .filter(|_| self.has_figures)
                .and_then(|summary| commentary::on_a_jump(&self.playback, summary));
            let zone = canvas.player.zone();
            let date = played.credit.started.map(|started| zone.to_datetime(started).date());
            let is_of_today = played.is_played_here && date == Some(canvas.now.today);
            let credit =
                describe::credit(&played.credit, zone).filter(|_| !is_of_today).map(Message::muted);
            messages.extend(self.at_a_pause.message(canvas).or(jump).or(credit));
        }
        self.board.draw_footer(canvas, &messages, self.commands().buttons());
    }
}
