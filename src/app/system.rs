//! The clock and the entropy of this computer. The fronts read them here, and pass them in.

use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::session::Now;

pub fn now() -> Now {
    let timestamp = Timestamp::now();
    let today = TimeZone::system().to_datetime(timestamp).date();
    Now { instant: Instant::now(), timestamp, today }
}

pub fn seed() -> u64 {
    rand::random()
}
