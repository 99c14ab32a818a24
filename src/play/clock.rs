use std::time::Instant;

/// Milliseconds of play, which pass only while it runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked_ms: u64,
    since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(ms: u64) -> Self {
        Self { banked_ms: ms, since: None }
    }

    pub fn is_running(self) -> bool {
        self.since.is_some()
    }

    pub fn ms(self, at: Instant) -> u64 {
        self.banked_ms
            + self.since.map_or(0, |since| at.saturating_duration_since(since).as_millis() as u64)
    }

    pub fn set_running(&mut self, running: bool, at: Instant) {
        if running != self.is_running() {
            *self = Self { banked_ms: self.ms(at), since: running.then_some(at) };
        }
    }
}
