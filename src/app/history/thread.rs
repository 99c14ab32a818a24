//! The thread that owns the disk, so that play never waits for it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::error::HistoryError;
use super::file::LockWait;
use super::service::History;
use crate::failures;
use crate::session::{Change, Correction};
use crate::trainer::TrainingResult;

/// Moves this close together share a write. It bounds what `kill -9` can lose.
const GATHER_TIME: Duration = Duration::from_millis(400);
/// So many errands that are waiting share a write, so that games cannot come faster than the disk.
const MOST_AT_ONCE: usize = 16;
/// How long after a failed write the next is tried.
const RETRY_TIME: Duration = Duration::from_secs(1);

/// What came of saving, where the player or the session must know.
#[derive(Debug, PartialEq)]
pub enum SaveReport {
    Failing(HistoryError),
    Recovered,
    Corrected(Correction),
    /// An errand panicked, and was given up.
    Crashed,
}

enum Errand {
    Save(Change),
    Record(TrainingResult),
    Run(Box<dyn FnOnce(&mut History) + Send>),
}

/// The handle on the thread, which does its errands in order.
pub struct HistoryThread {
    /// The history's file, for messages about it.
    pub file: PathBuf,
    errands: Sender<Errand>,
    worker: JoinHandle<Result<(), HistoryError>>,
}

impl HistoryThread {
    pub fn start(mut history: History, report: impl Fn(SaveReport) + Send + 'static) -> Self {
        history.set_lock_wait(LockWait::BACKGROUND);
        let (errands, inbox) = mpsc::channel();
        let file = history.file.path().unwrap_or_default();
        let worker = Worker { history, write_due: None, failure: None, report: Box::new(report) };
        let thread = thread::Builder::new().name("history".into());
        let worker = thread.spawn(move || worker.serve(&inbox)).expect("a thread can be started");
        Self { file, errands, worker }
    }

    pub fn save(&self, changes: Vec<Change>) {
        for change in changes {
            self.errands.send(Errand::Save(change)).ok();
        }
    }

    pub fn record(&self, result: TrainingResult) {
        self.errands.send(Errand::Record(result)).ok();
    }

    /// Runs a job once all that was to be saved before it has been tried.
    pub fn run(&self, job: impl FnOnce(&mut History) + Send + 'static) {
        self.errands.send(Errand::Run(Box::new(job))).ok();
    }

    /// Runs a job, and waits for its answer. `None` if the job panics.
    pub fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut History) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, wait) = mpsc::channel();
        self.run(move |history| drop(answer.send(job(history))));
        wait.recv().ok()
    }

    /// Waits until all that was to be saved has been tried.
    pub fn flush(&self) {
        self.wait_for(|_| ());
    }

    /// Makes a last try at whatever is unsaved, and tells why if that fails too.
    pub fn finish(self) -> Result<(), HistoryError> {
        drop(self.errands);
        self.worker.join().unwrap_or(Err(HistoryError::Crashed))
    }
}

struct Worker {
    history: History,
    write_due: Option<Instant>,
    /// Why the last write failed, if it did.
    failure: Option<HistoryError>,
    report: Box<dyn Fn(SaveReport) + Send>,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<Errand>) -> Result<(), HistoryError> {
        // What is unwritten outlives a panic, so the thread goes on, and nothing is lost.
        while failures::catch(|| self.do_errands(inbox)).is_none() {
            (self.report)(SaveReport::Crashed);
        }
        self.history.set_lock_wait(LockWait::LAST_TRY);
        self.write();
        self.failure.map_or(Ok(()), Err)
    }

    fn do_errands(&mut self, inbox: &Receiver<Errand>) {
        loop {
            let errand = match self.write_due {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().or(Err(RecvTimeoutError::Disconnected)),
            };
            match errand {
                Ok(errand) => {
                    for errand in [errand].into_iter().chain(inbox.try_iter().take(MOST_AT_ONCE)) {
                        self.handle(errand);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.write_if_due();
        }
    }

    fn handle(&mut self, errand: Errand) {
        match errand {
            Errand::Save(change) => {
                let can_wait = matches!(&change, Change::Game(snapshot) if !snapshot.is_urgent);
                // A limit is told anew as each game begins and ends, since it does not pass.
                self.failure.take_if(|error| {
                    !can_wait
                        && matches!(error, HistoryError::AtLimit(_))
                        && matches!(change, Change::Game(_))
                });
                self.history.queue(change);
                if can_wait {
                    self.write_due.get_or_insert(Instant::now() + GATHER_TIME);
                } else {
                    self.write_soon();
                }
            }
            Errand::Record(result) => {
                self.history.queue_training(result);
                self.write_soon();
            }
            Errand::Run(job) => {
                self.write_soon();
                self.write_if_due();
                failures::panic_if_asked("history");
                job(&mut self.history);
            }
        }
    }

    /// While writes fail they keep to their own pace, so that nothing queues behind a lock.
    fn write_soon(&mut self) {
        if matches!(self.failure, None | Some(HistoryError::AtLimit(_))) {
            self.write_due = Some(Instant::now());
        } else {
            self.write_due.get_or_insert(Instant::now() + RETRY_TIME);
        }
    }

    fn write_if_due(&mut self) {
        if self.write_due.is_some_and(|due| due <= Instant::now()) {
            self.write();
        }
    }

    fn write(&mut self) {
        self.write_due = None;
        if !self.history.has_unwritten() {
            return;
        }
        match self.history.write() {
            Ok(corrections) => {
                if self.failure.take().is_some() {
                    (self.report)(SaveReport::Recovered);
                }
                for correction in corrections {
                    (self.report)(SaveReport::Corrected(correction));
                }
            }
            Err(error) => {
                self.write_due = Some(Instant::now() + RETRY_TIME);
                if self.failure.replace(error.clone()).as_ref() != Some(&error) {
                    (self.report)(SaveReport::Failing(error));
                }
            }
        }
    }
}
