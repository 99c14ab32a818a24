//! Line mode: a command a line, answered with a grid, with JSON, or in sentences.

mod answer;
mod command;
mod game;
mod hint;

use std::io::{self, BufReader, BufWriter, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::Result;

pub use answer::Voice;
use command::{Command, Lines};
use game::LineGame;

use super::error;
use crate::session::{Purpose, Session};
use crate::settings::data_folder;
use crate::store::{SaveReport, Saver};
use crate::text::{errors, t};

pub fn run(session: Session, voice: Voice) -> Result<()> {
    let (reports, inbox) = mpsc::channel();
    let report = move |report| drop(reports.send(report));
    let saver = (voice != Voice::Json).then(|| Saver::start(data_folder(), report));
    let mut game = LineGame::new(session, voice);
    let result = converse(&mut game, saver.as_ref(), &inbox);
    if let Some(saver) = saver {
        saver.save(game.session.take_everything(Instant::now()));
        // The reports tell of a failure, and of its end if the last try succeeds.
        saver.finish().ok();
        tell_reports(&inbox);
    }
    result
}

fn converse(
    game: &mut LineGame,
    saver: Option<&Saver>,
    reports: &Receiver<SaveReport>,
) -> Result<()> {
    let voice = game.voice;
    let has_prompt = voice == Voice::Grid && game.session.purpose() == Purpose::OneSitting;
    let mut lines = Lines::new(BufReader::new(io::stdin()));
    let out = &mut BufWriter::new(io::stdout());
    let mut answer = Ok(game.welcome());
    loop {
        let unsaved = game.session.take_unsaved(Instant::now());
        answer::print(out, game.session.round(), voice, answer)?;
        if has_prompt {
            write!(out, "> ")?;
        }
        // Before waiting for the player, all is saved and shown; piped moves share the cost.
        let will_wait = !lines.input.buffer().contains(&b'\n');
        if let Some(saver) = saver {
            saver.save(unsaved);
            if will_wait {
                saver.flush();
            }
        }
        if will_wait {
            out.flush()?;
        }
        tell_reports(reports);
        let Some(line) = lines.next()? else { break };
        let board = game.session.round().game();
        let is_asking = board.state().is_over() && voice != Voice::Json;
        answer = match line.and_then(|line| command::parse(&line, board.size(), is_asking)) {
            Ok(Command::Quit) => break,
            Ok(command) => game.carry_out(command, Instant::now()),
            Err(refusal) => Err(refusal),
        };
    }
    Ok(out.flush()?)
}

fn tell_reports(reports: &Receiver<SaveReport>) {
    for report in reports.try_iter() {
        error::note(&match report {
            SaveReport::Failing(error) => errors::not_saving(&error),
            SaveReport::Recovered => t!("saving-again"),
        });
    }
}
