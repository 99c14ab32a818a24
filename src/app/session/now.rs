//! The present moment, as the rules are told it.

use std::time::Instant;

use jiff::Timestamp;
use jiff::civil::Date;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// For durations. It never runs backwards.
    pub instant: Instant,
    /// For dates. The player can set this clock to anything.
    pub timestamp: Timestamp,
    /// The player's local date.
    pub today: Date,
}
