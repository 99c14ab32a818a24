//! Threads for slow work. They are started when there is work, and end when there is none.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::failures;

pub type Work = Box<dyn FnOnce() + Send>;

/// Clones share one queue and one limit.
#[derive(Clone)]
pub struct Workers(Arc<Mutex<Queue>>);

struct Queue {
    waiting: VecDeque<Work>,
    /// How many more threads may be started.
    spare_threads: usize,
}

impl Workers {
    pub fn at_most(threads: usize) -> Self {
        Self(Arc::new(Mutex::new(Queue { waiting: VecDeque::new(), spare_threads: threads })))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Work that panics, or for which no thread can be started, is dropped.
    pub fn run(&self, work: Work) {
        let mut queue = self.queue();
        if queue.spare_threads == 0 {
            return queue.waiting.push_back(work);
        }
        let workers = self.clone();
        match thread::Builder::new().name("worker".into()).spawn(move || workers.serve(work)) {
            Ok(_) => queue.spare_threads -= 1,
            Err(error) => failures::log(format!("no worker could be started: {error}")),
        }
    }

    fn serve(&self, mut work: Work) {
        loop {
            failures::catch(move || {
                failures::panic_if_asked("worker");
                work();
            });
            let mut queue = self.queue();
            match queue.waiting.pop_front() {
                Some(next) => work = next,
                None => return queue.spare_threads += 1,
            }
        }
    }
}
