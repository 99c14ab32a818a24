//! Work on another thread, and its answer. The answer waits here until its owner looks, so none can
//! be lost or reach the wrong screen. Dropping the task cancels the work.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::cancel::Cancel;

pub struct Task<T> {
    /// Present while the work goes on.
    pending: Option<Receiver<T>>,
    cancel: Cancel,
    answer: Option<T>,
}

/// The worker's end of a [`Task`].
pub struct Promise<T> {
    answer: Sender<T>,
    cancel: Cancel,
}

/// No work, and no answer.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { pending: None, cancel: Cancel::default(), answer: None }
    }
}

impl<T> Task<T> {
    pub fn with_promise() -> (Self, Promise<T>) {
        let (sender, receiver) = mpsc::channel();
        let cancel = Cancel::default();
        let task = Self { pending: Some(receiver), cancel: cancel.clone(), answer: None };
        (task, Promise { answer: sender, cancel })
    }

    /// For an answer that needed no other thread.
    pub fn answered(answer: T) -> Self {
        Self { pending: None, cancel: Cancel::default(), answer: Some(answer) }
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Receives the answer if it has come, and tells whether it just has.
    pub fn poll(&mut self) -> bool {
        let Some(Ok(answer)) = self.pending.as_ref().map(Receiver::try_recv) else { return false };
        self.pending = None;
        self.answer = Some(answer);
        true
    }

    /// The answer that [`Self::poll`] has received.
    pub fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.answer.as_mut()
    }

    /// The answer, once, if it has come.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        self.answer.take()
    }

    /// Starts other work. The old answer stays until the new one comes, so that nothing flickers.
    pub fn refresh(&mut self, mut newer: Self) {
        newer.answer = self.answer.take();
        *self = newer;
    }
}

impl<T, E> Task<Result<T, E>> {
    /// The answer, unless the work failed.
    pub fn ok(&self) -> Option<&T> {
        self.get()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&E> {
        self.get()?.as_ref().err()
    }
}

impl<T> Task<Option<T>> {
    /// The answer, unless the work found nothing.
    pub fn found(&self) -> Option<&T> {
        self.get()?.as_ref()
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
