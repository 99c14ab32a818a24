//! A room that one player hosts: opening it, who may come in, and what a guest is handed.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use tokio::sync::Semaphore;

use super::line::{self, Farewell, Line, NAMING_TIME, NEWS_TIME_PER_PLAYER, Stay};
use super::room_keeper;
use super::server::{Port, Serving};
use super::venue::{Request, Venue, Visit};
use crate::locking::lock;
use crate::room::{Credential, Name, Pass, Refusal, Room, Seat, SharedRoom};
use crate::settings::{
    Appearance, Config, Language, Settings, TerminalAbilities, ThemeName, data_folder,
};
use crate::system::new_invitation;
use crate::text::{self, printable, t, together};
use crate::ui::{Event, Grants, Hosting, Launch, RoomRequest, Start};
use crate::workers::Workers;
use crate::{failures, system};

const MOST_STRANGERS: usize = 64;
/// The players, and a few more who are typing a name.
const MOST_TERMINALS: usize = 40;

/// The right to open rooms on this computer. Dropping it waits for the last words of the last one.
pub struct Rooms {
    /// Where the host's own theme is, for guests.
    config: Config,
    events: Sender<Event>,
    /// The thread of the last room, which may still be taking leave of its guests.
    last_server: Mutex<Option<JoinHandle<()>>>,
}

impl Rooms {
    /// The host hears of each change to a room as an event.
    pub fn new(config: Config, events: Sender<Event>) -> Self {
        Self { config, events, last_server: Mutex::default() }
    }

    /// Opens a room, or fails with a sentence for the host.
    pub fn open(&self, request: RoomRequest) -> Result<Hosting, String> {
        let RoomRequest { mode, setup, settings } = request;
        let language = settings.language.unwrap_or_else(Language::of_system);
        text::activate(language);
        // The last room may still have the port.
        let mut last_server = self.wait_for_last_server();
        let folder = data_folder().ok_or_else(|| t!("room-no-folder"))?;
        let port = Port::open(settings.listen.as_deref(), &folder)?;
        let room = SharedRoom::new(Room::new(new_invitation(), mode, setup));
        let events = self.events.clone();
        let seat =
            Seat::new(Arc::clone(&room), Pass::Host, move || drop(events.send(Event::OthersActed)));
        let door = RoomDoor {
            room: Arc::clone(&room),
            theme: settings.theme,
            language,
            config: self.config.clone(),
            terminals: Arc::new(Semaphore::new(MOST_TERMINALS)),
        };
        let fingerprint = port.fingerprint();
        let addresses = port.addresses.clone();
        let number = port.number;
        let broken = Arc::clone(&room);
        let (serving, thread) = port
            .serve(Arc::new(door), move || room_keeper::break_down(&broken))
            .map_err(printable)?;
        *last_server = Some(thread);
        let server = RoomServer { room, _serving: serving };
        room_keeper::start(&server.room, Workers::at_most(1), |_| {}).map_err(printable)?;
        Ok(Hosting {
            seat,
            addresses,
            port: number,
            fingerprint,
            new_invitation,
            _server: Box::new(server),
        })
    }

    fn wait_for_last_server(&self) -> MutexGuard<'_, Option<JoinHandle<()>>> {
        let mut last_server = lock(&self.last_server);
        last_server.take().map(JoinHandle::join);
        last_server
    }
}

impl Drop for Rooms {
    fn drop(&mut self) {
        drop(self.wait_for_last_server());
    }
}

/// Dropping it closes the room, and then the port, without waiting for either.
struct RoomServer {
    room: Arc<SharedRoom>,
    _serving: Serving,
}

impl Drop for RoomServer {
    fn drop(&mut self) {
        self.room.change_for_all(|room| room.shut_down(Refusal::Closed, system::now()));
    }
}

/// Guests get the host's theme and language, and nothing else of theirs.
struct RoomDoor {
    room: Arc<SharedRoom>,
    theme: Option<ThemeName>,
    language: Language,
    /// The config is kept only to find the host's own theme.
    config: Config,
    terminals: Arc<Semaphore>,
}

/// A guest logs in as `WORD+NAME`, where the word is the invitation or their own secret.
fn split_user(user: &str) -> (String, &str) {
    let (word, name) = user.split_once('+').unwrap_or((user, ""));
    (word.to_ascii_lowercase(), name)
}

impl Venue for RoomDoor {
    fn language(&self) -> Language {
        self.language
    }

