//! What all the visits to a club share.

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::scribe::Errand;
use crate::club::SharedClub;
use crate::club_store::ClubFolder;
use crate::locking::lock;
use crate::room::MemberId;
use crate::settings::{Language, ThemeName};
use crate::workers::Workers;

/// Past this wait for a store that is failing, a member goes on, and their screen says so.
const STORE_PATIENCE: Duration = Duration::from_secs(5);

pub struct House {
    pub club: Arc<SharedClub>,
    pub folder: ClubFolder,
    pub errands: Sender<Errand>,
    /// The one pool for all slow work. Each member and each room has a share of it.
    pub pool: Workers,
    /// The name for the lines that members are shown, if it is not the one that they came by.
    pub address: Option<String>,
    /// A new member's first choices.
    pub theme: Option<ThemeName>,
    pub language: Language,
    /// The places for those who are typing a name.
    pub naming: Arc<Semaphore>,
    /// Each member's lock is held while a visit of theirs has their history open.
    pub in_use: Mutex<HashMap<MemberId, Arc<Mutex<()>>>>,
    pub downloading: Mutex<HashSet<MemberId>>,
}

impl House {
    /// Waits until all that has happened so far is on the disk.
    pub fn wait_until_stored(&self) {
        let (answer, wait) = mpsc::channel();
        self.errands.send(Errand::Confirm(answer)).ok();
        wait.recv_timeout(STORE_PATIENCE).ok();
    }

    pub fn history_lock(&self, member: MemberId) -> Arc<Mutex<()>> {
        Arc::clone(lock(&self.in_use).entry(member).or_default())
    }

    /// Waits until every visit that has been ended has saved its game.
    pub fn wait_for_histories(&self) {
        let locks = Vec::from_iter(lock(&self.in_use).values().cloned());
        for history in locks {
            drop(lock(&history));
        }
    }
}
