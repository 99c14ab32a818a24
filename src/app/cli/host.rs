//! `host`: a room, with the host playing in it or only a log of what happens.

use std::io::{self, Write};
use std::sync::{Arc, mpsc};

use anyhow::{Result, anyhow, bail};
use serde::Serialize;

use super::board::BoardOptions;
use super::look::Look;
use super::{json, launch};
use crate::cancel::Cancel;
use crate::room::{MatchMode, RoomEvent};
use crate::settings::{Config, Language};
use crate::ssh::Rooms;
use crate::system;
use crate::terminal::{self, Signals};
use crate::text::{self, describe, errors, t, together};
use crate::ui::{Event, Hosting, RoomRequest, Route, Start};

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

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Logged<'a> {
    Listening { port: u16, invitation: &'a str, fingerprint: &'a str },
    Joined { name: &'a str },
    Left { name: &'a str },
    Started { players: Vec<&'a str> },
    Finished { board: Option<String>, results: Vec<LoggedScore> },
}

#[derive(Serialize)]
struct LoggedScore {
    name: String,
    won: bool,
    time_ms: u64,
    opened: usize,
    mines_hit: usize,
}

pub fn run(options: &HostOptions, look: &Look) -> Result<()> {
    let setup = options.board.setup_for_a_room()?;
    // A board that cannot be dealt is better told now than when friends are waiting.
    setup.deal(setup.kind.rules.size().centre(), system::seed(), &Cancel::default())?;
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
    log_listening(&hosting, is_json)?;
    let log_news = || {
        for event in seat.take_events() {
            // A log that nobody reads any more is no reason to end the game.
            log(&event, is_json).ok();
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

fn log_listening(hosting: &Hosting, is_json: bool) -> Result<()> {
    let out = &mut io::stdout();
    if is_json {
        let invitation = hosting.seat.room.lock().invitation().clone();
        let Hosting { port, ref fingerprint, .. } = *hosting;
        let listening = Logged::Listening { port, invitation: invitation.as_str(), fingerprint };
        return Ok(json::print(out, &listening)?);
    }
    writeln!(out, "{}", t!("room-invite"))?;
    for address in 0..hosting.addresses.len() {
        writeln!(out, "  {}", hosting.command(address))?;
    }
    writeln!(out, "{}", t!("room-mend"))?;
    Ok(writeln!(out, "{}", t!("room-fingerprint", fingerprint = hosting.fingerprint.clone()))?)
}

fn log(event: &RoomEvent, is_json: bool) -> Result<()> {
    let (logged, sentence) = match event {
        RoomEvent::Joined(name) => {
            (Logged::Joined { name: name.as_str() }, t!("room-joined", name = name.as_str()))
        }
        RoomEvent::Left(name) => {
            (Logged::Left { name: name.as_str() }, t!("room-left", name = name.as_str()))
        }
        RoomEvent::Started(names) => {
            let players: Vec<&str> = names.iter().map(|name| name.as_str()).collect();
            let sentence = t!("room-started", names = players.join(&t!("list-separator")));
            (Logged::Started { players }, sentence)
        }
        RoomEvent::Finished(ended) => {
            let mut results = Vec::new();
            for score in ended.scores() {
                results.push(LoggedScore {
                    name: score.player.name.as_str().to_owned(),
                    won: score.won,
                    time_ms: score.time_ms,
                    opened: score.opened,
                    mines_hit: score.mines_hit,
                });
            }
            let board = describe::share_code(&ended.layout);
            (Logged::Finished { board, results }, together::result(ended).join("\n"))
        }
    };
    if is_json {
        json::print(&mut io::stdout(), &logged)?;
    } else {
        writeln!(io::stdout(), "{sentence}")?;
    }
    Ok(())
}
