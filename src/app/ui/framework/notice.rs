//! A sentence that shows, on any screen, until the player's next action.

use std::time::{Duration, Instant};

use crate::settings::Role;

/// How long a warning stays through moves, so that a quick player still reads it.
const WARNING_TIME: Duration = Duration::from_secs(6);

pub struct Notice {
    pub role: Role,
    pub text: String,
    stays_until: Option<Instant>,
}

impl Notice {
    pub fn remark(text: String) -> Self {
        Self { role: Role::Accent, text, stays_until: None }
    }

    /// Something that the player did not ask about, and may be too busy to read at once.
    pub fn news(role: Role, text: String, now: Instant) -> Self {
        Self { role, text, stays_until: Some(now + WARNING_TIME) }
    }

    pub fn outlasts_a_move(&self, now: Instant) -> bool {
        self.stays_until.is_some_and(|until| now < until)
    }
}
