//! The loop: sleep until an event or a deadline, drain the queue, and draw once.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};

use super::input;
use super::screen::Terminal;
use super::signals::Signals;
use crate::system;
use crate::ui::{App, Event, Launch, Request};

pub fn run(launch: Launch) -> Result<()> {
    run_prepared_by(|| Ok(launch))
}

/// For a launch that starts threads, which must not begin before the signals are caught.
pub fn run_prepared_by(prepare: impl FnOnce() -> Result<Launch>) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let mut signals = Signals::catch().context("cannot catch signals")?;
    let launch = prepare()?;
    let mut terminal = Terminal::take(launch.live.terminal.colours)
        .context("cannot take over the terminal; try --plain")?;
    let mut app = App::new(launch, terminal.area(), system::now(), sender.clone());
    // Listening starts after the first frame, which is all that a launch is waiting for.
    if draw(&mut app, &mut terminal).is_ok() {
        signals.listen(&sender);
        thread::spawn(move || input::read_input(&sender));
        // A terminal that fails has gone away, which is one more way to quit.
        serve(&mut app, &mut terminal, &signals, &events).ok();
    }
    drop(terminal);
    let farewell = app.finish(system::now(), &events);
    for warning in farewell.warnings {
        writeln!(io::stderr(), "{warning}").ok();
    }
    for line in [farewell.sitting, farewell.share].into_iter().flatten() {
        writeln!(io::stdout(), "{line}").ok();
    }
    Ok(())
}

/// Time passes for a screen only here, so whatever moves or ends is always drawn.
fn draw(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    app.tick(system::now());
    terminal.draw(|buffer| app.draw(buffer))
}

fn reclaim(terminal: &mut Terminal, signals: &Signals) -> io::Result<()> {
    signals.wait_for_the_terminal()?;
    terminal.reclaim()
}

fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    signals: &Signals,
    events: &Receiver<Event>,
) -> io::Result<()> {
    let mut deadline = app.deadline();
    loop {
        app.start_work();
        let first = match deadline {
            Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => Some(events.recv().map_err(io::Error::other)?),
        };
        let mut is_stale = false;
        for event in first.into_iter().chain(events.try_iter()) {
            is_stale |= app.handle(event, system::now());
            for request in app.take_requests() {
                match request {
                    Request::Quit => return Ok(()),
                    Request::Copy(text) => terminal.copy(&text),
                    Request::Repaint => terminal.repaint()?,
                    Request::Reclaim => reclaim(terminal, signals)?,
                    Request::Suspend => {
                        app.prepare_to_stop(system::now());
                        terminal.lend();
                        signals.stop_job();
                        reclaim(terminal, signals)?;
                    }
                }
                app.resize(terminal.area(), system::now());
            }
        }
        if is_stale || deadline.is_some_and(|due| due <= Instant::now()) {
            draw(app, terminal)?;
            deadline = app.deadline();
        }
    }
}
