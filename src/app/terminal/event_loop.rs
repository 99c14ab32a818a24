//! The one loop, for this terminal and for a guest's: sleep until an event or a deadline, drain the
//! queue, and draw once.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use termprofile::TermProfile;

use super::frames::Frames;
use crate::system;
use crate::ui::{App, Event, Request};

/// The way to one player's terminal. The defaults are those of a player who shares nothing.
pub trait TerminalLink {
    fn send(&mut self, frame: Vec<u8>) -> io::Result<()>;

    /// Does what a request needs beyond a whole frame, which always follows.
    fn carry_out(&mut self, _request: Request, _app: &mut App) -> io::Result<()> {
        Ok(())
    }

    /// While the line has no room for a frame, how soon to look again.
    fn backlog(&self) -> Option<Duration> {
        None
    }

    /// How long to draw nothing after a frame that took so long.
    fn rest_after(&self, _frame_time: Duration) -> Duration {
        Duration::ZERO
    }

    /// The least time from a frame to one that shows only what others in a room have done.
    fn news_interval(&self) -> Duration {
        Duration::ZERO
    }

    /// When the player must go, even if they have not asked to.
    fn closing_time(&self) -> Option<Instant> {
        None
    }
}

pub struct EventLoop {
    pub app: App,
    frames: Frames,
    frame_due: Option<Instant>,
    last_frame: Instant,
    rests_until: Instant,
}

fn earliest(one: Option<Instant>, other: Option<Instant>) -> Option<Instant> {
    one.into_iter().chain(other).min()
}

fn has_come(due: Option<Instant>) -> bool {
    due.is_some_and(|due| due <= Instant::now())
}

impl EventLoop {
    pub fn new(app: App, colours: TermProfile) -> Self {
        let now = Instant::now();
        Self {
            app,
            frames: Frames::new(colours),
            frame_due: Some(now),
            last_frame: now,
            rests_until: now,
        }
    }

    fn next_frame(&self) -> Option<Instant> {
        self.frame_due.map(|due| due.max(self.rests_until))
    }

    pub fn draw(&mut self, link: &mut impl TerminalLink) -> io::Result<()> {
        self.last_frame = Instant::now();
        if let Some(pause) = link.backlog() {
            self.rests_until = self.last_frame + pause;
            return Ok(());
        }
        self.app.tick(system::now());
        link.send(self.frames.next(self.app.area(), |buffer| self.app.draw(buffer))?)?;
        self.frame_due = self.app.deadline();
        self.rests_until = Instant::now() + link.rest_after(self.last_frame.elapsed());
        Ok(())
    }

    /// Runs until the player quits or must go. It fails if their terminal has gone away.
    pub fn run(
        &mut self,
        link: &mut impl TerminalLink,
        events: &Receiver<Event>,
    ) -> io::Result<()> {
        loop {
            let closing_time = link.closing_time();
            if has_come(closing_time) {
                return Ok(());
            }
            if has_come(self.next_frame()) {
                self.draw(link)?;
            }
            self.app.start_work();

            let due = earliest(self.next_frame(), closing_time);
            let wait =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            for event in events.recv_timeout(wait).into_iter().chain(events.try_iter()) {
                let wanted = match event {
                    Event::OthersActed => Some(self.last_frame + link.news_interval()),
                    event => self.app.handle(event, system::now()).then_some(self.last_frame),
                };
                self.frame_due = earliest(self.frame_due, wanted);
                for request in self.app.take_requests() {
                    if request == Request::Quit {
                        return Ok(());
                    }
                    link.carry_out(request, &mut self.app)?;
                    self.frames.forget_shown();
                }
            }
        }
    }
}
