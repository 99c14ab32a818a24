//! A replay to race against.

use minesweeper::{Game, State};

use super::playback::Playback;
use super::played::PlayedGame;

pub struct Ghost {
    playback: Playback,
    /// Each time at which the ghost had more cells open than ever before, with their count.
    milestones: Vec<(u64, usize)>,
}

impl Ghost {
    /// Making a ghost plays its whole game through once.
    pub fn new(played: PlayedGame) -> Self {
        let mut replay = played.game.rewound(0);
        let mut milestones = vec![(0, 0)];
        for step in played.game.steps() {
            let has_changed = replay.apply(step.action, step.time_ms) == Ok(true);
            if has_changed && milestones.last().is_some_and(|&(_, most)| replay.opened() > most) {
                milestones.push((step.time_ms, replay.opened()));
            }
        }
        Self { playback: Playback::new(played), milestones }
    }

    /// The ghost's game at the player's clock.
    pub fn game(&self) -> &Game {
        self.playback.shown()
    }

    pub fn final_time_ms(&self) -> u64 {
        self.playback.played().game.time_ms()
    }

    pub fn is_out(&self) -> bool {
        self.game().state() == State::Lost
    }

    /// Brings the ghost to the player's clock, or with `None` back to before the start.
    pub fn follow(&mut self, clock_ms: Option<u64>) {
        let is_due = |step: &minesweeper::Step| Some(step.time_ms) <= clock_ms;
        self.playback.seek(self.playback.steps().partition_point(is_due));
    }

    fn time_to_reach(&self, opened: usize) -> Option<i64> {
        let first = self.milestones.partition_point(|&(_, count)| count < opened);
        self.milestones.get(first).map(|&(time_ms, _)| time_ms as i64)
    }

    /// How far a player with so many cells open is ahead, in milliseconds: the time until the ghost
    /// has as many, or less than 0, the time since it had more. `None` if it never got so far.
    pub fn lead_ms(&self, player: &Game, clock_ms: u64) -> Option<i64> {
        let until_level = self.time_to_reach(player.opened())? - clock_ms as i64;
        if until_level >= 0 || player.state() == State::Won {
            return Some(until_level);
        }
        let overtaken_at = self.time_to_reach(player.opened() + 1);
        Some(overtaken_at.map_or(0, |time_ms| (time_ms - clock_ms as i64).min(0)))
    }
}
