//! Line mode's loop: it reads a line, hands it to what is being played, and prints the answer.

use std::io::{self, BufReader, BufWriter, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;

use super::answer::{self, Answer, Voice};
use super::command::{self, Command, Lines, RiddleWish};
use super::game::LineGame;
use super::riddle::{self, LineRiddle};
use super::tutor::{self, Tutor};
use crate::cancel::Cancel;
use crate::cli::error;
use crate::coach::{FocusNote, Group};
use crate::history::{History, HistoryError, HistoryThread, SaveReport};
use crate::riddles::RiddleChoice;
use crate::session::{Purpose, Session};
use crate::system;
use crate::text::{errors, focus, t};
use crate::trainer::{LessonRun, Plan, TrainingResult};

/// The riddle that line mode is launched on.
pub enum FirstRiddle {
    NextInCampaign,
    Chosen(RiddleChoice),
}

/// What the player's lines go to, while the game waits.
enum Aside {
    Nothing,
    Tutor(Box<Tutor>),
    Riddle(Box<LineRiddle>),
}

struct Conversation<'a> {
    game: &'a mut LineGame,
    aside: Aside,
    history: Option<&'a HistoryThread>,
}

/// Without a history nothing is stored.
pub fn run(
    session: Session,
    voice: Voice,
    history: Option<History>,
    first: Option<FirstRiddle>,
) -> Result<()> {
    let (reports, inbox) = mpsc::channel();
    let report = move |report| drop(reports.send(report));
    let history = history.map(|history| HistoryThread::start(history, report));
    let mut game = LineGame::new(session, voice);
    let conversation =
        Conversation { game: &mut game, aside: Aside::Nothing, history: history.as_ref() };
    let result = conversation.hold(first, &inbox);
    if let Some(history) = history {
        history.save(game.session.take_everything(system::now()));
        let file = history.file.clone();
        // The reports tell of a failure, and of its end if the last try succeeds.
        history.finish().ok();
        tell_reports(&inbox, &file, &mut game.session);
    }
    result
}

