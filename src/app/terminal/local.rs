//! The full screen on this computer's terminal.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};

use super::event_loop::{EventLoop, TerminalLink};
use super::signals::Signals;
use super::{input, screen};
use crate::system;
use crate::ui::{App, Event, Launch, Request};

/// `prepare` may start threads, so it is called only once the signals are caught.
pub fn run(prepare: impl FnOnce(&Sender<Event>) -> Result<Launch>) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let signals = Signals::catch().context("cannot catch signals")?;
    let launch = prepare(&sender)?;
    let colours = launch.appearance.terminal.colours;
    let taken = screen::take().context("cannot take over the terminal; try --plain")?;
    let app = App::new(launch, screen::measure(), system::now(), sender.clone());
    let mut event_loop = EventLoop::new(app, colours);
    let mut link = LocalLink { signals };
    // Listening starts after the first frame, which is all that a launch is waiting for.
    if event_loop.draw(&mut link).is_ok() {
        link.signals.listen(&sender);
        screen::spawn_vital(move || input::read_input(&sender));
        // A terminal that fails has gone away, which is one more way to quit.
        event_loop.run(&mut link, &events).ok();
    }
    drop(taken);
    let farewell = event_loop.app.finish(system::now());
    for warning in farewell.warnings {
        writeln!(io::stderr(), "{warning}").ok();
    }
    for line in [farewell.sitting, farewell.share].into_iter().flatten() {
        writeln!(io::stdout(), "{line}").ok();
    }
    Ok(())
}

struct LocalLink {
    signals: Signals,
}

impl TerminalLink for LocalLink {
    fn send(&mut self, frame: Vec<u8>) -> io::Result<()> {
        screen::write(&frame)
    }

    fn carry_out(&mut self, request: Request, app: &mut App) -> io::Result<()> {
        if request == Request::Suspend {
            app.prepare_to_stop(system::now());
            screen::leave();
            self.signals.stop_job();
        }
        if request != Request::Repaint {
            self.signals.wait_for_the_terminal()?;
            screen::reclaim()?;
        }
        app.resize(screen::measure(), system::now());
        Ok(())
    }
}
