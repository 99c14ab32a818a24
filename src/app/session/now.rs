//! The present moment, as the rules are told it.

use std::time::Instant;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// For durations, since it never runs backwards.
    pub instant: Instant,
    /// For dates. The player can set this clock to anything.
    pub timestamp: Timestamp,
    /// The player's local date.
    pub today: Date,
}

impl Now {
    pub fn new(instant: Instant, timestamp: Timestamp, zone: &TimeZone) -> Self {
        Self { instant, timestamp, today: zone.to_datetime(timestamp).date() }
    }
}
