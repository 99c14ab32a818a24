//! Taking a lock, whatever has become of the thread that had it last.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One thread's panic must not end the others' game.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
