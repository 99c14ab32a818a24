//! A handle to work on another thread. The answer waits in it until its owner looks, so none can
//! be lost or reach the wrong screen; and dropping it cancels the work.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::cancel::Cancel;

pub struct Task<T> {
    /// `None` while there is no work.
    answer: Option<Receiver<T>>,
    cancel: Cancel,
}

/// The worker's end of a [`Task`].
pub struct Promise<T> {
    answer: Sender<T>,
    cancel: Cancel,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { answer: None, cancel: Cancel::default() }
    }
}

impl<T> Task<T> {
    pub fn with_promise() -> (Self, Promise<T>) {
        let (sender, receiver) = mpsc::channel();
        let cancel = Cancel::default();
        (
            Self { answer: Some(receiver), cancel: cancel.clone() },
            Promise { answer: sender, cancel },
        )
    }

    /// Whether an answer is still to be taken.
    pub fn is_pending(&self) -> bool {
        self.answer.is_some()
    }

    /// The answer, once, if it has come.
    pub fn take(&mut self) -> Option<T> {
        let answer = self.answer.as_ref()?.try_recv().ok()?;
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
            self.answer.send(work(&self.cancel)).ok();
        }
    }
}
