//! A guest's application, on a thread of its own: what it is handed, and the pace of its frames.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event as Report;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use tokio::sync::mpsc::Sender as Frames;

use crate::room::{Name, Pass, Refusal, Seat, SharedRoom};
use crate::settings::{Appearance, Config, Language, Settings, TerminalAbilities, ThemeName};
use crate::terminal::event_loop::{EventLoop, TerminalLink};
use crate::terminal::frames;
use crate::terminal::modes::Modes;
use crate::text::{self, t, together};
use crate::ui::{App, Event, Grants, Launch, Start};
use crate::workers::Workers;
use crate::{failures, system};

/// What the others do is drawn at most once in this time for each player in the room. A guest's
/// own keys never wait for it. So the work for a full room grows with its size, not with its square.
const NEWS_TIME_PER_PLAYER: Duration = Duration::from_millis(4);
/// After a frame, a guest's thread rests for so many times as long as that took.
const REST_PER_FRAME: u32 = 2;
/// How soon to look again at a line that had no room for a frame.
const FULL_LINE_PAUSE: Duration = Duration::from_millis(15);
/// How long a guest may take to give a name.
const NAMING_TIME: Duration = Duration::from_secs(120);
/// A larger window is drawn at this size.
const LARGEST: (u32, u32) = (500, 200);

/// All that guests get of the host's settings.
#[derive(Clone)]
pub struct GuestLook {
    theme: Option<ThemeName>,
    language: Language,
    /// The config is kept only to find the host's own theme.
    config: Config,
}

impl GuestLook {
    pub fn new(settings: &Settings, config: &Config) -> Self {
        let language = settings.language.unwrap_or_else(Language::of_system);
        Self { theme: settings.theme.clone(), language, config: config.clone() }
    }

    pub fn activate_language(&self) {
        text::activate(self.language);
    }

    fn language_for(&self, terminal: TerminalAbilities) -> Language {
        if terminal.has_chinese { self.language } else { Language::En }
    }

    /// A guest is handed nothing of the host's, and one worker, so that none can take all the cores.
    pub fn launch(&self, seat: Arc<Seat>, terminal: TerminalAbilities) -> Launch {
        let language = self.language_for(terminal);
        let settings =
            Settings { theme: self.theme.clone(), language: Some(language), ..Settings::default() };
        let mut appearance = Appearance::load(settings, &self.config, terminal, language);
        appearance.problems.clear();
        let grants = Grants::least(Workers::at_most(1), TimeZone::system());
        Launch { grants, appearance, start: Start::Room(seat), seed: system::seed() }
    }
}

/// What a guest has said by the time that they ask for the game.
pub struct Arrival {
    pub pass: Pass,
    pub name: Option<Name>,
    pub variables: HashMap<String, String>,
    pub size: (u32, u32),
}

/// The connection's hold on a guest's thread. Dropping it takes the guest out of the room.
pub struct Guest {
    events: Sender<Event>,
}

impl Guest {
    pub fn start(
        arrival: Arrival,
        room: &Arc<SharedRoom>,
        look: &GuestLook,
        frames: Frames<Vec<u8>>,
    ) -> Result<Self, Refusal> {
        let (events, inbox) = mpsc::channel();
        let news = events.clone();
        let seat =
            Seat::new(Arc::clone(room), arrival.pass, move || drop(news.send(Event::RoomChanged)));
        if let Some(name) = arrival.name {
            seat.join(name, system::now())?;
        }
        let guest = Self { events: events.clone() };
        let look = look.clone();
        let terminal = TerminalAbilities::of_guest(&arrival.variables);
        let language = look.language_for(terminal);
        let link = GuestLink { seat: Arc::clone(&seat), frames, arrived: Instant::now() };
        let serve = move |link: &mut GuestLink| {
            let app =
                App::new(look.launch(seat, terminal), area(arrival.size), system::now(), events);
            EventLoop::new(app, terminal.colours).run(link, &inbox)
        };
        let seat = Arc::clone(&link.seat);
        if let Err(error) =
            thread::Builder::new().name("guest".into()).spawn(move || link.visit(language, serve))
        {
            failures::log(format!("no thread could be started for a guest: {error}"));
            seat.act(|room, me| room.leave(me, system::now()));
            return Err(Refusal::Full);
        }
        Ok(guest)
    }

    pub fn take_input(&self, reports: Vec<Report>) {
        let now = system::now();
        for report in reports {
            self.events.send(Event::Input(report, now)).ok();
        }
    }

    pub fn resize(&self, size: (u32, u32)) {
        self.events.send(Event::Resized(area(size))).ok();
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.events.send(Event::Quit).ok();
    }
}

/// The area for a guest's window.
fn area((columns, rows): (u32, u32)) -> Rect {
    frames::area(columns.min(LARGEST.0) as u16, rows.min(LARGEST.1) as u16)
}

fn as_lines(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().map(|sentence| sentence + "\r\n").collect()
}

struct GuestLink {
    seat: Arc<Seat>,
    frames: Frames<Vec<u8>>,
    arrived: Instant,
}

impl GuestLink {
    /// Shows the room until the guest leaves it, however that comes about.
    fn visit(mut self, language: Language, serve: impl FnOnce(&mut Self) -> io::Result<()>) {
        text::activate(language);
        // This stays on the shell's screen, since nothing can be said once the line has broken.
        let way_back = self.seat.private_line().map(|line| t!("room-private-line", line));
        let advice = as_lines([t!("room-own-mend")].into_iter().chain(way_back));
        self.frames.blocking_send((advice + &Modes::Needed.enter()).into()).ok();
        let has_crashed = failures::catch(|| serve(&mut self)).is_none();
        // During a match, the result of the one before would be taken for its own.
        let view = self.seat.view(None).filter(|view| view.running.is_none());
        let last = view.and_then(|view| view.last_match);
        let mut lines = last.map_or_else(Vec::new, |last| together::result(&last));
        lines.extend(self.seat.dismissal().map(together::refusal));
        lines.extend(has_crashed.then(|| t!("room-guest-crashed")));
        // The line may be slow to take the farewell, and the seat must not wait for it.
        self.seat.act(|room, me| room.leave(me, system::now()));
        self.frames.blocking_send((Modes::Needed.leave() + &as_lines(lines)).into()).ok();
    }
}

impl TerminalLink for GuestLink {
    fn send(&mut self, frame: Vec<u8>) -> io::Result<()> {
        failures::panic_if_asked("guest");
        self.frames.try_send(frame).map_err(io::Error::other)
    }

    fn backlog(&self) -> Option<Duration> {
        (self.frames.capacity() == 0).then_some(FULL_LINE_PAUSE)
    }

    fn rest_after(&self, frame_time: Duration) -> Duration {
        frame_time * REST_PER_FRAME
    }

    fn news_interval(&self) -> Duration {
        NEWS_TIME_PER_PLAYER * self.seat.room.lock().present().count() as u32
    }

    fn closing_time(&self) -> Option<Instant> {
        match self.seat.dismissal() {
            Some(_) => Some(self.arrived),
            None => self.seat.player().is_none().then_some(self.arrived + NAMING_TIME),
        }
    }
}

#[cfg(test)]
#[test]
fn a_window_of_no_size_or_of_any_size_gets_an_area_that_can_be_drawn() {
    assert_eq!(area((0, 0)), Rect::new(0, 0, 80, 24));
    assert_eq!(area((65535, u32::MAX)), Rect::new(0, 0, 500, 200));
}
