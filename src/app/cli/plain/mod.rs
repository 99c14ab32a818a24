//! Line mode: a command a line, answered with a grid, with JSON, or in sentences.

mod answer;
mod command;
mod game;
mod hint;
mod reasons;
mod tutor;

use std::io::{self, BufReader, BufWriter, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;
use command::{Command, Lines};
use game::LineGame;

use self::answer::Answer;
use self::tutor::Tutor;
use super::error;
use crate::history::{History, HistoryError, HistoryThread, SaveReport};
use crate::session::{Purpose, Session};
use crate::system;
use crate::text::{errors, t};
use crate::trainer::{LessonRun, Plan, TrainingRecord};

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
        let file = history.file.clone();
        // The reports tell of a failure, and of its end if the last try succeeds.
        history.finish().ok();
        tell_reports(&inbox, &file, &mut game.session);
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
    let mut tutor: Option<Tutor> = None;
    loop {
        let unsaved = game.session.take_changes(system::now());
        let shown = tutor.as_ref().and_then(Tutor::game).unwrap_or(game);
        answer::print(out, shown.session.round(), voice, answer)?;
        let is_asking = game.session.round().game().state().is_over()
            && voice != Voice::Json
            && tutor.is_none();
        if is_asking {
            writeln!(out, "{}", t!("line-play-again"))?;
        }
        if has_prompt {
            write!(out, "> ")?;
        }
        // Before waiting for the player, all is saved and shown; piped moves share the cost.
        let will_wait = !lines.input.buffer().contains(&b'\n');
        if let Some(history) = history {
            history.save(unsaved);
            for result in tutor.iter_mut().flat_map(|tutor| tutor.programme.take_results()) {
                history.record(result);
            }
            if will_wait {
                history.flush();
            }
            tell_reports(reports, &history.file, &mut game.session);
        }
        if will_wait {
            out.flush()?;
        }
        let Some(line) = lines.next()? else { break };
        let size = tutor.as_ref().map_or(game.session.round().game().size(), Tutor::size);
        answer = match line.and_then(|line| command::parse(&line, size, is_asking)) {
            Ok(Command::Quit) => break,
            Ok(command) => carry_out(command, game, &mut tutor, history),
            Err(refusal) => Err(refusal),
        };
    }
    Ok(out.flush()?)
}

/// Gives a command to the tutor while there is one, and otherwise to the game.
fn carry_out(
    command: Command,
    game: &mut LineGame,
    tutor: &mut Option<Tutor>,
    history: Option<&HistoryThread>,
) -> Result<Answer, String> {
    let now = system::now();
    let record = || {
        let Some(history) = history else { return TrainingRecord::default() };
        let read = history.wait_for(History::training_record).unwrap_or(Err(HistoryError::Crashed));
        read.unwrap_or_else(|cause| {
            error::note(&errors::not_read(&cause, &history.file));
            TrainingRecord::default()
        })
    };
    let sentences = match (command, &mut *tutor) {
        _ if game.voice == Voice::Json => return game.carry_out(command, now),
        (Command::Lessons, _) => tutor::lessons(&record()),
        (Command::Lesson(_) | Command::Puzzle(_) | Command::DailyPuzzle, _) => {
            let record = record();
            let plan = match command {
                Command::Lesson(index) => {
                    Plan::Lesson(LessonRun::new(index.or(record.next_lesson()).unwrap_or(0)))
                }
                Command::Puzzle(technique) => Plan::Rated(technique),
                _ => Plan::Daily(now.today),
            };
            let (begun, sentences) = Tutor::begin(plan, record, game.voice);
            *tutor = Some(begun);
            sentences
        }
        (Command::Back, _) => {
            *tutor = None;
            return game.carry_out(Command::Status, now);
        }
        (_, Some(tutor)) => return tutor.carry_out(command, now),
        (_, None) => return game.carry_out(command, now),
    };
    Ok(Answer { sentences, ..Answer::default() })
}

fn tell_reports(reports: &Receiver<SaveReport>, file: &Path, session: &mut Session) {
    for report in reports.try_iter() {
        match report {
            SaveReport::Failing(error) => error::note(&errors::not_saving(&error, file)),
            SaveReport::Crashed => error::note(&t!("crashed")),
            SaveReport::Recovered => error::note(&t!("saving-again")),
            SaveReport::Corrected(correction) if session.correct(correction) => {
                error::note(&errors::correction(correction));
            }
            SaveReport::Corrected(_) => {}
        }
    }
}
