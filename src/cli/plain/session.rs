//! Carrying out the commands of line mode.

use std::time::Instant;

use minesweeper::solver::{self, Hint, Position, Reason};
use minesweeper::{Mouse, Move, State};
use serde_json::{Value, json};

use super::command::Command;
use super::{Voice, output, speech};
use crate::play::Round;
use crate::play::describe::{self, Figures};
use crate::play::explain::{self, Pointing};
use crate::settings::words::t;
use crate::store::Fatal;

#[derive(Default)]
pub struct Answer {
    pub shows_board: bool,
    pub sentences: Vec<String>,
    pub hint: Option<Value>,
}

impl Answer {
    fn saying(sentence: String) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }

    /// The keys that it adds to the state.
    pub fn json(&self) -> Value {
        let message =
            (!self.sentences.is_empty()).then(|| json!({"message": self.sentences.join(" ")}));
        output::merged(
            message.into_iter().chain(self.hint.as_ref().map(|hint| json!({"hint": hint}))),
        )
    }
}

pub struct Session {
    pub round: Round,
    /// The game before a restart, until the new one has a move.
    previous: Option<Round>,
    voice: Voice,
    /// Whether a person is typing; piped input is practice.
    is_typed: bool,
    /// An aid that was asked for once.
    confirming: Option<Command>,
}

impl Session {
    pub fn new(mut round: Round, voice: Voice, is_typed: bool) -> Self {
        round.entry.ranked &= is_typed;
        Self { round, previous: None, voice, is_typed, confirming: None }
    }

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
        let introduction = (self.voice == Voice::Speech).then(|| speech::introduction(&self.round));
        let start = self
            .round
            .game
            .start()
            .filter(|_| self.voice != Voice::Json)
            .map(|cell| t!("line-start", place = explain::place(cell)));
        Answer {
            shows_board: true,
            sentences: introduction.into_iter().chain(start).collect(),
            hint: None,
        }
    }

    /// The answer to a command, or the message that refuses it.
    pub fn obey(&mut self, command: Command, at: Instant) -> Result<Answer, String> {
        let is_confirmed = self.confirming.take() == Some(command);
        let (round, game) = (&self.round, &self.round.game);
        let is_aid = match command {
            Command::Hint => game.state() == State::Playing,
            Command::Undo => round.can_undo() && round.is_touched(),
            _ => false,
        };
        if is_aid && round.entry.is_at_stake() && !is_confirmed {
            self.confirming = Some(command);
            return Ok(Answer::saying(t!("line-confirm-aid")));
        }
        let answer = match command {
            Command::Open(cell) => self.play(Move::Open(cell), at)?,
            Command::Flag(cell) => self.play(Mouse::default().right_click(cell, game), at)?,
            Command::Chord(cell) => self.play(Move::Chord(cell), at)?,
            Command::Undo => match self.previous.take() {
                Some(previous) => self.bring_back(previous),
                None => self.play(Move::Undo, at)?,
            },
            Command::Hint => self.hint(),
            Command::Restart => self.begin(round.next()),
            Command::Retry => self.begin(round.again()),
            Command::ShowMines => {
                self.round.is_spoiled |= game.state() == State::Lost;
                Answer { shows_board: true, ..Answer::saying(speech::status(&self.round.game)) }
            }
            Command::Look(cell) => Answer::saying(speech::surroundings(round, cell)),
            Command::Row(row) => Answer::saying(speech::row(round, row)),
            Command::Next => {
                let next = round.next_unfinished(round.entry.cursor, true);
                let sentence = next.map_or_else(
                    || t!("say-nothing-next"),
                    |cell| speech::surroundings(round, cell),
                );
                self.round.entry.cursor = next.unwrap_or(round.entry.cursor);
                Answer::saying(sentence)
            }
            Command::Status => Answer { shows_board: true, ..Answer::saying(speech::status(game)) },
            Command::Help | Command::Quit => Answer::saying(t!("line-help")),
        };
        if is_aid {
            self.round.accept_aid();
        }
        Ok(answer)
    }

    fn begin(&mut self, mut round: Round) -> Answer {
        round.entry.ranked &= self.is_typed;
        // The old clock runs on, since its grid is still there to be read.
        let old = std::mem::replace(&mut self.round, round);
        self.previous = Some(old).filter(Round::is_touched).or(self.previous.take());
        self.new_board()
    }

    fn bring_back(&mut self, previous: Round) -> Answer {
        self.round = previous;

        Answer { shows_board: true, ..Answer::saying(t!("line-brought-back")) }
    }

    fn play(&mut self, action: Move, mut at: Instant) -> Result<Answer, String> {
        let round = &mut self.round;
        if let Some(cell) = round.game.needs_deal(action) {
            let dealt = round.setup.deal(cell).and_then(|layout| round.game.deal(layout));
            dealt.map_err(|error| describe::error(&error))?;
            at = Instant::now();
        }
        let (targets, before) = (round.game.targets(action), round.game.opened());
        let changed = round.play(action, at).map_err(|error| describe::error(&error))?;
        round.entry.cursor = action.cell().unwrap_or(round.entry.cursor);
        if changed {
            self.previous = None;
        }
        let mut sentences = Vec::new();
        if self.voice == Voice::Speech {
            sentences.push(speech::effect(
                round,
                action,
                changed,
                &targets,
                round.game.opened().saturating_sub(before),
            ));
        }
        if let Some(start) = round.game.start().filter(|_| matches!(action, Move::Open(_))) {
            sentences.push(t!("line-start", place = explain::place(start)));
        }
        if changed && round.game.state().is_over() && self.voice != Voice::Json {
            let figures = Figures::of(&round.game);
            sentences.push(format!("{} {}", figures.headline(), figures.sentence()));
            sentences.extend(
                round
                    .fatal
                    .as_ref()
                    .and_then(Fatal::verdict)
                    .map(|verdict| explain::loss(&verdict, Pointing::Coordinates)),
            );
            sentences.extend(
                (round.fatal.is_some() && !round.shows_mines()).then(|| t!("line-mines-hidden")),
            );
        }
        Ok(Answer { shows_board: true, sentences, hint: None })
    }

    fn hint(&mut self) -> Answer {
        let (game, cursor) = (&self.round.game, self.round.entry.cursor);
        let answer = |cell, action: &str, risk: f64, sentence| {
            let hint = json!({"cell": output::cell(cell), "action": action, "risk": risk});
            Answer { hint: Some(hint), ..Answer::saying(sentence) }
        };
        if let Some(cell) = self.round.safe_start(solver::best_start(self.round.setup.board.rules))
        {
            return answer(cell, "open", 0.0, t!("line-hint-first", place = explain::place(cell)));
        }
        let position = Position::near(game, cursor);
        let found = Hint::find(&position, &position.flags(game), cursor).ok().flatten();
        let Some(hint) = found.filter(|_| !game.state().is_over()) else {
            return Answer::saying(t!("hint-none"));
        };
        let reason = explain::reason(&hint, game, Pointing::Coordinates);
        let sentence = t!(
            "line-hint",
            headline = explain::headline(&hint),
            place = explain::place(hint.cell),
            reason = reason
        );
        let risk =
            if let Reason::Guess(guess) = hint.reason { guess.risk } else { hint.is_mine.into() };
        self.round.entry.hints += 1;
        answer(
            hint.cell,
            if hint.is_mine {
                "flag"
            } else if hint.is_flagged {
                "unflag"
            } else {
                "open"
            },
            risk,
            sentence,
        )
    }
}
