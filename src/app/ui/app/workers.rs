//! The threads that do what the loop must not wait for.

use std::sync::mpsc::{self, Sender};
use std::thread;

use super::events::Event;
use crate::history::{History, HistoryThread};
use crate::session::Change;
use crate::settings::{Config, SettingValue};
use crate::ui::framework::Job;

type Work = Box<dyn FnOnce() + Send>;

pub struct Workers {
    /// A guest has none, so nothing that they do can read or write the host's files.
    pub history: Option<HistoryThread>,
    /// The one thread for all of a guest's work, once they have needed it.
    guest_worker: Option<Sender<Work>>,
    pub events: Sender<Event>,
    /// They wait for the frame, so that starting them does not hold it up.
    queued: Vec<Job>,
}

impl Workers {
    pub fn new(history: Option<History>, events: Sender<Event>) -> Self {
        let reports = events.clone();
        let report = move |report| drop(reports.send(Event::Saving(report)));
        let history = history.map(|history| HistoryThread::start(history, report));
        Self { history, guest_worker: None, events, queued: Vec::new() }
    }

    pub fn queue(&mut self, job: Job) {
        self.queued.push(job);
    }

    pub fn start_queued(&mut self) {
        for job in std::mem::take(&mut self.queued) {
            let events = self.events.clone();
            match (job, &self.history) {
                (Job::Compute(work), _) => self.compute(Box::new(move || {
                    work();
                    events.send(Event::Answered).ok();
                })),
                (Job::History(query), Some(history)) => history.run(move |history| {
                    query(history);
                    events.send(Event::Answered).ok();
                }),
                (Job::History(_), None) => {}
            }
        }
    }

    fn compute(&mut self, work: Work) {
        if self.history.is_some() {
            thread::spawn(work);
            return;
        }
        let worker = self.guest_worker.get_or_insert_with(|| {
            let (sender, inbox) = mpsc::channel::<Work>();
            // The name of its parent tells the panic hook that it is only a guest's.
            let name = thread::current().name().unwrap_or_default().to_owned();
            thread::Builder::new()
                .name(name)
                .spawn(move || inbox.iter().for_each(|work| work()))
                .ok();
            sender
        });
        worker.send(work).ok();
    }

    pub fn save(&self, changes: Vec<Change>) {
        if let Some(history) = &self.history {
            history.save(changes);
        }
    }

    /// On the disk's thread, so that changes are written in order, and before the process ends.
    pub fn save_setting(&self, config: Config, value: SettingValue) {
        let Some(history) = &self.history else { return };
        let events = self.events.clone();
        history.run(move |_| {
            if let Err(error) = config.save(&value) {
                events.send(Event::ConfigUnsaved(error)).ok();
            }
        });
    }
}
