//! The thread that owns the disk, so that play never waits for it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::error::StoreError;
use super::file::{Patience, Store};
use super::game_lock::GameLock;
use crate::session::Unsaved;
use crate::trainer::TrainingResult;

/// Moves this close together share a write. It bounds what `kill -9` can lose.
const GATHER_TIME: Duration = Duration::from_millis(400);
/// How long after a failed write the next is tried.
const RETRY_TIME: Duration = Duration::from_secs(1);

/// Work that is given the history, or `None` if there is none yet.
pub type StoreJob = Box<dyn FnOnce(Result<Option<&mut Store>, StoreError>) + Send>;

/// A change in whether games reach the disk.
#[derive(Debug, PartialEq)]
pub enum SaveReport {
    Failing(StoreError),
    Recovered,
}

enum Request {
    Save(Unsaved),
    Record(TrainingResult),
    Hold(GameLock),
    Run(StoreJob),
    Flush(Sender<()>),
}

/// Requests are served in order.
pub struct Saver {
    requests: Sender<Request>,
    worker: JoinHandle<Result<(), StoreError>>,
}

impl Saver {
    pub fn start(folder: Option<PathBuf>, report: impl Fn(SaveReport) + Send + 'static) -> Self {
        // Caught, a file size limit is a failed write like any other, and not the end of the game.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
        let (requests, inbox) = mpsc::channel();
        let worker = Worker {
            folder,
            store: None,
            is_writable: false,
            patience: Patience::Background,
            unsaved: Vec::new(),
            training_results: Vec::new(),
            write_due: None,
            locks: Vec::new(),
            failure: None,
            report: Box::new(report),
        };
        Self { requests, worker: thread::spawn(move || worker.serve(&inbox)) }
    }

    fn send(&self, request: Request) {
        self.requests.send(request).ok();
    }

    pub fn save(&self, unsaved: impl IntoIterator<Item = Unsaved>) {
        for item in unsaved {
            self.send(Request::Save(item));
        }
    }

    pub fn record(&self, result: TrainingResult) {
        self.send(Request::Record(result));
    }

    /// Keeps other copies off a resumed game, until a snapshot says that it has been left.
    pub fn hold(&self, lock: GameLock) {
        self.send(Request::Hold(lock));
    }

    /// Runs a job once all that was to be saved before it has been tried.
    pub fn run(&self, job: impl FnOnce(Result<Option<&mut Store>, StoreError>) + Send + 'static) {
        self.send(Request::Run(Box::new(job)));
    }

    /// Waits until all that was to be saved has been tried.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Request::Flush(done));
        wait.recv().ok();
    }

    /// Makes a last try at whatever is unsaved, and tells why if that fails too.
    pub fn finish(self) -> Result<(), StoreError> {
        drop(self.requests);
        self.worker.join().unwrap_or(Ok(()))
    }
}

struct Worker {
    folder: Option<PathBuf>,
    store: Option<Store>,
    is_writable: bool,
    patience: Patience,
    /// What is not on disk yet. It stays through a failed write, since a full disk may clear.
    unsaved: Vec<Unsaved>,
    training_results: Vec<TrainingResult>,
    write_due: Option<Instant>,
    locks: Vec<GameLock>,
    /// Why the last write failed, if it did.
    failure: Option<StoreError>,
    report: Box<dyn Fn(SaveReport) + Send>,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<Request>) -> Result<(), StoreError> {
        loop {
            let request = match self.write_due {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().or(Err(RecvTimeoutError::Disconnected)),
            };
            match request {
                Ok(request) => self.handle(request),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if self.write_due.is_some_and(|due| due <= Instant::now()) {
                self.write();
            }
        }
        self.patience = Patience::LastTry;
        self.write();
        self.failure.map_or(Ok(()), Err)
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Save(item) => {
                // Only the moves of a game that the file already has can wait for company. The
                // rest is written at once, so that a failure is told at once.
                let can_wait = matches!(&item, Unsaved::Game(snapshot) if !snapshot.is_new);
                let wait = if can_wait { GATHER_TIME } else { Duration::ZERO };
                self.write_due.get_or_insert(Instant::now() + wait);
                self.unsaved.push(item);
            }
            Request::Record(result) => {
                self.training_results.push(result);
                self.write_unless_failing();
            }
            Request::Hold(lock) => self.locks.push(lock),
            Request::Run(job) => {
                self.write_unless_failing();
                job(self.readable());
            }
            Request::Flush(done) => {
                self.write_unless_failing();
                drop(done);
            }
        }
    }

    /// While writes fail they keep to their own pace, so that nothing queues behind a lock.
    fn write_unless_failing(&mut self) {
        if self.failure.is_none() {
            self.write();
        }
    }

    fn readable(&mut self) -> Result<Option<&mut Store>, StoreError> {
        if self.store.is_none() {
            self.store = Store::existing(self.folder.as_deref(), self.patience)?;
        }
        Ok(self.store.as_mut())
    }

    fn write(&mut self) {
        self.write_due = None;
        if self.failure.as_ref().is_some_and(StoreError::is_final) {
            self.unsaved.clear();
            self.training_results.clear();
        }
        if self.unsaved.is_empty() && self.training_results.is_empty() {
            return;
        }
        match self.try_write() {
            Ok(()) => {
                self.unsaved.clear();
                self.training_results.clear();
                if self.failure.take().is_some() {
                    (self.report)(SaveReport::Recovered);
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

    fn try_write(&mut self) -> Result<(), StoreError> {
        // A connection that failed is dropped, since the file may have been mended or replaced.
        let mut store = match self.store.take().filter(|_| self.is_writable) {
            Some(store) => store,
            None => Store::writable(self.folder.as_deref(), self.patience)?,
        };
        self.is_writable = false;
        store.set_patience(self.patience)?;
        let mut left_keys = Vec::new();
        for item in &self.unsaved {
            let Unsaved::Game(snapshot) = item else { continue };
            let key = snapshot.entry.key;
            left_keys.retain(|&left| left != key);
            if !snapshot.is_in_play {
                left_keys.push(key);
            } else if self.locks.iter().all(|lock| lock.key != key) {
                self.locks.extend(GameLock::take(&store.folder, key));
            }
        }
        store.write(&self.unsaved, &self.training_results)?;
        self.locks.retain(|lock| !left_keys.contains(&lock.key));
        self.store = Some(store);
        self.is_writable = true;
        Ok(())
    }
}
