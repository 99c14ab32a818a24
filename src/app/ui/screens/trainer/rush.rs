//! The rush: its start, its three minutes, and its score.

use std::time::{Duration, Instant};

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;

use super::frame::draw_introduction;
use super::puzzle_pane::{PuzzlePane, PuzzleSetting};
use crate::settings::{Action, Role};
use crate::text::{numbers, t};
use crate::trainer::{Attempt, Rush, Score, TrainingResult};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Mistakes, Response, Route, Screen, Task, Visibility,
};
use crate::ui::screens::shared::Card;
use crate::ui::screens::shared::preview;
use crate::ui::widgets::Message;

/// A key that was meant for the last puzzle must not sweep the score away.
const SCORE_GUARD: Duration = Duration::from_secs(1);

/// How long the right answer shows, with the clock stopped, after a solve and after a miss.
const SOLVED_TIME: Duration = Duration::from_millis(400);
const MISSED_TIME: Duration = Duration::from_secs(3);

enum RushStage {
    /// The player may ask to start before the puzzles are made.
    Ready {
        wants_to_start: bool,
    },
    /// A puzzle, and once it has ended, until when its answer shows.
    Puzzle(Box<PuzzlePane>, Option<Instant>),
    Over {
        since: Instant,
    },
}

pub struct RushScreen {
    rush: Task<Rush>,
    /// The best score before this rush.
    best: Task<Option<u32>>,
    stage: RushStage,
}

impl RushScreen {
    pub fn new(cx: &mut Context) -> Self {
        let mut random = cx.fork_random();
        let started = cx.now.timestamp;
        Self {
            rush: cx.compute(move |cancel| Rush::new(started, &mut random, cancel)),
            best: cx.ask_history(|history| Ok(history.training_record()?.best_rush())),
            stage: RushStage::Ready { wants_to_start: false },
        }
    }

    fn best(&self) -> Option<u32> {
        *self.best.get()?
    }

    fn missed(&self) -> &[Puzzle] {
        self.rush.get().map_or(&[], Rush::missed)
    }

    /// The commands before and after the three minutes.
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if let RushStage::Ready { .. } = self.stage {
            commands.add(Action::Open, t!("bar-start"), |screen, _| {
                screen.stage = RushStage::Ready { wants_to_start: true };
            });
        } else {
            commands.add(Action::Restart, t!("bar-again"), |screen, cx| *screen = Self::new(cx));
        }
        if !self.missed().is_empty() {
            commands.add(Action::Open, t!("bar-missed"), |screen, cx| {
                cx.open(Route::Drills(Mistakes::OfRush(screen.missed().to_vec())));
            });
        }
        commands.with_ways_out()
    }

    fn card(&self, rush: &Rush) -> Card {
        let Score { solved, missed, .. } = rush.score();
        let best = self.best().unwrap_or(0);
        let is_record = solved > best;
        let hardest = rush.hardest_solved().map(|rating| t!("rush-hardest", rating));
        let paragraphs = [Some(t!("rush-score", score = solved, missed)), hardest];
        Card {
            title: t!("trainer-rush"),
            headline: if is_record { t!("rush-record") } else { t!("rush-over") },
            stars: is_record.then_some(3),
            paragraphs: paragraphs.into_iter().flatten().map(Message::ordinary).collect(),
            progress: (best > 0).then(|| {
                let words = if is_record {
                    t!("rush-best-before", score = best)
                } else {
                    t!("rush-best", score = best)
                };
                (f64::from(solved) / f64::from(best), words)
            }),
        }
    }
}

fn stage_for(rush: &Rush, now: Instant) -> RushStage {
    let Some(puzzle) = rush.puzzle(now) else { return RushStage::Over { since: now } };
    let pane = PuzzlePane::new(Attempt::new(puzzle.clone()), PuzzleSetting::Rush);
    RushStage::Puzzle(Box::new(pane), None)
}

