//! The screen of riddles in play: one after another, with a card when a chapter is finished.

use std::sync::Arc;
use std::time::Instant;

use minesweeper::riddle::{Riddle, RiddleError};

use super::playing::Playing;
use crate::history::History;
use crate::riddles::{Milestone, RiddleChoice, RiddleOutcome, RiddleRecord, RiddleRun, campaign};
use crate::settings::{Action, Role};
use crate::text::{riddles, t};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Input, Response, Screen, Task};
use crate::ui::screens::shared::Card;
use crate::ui::widgets::{Dialog, Message, paragraph};

type Made = (RiddleChoice, Result<Arc<Riddle>, RiddleError>);

pub struct RiddleScreen {
    opening: Task<(RiddleRecord, Made)>,
    playing: Option<Playing>,
    /// The riddle after this one. A fresh one is made while the player thinks.
    next: Task<Made>,
    /// The chapter whose card is shown.
    finished_chapter: Option<usize>,
}

fn make(choice: RiddleChoice, cx: &mut Context) -> Task<Made> {
    cx.compute(move |cancel| (choice.clone(), choice.make(cancel)))
}

impl RiddleScreen {
    pub fn new(choice: RiddleChoice, cx: &mut Context) -> Self {
        let opening = cx.ask_history_then(History::riddle_record, move |record, cancel| {
            // The record looks at the campaign, which is read here and not in a frame.
            campaign();
            (record, (choice.clone(), choice.make(cancel)))
        });
        Self { opening, playing: None, next: Task::default(), finished_chapter: None }
    }

    fn begin(&mut self, (choice, riddle): Made, record: RiddleRecord, cx: &mut Context) {
        match riddle {
            Ok(riddle) => {
                self.next = choice.next_fresh().map_or_else(Task::default, |next| make(next, cx));
                self.playing = Some(Playing::new(RiddleRun::new(choice, riddle, record)));
            }
            Err(error) => {
                cx.ask(Effect::Close);
                cx.warn(error.to_string());
            }
        }
    }

    /// Shows the card of a chapter that has just been finished, and otherwise goes to the next riddle.
    fn go_on(&mut self, cx: &mut Context) {
        let Some(playing) = self.playing.as_mut().filter(|playing| playing.wants_next) else {
            return;
        };
        if let Some(Milestone::Finished { chapter }) = playing.run.milestone.take() {
            self.finished_chapter = Some(chapter);
            playing.wants_next = false;
        } else if let Some(made) = self.next.take() {
            let record = std::mem::take(&mut playing.run.record);
            self.finished_chapter = None;
            self.begin(made, record, cx);
        } else if !self.next.is_pending() {
            match playing.run.following().filter(|_| !self.next.has_failed()) {
                Some(choice) => self.next = make(choice, cx),
                None => {
                    playing.wants_next = false;
                    cx.ask(Effect::Close);
                }
            }
        }
    }

    /// The commands where there is no board.
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.finished_chapter.is_some() {
            commands.add(Action::Open, t!("bar-next"), |screen, _| {
                screen.playing.iter_mut().for_each(|playing| playing.wants_next = true);
            });
        }
        commands.with_ways_out()
    }
}

fn card(chapter: usize, record: &RiddleRecord) -> Card {
    let riddles = &campaign().chapters[chapter].riddles;
    let perfect = record.count(riddles.clone(), RiddleOutcome::Perfect);
    let count = campaign().riddles.len();
    let done = record.count(0..count, RiddleOutcome::Solved);
    let next = match record.next_from(riddles.end).map(|index| campaign().riddles[index].chapter) {
        Some(next) => {
            Message::led(Role::Accent, t!("map-next-chapter"), riddles::chapter_name(next))
        }
        None => Message::ordinary(t!("map-all-done-about")),
    };
    Card {
        title: t!("map-chapter", number = chapter + 1, name = riddles::chapter_name(chapter)),
        headline: if done == count { t!("map-all-done") } else { t!("map-chapter-done") },
        // Finishing earns one star, and perfect riddles the other two.
        stars: Some(1 + 2 * perfect / riddles.len()),
        paragraphs: vec![
            Message::ordinary(t!("map-chapter-perfect", perfect, count = riddles.len())),
            next,
        ],
        progress: Some((done as f64 / count as f64, t!("map-progress", done, count))),
    }
}

impl Screen for RiddleScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match &mut self.playing {
            Some(playing) if self.finished_chapter.is_none() => playing.act(action, cx),
            _ => self.commands().run(action, self, cx),
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        match (input, &mut self.playing) {
            (Input::Mouse(report), Some(playing)) if self.finished_chapter.is_none() => {
                playing.mouse(report, cx)
            }
            _ => Response::Unused,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some((record, made)) = self.opening.take() {
            self.begin(made, record, cx);
        }
        if self.opening.has_failed() {
            return cx.ask(Effect::Close);
        }
        self.go_on(cx);
        if let Some(playing) = &mut self.playing {
            playing.update(cx);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.playing.as_ref()?.pane.board.deadline(cx.now.instant)
    }

    fn is_busy(&self) -> bool {
        self.playing
            .as_ref()
            .map_or(self.opening.is_pending(), |playing| playing.is_busy() || playing.wants_next)
    }

    fn is_costly(&self, action: Action) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.is_costly(action))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let commands = self.commands();
        match (&self.playing, self.finished_chapter) {
            (Some(playing), Some(chapter)) => {
                card(chapter, &playing.run.record).draw(canvas, commands.buttons())
            }
            (Some(playing), None) => playing.draw(canvas),
            (None, _) => {
                let dialog = Dialog::new(canvas.area(), 24, 1);
                dialog.draw(canvas, &t!("map-title"), None, commands.buttons());
                paragraph::draw(canvas, dialog.inside, Role::Screen, &t!("dealing"));
            }
        }
    }
}
