//! A lesson's live board on the screen.

use crossterm::event::MouseEvent;
use minesweeper::{Cell, Mark, Move, Tile};

use super::frame;
use crate::settings::{Action, Role};
use crate::text::{t, training};
use crate::trainer::{Demonstration, Objection, RequiredMove};
use crate::ui::board::{BoardPane, GameFaces, Highlight};
use crate::ui::framework::{Canvas, Commands, Context, Response};
use crate::ui::screens::shared::Frame;
use crate::ui::widgets::footer::Message;

pub struct MovePane {
    demonstration: Demonstration,
    board: BoardPane,
    /// The sentence for when all the moves are made.
    closing: &'static str,
    objection: Option<Objection>,
    shows_answer: bool,
    pub slips: usize,
    pub is_finished: bool,
}

impl MovePane {
    pub fn new(demonstration: Demonstration, closing: &'static str) -> Self {
        let game = demonstration.game();
        let cursor = game.size().cells().find(|&cell| matches!(game.tile(cell), Tile::Open(_)));
        let board = BoardPane::new(game.size(), cursor.unwrap_or(Cell::new(0, 0)));
        Self {
            demonstration,
            board,
            closing,
            objection: None,
            shows_answer: false,
            slips: 0,
            is_finished: false,
        }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.demonstration.task().is_some() {
            commands.add(Action::Open, t!("bar-open"), |pane, _| pane.try_move(false));
            commands.add_unlisted(Action::Chord, |pane, _| pane.try_move(false));
            commands.add(Action::Flag, t!("bar-flag"), |pane, _| pane.try_move(true));
            commands.add(Action::Hint, t!("bar-show"), |pane, _| pane.shows_answer = true);
            commands.add(Action::FlagMode, frame::flag_mode_label(&self.board), |pane, _| {
                pane.board.pointer.flags_on_left ^= true;
            });
        } else {
            commands.add(Action::Open, t!("bar-next"), |pane, _| pane.is_finished = true);
        }
        commands.add_unlisted(Action::Lesson, |_, _| {});
        commands.with_ways_out()
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.commands().run(action, self, cx).or_else(|| self.board.act(action, cx.settings))
    }

    /// Whether all the moves are made.
    pub fn is_done(&self) -> bool {
        self.demonstration.task().is_none()
    }

    fn try_move(&mut self, flags: bool) {
        let tried = self.demonstration.move_at(self.board.cursor(), flags);
        let is_right = self.demonstration.try_move(tried);
        self.objection = (!is_right).then(|| self.demonstration.objection_to(tried));
        self.slips += usize::from(self.objection.is_some_and(|found| found != Objection::NotAsked));
        self.shows_answer &= !is_right;
    }

    pub fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Response {
        match frame::press(&mut self.board, report) {
            Some(action) => self.act(action, cx),
            None => frame::follow_pointer(&mut self.board, report, cx.settings),
        }
    }

    pub fn update(&mut self, cx: &Context) {
        self.board.place_above_text(cx.area, cx.settings);
        self.board.shows_cursor = self.demonstration.task().is_some();
        self.board.highlights =
            self.demonstration.task().map_or_else(Vec::new, |task| self.highlights(task));
    }

    fn highlights(&self, task: &RequiredMove) -> Vec<Highlight> {
        let game = self.demonstration.game();
        let mut highlights = Vec::new();
        for answer in task.answers().into_iter().filter(|_| self.shows_answer) {
            highlights.extend(match answer {
                Move::Mark(cell, _) => Some(Highlight::mine(cell)),
                Move::Open(cell) => Some(Highlight::safe(cell)),
                other => other.cell().map(|cell| Highlight::new(cell, Role::Safe)),
            });
        }
        if let Some(number) = task.look() {
            highlights.push(Highlight::new(number, Role::Clue));
            let seen = game
                .size()
                .neighbours(number)
                .filter(|&near| game.tile(near) == Tile::Covered(Mark::None));
            highlights.extend(seen.map(|cell| Highlight::new(cell, Role::Seen)));
        }
        highlights
    }

    pub fn draw(&self, canvas: &mut Canvas, heading: String) {
        let keys = &canvas.settings.keys;
        let mut frame =
            Frame { heading, buttons: self.commands().buttons().to_vec(), ..Frame::default() };
        if let Some(task) = self.demonstration.task() {
            frame.messages.push(Message::ordinary(training::teaching(&task.say, Some(keys))));
            if let Some(objection) = self.objection {
                let correction = t!(
                    "lesson-not-that",
                    why = training::objection(objection),
                    key = canvas.key(Action::Hint)
                );
                frame.messages.push(Message::new(Role::Bad, correction));
            }
        } else {
            frame
                .messages
                .push(Message::new(Role::Good, training::teaching(self.closing, Some(keys))));
        }
        frame.draw(
            canvas,
            &self.board,
            &GameFaces::new(self.demonstration.game(), false, canvas.settings),
        );
    }
}
