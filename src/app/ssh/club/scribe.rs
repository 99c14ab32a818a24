//! The thread that owns the club's store, so that no member's screen waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;

use crate::club::{Happening, SharedClub};
use crate::club_store::ClubStore;
use crate::{failures, system};

/// How long after a failed write the next is tried.
const RETRY_TIME: Duration = Duration::from_secs(1);

pub enum Errand {
    Store(Happening),
    /// Answers once all that came before has been stored.
    Confirm(Sender<()>),
    /// A command has changed the store.
    FollowCommands,
    Stop,
}

pub struct Scribe {
    pub store: ClubStore,
    pub club: Arc<SharedClub>,
    /// Each happening goes here once it is stored, unless the log has fallen far behind.
    pub log: SyncSender<(Timestamp, Happening)>,
}

impl Scribe {
    /// Runs until it is told to stop. Whatever waits is written together, so a busy club costs the
    /// disk no more writes than a quiet one.
    pub fn run(&self, errands: &Receiver<Errand>) {
        let watch = self.club.watch(|| {});
        let mut unwritten = Vec::new();
        let mut waiting = Vec::new();
        let mut retry_at: Option<Instant> = None;
        let mut is_stopping = false;
        while !is_stopping {
            let wait =
                retry_at.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            let first = match errands.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => Some(Errand::Stop),
                first => first.ok(),
            };
            for errand in first.into_iter().chain(errands.try_iter()) {
                match errand {
                    Errand::Store(happening) => unwritten.push((Timestamp::now(), happening)),
                    Errand::Confirm(answer) => waiting.push(answer),
                    Errand::FollowCommands => {
                        if let Err(error) = self.follow_commands() {
                            failures::log(format!("the club's store cannot be read: {error:#}"));
                        }
                    }
                    Errand::Stop => is_stopping = true,
                }
            }
            if retry_at.is_some_and(|due| due > Instant::now()) && !is_stopping {
                continue;
            }
            failures::panic_if_asked("scribe");
            let was_failing = retry_at.take().is_some();
            if let Err(error) = self.store.write(unwritten.iter().map(|(_, happening)| happening)) {
                if !was_failing {
                    failures::log(format!("the club's store cannot be written: {error:#}"));
                    self.club.change(&watch, |club| club.is_failing = true);
                }
                retry_at = Some(Instant::now() + RETRY_TIME);
                continue;
            }
            // A move is its own player's business, and need wake nobody.
            unwritten.retain(|(_, happening)| !matches!(happening, Happening::TryMove { .. }));
            if was_failing || !unwritten.is_empty() {
                self.club.change(&watch, |club| {
                    club.is_failing = false;
                    for (_, happening) in &unwritten {
                        club.confirm(happening);
                    }
                });
            }
            for stored in unwritten.drain(..) {
                self.log.try_send(stored).ok();
            }
            for answer in waiting.drain(..) {
                answer.send(()).ok();
            }
        }
    }

    fn follow_commands(&self) -> Result<()> {
        let invitation = self.store.invitation()?;
        let members = self.store.members()?;
        let removed = self.store.removed()?;
        let mut club = self.club.lock();
        club.roster.invitation = invitation;
        for member in members {
            club.roster.set_pass(member.id, member.pass);
        }
        for member in removed {
            club.remove(member, system::now());
        }
        Ok(())
    }
}
