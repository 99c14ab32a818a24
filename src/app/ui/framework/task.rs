//! A handle to work on another thread. The answer waits in it until its owner looks, so none can
//! be lost or reach the wrong screen; and dropping it cancels the work.

use std::sync::{Arc, Mutex};

use crate::cancel::Cancel;

/// Not a channel: each type of answer would add its code for one, a quarter of a megabyte in all.
type Slot<T> = Arc<Mutex<Option<T>>>;

pub struct Task<T> {
    /// `None` while there is no work.
    answer: Option<Slot<T>>,
    cancel: Cancel,
}

/// The worker's end of a [`Task`].
pub struct Promise<T> {
    answer: Slot<T>,
    cancel: Cancel,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { answer: None, cancel: Cancel::default() }
    }
}

impl<T> Task<T> {
    pub fn with_promise() -> (Self, Promise<T>) {
        let slot = Slot::default();
        let cancel = Cancel::default();
        (
            Self { answer: Some(Arc::clone(&slot)), cancel: cancel.clone() },
            Promise { answer: slot, cancel },
        )
    }

    /// Whether an answer is still to be taken.
    pub fn is_pending(&self) -> bool {
        self.answer.is_some()
    }

    /// The answer, once, if it has come.
    pub fn take(&mut self) -> Option<T> {
        let answer = self.answer.as_ref()?.lock().ok()?.take()?;
        self.answer = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T> Promise<T> {
    /// Does the work, unless nobody wants it any more.
    pub fn keep(self, work: impl FnOnce(&Cancel) -> T) {
        if !self.cancel.is_cancelled() {
            let answer = work(&self.cancel);
            if let Ok(mut slot) = self.answer.lock() {
                *slot = Some(answer);
            }
        }
    }
}
