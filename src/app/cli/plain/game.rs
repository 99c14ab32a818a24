//! Putting the commands of line mode to the session, and what came of them into words.

use minesweeper::solver::Grade;
use minesweeper::{Cell, Move, State};

use super::answer::{Answer, Voice};
use super::command::Command;
use super::{hint, reasons};
use crate::coach::Figures;
use crate::session::{
    Aid, Direction, FatalMove, Gesture, HintReply, MoveResult, Now, Round, Session, Undone,
    last_position, next_unfinished,
};
use crate::system;
use crate::text::explain::{self, Pointing};
use crate::text::{describe, errors, names, speech, t};

pub struct LineGame {
    pub session: Session,
    pub voice: Voice,
    /// The steps of a hint that have not been spoken yet, and the revision that they are for.
    untold_steps: Vec<String>,
    hinted_revision: u64,
}

impl LineGame {
    pub fn new(session: Session, voice: Voice) -> Self {
        Self { session, voice, untold_steps: Vec::new(), hinted_revision: 0 }
    }

    pub fn welcome(&self) -> Answer {
        let mut answer = self.new_board();
        match self.voice {
            Voice::Grid => {
                let shape = self.session.round().game().size().shape();
                answer.sentences.extend((!shape.is_classic()).then(|| names::touching(shape)));
                answer.sentences.push(t!("line-welcome"));
            }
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
    pub fn carry_out(&mut self, command: Command, now: Now) -> Result<Answer, String> {
        self.session.begin_command();
        let round = self.session.round();
        Ok(match command {
            Command::Open(cell) => self.play(Move::Open(cell), now)?,
            Command::Flag(cell) => self.flag(cell, now),
            Command::Chord(cell) => self.play(Move::Chord(cell), now)?,
            Command::Undo => self.undo(now),
            Command::Hint => self.hint(),
            Command::Why(cell) => self.why(cell),
            Command::Odds(cell) => {
                self.aided(Aid::Odds, |round| reasons::odds(&last_position(round.game()), cell))
            }
            Command::Lessons
            | Command::Lesson(_)
            | Command::Puzzle(_)
            | Command::DailyPuzzle
            | Command::Riddles
            | Command::Riddle(_)
            | Command::Clues
            | Command::Pencil(..)
            | Command::Back => {
                return Err(t!("line-not-here"));
            }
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

    /// An answer that costs a ranked game its standing, and so must be asked for twice.
    fn aided(&mut self, aid: Aid, tell: impl FnOnce(&Round) -> Vec<String>) -> Answer {
        if !self.session.permit(aid) {
            return Answer::saying(t!("line-confirm-aid"));
        }
        Answer { sentences: tell(self.session.round()), ..Answer::default() }
    }

    fn why(&mut self, cell: Option<Cell>) -> Answer {
        self.aided(Aid::Analysis, |round| match cell {
            Some(cell) => reasons::why_cell(&last_position(round.game()), cell),
            None => reasons::why_last_move(round),
        })
    }

    fn status(&self) -> Answer {
        Answer::with_board(vec![speech::status(self.session.round().game())])
    }

    fn next_unfinished(&mut self) -> Answer {
        let round = self.session.round();
        let Some(cell) = next_unfinished(round.game(), round.cursor(), Direction::Forwards) else {
            return Answer::saying(t!("say-nothing-next"));
        };
        self.session.set_cursor(cell);
        Answer::saying(speech::surroundings(self.session.round(), cell))
    }

    fn undo(&mut self, now: Now) -> Answer {
        let spoken = match self.session.undo(now) {
            Undone::NeedsConfirmation => return Answer::saying(t!("line-confirm-aid")),
            Undone::Restart => return Answer::with_board(vec![t!("line-brought-back")]),
            Undone::Move => t!("say-undone"),
            Undone::Nothing => t!("nothing-to-undo"),
        };
        Answer::with_board((self.voice == Voice::Speech).then_some(spoken).into_iter().collect())
    }

    fn flag(&mut self, cell: Cell, now: Now) -> Answer {
        let steps_before = self.session.round().game().steps().len();
        self.session.make(Gesture::Flag(cell), now);
        self.session.set_cursor(cell);
        let round = self.session.round();
        let spoken = speech::marking(round, cell, &round.game().steps()[steps_before..]);
        Answer::with_board((self.voice == Voice::Speech).then_some(spoken).into_iter().collect())
    }

    fn play(&mut self, action: Move, now: Now) -> Result<Answer, String> {
        let targets = self.session.round().game().targets(action);
        let opened_before = self.session.round().game().opened();
        let mut played = self.session.play(action, now);
        if let MoveResult::Pending(pending) = played {
            // The clock starts once the board is dealt.
            played = self.session.finish_move(pending.prepare_now(), system::now());
        }
        if let MoveResult::Failed(error) = &played {
            return Err(errors::engine(error));
        }
        if let Some(cell) = action.cell() {
            self.session.set_cursor(cell);
        }
        let round = self.session.round();
        let has_changed = matches!(played, MoveResult::Changed);
        let mut sentences = Vec::new();
        if self.voice == Voice::Speech {
            let opened = round.game().opened() - opened_before;
            sentences.push(speech::effect(round, action, has_changed, &targets, opened));
        }
        if let MoveResult::NotTheStart(start) = played {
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
        if let Some(judged) = round.fatal_move().and_then(FatalMove::judge) {
            sentences.push(explain::loss(&judged, Pointing::Coordinates));
            sentences
                .extend((judged.verdict.grade > Grade::ForcedGuess).then(|| t!("line-ask-why")));
        }
        sentences.push(describe::in_a_line(&describe::community_figures(&figures)));
        if figures.state == State::Lost && !round.shows_mines() {
            sentences.push(t!("line-mines-hidden"));
        }
        sentences
    }

    /// By ear a hint comes a step at a time, since speech cannot be skimmed.
    fn hint(&mut self) -> Answer {
        let goes_on =
            self.hinted_revision == self.session.revision() && !self.untold_steps.is_empty();
        let mut answer = if goes_on { Answer::default() } else { self.new_hint() };
        if self.voice == Voice::Speech {
            if !goes_on {
                self.untold_steps = answer.sentences.split_off(1);
                self.hinted_revision = self.session.revision();
            }
            let next = self.untold_steps.len().min(1);
            answer.sentences.extend(self.untold_steps.drain(..next));
            if !self.untold_steps.is_empty() {
                answer.sentences.push(t!("line-hint-more"));
            }
        }
        answer
    }

    fn new_hint(&mut self) -> Answer {
        let found = match self.session.ask_hint() {
            HintReply::Start(cell) => return hint::at_the_start(cell),
            HintReply::NeedsConfirmation => return Answer::saying(t!("line-confirm-aid")),
            HintReply::GameOver => None,
            HintReply::Question(question) => question.answer(),
        };
        found.map_or_else(
            || Answer::saying(t!("hint-none")),
            |found| hint::in_full(&found, self.session.round().game().size()),
        )
    }
}
