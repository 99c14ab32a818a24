//! Rated puzzles, one after another.

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;

use super::frame::{draw_note, draw_outline};
use super::puzzle_pane::{PuzzlePane, PuzzleSetting, Turn};
use crate::history::History;
use crate::settings::Action;
use crate::text::{names, numbers, t, training};
use crate::trainer::{Attempt, PuzzleOutcome, RatedPuzzle, RatingChange, Skills, TrainingResult};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Input, Response, Screen, Task};
use crate::ui::widgets::footer::Message;
use crate::ui::widgets::list::{Item, Row, Selection};

pub struct PuzzlesScreen {
    technique: Option<Technique>,
    reading: Task<Skills>,
    skills: Skills,
    /// What the puzzle on the screen did to the overall rating, and to that at its technique.
    changes: Option<[RatingChange; 2]>,
    puzzles_begun: usize,
    making: Task<Puzzle>,
    pane: Option<PuzzlePane>,
}

impl PuzzlesScreen {
    pub fn new(technique: Option<Technique>, cx: &mut Context) -> Self {
        Self {
            technique,
            reading: cx.ask_history_then(History::training_record, |record, _| record.skills),
            skills: Skills::default(),
            changes: None,
            puzzles_begun: 0,
            making: Task::default(),
            pane: None,
        }
    }

    fn make_next(&mut self, cx: &mut Context) {
        let skills = self.skills.clone();
        let technique = self.technique;
        let mut random = cx.fork_random();
        self.making = cx.compute(move |_| skills.next_puzzle(technique, &mut random));
    }

    fn rating_rows(&self) -> Vec<Row> {
        let overall = self.skills.overall.rating().to_string();
        let mut rows = vec![Row::Item(Item::new(0, t!("puzzle-overall"), overall)), Row::Gap];
        for &technique in Technique::ALL {
            let rating = self.skills.techniques.get(&technique).map(|skill| skill.rating());
            rows.push(Row::Item(Item::new(
                0,
                names::technique(technique),
                numbers::or_dash(rating),
            )));
        }
        rows
    }

    fn rate(&mut self, outcome: PuzzleOutcome, cx: &mut Context) {
        let puzzle = self.pane.as_ref().map(PuzzlePane::puzzle);
        if let Some(rated) =
            puzzle.and_then(|puzzle| RatedPuzzle::of(puzzle, outcome, cx.now.timestamp))
        {
            self.changes = Some(self.skills.record(rated));
            cx.ask(Effect::Record(TrainingResult::Puzzle(rated)));
        }
    }
}

impl Screen for PuzzlesScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.pane.as_mut().map_or(Response::Unused, |pane| pane.act(action, cx))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let Input::Mouse(report) = input else { return Response::Unused };
        self.pane.as_mut().map_or(Response::Unused, |pane| pane.mouse(report, cx))
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(read) = self.reading.take() {
            self.skills = read;
            self.make_next(cx);
        }
        if let Some(puzzle) = self.making.take() {
            self.pane = Some(PuzzlePane::new(Attempt::for_the_point(puzzle), PuzzleSetting::Alone));
            self.puzzles_begun += 1;
            self.changes = None;
        }
        match self.pane.as_mut().and_then(PuzzlePane::take_turn) {
            Some(Turn::Decided(outcome)) => self.rate(outcome, cx),
            Some(Turn::Finished) => self.make_next(cx),
            None => {}
        }
        if let Some(pane) = &mut self.pane {
            pane.update(cx);
        }
    }

    fn is_busy(&self) -> bool {
        self.making.is_pending()
    }

    fn is_costly(&self, action: Action) -> bool {
        self.pane.as_ref().is_some_and(|pane| pane.is_costly(action))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let title = match self.technique {
            Some(technique) => training::capitalised(&names::technique(technique)),
            None => t!("trainer-puzzles"),
        };
        let Some(pane) = &self.pane else {
            return draw_note(
                canvas,
                &title,
                &t!("dealing"),
                Commands::<Self>::new().with_ways_out().buttons(),
            );
        };
        let own = self.technique.and_then(|technique| self.skills.techniques.get(&technique));
        let rating = training::rating(own.unwrap_or(&self.skills.overall), canvas.now.timestamp);
        let heading = t!("puzzle-heading", title = title, rating = rating);
        let prompt = (self.puzzles_begun == 1).then(|| Message::muted(pane.instructions(canvas)));
        let mut frame = pane.frame(canvas, heading, prompt);
        if let Some(changes) = self.changes.filter(|_| !pane.is_explaining()) {
            frame.messages.push(Message::muted(training::rating_changes(pane.puzzle(), changes)));
        }
        pane.draw(canvas, &frame);
        draw_outline(canvas, &t!("puzzle-your-ratings"), &self.rating_rows(), Selection::NONE);
    }
}
