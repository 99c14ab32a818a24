//! The full screen: one channel of events, one update, one draw.

mod aids;
mod app;
mod canvas;
mod events;
mod geometry;
mod input;
mod screens;
mod table;
mod terminal;
mod update;
mod wave;
mod widgets;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::{Context, Result};
use minesweeper::Game;

use crate::play::Round;
use crate::settings::words::t;
use crate::settings::{Config, Problem, Settings};
use crate::store::{Board, Claim, Trouble};
use app::{App, Effect};
use events::{Event, Report};
use terminal::Terminal;

/// All that the screen starts from.
pub struct Launch {
    pub config: Config,
    pub settings: Settings,
    pub problems: Vec<Problem>,
    pub round: Round,
    /// Held if the round is resumed.
    pub claim: Option<Claim>,
    pub last_board: Option<Board>,
    pub trouble: Option<Trouble>,
    /// A game to open in review.
    pub review: Option<Game>,
}

pub fn run(launch: Launch) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let signals = events::Signals::catch().context("cannot catch signals")?;
    let mut terminal = Terminal::take().context("cannot take over the terminal; try --plain")?;
    let mut app = App::new(launch, terminal.area(), sender.clone());
    // Listening starts after the first frame, which is all that a launch is waiting for.
    if terminal.draw(&app).is_ok() {
        events::listen(signals, &sender);
        serve(&mut app, &mut terminal, &events);
    }
    drop(terminal);
    let (warnings, share) = app.finish();
    let late = events.try_iter().filter_map(|event| match event {
        Event::Report(Report::Trouble(trouble)) => {
            Some(t!("not-saving", why = trouble.to_string()))
        }
        _ => None,
    });
    // The terminal may be gone, which is no failure.
    warnings
        .into_iter()
        .chain(late)
        .try_for_each(|warning| writeln!(io::stderr(), "{warning}"))
        .ok();
    share.map(|share| writeln!(io::stdout(), "{share}"));
    Ok(())
}

/// Runs until the player quits or the terminal fails.
fn serve(app: &mut App, terminal: &mut Terminal, events: &Receiver<Event>) -> Option<()> {
    loop {
        app.after_frame();
        let first = match app.deadline() {
            Some(deadline) => {
                events.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => Some(events.recv().ok()?),
        };
        let mut changed = first.is_none();
        for event in first.into_iter().chain(events.try_iter()) {
            changed |= app.handle(event);
            for effect in std::mem::take(&mut app.effects) {
                match effect {
                    Effect::Quit => return Some(()),
                    Effect::Copy(text) => terminal.copy(&text),
                    Effect::Repaint => terminal.repaint(),
                    Effect::Suspend => {
                        app.save_now();
                        terminal.suspend().ok()?;
                        app.resize(terminal::measure());
                    }
                }
            }
        }
        app.tick(Instant::now());
        if changed {
            terminal.draw(app).ok()?;
        }
    }
}
