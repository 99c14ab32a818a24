//! The threads that do what the loop must not wait for.

use std::sync::mpsc::Sender;
use std::thread;

use super::events::Event;
use crate::history::{History, HistoryThread};
use crate::settings::{Config, Setting};
use crate::ui::framework::Job;

pub struct Workers {
    pub history: HistoryThread,
    events: Sender<Event>,
    /// They wait for the frame, so that starting them does not hold it up.
    queued: Vec<Job>,
}

impl Workers {
    pub fn new(history: History, events: Sender<Event>) -> Self {
        let reports = events.clone();
        let history = HistoryThread::start(history, move |report| {
            reports.send(Event::Saving(report)).ok();
        });
        Self { history, events, queued: Vec::new() }
    }

    pub fn queue(&mut self, job: Job) {
        self.queued.push(job);
    }

    pub fn start_queued(&mut self) {
        for job in self.queued.drain(..) {
            let events = self.events.clone();
            match job {
                Job::Compute(work) => {
                    thread::spawn(move || {
                        work();
                        events.send(Event::Answered).ok();
                    });
                }
                Job::History(query) => self.history.run(move |history| {
                    query(history);
                    events.send(Event::Answered).ok();
                }),
            }
        }
    }

    /// On the disk's thread, so that changes are written in order, and before the process ends.
    pub fn save_setting(&self, config: Config, setting: Setting, choice: String) {
        let events = self.events.clone();
        self.history.run(move |_| {
            if let Err(error) = config.save(setting, &choice) {
                events.send(Event::ConfigUnsaved(error)).ok();
            }
        });
    }
}
