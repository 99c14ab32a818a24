//! The clock and the entropy of this computer. The fronts read them here, and pass them in.

use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::session::Now;

pub fn now() -> Now {
    Now::new(Instant::now(), Timestamp::now(), &TimeZone::system())
}

pub fn seed() -> u64 {
    rand::random()
}

#[cfg(feature = "host")]
pub fn new_invitation() -> crate::room::Invitation {
    // The thread's generator is a cryptographic one, seeded by the system.
    crate::room::Invitation::new(rand::random())
}
