//! The puzzle of the day.

use jiff::civil::Date;

use super::frame::draw_note;
use super::puzzle_pane::{PuzzlePane, PuzzleSetting, Turn};
use crate::settings::Action;
use crate::text::t;
use crate::trainer::{Attempt, TrainingResult, daily_puzzle};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Input, Response, Screen, Task};
use crate::ui::widgets::footer::Message;

pub struct DailyPuzzleScreen {
    date: Date,
    pane: Task<PuzzlePane>,
}

impl DailyPuzzleScreen {
    pub fn new(cx: &mut Context) -> Self {
        let date = cx.now.today;
        let pane = cx.compute(move |_| {
            PuzzlePane::new(Attempt::for_the_point(daily_puzzle(date)), PuzzleSetting::Alone)
        });
        Self { date, pane }
    }
}

impl Screen for DailyPuzzleScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.pane.get_mut().map_or(Response::Unused, |pane| pane.act(action, cx))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let Input::Mouse(report) = input else { return Response::Unused };
        self.pane.get_mut().map_or(Response::Unused, |pane| pane.mouse(report, cx))
    }

    fn update(&mut self, cx: &mut Context) {
        self.pane.poll();
        let Some(pane) = self.pane.get_mut() else { return };
        match pane.take_turn() {
            Some(Turn::Decided(outcome)) => {
                cx.ask(Effect::Record(TrainingResult::DailyPuzzle {
                    date: self.date,
                    is_solved: outcome.is_solved(),
                }));
            }
            Some(Turn::Finished) => cx.ask(Effect::Close),
            None => {}
        }
        pane.update(cx);
    }

    fn is_busy(&self) -> bool {
        self.pane.is_pending()
    }

    fn is_costly(&self, action: Action) -> bool {
        self.pane.get().is_some_and(|pane| pane.is_costly(action))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let heading = t!("board-dated", board = t!("daily-puzzle"), date = self.date.to_string());
        let Some(pane) = self.pane.get() else {
            return draw_note(
                canvas,
                &heading,
                &t!("dealing"),
                Commands::<Self>::new().with_ways_out().buttons(),
            );
        };
        let mut frame =
            pane.frame(canvas, heading, Some(Message::muted(pane.instructions(canvas))));
        if !pane.is_marking() && !pane.is_explaining() {
            frame.messages.push(Message::muted(t!("daily-puzzle-tomorrow")));
        }
        pane.draw(canvas, &frame);
    }
}
