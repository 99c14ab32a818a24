//! A lesson's live board on the screen.

use crossterm::event::MouseEvent;
use minesweeper::{Cell, Mark, Move, Tile};

use super::frame;
use crate::session::Gesture;
use crate::settings::{Action, Role};
use crate::text::{t, training};
use crate::trainer::{Demonstration, RequiredMove};
use crate::ui::board::Beside;
use crate::ui::board::{BoardPane, GameFaces, Highlight, Overlay};
use crate::ui::framework::{Canvas, Commands, Context, Response};
use crate::ui::screens::shared::Frame;
use crate::ui::widgets::Message;

pub struct MovePane {
    pub demonstration: Demonstration,
    board: BoardPane,
    /// The sentence for when all the moves are made.
    closing: &'static str,
    shows_answer: bool,
    is_finished: bool,
}

impl MovePane {
    pub fn new(demonstration: Demonstration, closing: &'static str) -> Self {
        let game = demonstration.game();
        let cursor = game.size().cells().find(|&cell| matches!(game.tile(cell), Tile::Open(_)));
        let board = BoardPane::new(game.size(), cursor.unwrap_or(Cell::new(0, 0)));
        Self { demonstration, board, closing, shows_answer: false, is_finished: false }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.demonstration.task().is_some() {
            commands.advertise(Action::Open, t!("bar-open"));
            commands.advertise(Action::Flag, t!("bar-flag"));
            commands.add(Action::Hint, t!("bar-show"), |pane, _| pane.shows_answer = true);
            commands.advertise(Action::FlagMode, frame::flag_mode_label(&self.board));
        } else {
            commands.advertise(Action::Open, t!("bar-next"));
        }
        commands.add_unlisted(Action::Lesson, |_, _| {});
        commands.with_ways_out()
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.commands().run(action, self, cx).or_else(|| {
            let intent = self.board.take_action(action, &self.demonstration, cx.settings);
            intent.carry_out(|gesture| self.make(gesture))
        })
    }

    /// Whether all the moves are made.
    pub fn is_done(&self) -> bool {
        self.demonstration.task().is_none()
    }

    fn make(&mut self, gesture: Gesture) {
        if self.is_done() {
            self.is_finished = matches!(gesture, Gesture::Open(_));
        } else {
            self.demonstration.make(gesture);
            self.shows_answer &= self.demonstration.objection().is_some();
        }
    }

    /// Whether the player has just asked to go on.
    pub fn take_is_finished(&mut self) -> bool {
        std::mem::take(&mut self.is_finished)
    }

    pub fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Response {
        let intent = self.board.take_mouse(report, &self.demonstration, cx.settings);
        intent.carry_out(|gesture| self.make(gesture))
    }

    pub fn place(&mut self, cx: &Context) {
        self.board.place(Beside::Text, None, cx);
    }

    /// The columns that the board takes.
    pub fn width(&self) -> u16 {
        self.board.geometry().board.width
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
            let around = game.size().neighbours(number);
            let seen = around.filter(|&near| game.tile(near) == Tile::Covered(Mark::None));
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
            if let Some(objection) = self.demonstration.objection() {
                let why = training::objection(objection);
                let correction = t!("lesson-not-that", why, key = canvas.key(Action::Hint));
                frame.messages.push(Message::new(Role::Bad, correction));
            }
        } else {
            let closing = training::teaching(self.closing, Some(keys));
            frame.messages.push(Message::new(Role::Good, closing));
        }
        let task = self.demonstration.task();
        let highlights = task.map_or_else(Vec::new, |task| self.highlights(task));
        let overlay = Overlay { has_cursor: task.is_some(), highlights, ..Overlay::default() };
        let faces = GameFaces::new(self.demonstration.game(), false, canvas.settings);
        frame.draw(canvas, &self.board, &faces, &overlay);
    }
}
