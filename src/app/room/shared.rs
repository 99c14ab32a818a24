//! One room or club for many fronts, and how each learns that it has changed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::lobby::Room;
use crate::locking::lock;

/// A watch wakes its front at the first change after that front has looked, and then
/// not until it looks again. So a front that falls behind has no queue of wake-ups.
pub struct Watch {
    wake: Box<dyn Fn() + Send + Sync>,
    has_looked: AtomicBool,
}

pub type SharedRoom = Shared<Room>;

pub struct Shared<S> {
    state: Mutex<S>,
    watches: Mutex<Vec<Weak<Watch>>>,
}

impl<S> Shared<S> {
    pub fn new(state: S) -> Arc<Self> {
        Arc::new(Self { state: Mutex::new(state), watches: Mutex::default() })
    }

    /// The watch lasts until it is dropped.
    pub fn watch(&self, wake: impl Fn() + Send + Sync + 'static) -> Arc<Watch> {
        let watch = Arc::new(Watch { wake: Box::new(wake), has_looked: AtomicBool::new(true) });
        let mut watches = lock(&self.watches);
        watches.retain(|watch| watch.strong_count() > 0);
        watches.push(Arc::downgrade(&watch));
        watch
    }

    /// The state, for what changes nothing that a player sees.
    pub fn lock(&self) -> MutexGuard<'_, S> {
        lock(&self.state)
    }

    /// The state to look at. The watch will hear of the next change.
    pub fn look(&self, watch: &Watch) -> MutexGuard<'_, S> {
        watch.has_looked.store(true, Ordering::SeqCst);
        self.lock()
    }

    /// Changes the state, and wakes all but the one who did.
    pub fn change<T>(&self, by: &Arc<Watch>, change: impl FnOnce(&mut S) -> T) -> T {
        let answer = change(&mut self.lock());
        for watch in self.watches() {
            if !Arc::ptr_eq(&watch, by) && watch.has_looked.swap(false, Ordering::SeqCst) {
                (watch.wake)();
            }
        }
        answer
    }

    /// For a change that sends players away, which must reach even those who are not looking.
    pub fn change_for_all<T>(&self, change: impl FnOnce(&mut S) -> T) -> T {
        let answer = change(&mut self.lock());
        for watch in self.watches() {
            (watch.wake)();
        }
        answer
    }

    fn watches(&self) -> Vec<Arc<Watch>> {
        lock(&self.watches).iter().filter_map(Weak::upgrade).collect()
    }
}