impl Screen for RushScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match &mut self.stage {
            // Each answer has been stored already, so leaving only has to show the score.
            RushStage::Puzzle(..) if action == Action::Menu => {
                self.stage = RushStage::Over { since: cx.now.instant };
                Response::Used
            }
            RushStage::Puzzle(pane, None) => pane.act(action, cx),
            RushStage::Puzzle(_, Some(until)) if action == Action::Open => {
                *until = cx.now.instant;
                Response::Used
            }
            RushStage::Puzzle(..) => Response::Unused,
            RushStage::Over { since }
                if action == Action::Open && cx.now.instant < *since + SCORE_GUARD =>
            {
                Response::Used
            }
            RushStage::Ready { .. } | RushStage::Over { .. } => {
                self.commands().run(action, self, cx)
            }
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let Input::Mouse(report) = input else { return Response::Unused };
        match &mut self.stage {
            RushStage::Puzzle(pane, None) => pane.mouse(report, cx),
            _ => Response::Unused,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.best.poll();
        self.rush.poll();
        if self.rush.has_failed() {
            return cx.ask(Effect::Close);
        }
        let Some(rush) = self.rush.get_mut() else { return };
        let now = cx.now.instant;
        match &mut self.stage {
            RushStage::Ready { wants_to_start: true } => self.stage = stage_for(rush, now),
            RushStage::Puzzle(_, Some(until)) if *until <= now => self.stage = stage_for(rush, now),
            RushStage::Puzzle(pane, answer_until @ None) => {
                if let Some(outcome) = pane.attempt.take_outcome() {
                    let is_solved = outcome.is_solved();
                    rush.answer(is_solved, now);
                    cx.ask(Effect::Record(TrainingResult::Rush(rush.score())));
                    *answer_until = Some(now + if is_solved { SOLVED_TIME } else { MISSED_TIME });
                } else if rush.puzzle(now).is_none() {
                    self.stage = RushStage::Over { since: now };
                }
            }
            RushStage::Ready { .. } | RushStage::Puzzle(..) | RushStage::Over { .. } => {}
        }
        rush.run_clock(matches!(self.stage, RushStage::Puzzle(_, None)), now);
        if let RushStage::Puzzle(pane, _) = &mut self.stage {
            pane.place(cx);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        if let RushStage::Puzzle(_, Some(until)) = self.stage {
            return Some(until);
        }
        let rush = self.rush.get().filter(|_| matches!(self.stage, RushStage::Puzzle(_, None)))?;
        Some(cx.now.instant + Duration::from_millis(rush.ms_left(cx.now.instant) % 1000 + 1))
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if let Some(rush) = self.rush.get_mut().filter(|_| visibility != Visibility::Unfocused) {
            rush.run_clock(false, cx.now.instant);
        }
    }

    fn is_costly(&self, action: Action) -> bool {
        match &self.stage {
            RushStage::Puzzle(pane, None) => pane.is_costly(action),
            RushStage::Puzzle(..) | RushStage::Over { .. } => true,
            RushStage::Ready { .. } => false,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let title = t!("trainer-rush");
        match (&self.stage, self.rush.get()) {
            (RushStage::Puzzle(pane, _), Some(rush)) => {
                let clock = numbers::clock(rush.ms_left(canvas.now.instant).next_multiple_of(1000));
                let Score { solved, missed, .. } = rush.score();
                let prompt =
                    (solved + missed == 0).then(|| Message::muted(pane.instructions(canvas)));
                let mut frame =
                    pane.frame(canvas, t!("rush-heading", clock, score = solved), prompt);
                frame.messages.extend(pane.attempt.outcome().map(
                    |outcome| match outcome.is_solved() {
                        true => Message::new(Role::Good, t!("puzzle-solved")),
                        false => Message::new(Role::Bad, t!("rush-missed")),
                    },
                ));
                pane.draw(canvas, &frame, None);
            }
            (RushStage::Over { .. }, Some(rush)) => {
                self.card(rush).draw(canvas, self.commands().buttons())
            }
            _ => {
                let best = self.best().map(|score| t!("rush-best", score));
                let text = format!("{} {}", t!("rush-intro"), best.unwrap_or_default());
                let room =
                    draw_introduction(canvas, &title, text.trim_end(), self.commands().buttons());
                preview::draw_technique(canvas, room, Technique::OneTwoOne);
            }
        }
    }
}
