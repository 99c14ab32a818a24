//! A guest's loop, on a thread of its own: take events, and draw when the line has room for a frame.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::Event as Report;
use ratatui::layout::Rect;
use tokio::sync::mpsc::Sender as Frames;

use super::screen::{self, GuestScreen};
use crate::room::{Name, Refusal, Seat, SharedRoom};
use crate::settings::{Config, Language, Settings, TerminalAbilities, ThemeName};
use crate::system;
use crate::terminal::GUEST_THREAD;
use crate::text::{self, together};
use crate::ui::{App, Event, LiveSettings, Request};

/// What the others do is drawn at most once in this time for each player in the room. A guest's
/// own keys never wait for it. So the work for a full room grows with its size, not with its square.
const NEWS_TIME_PER_PLAYER: Duration = Duration::from_millis(4);
/// After a frame, a guest's thread rests for so many times as long as that took.
const REST_PER_FRAME: u32 = 2;
/// How soon to look again at a line that had no room for a frame.
const FULL_LINE_PAUSE: Duration = Duration::from_millis(15);
/// How long a guest may take to give a name.
const NAMING_TIME: Duration = Duration::from_secs(120);

/// All that guests get of the host's settings.
#[derive(Clone)]
pub struct GuestLook {
    theme: Option<ThemeName>,
    language: Language,
    /// It is kept only to find the host's own theme.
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

    fn settings_for(self, terminal: TerminalAbilities) -> LiveSettings {
        let language = if terminal.has_chinese { self.language } else { Language::En };
        let settings =
            Settings { theme: self.theme, language: Some(language), ..Settings::default() };
        let mut live = LiveSettings::new(self.config, settings, terminal, Vec::new());
        live.config = Config::default();
        live.problems.clear();
        live
    }
}

/// What a guest has said by the time that they ask for the game.
pub struct Arrival {
    pub invitation: String,
    pub name: String,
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
        let seat = Seat::new(Arc::clone(room), arrival.invitation, move || {
            drop(news.send(Event::RoomChanged))
        });
        if let Some(name) = Name::new(&arrival.name) {
            seat.join(name, system::now())?;
        }
        let guest = Self { events: events.clone() };
        let look = look.clone();
        let run = move || {
            let terminal = TerminalAbilities::of_guest(&arrival.variables);
            let area = screen::area(arrival.size);
            let app = App::for_guest(
                Arc::clone(&seat),
                look.settings_for(terminal),
                area,
                system::now(),
                events,
            );
            Visit { app, seat, frames, terminal }.run(area, &inbox);
        };
        thread::Builder::new().name(GUEST_THREAD.into()).spawn(run).map_err(|_| Refusal::Full)?;
        Ok(guest)
    }

    pub fn take_input(&self, reports: Vec<Report>) {
        let now = system::now();
        for report in reports {
            self.events.send(Event::Input(report, now)).ok();
        }
    }

    pub fn resize(&self, size: (u32, u32)) {
        let area = screen::area(size);
        self.take_input(vec![Report::Resize(area.width, area.height)]);
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.events.send(Event::Quit).ok();
    }
}

struct Visit {
    app: App,
    seat: Arc<Seat>,
    frames: Frames<Vec<u8>>,
    terminal: TerminalAbilities,
}

/// However a visit ends, even by a panic, its player leaves the room.
impl Drop for Visit {
    fn drop(&mut self) {
        self.seat.act(|room, me| room.leave(me, system::now()));
    }
}

impl Visit {
    fn run(mut self, area: Rect, inbox: &Receiver<Event>) {
        self.frames.blocking_send(screen::ENTER.into()).ok();
        self.serve(area, inbox).ok();
        let farewell = screen::LEAVE.to_owned() + &self.last_words();
        let frames = self.frames.clone();
        // The line may be slow to take the farewell, and the seat must not wait for it.
        drop(self);
        frames.blocking_send(farewell.into()).ok();
    }

    /// The last result, and why the guest must go if they did not choose to.
    fn last_words(&self) -> String {
        // During a match, the result of the one before would be taken for its own.
        let view = self.seat.view().filter(|view| view.running.is_none());
        let last = view.and_then(|view| view.last_match);
        let mut lines = last.map_or_else(Vec::new, |last| together::result(&last));
        lines.extend(self.seat.dismissal().map(together::refusal));
        lines.iter().flat_map(|line| [line, "\r\n"]).collect()
    }

    fn serve(&mut self, mut area: Rect, inbox: &Receiver<Event>) -> io::Result<()> {
        let began = Instant::now();
        let mut screen = None;
        let mut frame_due = Some(began);
        let mut last_frame = began;
        let mut rested = began;
        loop {
            let naming_due = self.seat.player().is_none().then_some(began + NAMING_TIME);
            if self.seat.dismissal().is_some()
                || naming_due.is_some_and(|due| due <= Instant::now())
            {
                return Ok(());
            }
            if frame_due.is_some_and(|due| due.max(rested) <= Instant::now()) {
                last_frame = Instant::now();
                if self.draw(&mut screen, area)? {
                    frame_due = self.app.deadline();
                    rested = Instant::now() + last_frame.elapsed() * REST_PER_FRAME;
                } else {
                    rested = last_frame + FULL_LINE_PAUSE;
                }
            }
            self.app.start_work();

            let due =
                [frame_due.map(|due| due.max(rested)), naming_due].into_iter().flatten().min();
            let wait =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            for event in inbox.recv_timeout(wait).into_iter().chain(inbox.try_iter()) {
                let wanted = match event {
                    Event::RoomChanged => {
                        let players = self.seat.room.lock().present().count() as u32;
                        Some(last_frame + NEWS_TIME_PER_PLAYER * players)
                    }
                    Event::Input(Report::Resize(width, height), now) => {
                        area = screen::area((width.into(), height.into()));
                        self.app.resize(area, now);
                        screen = None;
                        Some(now.instant)
                    }
                    event => self.app.handle(event, system::now()).then(Instant::now),
                };
                frame_due = [frame_due, wanted].into_iter().flatten().min();
                for request in self.app.take_requests() {
                    match request {
                        Request::Quit => return Ok(()),
                        Request::Repaint => screen = None,
                        Request::Suspend | Request::Reclaim | Request::Copy(_) => {}
                    }
                }
            }
        }
    }

    /// Sends a frame, and tells whether the line had room for one. With no screen, it is a whole one.
    fn draw(&mut self, screen: &mut Option<GuestScreen>, area: Rect) -> io::Result<bool> {
        let Ok(place) = self.frames.try_reserve() else { return Ok(false) };
        let screen = match screen {
            Some(screen) => screen,
            None => screen.insert(GuestScreen::new(area, self.terminal.colours)?),
        };
        self.app.tick(system::now());
        place.send(screen.frame(|buffer| self.app.draw(buffer))?);
        Ok(true)
    }
}
