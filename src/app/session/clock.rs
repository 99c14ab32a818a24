//! The clock of a game.

use std::time::Instant;

/// Milliseconds of play, which pass only while it runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(ms: u64) -> Self {
        Self { banked_ms: ms, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn ms(self, now: Instant) -> u64 {
        let since = self.running_since.unwrap_or(now);
        self.banked_ms + now.saturating_duration_since(since).as_millis() as u64
    }

    pub fn set_running(&mut self, running: bool, now: Instant) {
        if running != self.is_running() {
            self.banked_ms = self.ms(now);
            self.running_since = running.then_some(now);
        }
    }
}
