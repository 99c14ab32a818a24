//! The rush: its start, its three minutes, and its score.

use std::time::{Duration, Instant};

use crossterm::event::MouseEvent;
use minesweeper::generate::Puzzle;

use super::frame::draw_note;
use super::puzzle_pane::{PuzzlePane, PuzzleSetting, Turn};
use crate::settings::{Action, Role};
use crate::text::{numbers, t};
use crate::trainer::{Rush, TrainingResult};
use crate::ui::framework::{
    Absence, Canvas, Commands, Context, Effect, Input, Mistakes, Reading, Route, Screen, Task,
};
use crate::ui::widgets::footer::Message;

/// A key that was meant for the last puzzle must not sweep the score away.
const SCORE_GUARD: Duration = Duration::from_secs(1);

enum Stage {
    /// The player may ask to start before the puzzles are made.
    Ready {
        wants_to_start: bool,
    },
    Running {
        pane: Box<PuzzlePane>,
        follows_a_miss: bool,
    },
    Over {
        since: Instant,
    },
}

pub struct RushScreen {
    rush: Task<Rush>,
    /// The best score before this rush.
    best: Reading<Option<u32>>,
    stage: Stage,
}

impl RushScreen {
    pub fn new(cx: &mut Context) -> Self {
        let mut random = cx.fork_random();
        let started = cx.now.timestamp;
        Self {
            rush: cx.compute(move |cancel| Rush::new(started, &mut random, cancel)),
            best: cx.ask_history(|history| Ok(history.training_record()?.best_rush)),
            stage: Stage::Ready { wants_to_start: false },
        }
    }

    fn best(&self) -> Option<u32> {
        *self.best.ok()?
    }

    fn missed(&self) -> &[Puzzle] {
        self.rush.get().map_or(&[], Rush::missed)
    }

    /// The commands before and after the three minutes.
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if let Stage::Ready { .. } = self.stage {
            commands.add(Action::Open, t!("bar-start"), |screen, _| {
                screen.stage = Stage::Ready { wants_to_start: true };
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

    fn score_text(&self, rush: &Rush) -> String {
        let score = rush.score();
        let best = match self.best() {
            Some(best) if best >= score.solved => t!("rush-best", score = best),
            _ if score.solved > 0 => t!("rush-record"),
            _ => String::new(),
        };
        let missed = t!("rush-missed-count", count = score.missed);
        format!("{} {best}\n{missed}", t!("rush-score", score = score.solved))
    }
}

fn stage_for(rush: &Rush, follows_a_miss: bool, now: Instant) -> Stage {
    match rush.puzzle(now) {
        Some(puzzle) => Stage::Running {
            pane: Box::new(PuzzlePane::new(puzzle.clone(), PuzzleSetting::Rush)),
            follows_a_miss,
        },
        None => Stage::Over { since: now },
    }
}

impl Screen for RushScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        match &mut self.stage {
            Stage::Running { pane, .. } => pane.act(action, cx),
            Stage::Over { since }
                if action == Action::Open && cx.now.instant < *since + SCORE_GUARD =>
            {
                Input::Used
            }
            Stage::Ready { .. } | Stage::Over { .. } => self.commands().run(action, self, cx),
        }
    }

    fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Input {
        match &mut self.stage {
            Stage::Running { pane, .. } => pane.mouse(report, cx),
            Stage::Ready { .. } | Stage::Over { .. } => Input::Unused,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.best.poll();
        self.rush.poll();
        let Some(rush) = self.rush.get_mut() else { return };
        match &mut self.stage {
            Stage::Ready { wants_to_start: true } => {
                self.stage = stage_for(rush, false, cx.now.instant)
            }
            Stage::Running { pane, .. } => {
                if let Some(Turn::Decided { is_solved }) = pane.take_turn() {
                    rush.answer(is_solved, cx.now.instant);
                    cx.ask(Effect::Record(TrainingResult::Rush(rush.score())));
                    self.stage = stage_for(rush, !is_solved, cx.now.instant);
                } else if rush.puzzle(cx.now.instant).is_none() {
                    self.stage = Stage::Over { since: cx.now.instant };
                }
            }
            Stage::Ready { .. } | Stage::Over { .. } => {}
        }
        if let Stage::Running { pane, .. } = &mut self.stage {
            rush.run_clock(true, cx.now.instant);
            pane.update(cx);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let rush = self.rush.get().filter(|_| matches!(self.stage, Stage::Running { .. }))?;
        Some(cx.now.instant + Duration::from_millis(rush.ms_left(cx.now.instant) % 1000 + 1))
    }

    fn hide(&mut self, absence: Absence, cx: &mut Context) {
        if let Some(rush) = self.rush.get_mut().filter(|_| absence != Absence::Unfocused) {
            rush.run_clock(false, cx.now.instant);
        }
    }

    fn is_training(&self) -> bool {
        true
    }

    fn is_costly(&self, action: Action) -> bool {
        match &self.stage {
            Stage::Running { pane, .. } => pane.is_costly(action),
            Stage::Over { .. } => true,
            Stage::Ready { .. } => false,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let title = t!("trainer-rush");
        match (&self.stage, self.rush.get()) {
            (Stage::Running { pane, follows_a_miss }, Some(rush)) => {
                let clock = numbers::clock(rush.ms_left(canvas.now.instant).next_multiple_of(1000));
                let heading = t!("rush-heading", clock = clock, score = rush.score().solved);
                let mut frame =
                    pane.frame(canvas, heading, Message::muted(pane.instructions(canvas)));
                frame
                    .messages
                    .extend(follows_a_miss.then(|| Message::new(Role::Bad, t!("rush-missed"))));
                pane.draw(canvas, &frame);
            }
            (Stage::Over { .. }, Some(rush)) => {
                draw_note(canvas, &title, &self.score_text(rush), self.commands().buttons());
            }
            _ => {
                let best = self.best().map(|score| t!("rush-best", score = score));
                let text = format!("{} {}", t!("rush-intro"), best.unwrap_or_default());
                draw_note(canvas, &title, text.trim_end(), self.commands().buttons());
            }
        }
    }
}
