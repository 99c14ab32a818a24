//! `host`: a room, with the host playing in it or only a log of what happens.

use std::io::{self, Write};
use std::sync::{Arc, mpsc};

use anyhow::{Result, anyhow, bail};
use jiff::Timestamp;
use minesweeper::{Level, Size};

use super::board::BoardOptions;
use super::launch;
use super::look::Look;
use super::server_log::{Listening, ServerLog};
use crate::room::MatchMode;
use crate::settings::{Config, Language};
use crate::ssh::Rooms;
use crate::terminal::{self, Signals};
use crate::text::{self, errors, t, together};
use crate::ui::{Event, RoomRequest, Route, Start};

#[derive(clap::Args)]
pub struct HostOptions {
    /// How the matches are played
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    mode: MatchMode,
    /// Where to listen; port 0 takes a free one [default: 0.0.0.0:2222]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<String>,
    /// Host without playing, and log what happens, until interrupted
    #[arg(long)]
    headless: bool,
    /// With --headless: log JSON
    #[arg(long, requires = "headless")]
    json: bool,
    #[command(flatten)]
    board: BoardOptions,
}

pub fn run(options: &HostOptions, look: &Look) -> Result<()> {
    let setup = options.board.setup_to_share(Level::Beginner, Size::MAX_SIDE)?;
    let (config, mut settings, problems) = look.read_settings()?;
    settings.listen = options.listen.clone().or(settings.listen);
    let request = RoomRequest { mode: options.mode, setup, settings };
    if options.headless {
        text::activate(request.settings.language.unwrap_or_else(Language::of_system));
        for problem in &problems {
            writeln!(io::stderr(), "{}", errors::problem(problem))?;
        }
        return run_headless(request, config, options.json);
    }
    if !launch::has_screen(None) {
        bail!("playing needs a terminal; use --headless to host without playing");
    }
    let player = launch::prepare(look, &BoardOptions::default(), None)?;
    terminal::run(|events| {
        let mut launch = player.launch(events);
        // A port that is taken is told before the screen is.
        if let (Some(open_room), Start::Game(game)) = (&launch.grants.open_room, &mut launch.start)
        {
            game.route = Some(Route::HostedRoom(open_room(request).map_err(anyhow::Error::msg)?));
        }
        Ok(launch)
    })
}

fn run_headless(request: RoomRequest, config: Config, is_json: bool) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let mut signals = Signals::catch()?;
    signals.listen_without_a_terminal(&sender);
    let rooms = Rooms::new(config, sender);
    let hosting = rooms.open(request).map_err(anyhow::Error::msg)?;
    let seat = Arc::clone(&hosting.seat);
    let log = ServerLog { is_json };
    let invitation = seat.room.lock().invitation().to_owned();
    log.listening(Listening {
        port: hosting.port,
        invitation: &invitation,
        fingerprint: &hosting.fingerprint,
        lines: (0..hosting.addresses.len()).map(|address| hosting.command(address)).collect(),
        advice: t!("room-invite"),
    })?;
    let log_news = || {
        for event in seat.take_events() {
            // A log that nobody reads any more is no reason to end the game.
            log.in_a_room(Timestamp::now(), &event).ok();
        }
    };
    log_news();
    for event in &events {
        if matches!(event, Event::Quit) || seat.dismissal().is_some() {
            break;
        }
        log_news();
    }
    let trouble = seat.dismissal();
    drop((hosting, rooms));
    log_news();
    trouble.map_or(Ok(()), |why| Err(anyhow!(together::refusal(why))))
}
