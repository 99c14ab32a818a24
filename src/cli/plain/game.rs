//! Putting the commands of line mode to the session, and what came of them into words.

use std::time::Instant;

use minesweeper::solver::Reason;
use minesweeper::{Cell, Move, State};

use super::answer::{Answer, HintReport, Voice};
use super::command::Command;
use crate::cli::json;
use crate::coach::Figures;
use crate::session::{FatalMove, HintReply, Played, Session, Undone};
use crate::text::explain::{self, Pointing};
use crate::text::{describe, errors, speech, t};

pub struct LineGame {
    pub session: Session,
    pub voice: Voice,
}

impl LineGame {
    pub fn welcome(&self) -> Answer {
        let mut answer = self.new_board();
        match self.voice {
            Voice::Grid => answer.sentences.push(t!("line-welcome")),
            Voice::Speech => answer.sentences.push(t!("say-welcome")),
            Voice::Json => {}
        }
        answer
    }

    fn new_board(&self) -> Answer {
        let round = self.session.round();
        let mut sentences = Vec::new();
        if self.voice == Voice::Speech {
            sentences.push(speech::introduction(round));
        }
        if let Some(start) = round.game().start().filter(|_| self.voice != Voice::Json) {
            sentences.push(t!("line-start", place = explain::place(start)));
        }
        Answer::with_board(sentences)
    }

    /// The answer to a command, or the message that refuses it.
    pub fn carry_out(&mut self, command: Command, now: Instant) -> Result<Answer, String> {
        self.session.begin_command();
        let round = self.session.round();
        Ok(match command {
            Command::Open(cell) => self.play(Move::Open(cell), now)?,
            Command::Flag(cell) => self.flag(cell, now),
            Command::Chord(cell) => self.play(Move::Chord(cell), now)?,
            Command::Undo => self.undo(now),
            Command::Hint => self.hint(),
            Command::Restart => {
                self.session.restart(now);
                self.new_board()
            }
            Command::Retry => {
                self.session.retry(now);
                self.new_board()
            }
            Command::ShowMines => {
                self.session.show_mines();
                self.status()
            }
            Command::Look(cell) => Answer::saying(speech::surroundings(round, cell)),
            Command::Row(row) => Answer::saying(speech::row(round, row)),
            Command::Next => self.next_unfinished(),
            Command::Status => self.status(),
            Command::Help | Command::Quit => Answer::saying(t!("line-help")),
        })
    }

    fn status(&self) -> Answer {
        Answer::with_board(vec![speech::status(self.session.round().game())])
    }

    fn next_unfinished(&mut self) -> Answer {
        let round = self.session.round();
        let Some(cell) = round.next_unfinished(round.entry().cursor, true) else {
            return Answer::saying(t!("say-nothing-next"));
        };
        self.session.set_cursor(cell);
        Answer::saying(speech::surroundings(self.session.round(), cell))
    }

    fn undo(&mut self, now: Instant) -> Answer {
        let spoken = match self.session.undo(now) {
            Undone::NeedsConfirmation => return Answer::saying(t!("line-confirm-aid")),
            Undone::Restart => return Answer::with_board(vec![t!("line-brought-back")]),
            Undone::Move => t!("say-undone"),
            Undone::Nothing => t!("nothing-to-undo"),
        };
        Answer::with_board((self.voice == Voice::Speech).then_some(spoken).into_iter().collect())
    }

    fn flag(&mut self, cell: Cell, now: Instant) -> Answer {
        let steps_before = self.session.round().game().steps().len();
        self.session.flag(cell, now);
        self.session.set_cursor(cell);
        let round = self.session.round();
        let spoken = speech::marking(round, cell, &round.game().steps()[steps_before..]);
        Answer::with_board((self.voice == Voice::Speech).then_some(spoken).into_iter().collect())
    }

    fn play(&mut self, action: Move, now: Instant) -> Result<Answer, String> {
        let targets = self.session.round().game().targets(action);
        let opened_before = self.session.round().game().opened();
        let mut played = self.session.play(action, now);
        if let Played::Pending(pending) = played {
            // The clock starts once the board is dealt.
            played = self.session.finish_move(pending.prepare(), Instant::now());
        }
        if let Played::Failed(error) = &played {
            return Err(errors::engine(error));
        }
        if let Some(cell) = action.cell() {
            self.session.set_cursor(cell);
        }
        let round = self.session.round();
        let has_changed = matches!(played, Played::Changed);
        let mut sentences = Vec::new();
        if self.voice == Voice::Speech {
            let opened = round.game().opened() - opened_before;
            sentences.push(speech::effect(round, action, has_changed, &targets, opened));
        }
        if let Played::NotTheStart(start) = played {
            sentences.push(t!("line-start", place = explain::place(start)));
        }
        if has_changed && round.game().state().is_over() && self.voice != Voice::Json {
            sentences.extend(self.ending());
        }
        sentences.extend(describe::ruling(round).filter(|_| has_changed));
        Ok(Answer::with_board(sentences))
    }

    fn ending(&self) -> Vec<String> {
        let round = self.session.round();
        let figures = Figures::of(round.game());
        let mut sentences =
            vec![format!("{} {}", describe::headline(figures.state), describe::result(&figures))];
        if let Some(verdict) = round.fatal_move().and_then(FatalMove::verdict) {
            sentences.push(explain::loss(&verdict, Pointing::Coordinates));
        }
        if figures.state == State::Lost && !round.shows_mines() {
            sentences.push(t!("line-mines-hidden"));
        }
        sentences
    }

    fn hint(&mut self) -> Answer {
        let found = match self.session.ask_hint() {
            HintReply::Start(cell) => {
                let hint = HintReport { cell: json::place(cell), action: "open", risk: 0.0 };
                let sentence = t!("line-hint-first", place = explain::place(cell));
                return Answer { hint: Some(hint), ..Answer::saying(sentence) };
            }
            HintReply::NeedsConfirmation => return Answer::saying(t!("line-confirm-aid")),
            HintReply::GameOver => None,
            HintReply::Question(question) => question.answer(),
        };
        let Some(hint) = found else { return Answer::saying(t!("hint-none")) };
        let reason = explain::reason(&hint, self.session.round().game(), Pointing::Coordinates);
        let sentence = t!(
            "line-hint",
            headline = explain::headline(&hint),
            place = explain::place(hint.cell),
            reason = reason
        );
        let action = match (hint.is_mine, hint.is_flagged) {
            (true, _) => "flag",
            (false, true) => "unflag",
            (false, false) => "open",
        };
        let risk =
            if let Reason::Guess(guess) = hint.reason { guess.risk } else { hint.is_mine.into() };
        let report = HintReport { cell: json::place(hint.cell), action, risk };
        Answer { hint: Some(report), ..Answer::saying(sentence) }
    }
}
