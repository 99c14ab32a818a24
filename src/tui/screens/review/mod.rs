//! Review: a game played back, with each move graded before it is made.

mod commentary;
mod timeline;

use std::time::{Duration, Instant};

use crossterm::event::{MouseEvent, MouseEventKind};
use minesweeper::solver::{Grade, Verdict};

use crate::coach::Summary;
use crate::session::{Playback, PlayedGame};
use crate::settings::{Action, Motion, Role};
use crate::text::{describe, t};
use crate::tui::board::{BoardPane, GameFaces, Highlight};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::effect::{Effect, HelpTopic, Route};
use crate::tui::screen::{Absence, Input, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::footer::Button;
use crate::tui::widgets::pairs;

/// The longest that playback leaves its clock and timeline still.
const TICK: Duration = Duration::from_millis(200);

pub struct ReviewScreen {
    playback: Playback,
    board: BoardPane,
    summary: Option<Summary>,
    grading: Task<Summary>,
}

impl ReviewScreen {
    pub fn new(played: PlayedGame, cx: &mut Context) -> Self {
        let game = played.game.clone();
        let playback = Playback::new(played);
        Self {
            board: BoardPane::new(game.size(), playback.cell_in_question()),
            playback,
            summary: None,
            grading: cx.compute(move |cancel| Summary::of(&game, cancel)),
        }
    }

    /// The verdict on the move to come.
    fn verdict(&self) -> Option<&Verdict> {
        self.summary.as_ref()?.verdict(self.playback.step_index())
    }

    fn go_to_mistake(&mut self, forwards: bool, cx: &mut Context) {
        let here = self.playback.step_index();
        let grades = self.summary.iter().flat_map(Summary::grades);
        let mut mistakes =
            grades.filter(|&(_, grade)| grade > Grade::ForcedGuess).map(|(step, _)| step);
        let found = if forwards {
            mistakes.find(|&step| step > here)
        } else {
            mistakes.rfind(|&step| step < here)
        };
        match found {
            Some(step) => self.playback.seek(step),
            None => cx.tell(t!("review-no-mistake")),
        }
    }

    fn highlights(&self) -> Vec<Highlight> {
        let Some(verdict) = self.verdict() else { return Vec::new() };
        // A chord's worst cell is not the one under the cursor.
        let risky = Highlight::new(verdict.cell, Role::Danger);
        let risky = (verdict.grade != Grade::Proved).then_some(risky);
        Highlight::better_cell(verdict).into_iter().chain(risky).collect()
    }

    fn buttons(&self) -> Vec<Button> {
        vec![
            (
                Action::Open,
                if self.playback.is_playing() { t!("bar-pause") } else { t!("bar-play") },
            ),
            (Action::Right, t!("bar-step")),
            (Action::Next, t!("bar-mistake")),
            (Action::Odds, t!("bar-odds")),
            (Action::Left, t!("bar-step-back")),
            (Action::Up, t!("bar-faster")),
            (Action::Down, t!("bar-slower")),
            (Action::Retry, t!("bar-take-over")),
            (Action::Menu, t!("bar-back")),
            (Action::Help, t!("bar-help")),
        ]
    }
}

impl Screen for ReviewScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        match action {
            Action::Open | Action::Pause if self.playback.is_playing() => self.playback.pause(),
            Action::Open | Action::Pause => self.playback.play(cx.now),
            Action::Next | Action::Previous => self.go_to_mistake(action == Action::Next, cx),
            Action::Odds => self.board.odds.show(!self.board.odds.is_shown()),
            Action::ShowMines => self.playback.show_mines(),
            Action::Retry => cx.open(Route::SideGame(Box::new(self.playback.take_over()))),
            Action::Review => cx.ask(Effect::Close),
            Action::Help => cx.open(Route::Help(HelpTopic::Reviewing)),
            _ => match action.motion() {
                Some(Motion { rows: 0, cols }) => {
                    self.playback.seek(self.playback.step_index().saturating_add_signed(cols));
                }
                Some(Motion { rows, .. }) => self.playback.change_speed(-rows),
                None => return Input::Unused,
            },
        }
        Input::Used
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(summary) = self.grading.take() {
            self.summary = Some(summary);
        }
        let cursor = self.playback.cell_in_question();
        self.board.place(cx.area, cx.settings);
        self.board.move_cursor(cursor);
        self.board.shows_cursor = self.playback.next_step().is_some();
        self.board.highlights = self.highlights();
        let revision = self.playback.step_index() as u64;
        if let Some(position) = self.board.odds.follow(self.playback.shown(), revision, cursor) {
            self.board.odds.analyse(position, cx);
        }
    }

    fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Input {
        match report.kind {
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => self.act(Action::Left, cx),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => self.act(Action::Right, cx),
            _ => Input::Unused,
        }
    }

    fn select(&mut self, step: usize) -> Input {
        self.playback.seek(step);
        Input::Used
    }

    fn tick(&mut self, cx: &mut Context) {
        self.playback.advance(cx.now);
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.playback.next_move_due().map(|due| due.min(cx.now + TICK))
    }

    fn hide(&mut self, absence: Absence, _: &mut Context) {
        if absence != Absence::Unfocused {
            self.playback.pause();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let setup = &self.playback.played().setup;
        let geometry = self.board.geometry();
        let faces =
            GameFaces::new(self.playback.shown(), self.playback.shows_mines(), canvas.settings);
        let title = t!("review-title", board = describe::board(setup.kind, setup.origin()));
        self.board.draw_frame(canvas, &title);
        self.board.draw_cells(canvas, &faces);
        timeline::draw(canvas, geometry.header, &self.playback, self.summary.as_ref());
        if let Some((area, summary)) = geometry.panel.zip(self.summary.as_ref()) {
            pairs::draw(canvas, area, &describe::summary(summary));
        }
        let mut messages = vec![commentary::on_next_move(&self.playback, self.summary.as_ref())];
        if self.verdict().is_none() {
            messages.extend(self.board.odds_messages(canvas, &faces).into_iter().take(1));
        }
        self.board.draw_footer(canvas, &messages, &self.buttons());
    }
}
