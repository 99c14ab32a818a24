//! What a room needs and does not have: a clock that moves it on, and a dealer for its boards.

use std::io;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::server::spawn_vital;
use crate::cancel::Cancel;
use crate::room::{Refusal, SharedRoom};
use crate::workers::Workers;
use crate::{failures, system};

/// Closes a room because a thread that it cannot do without has died.
pub fn break_down(room: &SharedRoom) {
    room.change_for_all(|room| room.shut_down(Refusal::Broken, system::now()));
}

/// Keeps a room on a thread of its own until it is closed. `follow` is called after each change.
pub fn start(
    room: &Arc<SharedRoom>,
    dealer: Workers,
    follow: impl Fn(&Arc<SharedRoom>) + Clone + Send + 'static,
) -> io::Result<()> {
    let kept = Arc::clone(room);
    let broken = Arc::clone(room);
    let follow_last = follow.clone();
    let on_panic = move || {
        break_down(&broken);
        follow_last(&broken);
    };
    spawn_vital("keeper", move || keep(&kept, &dealer, follow), on_panic).map(drop)
}

fn keep(shared: &Arc<SharedRoom>, dealer: &Workers, follow: impl Fn(&Arc<SharedRoom>)) {
    let (wake, changes) = mpsc::channel();
    let watch = shared.watch(move || wake.send(()).unwrap_or_default());
    loop {
        let room = shared.look(&watch);
        let is_closed = room.closed().is_some();
        let wanted = room.wanted_board();
        let due = room.deadline();
        drop(room);
        follow(shared);
        if is_closed {
            return;
        }
        let wait = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        if let Some(setup) = wanted {
            failures::panic_if_asked("keeper");
            let asked = setup.clone();
            let deal = move || {
                asked.deal(asked.kind.rules.size().centre(), system::seed(), &Cancel::default())
            };
            match dealer.wait_for(deal) {
                Some(dealt) => shared.change(&watch, |room| room.take_board(&setup, dealt)),
                None => break_down(shared),
            }
        } else if changes.recv_timeout(wait).is_err() {
            shared.change(&watch, |room| room.tick(system::now()));
        }
    }
}
