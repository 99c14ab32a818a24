//! What a room needs and does not have: a clock that moves it on, and a dealer for its boards.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use crate::cancel::Cancel;
use crate::room::SharedRoom;
use crate::{failures, system};

/// Runs until the room is closed.
pub fn keep(shared: &Arc<SharedRoom>) {
    let (wake, changes) = mpsc::channel();
    let watch = shared.watch(move || wake.send(()).unwrap_or_default());
    loop {
        let room = shared.look(&watch);
        if room.closed().is_some() {
            return;
        }
        let wanted = room.wanted_board();
        let wait = room.deadline().map(|due| due.saturating_duration_since(Instant::now()));
        drop(room);
        if let Some(setup) = wanted {
            failures::panic_if_asked("keeper");
            let dealt =
                setup.deal(setup.kind.rules.size().centre(), system::seed(), &Cancel::default());
            shared.change(&watch, |room| room.take_board(&setup, dealt));
        } else if changes.recv_timeout(wait.unwrap_or(Duration::MAX)).is_err() {
            shared.change(&watch, |room| room.tick(system::now()));
        }
    }
}
