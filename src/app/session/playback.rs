//! Playing a game back.

use std::time::{Duration, Instant};

use minesweeper::formats::PathPoint;
use minesweeper::{Cell, Game, State, Step};

use super::entry::GameKey;
use super::played::PlayedGame;
use super::round::Round;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const TRAIL_STEPS: usize = 4;
const NORMAL_SPEED: usize = 2;

pub struct Playback {
    played: PlayedGame,
    /// The game as far as it has been played back.
    shown: Game,
    speed_index: usize,
    time_ms: f64,
    /// While it plays, the instant that `time_ms` is true of.
    playing_since: Option<Instant>,
}

impl Playback {
    pub fn new(played: PlayedGame) -> Self {
        let shown = played.game.rewound(0);
        Self { played, shown, speed_index: NORMAL_SPEED, time_ms: 0.0, playing_since: None }
    }

    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn shows_mines(&self) -> bool {
        self.played.setup.kind.shows_mines(&self.shown, self.played.is_spoiled)
    }

    pub fn show_mines(&mut self) {
        self.played.is_spoiled = true;
    }

    pub fn steps(&self) -> &[Step] {
        self.played.game.steps()
    }

    /// The index of the step that comes next.
    pub fn step_index(&self) -> usize {
        self.shown.steps().len()
    }

    pub fn next_step(&self) -> Option<&Step> {
        self.steps().get(self.step_index())
    }

    pub fn time_ms(&self) -> u64 {
        (self.time_ms as u64).min(self.played.game.time_ms())
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed_index]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed_index = self.speed_index.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// The cell of the move to come, or else of the last one.
    pub fn cell_in_question(&self) -> Cell {
        let so_far = self.steps().iter().take(self.step_index() + 1);
        so_far.rev().find_map(|step| step.action.cell()).unwrap_or(self.shown.size().centre())
    }

    /// The pointer's way over the last few moves; while it is paused, on to the move to come.
    pub fn trail(&self) -> &[PathPoint] {
        let first = self.steps().get(self.step_index().saturating_sub(TRAIL_STEPS));
        let next = self.next_step().filter(|_| !self.is_playing());
        let from_ms = first.map_or(0, |step| step.time_ms);
        let to_ms = next.map_or(self.time_ms(), |step| step.time_ms);
        self.played.path.points_during(from_ms..=to_ms.max(from_ms))
    }

    /// The step that lost, if the game ends lost.
    pub fn fatal_step(&self) -> Option<usize> {
        let last_change = self.steps().iter().rposition(|step| step.changed);
        last_change.filter(|_| self.played.game.state() == State::Lost)
    }

    /// Stops before this step.
    pub fn seek(&mut self, step: usize) {
        self.show_steps(step);
        self.time_ms = self.shown.time_ms() as f64;
        self.pause();
    }

    fn show_steps(&mut self, count: usize) {
        if count < self.step_index() {
            self.shown.rewind(count);
        }
        let steps = self.played.game.steps();
        for step in &steps[self.step_index()..count.min(steps.len())] {
            let applied = self.shown.apply(step.action, step.time_ms);
            debug_assert!(applied.is_ok(), "the game accepted this step once");
        }
    }

    /// How far along the timeline a step lies. A game that took no time is spread out by steps.
    pub fn share_of(&self, step: usize) -> f64 {
        match (self.steps().get(step), self.played.game.time_ms()) {
            (None, _) => 1.0,
            (Some(_), 0) => step as f64 / self.steps().len() as f64,
            (Some(step), total_ms) => step.time_ms as f64 / total_ms as f64,
        }
    }

    /// The first step at or after a share of the timeline.
    pub fn step_at(&self, share: f64) -> usize {
        let end = self.steps().len();
        if share >= 1.0 {
            return end;
        }
        match self.played.game.time_ms() {
            0 => (share * end as f64).ceil() as usize,
            total_ms => {
                self.steps().partition_point(|step| (step.time_ms as f64) < share * total_ms as f64)
            }
        }
    }

    /// Practice from the position shown, or from just before the end if that is shown.
    pub fn take_over(&self, key: GameKey) -> Round {
        let mut game = self.shown.clone();
        if game.state().is_over() {
            game.rewind(self.step_index() - 1);
        }
        Round::practice(self.played.setup.clone(), game, key)
    }

    pub fn is_playing(&self) -> bool {
        self.playing_since.is_some()
    }

    /// Plays on from here, or from the beginning if this is the end.
    pub fn play(&mut self, now: Instant) {
        if self.next_step().is_none() {
            self.seek(0);
        }
        self.playing_since = Some(now);
    }

    pub fn pause(&mut self) {
        self.playing_since = None;
    }

    /// Makes the moves that have fallen due.
    pub fn advance(&mut self, now: Instant) {
        let Some(since) = self.playing_since else { return };
        self.time_ms += now.saturating_duration_since(since).as_secs_f64() * 1000.0 * self.speed();
        self.show_steps(self.steps().partition_point(|step| step.time_ms as f64 <= self.time_ms));
        self.playing_since = self.next_step().map(|_| now);
    }

    /// While it plays, when the next move falls due.
    pub fn next_move_due(&self) -> Option<Instant> {
        let wait_ms = (self.next_step()?.time_ms as f64 - self.time_ms).max(0.0) / self.speed();
        Some(self.playing_since? + Duration::from_secs_f64(wait_ms / 1000.0))
    }
}
