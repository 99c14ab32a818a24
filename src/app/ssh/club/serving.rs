//! Starting a club, and stopping it with everything saved.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Error, Result};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use notify::RecommendedWatcher;
use tokio::sync::Semaphore;

use super::house::House;
use super::scribe::{Errand, Scribe};
use crate::club::{Club, DailyPlan, Happening, SharedClub};
use crate::club_store::{ClubFolder, FrontDoor, ServingLock};
use crate::room::Invitation;
use crate::session::Setup;
use crate::settings::{Language, ThemeName};
use crate::ssh::server::{Port, Serving, spawn_vital};
use crate::system;
use crate::ui::Event;
use crate::workers::Workers;

/// Slow work gives way to the screens, so more threads than cores cost nothing. With them, a few
/// members who deal the hardest boards cannot keep another's hint waiting.
const WORKERS_PER_CORE: usize = 4;
const FEWEST_WORKERS: usize = 8;
const MOST_NAMING: usize = 32;
const MOST_UNLOGGED: usize = 4096;

pub struct ClubRequest {
    pub folder: ClubFolder,
    pub listen: Option<String>,
    pub address: Option<String>,
    /// The setup of the first day's board.
    pub setup: Setup,
    pub theme: Option<ThemeName>,
    pub language: Language,
}

pub struct ServingClub {
    pub invitation: Invitation,
    pub fingerprint: String,
    /// Each way to reach the club. There is at least one.
    pub doors: Vec<FrontDoor>,
    house: Arc<House>,
    serving: Serving,
    /// The thread of the connections, and that of the store.
    threads: [JoinHandle<()>; 2],
    _bell: RecommendedWatcher,
    _lock: ServingLock,
}

impl ServingClub {
    /// Also returns what happens in the club, each thing once it is stored. If a thread that the
    /// club cannot do without dies, `events` is told.
    pub fn start(
        request: ClubRequest,
        events: &Sender<Event>,
    ) -> Result<(Self, Receiver<(Timestamp, Happening)>)> {
        let ClubRequest { folder, listen, address, setup, theme, language } = request;
        let (store, lock) = folder.open_to_serve()?;
        let port = Port::open(listen.as_deref(), &folder.0).map_err(Error::msg)?;
        let addresses = address.clone().map_or_else(|| port.addresses.clone(), |given| vec![given]);
        let doors = Vec::from_iter(
            addresses.into_iter().map(|address| FrontDoor { address, port: port.number }),
        );

        let (errands, inbox) = mpsc::channel();
        let commands = errands.clone();
        // The bell is listened to before the store is read, so that no command falls between them.
        let bell = folder.listen(move || drop(commands.send(Errand::FollowCommands)))?;
        let now = system::now();
        let load = || {
            store.start_serving(
                &doors[0],
                &TimeZone::system(),
                now.timestamp,
                &system::new_invitation(),
            )?;
            anyhow::Ok((store.load(now.today)?, store.founded()?))
        };
        let (kept, founded) = load().with_context(|| folder.0.display().to_string())?;
        let invitation = kept.roster.invitation.clone();
        let plan = DailyPlan { setup, founded, zone: TimeZone::system() };
        let to_store = errands.clone();
        let club = SharedClub::new(Club::new(
            kept,
            plan,
            move |happening| drop(to_store.send(Errand::Store(happening))),
            now,
        ));

        let on_panic = || {
            let events = events.clone();
            move || drop(events.send(Event::Crashed))
        };
        let (log, happenings) = mpsc::sync_channel(MOST_UNLOGGED);
        let scribe = Scribe { store, club: Arc::clone(&club), log };
        let scribe = spawn_vital("scribe", move || scribe.run(&inbox), on_panic())?;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let house = Arc::new(House {
            club,
            folder,
            errands,
            pool: Workers::at_most(FEWEST_WORKERS.max(WORKERS_PER_CORE * cores)),
            address,
            theme,
            language,
            naming: Arc::new(Semaphore::new(MOST_NAMING)),
            in_use: Mutex::default(),
            downloading: Mutex::default(),
        });
        let fingerprint = port.fingerprint();
        let (serving, connections) = port.serve(Arc::clone(&house) as _, on_panic())?;
        let threads = [connections, scribe];
        let club = Self {
            invitation,
            fingerprint,
            doors,
            house,
            serving,
            threads,
            _bell: bell,
            _lock: lock,
        };
        Ok((club, happenings))
    }

    /// Sends the members away, and waits until their games and the club's own results are saved.
    pub fn stop(self) {
        let [connections, scribe] = self.threads;
        self.house.club.lock().close(system::now());
        self.house.wait_for_histories();
        drop(self.serving);
        connections.join().ok();
        self.house.errands.send(Errand::Stop).ok();
        scribe.join().ok();
    }
}
