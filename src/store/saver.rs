//! The thread that owns the disk, so that play never waits for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Board, Claim, Snapshot, Store, Trouble};

/// Moves this close together share a write. It bounds what `kill -9` can lose.
const GATHER: Duration = Duration::from_millis(400);

type Job = Box<dyn FnOnce(Option<&Store>) + Send>;

enum Request {
    Save(Box<Snapshot>),
    Hold(Option<(Claim, i64)>),
    Remember(Board),
    Run(Job),
}

/// Requests are served in order. Dropping it waits until all are.
pub struct Saver {
    requests: Sender<Request>,
    worker: Option<JoinHandle<()>>,
}

impl Saver {
    /// `report` hears of the first trouble only.
    pub fn start(report: impl FnOnce(Trouble) + Send + 'static) -> Self {
        // Caught, a file size limit is a failed write like any other, and not the end of the game.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
        let (requests, inbox) = mpsc::channel();
        let worker = thread::spawn(move || {
            Worker { report: Some(Box::new(report)), ..Worker::default() }.serve(&inbox)
        });
        Self { requests, worker: Some(worker) }
    }

    pub fn save(&self, snapshot: Snapshot) {
        self.requests.send(Request::Save(Box::new(snapshot))).ok();
    }

    /// Lets go of the game saved last, and keeps this claim on the game with this key instead.
    pub fn hold(&self, claim: Option<(Claim, i64)>) {
        self.requests.send(Request::Hold(claim)).ok();
    }

    /// Makes this the board of the next bare launch.
    pub fn remember(&self, board: Board) {
        self.requests.send(Request::Remember(board)).ok();
    }

    /// Runs a job once all earlier requests are on disk, with the history if there is one.
    pub fn run(&self, job: impl FnOnce(Option<&Store>) + Send + 'static) {
        self.requests.send(Request::Run(Box::new(job))).ok();
    }

    /// Waits until all that was asked for is on disk.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.run(move |_| drop(done));
        wait.recv().ok();
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        // The worker ends when its channel closes.
        self.requests = mpsc::channel().0;
        self.worker.take().map(JoinHandle::join);
    }
}

#[derive(Default)]
struct Worker {
    store: Option<Store>,
    is_writable: bool,
    /// What is not on disk yet. It stays through a failed write, since a full disk may clear.
    snapshots: Vec<Snapshot>,
    last_board: Option<Board>,
    claim: Option<(Claim, i64)>,
    has_given_up: bool,
    report: Option<Box<dyn FnOnce(Trouble)>>,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<Request>) {
        let mut due: Option<Instant> = None;
        loop {
            let request = match due {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().or(Err(RecvTimeoutError::Disconnected)),
            };
            match request {
                Ok(Request::Save(snapshot)) => {
                    // A new game is written at once, so that trouble is told at once.
                    due.get_or_insert(
                        Instant::now()
                            + if snapshot.layout.is_some() { Duration::ZERO } else { GATHER },
                    );
                    self.snapshots.push(*snapshot);
                }
                Ok(Request::Hold(claim)) => {
                    self.write();
                    self.claim = claim;
                }
                Ok(Request::Remember(board)) => {
                    self.last_board = Some(board);
                    due.get_or_insert(Instant::now());
                }
                Ok(Request::Run(job)) => {
                    self.write();
                    due = None;
                    job(self.readable());
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.write(),
            }
            if due.take_if(|due| *due <= Instant::now()).is_some() {
                self.write();
            }
        }
    }

    fn readable(&mut self) -> Option<&Store> {
        if self.store.is_none() && !self.has_given_up {
            self.store = Store::existing().unwrap_or_else(|trouble| {
                self.fail(trouble);
                None
            });
        }
        self.store.as_ref()
    }

    fn write(&mut self) {
        let has_work = !self.snapshots.is_empty() || self.last_board.is_some();
        if has_work
            && !self.has_given_up
            && let Err(trouble) = self.try_write()
        {
            self.fail(trouble);
            if !self.has_given_up {
                return;
            }
        }
        self.snapshots.clear();
        self.last_board = None;
    }

    fn try_write(&mut self) -> Result<(), Trouble> {
        if !self.is_writable {
            self.store = Some(Store::writable()?);
            self.is_writable = true;
        }
        let playing = self.snapshots.last().map(|snapshot| snapshot.entry.key);
        if let Some(key) =
            playing.filter(|&key| self.claim.as_ref().is_none_or(|&(_, held)| held != key))
        {
            self.claim = Claim::take(key).map(|claim| (claim, key));
        }
        self.store.as_mut().map_or(Ok(()), |store| store.write(&self.snapshots, self.last_board))
    }

    fn fail(&mut self, trouble: Trouble) {
        self.has_given_up = trouble.is_final();
        if let Some(report) = self.report.take() {
            report(trouble);
        }
    }
}
