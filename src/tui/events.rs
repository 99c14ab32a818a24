//! What wakes the loop, and the threads that send it.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use minesweeper::{Error, Game, Layout, Move};

use super::aids::Answer;
use crate::play::{Round, Setup, Summary};
use crate::store::{Claim, Entry, Group, Records, Trouble};

pub enum Event {
    /// Stamped as it is read, so that a slow frame costs the player no time.
    Input(crossterm::event::Event, Instant),
    Report(Report),
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    Quit,
}

/// What a worker has finished.
pub enum Report {
    /// The layout that a move was waiting for.
    Dealt(Move, Result<Layout, Error>),
    /// The solver's answer, and the revision of the board that it was asked about.
    Solved(u64, Answer),
    /// The summary for the review with this number.
    Graded(u64, Box<Summary>),
    Records(Group, Records),
    AllRecords(Vec<(Group, Records)>),
    History(Vec<Entry>),
    ToReview(Setup, Box<Game>),
    /// A game to play, with its claim if it is resumed.
    ToPlay(Box<Round>, Option<Claim>),
    Trouble(Trouble),
    ConfigUnsaved(io::Error),
}

/// Signals are caught before the terminal is taken, and heard once [`listen`] runs.
pub struct Signals(#[cfg(unix)] signal_hook::iterator::Signals);

impl Signals {
    #[cfg(unix)]
    pub fn catch() -> io::Result<Self> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]).map(Self)
    }

    #[cfg(not(unix))]
    pub fn catch() -> io::Result<Self> {
        Ok(Self())
    }
}

pub fn listen(signals: Signals, events: &Sender<Event>) {
    fn spawn(events: &Sender<Event>, listen: impl FnOnce(&Sender<Event>) + Send + 'static) {
        let events = events.clone();
        thread::spawn(move || listen(&events));
    }
    spawn(events, read_input);
    #[cfg(unix)]
    {
        spawn(events, |events| forward(signals, events));
        spawn(events, watch_for_hang_up);
    }
    #[cfg(not(unix))]
    let Signals() = signals;
}

fn read_input(events: &Sender<Event>) {
    while let Ok(input) = crossterm::event::read() {
        // The tests of the teardown need a way to make a thread panic.
        #[cfg(debug_assertions)]
        assert!(
            !input.is_paste() || std::env::var_os("MINESWEEPER_PANIC_ON_PASTE").is_none(),
            "asked to panic"
        );
        events.send(Event::Input(input, Instant::now())).ok();
    }
    events.send(Event::Quit).ok();
}

#[cfg(unix)]
fn forward(Signals(mut signals): Signals, events: &Sender<Event>) {
    for signal in &mut signals {
        events
            .send(if signal == signal_hook::consts::SIGTSTP { Event::Suspend } else { Event::Quit })
            .ok();
    }
}

/// SIGHUP reaches only processes that the terminal controls, and crossterm spins on a dead one.
#[cfg(unix)]
fn watch_for_hang_up(events: &Sender<Event>) {
    use rustix::event::{PollFd, PollFlags, poll};
    let terminal = io::stdout();
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().contains(PollFlags::HUP)
    {
        events.send(Event::Quit).ok();
    }
}
