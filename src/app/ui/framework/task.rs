//! Work on another thread, and its answer. The answer waits here until its owner looks, so none can
//! be lost or reach the wrong screen. Dropping the task cancels the work. A task that
//! cannot have an answer fails, and the player is told why.

use std::sync::mpsc::{self, Receiver, Sender};

use super::event::Event;
use crate::cancel::Cancel;
use crate::history::HistoryError;

pub struct Task<T> {
    /// Present while the work goes on.
    pending: Option<Receiver<Option<T>>>,
    cancel: Cancel,
    answer: Option<T>,
    has_failed: bool,
}

/// A question to the history whose error is the screen's to show.
pub type Reading<T> = Task<Result<T, HistoryError>>;

/// The worker's end of a [`Task`].
pub struct Promise<T> {
    task: Sender<Option<T>>,
    events: Sender<Event>,
    cancel: Cancel,
    /// These two are sent when the promise is dropped, so that even a panic ends the task.
    answer: Option<T>,
    news: Event,
}

/// No work, and no answer.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { pending: None, cancel: Cancel::default(), answer: None, has_failed: false }
    }
}

impl<T> Task<T> {
    pub(super) fn with_promise(events: Sender<Event>) -> (Self, Promise<T>) {
        let (sender, receiver) = mpsc::channel();
        let mut task = Self::default();
        task.pending = Some(receiver);
        let cancel = task.cancel.clone();
        (task, Promise { task: sender, events, cancel, answer: None, news: Event::Crashed })
    }

    /// A task for an answer that needed no other thread.
    pub fn answered(answer: T) -> Self {
        let mut task = Self::default();
        task.answer = Some(answer);
        task
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Receives the answer if it has come, and tells whether it just has.
    pub fn poll(&mut self) -> bool {
        let Some(Ok(answer)) = self.pending.as_ref().map(Receiver::try_recv) else { return false };
        self.pending = None;
        self.has_failed = answer.is_none();
        self.answer = answer;
        !self.has_failed
    }

    /// Waits for work that has been started. Only a program that is about to stop may.
    pub fn wait(mut self) -> Option<T> {
        self.pending.take()?.recv().ok()?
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

impl<T> Reading<T> {
    /// The answer, unless the work failed.
    pub fn ok(&self) -> Option<&T> {
        self.get()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&HistoryError> {
        if self.has_failed { Some(&HistoryError::Crashed) } else { self.get()?.as_ref().err() }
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
        self.keep_or_fail(|cancel| Ok(work(cancel)));
    }

    pub(super) fn keep_or_fail(mut self, work: impl FnOnce(&Cancel) -> Result<T, HistoryError>) {
        if self.cancel.is_cancelled() {
            return;
        }
        match work(&self.cancel) {
            Ok(answer) => {
                self.answer = Some(answer);
                self.news = Event::Answered;
            }
            Err(error) => self.news = Event::HistoryUnread(error),
        }
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        if self.task.send(self.answer.take()).is_ok() {
            self.events.send(std::mem::replace(&mut self.news, Event::Answered)).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_task_cancels_its_work_even_once_that_has_begun() {
        let (task, promise) = Task::with_promise(mpsc::channel().0);
        promise.keep(|cancel| {
            assert!(!cancel.is_cancelled());
            drop(task);
            assert!(cancel.is_cancelled());
        });
    }

    #[test]
    fn a_promise_that_is_dropped_fails_its_task_and_says_so() {
        let (sender, events) = mpsc::channel();
        let (mut task, promise) = Task::<()>::with_promise(sender);
        drop(promise);
        assert!(!task.poll() && task.has_failed() && !task.is_pending());
        assert!(matches!(events.try_recv(), Ok(Event::Crashed)));
    }
}
