//! Line mode: a command a line, answered with a grid, with JSON, or in sentences.

mod answer;
mod command;
mod game;
mod hint;

use std::io::{self, BufReader, BufWriter, Write};
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;
use command::{Command, Lines};
use game::LineGame;

use super::error;
use crate::history::{History, HistoryThread, SaveReport};
use crate::session::{Purpose, Session};
use crate::system;
use crate::text::{errors, t};

pub use answer::Voice;

/// Without a history nothing is stored.
pub fn run(session: Session, voice: Voice, history: Option<History>) -> Result<()> {
    let (reports, inbox) = mpsc::channel();
    let report = move |report| drop(reports.send(report));
    let history = history.map(|history| HistoryThread::start(history, report));
    let mut game = LineGame::new(session, voice);
    let result = converse(&mut game, history.as_ref(), &inbox);
    if let Some(history) = history {
        history.save(game.session.take_everything(system::now()));
        // The reports tell of a failure, and of its end if the last try succeeds.
        history.finish().ok();
        tell_reports(&inbox, &mut game.session);
    }
    result
}

fn converse(
    game: &mut LineGame,
    history: Option<&HistoryThread>,
    reports: &Receiver<SaveReport>,
) -> Result<()> {
    let voice = game.voice;
    let has_prompt = voice == Voice::Grid && game.session.purpose() == Purpose::OneSitting;
    let mut lines = Lines::new(BufReader::new(io::stdin()));
    let out = &mut BufWriter::new(io::stdout());
    let mut answer = Ok(game.welcome());
    loop {
        let unsaved = game.session.take_changes(system::now());
        answer::print(out, game.session.round(), voice, answer)?;
        if has_prompt {
            write!(out, "> ")?;
        }
        // Before waiting for the player, all is saved and shown; piped moves share the cost.
        let will_wait = !lines.input.buffer().contains(&b'\n');
        if let Some(history) = history {
            history.save(unsaved);
            if will_wait {
                history.flush();
            }
        }
        if will_wait {
            out.flush()?;
        }
        tell_reports(reports, &mut game.session);
        let Some(line) = lines.next()? else { break };
        let board = game.session.round().game();
        let is_asking = board.state().is_over() && voice != Voice::Json;
        answer = match line.and_then(|line| command::parse(&line, board.size(), is_asking)) {
            Ok(Command::Quit) => break,
            Ok(command) => game.carry_out(command, system::now()),
            Err(refusal) => Err(refusal),
        };
    }
    Ok(out.flush()?)
}

fn tell_reports(reports: &Receiver<SaveReport>, session: &mut Session) {
    for report in reports.try_iter() {
        match report {
            SaveReport::Failing(error) => error::note(&errors::not_saving(&error)),
            SaveReport::Recovered => error::note(&t!("saving-again")),
            SaveReport::Corrected(correction) if session.correct(correction) => {
                error::note(&errors::correction(correction));
            }
            SaveReport::Corrected(_) => {}
        }
    }
}