impl Conversation<'_> {
    fn hold(mut self, first: Option<FirstRiddle>, reports: &Receiver<SaveReport>) -> Result<()> {
        let voice = self.game.voice;
        let has_prompt = voice == Voice::Grid && self.game.session.purpose() == Purpose::OneSitting;
        let mut lines = Lines::new(BufReader::new(io::stdin()));
        let out = &mut BufWriter::new(io::stdout());
        let mut answer = match first {
            None => Ok(self.game.welcome()),
            Some(FirstRiddle::NextInCampaign) => self.carry_out(Command::Riddle(RiddleWish::Next)),
            Some(FirstRiddle::Chosen(choice)) => {
                Ok(self.begin_riddle(choice).map_err(anyhow::Error::msg)?)
            }
        };
        let mut last_noted = None;
        loop {
            let unsaved = self.game.session.take_changes(system::now());
            let lesson_game =
                if let Aside::Tutor(tutor) = &self.aside { tutor.game() } else { None };
            answer::print(out, lesson_game.unwrap_or(self.game).session.round(), voice, answer)?;
            let is_asking = self.game.session.round().game().state().is_over()
                && voice != Voice::Json
                && matches!(self.aside, Aside::Nothing);
            if let Some(history) = self.history {
                history.save(unsaved);
            }
            if is_asking {
                let key = self.game.session.round().key();
                if last_noted.replace(key) != Some(key)
                    && let Some(note) = self.focus_note()
                {
                    writeln!(out, "{}", focus::note(&note))?;
                }
                writeln!(out, "{}", t!("line-play-again"))?;
            }
            if has_prompt {
                write!(out, "> ")?;
            }
            // Before waiting for the player, all is saved and shown; piped moves share the cost.
            let will_wait = !lines.input.buffer().contains(&b'\n');
            if let Some(history) = self.history {
                if let Aside::Tutor(tutor) = &mut self.aside {
                    tutor
                        .programme
                        .take_results()
                        .into_iter()
                        .for_each(|result| history.record(result));
                }
                if will_wait {
                    history.flush();
                }
                tell_reports(reports, &history.file, &mut self.game.session);
            }
            if will_wait {
                out.flush()?;
            }
            let Some(line) = lines.next()? else { break };
            let size = match &self.aside {
                Aside::Nothing => self.game.session.round().game().size(),
                Aside::Tutor(tutor) => tutor.size(),
                Aside::Riddle(riddle) => riddle.run.solving.riddle().size(),
            };
            answer = match line.and_then(|line| command::parse(&line, size, is_asking)) {
                Ok(Command::Quit) => break,
                Ok(command) => self.carry_out(command),
                Err(refusal) => Err(refusal),
            };
        }
        Ok(out.flush()?)
    }

    /// If the history cannot be read, the player is told and starts from nothing.
    fn read<T: Default + Send + 'static>(
        &self,
        query: fn(&mut History) -> Result<T, HistoryError>,
    ) -> T {
        let Some(history) = self.history else { return T::default() };
        history.wait_for(query).unwrap_or(Err(HistoryError::Crashed)).unwrap_or_else(|cause| {
            error::note(&errors::not_read(&cause, &history.file));
            T::default()
        })
    }

    /// What the game that has just ended showed of the player's focus.
    fn focus_note(&self) -> Option<FocusNote> {
        let round =
            Some(self.game.session.round()).filter(|round| round.game().size().is_analysable())?;
        let group = Group::of_setup(round.setup());
        // A history that cannot be read has been complained of by the save.
        let watch = self.history?.wait_for(move |history| history.focus_watch(&group))?.ok()??;
        Some(watch.note(round.game(), &Cancel::default()))
    }

    fn begin_riddle(&mut self, choice: RiddleChoice) -> Result<Answer, String> {
        let riddle = LineRiddle::new(choice, self.read(History::riddle_record), self.game.voice)?;
        let sentences = riddle.introduction();
        self.aside = Aside::Riddle(Box::new(riddle));
        Ok(Answer { sentences, ..Answer::default() })
    }

    /// Gives a command to the lesson, puzzle or riddle while there is one, and otherwise to the game.
    fn carry_out(&mut self, command: Command) -> Result<Answer, String> {
        let now = system::now();
        let sentences = match (command, &mut self.aside) {
            _ if self.game.voice == Voice::Json => return self.game.carry_out(command, now),
            (Command::Lessons, _) => tutor::lessons(&self.read(History::training_record)),
            (Command::Lesson(_) | Command::Puzzle(_) | Command::DailyPuzzle, _) => {
                let record = self.read(History::training_record);
                let plan = match command {
                    Command::Lesson(index) => {
                        Plan::Lesson(LessonRun::new(index.or(record.next_lesson()).unwrap_or(0)))
                    }
                    Command::Puzzle(technique) => Plan::Rated(technique),
                    _ => Plan::Daily(now.today),
                };
                let (tutor, sentences) = Tutor::begin(plan, record, self.game.voice);
                self.aside = Aside::Tutor(Box::new(tutor));
                sentences
            }
            (Command::Riddles, _) => riddle::chapters(&self.read(History::riddle_record)),
            (Command::Riddle(wish), _) => {
                return self
                    .begin_riddle(riddle::choice(wish, &self.read(History::riddle_record))?);
            }
            (Command::Back, _) => {
                self.aside = Aside::Nothing;
                return self.game.carry_out(Command::Status, now);
            }
            (_, Aside::Riddle(riddle)) => {
                let mut sentences = riddle.carry_out(command)?;
                if let Some(result) = riddle.run.take_result() {
                    self.history.inspect(|history| history.record(TrainingResult::Riddle(result)));
                    if riddle.run.solving.is_solved() {
                        sentences.extend(riddle.ending());
                    }
                }
                sentences
            }
            (Command::Clues | Command::Pencil(..), _) => return Err(t!("line-only-in-riddles")),
            (_, Aside::Tutor(tutor)) => return tutor.carry_out(command, now),
            (_, Aside::Nothing) => return self.game.carry_out(command, now),
        };
        Ok(Answer { sentences, ..Answer::default() })
    }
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
