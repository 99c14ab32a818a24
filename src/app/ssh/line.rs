//! A visitor's line, as their own thread sees it: events come in, and frames go out at a pace.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crossterm::event::Event as Report;
use ratatui::layout::Rect;
use tokio::sync::mpsc::Sender as Frames;

use crate::locking::lock;
use crate::terminal::event_loop::{EventLoop, TerminalLink};
use crate::terminal::modes::Modes;
use crate::terminal::{self, frames};
use crate::text::LINE_WIDTH;
use crate::text::t;
use crate::ui::{App, Event, Launch};
use crate::{failures, system};

/// What the others do is drawn at most once in this time for each player in the room. A player's
/// own keys never wait for it. So the work for a full room grows with its size, not with its square.
pub const NEWS_TIME_PER_PLAYER: Duration = Duration::from_millis(4);
/// How long a visitor may take to give a name.
pub const NAMING_TIME: Duration = Duration::from_secs(120);
/// After a frame, a visitor's thread rests for so many times as long as that took.
const REST_PER_FRAME: u32 = 2;
/// How soon to look again at a line that had no room for a frame.
const FULL_LINE_PAUSE: Duration = Duration::from_millis(15);
/// A larger window is drawn at this size.
const LARGEST: (u32, u32) = (500, 200);

/// The last words of a visit. The connection sends them, so that no thread waits for a slow line.
pub struct Farewell {
    pub text: String,
    pub was_served: bool,
    /// Present after a file, whose end may still be on its way. It is kept until the line has closed.
    pub download: Option<Box<dyn Send>>,
}

impl Farewell {
    pub fn refusal(sentence: String) -> Self {
        Self {
            text: as_lines([textwrap::fill(&sentence, LINE_WIDTH)]),
            was_served: false,
            download: None,
        }
    }

    /// Gives the terminal back, and leaves some sentences on it.
    pub fn after_the_screen(sentences: impl IntoIterator<Item = String>) -> Self {
        Self {
            text: Modes::Needed.leave() + &as_lines(sentences),
            was_served: true,
            download: None,
        }
    }
}

fn as_lines(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().map(|sentence| (sentence + "\n").replace('\n', "\r\n")).collect()
}

/// The area for a visitor's window.
pub fn area((columns, rows): (u32, u32)) -> Rect {
    frames::area(columns.min(LARGEST.0) as u16, rows.min(LARGEST.1) as u16)
}

/// What the place that a visitor is in decides about their screen.
pub trait Stay {
    fn news_interval(&self) -> Duration;

    fn closing_time(&self, last_input: Instant) -> Option<Instant>;
}

/// The connection's end of a line. Dropping it ends the visitor's application.
pub struct Receiving {
    events: Sender<Event>,
    last_input: Arc<Mutex<Instant>>,
}

impl Receiving {
    pub fn take_input(&self, reports: Vec<Report>) {
        let now = system::now();
        *lock(&self.last_input) = now.instant;
        for report in reports {
            self.events.send(Event::Input(report, now)).ok();
        }
    }

    pub fn resize(&self, size: (u32, u32)) {
        self.events.send(Event::Resized(area(size))).ok();
    }
}

impl Drop for Receiving {
    fn drop(&mut self) {
        self.events.send(Event::Quit).ok();
    }
}

pub struct Line {
    pub events: Sender<Event>,
    inbox: Receiver<Event>,
    frames: Frames<Vec<u8>>,
    last_input: Arc<Mutex<Instant>>,
    /// What asks the terminal to copy. It goes out with the next frame.
    copied: Arc<Mutex<String>>,
}

impl Line {
    pub fn new(frames: Frames<Vec<u8>>) -> (Self, Receiving) {
        let (events, inbox) = mpsc::channel();
        let last_input = Arc::new(Mutex::new(Instant::now()));
        let receiving = Receiving { events: events.clone(), last_input: Arc::clone(&last_input) };
        (Self { events, inbox, frames, last_input, copied: Arc::default() }, receiving)
    }

    /// Waits until the line has room for some bytes. It fails if the line has broken.
    pub fn send(&self, bytes: Vec<u8>) -> io::Result<()> {
        self.frames.blocking_send(bytes).map_err(io::Error::other)
    }

    /// What tells the visitor's application that others have done something.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let events = self.events.clone();
        move || drop(events.send(Event::OthersActed))
    }

    pub fn clipboard(&self) -> Box<dyn Fn(&str)> {
        let copied = Arc::clone(&self.copied);
        Box::new(move |text| *lock(&copied) = terminal::copy_sequence(text))
    }

    /// The advice stays on the shell's screen, since nothing can be said once the line has broken.
    pub fn take_screen(&self, advice: impl IntoIterator<Item = String>) {
        let advice = as_lines([t!("room-own-mend")].into_iter().chain(advice));
        self.send((advice + &Modes::Needed.enter()).into()).ok();
    }

    /// Runs an application until its player quits or must go.
    pub fn show(&self, launch: Launch, area: Rect, stay: &dyn Stay) -> App {
        let colours = launch.appearance.terminal.colours;
        let mut event_loop =
            EventLoop::new(App::new(launch, area, system::now(), self.events.clone()), colours);
        // A line that fails has gone away, which is one more way to quit.
        event_loop.run(&mut Link { line: self, stay }, &self.inbox).ok();
        event_loop.app
    }
}

struct Link<'a> {
    line: &'a Line,
    stay: &'a dyn Stay,
}

impl TerminalLink for Link<'_> {
    fn send(&mut self, mut frame: Vec<u8>) -> io::Result<()> {
        failures::panic_if_asked("guest");
        frame.extend(std::mem::take(&mut *lock(&self.line.copied)).bytes());
        self.line.frames.try_send(frame).map_err(io::Error::other)
    }

    fn backlog(&self) -> Option<Duration> {
        let frames = &self.line.frames;
        (frames.capacity() == 0 && !frames.is_closed()).then_some(FULL_LINE_PAUSE)
    }

    fn rest_after(&self, frame_time: Duration) -> Duration {
        frame_time * REST_PER_FRAME
    }

    fn news_interval(&self) -> Duration {
        self.stay.news_interval()
    }

    fn closing_time(&self) -> Option<Instant> {
        let last_input = *lock(&self.line.last_input);
        self.stay.closing_time(last_input)
    }
}

#[cfg(test)]
#[test]
fn a_window_of_no_size_or_of_any_size_gets_an_area_that_can_be_drawn() {
    assert_eq!(area((0, 0)), Rect::new(0, 0, 80, 24));
    assert_eq!(area((65535, u32::MAX)), Rect::new(0, 0, 500, 200));
}
