//! Going through mistakes: those that are due, those of one game, or those of a rush.

use crossterm::event::MouseEvent;
use jiff::Timestamp;
use minesweeper::generate::Puzzle;

use super::frame::draw_note;
use super::puzzle_pane::{PuzzlePane, Turn};
use crate::settings::Action;
use crate::text::{errors, t};
use crate::trainer::{Drill, Practice, Schedule};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Reading};
use crate::tui::effect::{Effect, Mistakes};
use crate::tui::screen::{Input, Screen};
use crate::tui::widgets::footer::Message;

pub struct DrillsScreen {
    finding: Reading<Vec<Drill>>,
    drills: Vec<Drill>,
    index: usize,
    solved: usize,
    pane: Option<PuzzlePane>,
    is_missed: bool,
    is_of_one_game: bool,
}

fn untried(puzzle: Puzzle) -> Drill {
    Drill { puzzle, schedule: Schedule::default() }
}

impl DrillsScreen {
    pub fn new(mistakes: Mistakes, cx: &mut Context) -> Self {
        let is_of_one_game = matches!(mistakes, Mistakes::OfGame(_));
        let finding = match mistakes {
            Mistakes::Due => cx.read(|store| store.waiting_drills(Timestamp::now())),
            Mistakes::OfGame(played) => cx.compute(move |_| {
                Ok(Puzzle::of_mistakes(&played.game)
                    .into_iter()
                    .map(|(_, puzzle)| untried(puzzle))
                    .collect())
            }),
            Mistakes::OfRush(puzzles) => {
                cx.compute(|_| Ok(puzzles.into_iter().map(untried).collect()))
            }
        };
        Self {
            finding,
            drills: Vec::new(),
            index: 0,
            solved: 0,
            pane: None,
            is_missed: false,
            is_of_one_game,
        }
    }

    fn show(&mut self, index: usize) {
        self.index = index;
        self.is_missed = false;
        self.pane = self.drills.get(index).map(|drill| PuzzlePane::new(drill.as_shown()));
    }

    fn note(&self) -> String {
        match self.drills.len() {
            _ if self.finding.is_pending() => t!("drills-finding"),
            0 if self.is_of_one_game => t!("drills-none-in-game"),
            0 => t!("drills-none"),
            count => t!("drills-done", solved = self.solved, count = count),
        }
    }
}

impl Screen for DrillsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        match &mut self.pane {
            Some(pane) => return pane.act(action, cx),
            None if action == Action::Open && !self.finding.is_pending() => cx.ask(Effect::Close),
            None => return Input::Unused,
        }
        Input::Used
    }

    fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Input {
        self.pane.as_mut().map_or(Input::Unused, |pane| pane.mouse(report, cx))
    }

    fn update(&mut self, cx: &mut Context) {
        match self.finding.take() {
            Some(Ok(drills)) => {
                self.drills = drills;
                self.show(0);
            }
            Some(Err(error)) => cx.warn(errors::not_read(&error)),
            None => {}
        }
        match self.pane.as_mut().and_then(PuzzlePane::take_turn) {
            Some(Turn::Decided { is_solved }) => {
                self.solved += usize::from(is_solved);
                self.is_missed = !is_solved;
                let puzzle = Box::new(self.drills[self.index].puzzle.clone());
                cx.ask(Effect::Record(Practice::Drill { puzzle, is_solved, at: Timestamp::now() }));
            }
            Some(Turn::Finished { .. }) => self.show(self.index + 1),
            None => {}
        }
        if let Some(pane) = &mut self.pane {
            pane.update(cx);
        }
    }

    fn is_training(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(pane) = &self.pane else {
            return draw_note(canvas, &t!("trainer-mistakes"), &self.note(), &[]);
        };
        let heading = t!("drill-heading", number = self.index + 1, count = self.drills.len());
        let mut frame = pane.frame(heading, Message::muted(pane.instructions(canvas)));
        frame.messages.extend(self.is_missed.then(|| Message::muted(t!("drill-comes-back"))));
        pane.draw(canvas, &frame);
    }
}