    fn most_strangers(&self) -> usize {
        MOST_STRANGERS
    }

    fn knows(&self, user: &str) -> bool {
        self.room.lock().admits(&split_user(user).0)
    }

    /// Only somebody who is to get a seat by the invitation is asked for a key.
    fn asks_for_a_key(&self, user: &str) -> bool {
        self.room.lock().is_invitation(&split_user(user).0)
    }

    fn admits(&self, user: &str, _key: Option<&str>) -> bool {
        self.knows(user)
    }

    fn receive(self: Arc<Self>, request: Request) -> Result<Visit, String> {
        let (word, name) = split_user(&request.visitor.user);
        let room = self.room.lock();
        if !room.admits(&word) {
            return Err(together::refusal(Refusal::NotInvited));
        }
        let size = request.window()?;
        let is_invited = room.is_invitation(&word);
        let credential = match &request.visitor.key {
            _ if !is_invited => Credential::Secret(word.clone()),
            Some(key) => Credential::Key(key.clone()),
            None => Credential::Secret(new_invitation().as_str().to_owned()),
        };
        let private_line = if let Credential::Secret(secret) = &credential {
            let address = request.address;
            Some(format!("ssh -p {} {secret}@{}", address.port(), address.ip().to_canonical()))
        } else {
            None
        };
        // A secret is good for its own seat only, so it is no second invitation.
        let name = Name::new(name).filter(|_| is_invited).or_else(|| room.name_of(&credential));
        drop(room);
        let pass = Pass::Guest { word, credential, private_line };
        let place = Arc::clone(&self.terminals)
            .try_acquire_owned()
            .map_err(|_| together::refusal(Refusal::Full))?;
        Ok(Box::new(move |line| {
            let _place = place;
            self.visit(&line, pass, name, TerminalAbilities::of_guest(&request.variables), size)
        }))
    }
}

impl RoomDoor {
    /// Shows the room until the guest leaves it, however that comes about.
    fn visit(
        &self,
        line: &Line,
        pass: Pass,
        name: Option<Name>,
        terminal: TerminalAbilities,
        size: (u32, u32),
    ) -> Farewell {
        let language = if terminal.has_chinese { self.language } else { Language::En };
        text::activate(language);
        let seat = Seat::new(Arc::clone(&self.room), pass, line.waker());
        if let Some(Err(refusal)) = name.map(|name| seat.join(name, system::now())) {
            return Farewell::refusal(together::refusal(refusal));
        }
        line.take_screen(seat.private_line().map(|line| t!("room-private-line", line)));
        let stay = GuestStay { seat: Arc::clone(&seat), arrived: Instant::now() };
        let show = || {
            drop(line.show(
                self.launch(Arc::clone(&seat), terminal, language),
                line::area(size),
                &stay,
            ))
        };
        let has_crashed = failures::catch(show).is_none();
        // During a match, the result of the one before would be taken for its own.
        let view = seat.view(None).filter(|view| view.running.is_none());
        let last = view.and_then(|view| view.last_match);
        let mut lines = last.map_or_else(Vec::new, |last| together::result(&last));
        lines.extend(seat.dismissal().map(together::refusal));
        lines.extend(has_crashed.then(|| t!("room-guest-crashed")));
        seat.leave(system::now());
        Farewell::after_the_screen(lines)
    }

    /// A guest is handed one worker, so that none can take all the cores.
    fn launch(&self, seat: Arc<Seat>, terminal: TerminalAbilities, language: Language) -> Launch {
        let settings =
            Settings { theme: self.theme.clone(), language: Some(language), ..Settings::default() };
        let mut appearance = Appearance::load(settings, &self.config, terminal, language);
        appearance.problems.clear();
        let grants = Grants::least(Workers::at_most(1), TimeZone::system());
        Launch { grants, appearance, start: Start::Room(seat), seed: system::seed() }
    }
}

struct GuestStay {
    seat: Arc<Seat>,
    arrived: Instant,
}

impl Stay for GuestStay {
    fn news_interval(&self) -> Duration {
        NEWS_TIME_PER_PLAYER * self.seat.room.lock().present().count() as u32
    }

    fn closing_time(&self, _last_input: Instant) -> Option<Instant> {
        match self.seat.dismissal() {
            Some(_) => Some(self.arrived),
            None => self.seat.player().is_none().then_some(self.arrived + NAMING_TIME),
        }
    }
}
