//! Lessons and puzzles, line by line: a [`Programme`] in words.

use minesweeper::{Cell, Level, Size};

use super::answer::{self, Answer, Voice};
use super::command::Command;
use super::game::LineGame;
use super::reasons;
use crate::cancel::Cancel;
use crate::proof::Claim;
use crate::session::{GameKey, Gesture, Now, Session};
use crate::system;
use crate::text::speech::Audible;
use crate::text::{explain, speech, steps, t, training};
use crate::trainer::{
    Attempt, Demonstration, Exercise, LessonRun, Miss, NextBoard, Nudge, Plan, Programme,
    PuzzleEnd, RequiredMove, TrainingBoard, TrainingRecord, course,
};

enum LineBoard {
    Moves(Box<Demonstration>, &'static str),
    Puzzle(Box<Attempt>),
    Game(Box<LineGame>),
    /// A board is done, and `next` brings another. A puzzle can still be explained.
    Between(Option<Box<Attempt>>),
}

pub struct Tutor {
    pub programme: Programme,
    board: LineBoard,
    voice: Voice,
    /// For what follows a lesson or the daily puzzle.
    record: TrainingRecord,
}

/// The course, with the lessons that are finished.
pub fn lessons(record: &TrainingRecord) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, lesson) in (1..).zip(course()) {
        let finished = usize::from(record.lessons.contains(&lesson.name));
        lines.push(t!("line-lesson", number, title = training::title(lesson), finished));
    }
    lines.push(t!("line-lessons-how"));
    lines
}

impl Tutor {
    /// Returns its first words too.
    pub fn begin(plan: Plan, mut record: TrainingRecord, voice: Voice) -> (Self, Vec<String>) {
        let mut tutor = Self {
            programme: Programme::new(plan, &mut record),
            board: LineBoard::Between(None),
            voice,
            record,
        };
        let mut sentences = tutor.next_board();
        sentences.push(t!("line-tutor-how"));
        (tutor, sentences)
    }

    pub fn size(&self) -> Size {
        match &self.board {
            LineBoard::Between(Some(attempt)) => attempt.puzzle().size(),
            _ => self.audible().map_or(Level::Expert.rules().size(), Audible::size),
        }
    }

    /// The game of a lesson, while that is played.
    pub fn game(&self) -> Option<&LineGame> {
        if let LineBoard::Game(game) = &self.board { Some(game) } else { None }
    }

    fn audible(&self) -> Option<&dyn Audible> {
        match &self.board {
            LineBoard::Moves(demonstration, _) => Some(demonstration.game()),
            LineBoard::Puzzle(attempt) => Some(&**attempt),
            LineBoard::Game(game) => Some(game.session.round()),
            LineBoard::Between(_) => None,
        }
    }

    fn next_board(&mut self) -> Vec<String> {
        let lesson = self.programme.lesson().cloned();
        let lesson = lesson.as_ref();
        let board = match self.programme.next_board(system::seed()) {
            NextBoard::Ready(board) => board,
            NextBoard::Slow(make) => make(&Cancel::default()),
            NextBoard::Finished => {
                let next = lesson.and_then(LessonRun::following).map(Plan::Lesson);
                self.programme =
                    Programme::new(next.unwrap_or(Plan::Rated(None)), &mut self.record);
                return self.next_board();
            }
        };
        let mut sentences = Vec::from_iter(lesson.map(training::heading));
        self.board = match board {
            TrainingBoard::Moves(demonstration, closing) => {
                LineBoard::Moves(demonstration, closing)
            }
            TrainingBoard::Puzzle(mut attempt) => {
                self.programme.follow_puzzle(&mut attempt, system::now().timestamp);
                if let Some(Exercise::Drawing { say, .. }) = lesson.and_then(LessonRun::exercise) {
                    let numbers =
                        attempt.puzzle().steps().into_iter().take(1).flat_map(|step| step.clues);
                    let places = explain::places(numbers.map(|clue| clue.cell));
                    sentences
                        .extend([training::teaching(say, None), t!("line-highlighted", places)]);
                }
                LineBoard::Puzzle(attempt)
            }
            TrainingBoard::Game(say) => {
                sentences.push(training::teaching(say, None));
                let round = Exercise::first_game(GameKey(system::seed()));
                let session = Session::side_game(round, system::seed());
                LineBoard::Game(Box::new(LineGame::new(session, self.voice)))
            }
        };
        sentences.extend(self.situation());
        sentences
    }

    /// The board, and what is to be done on it.
    fn situation(&self) -> Vec<String> {
        let Some(board) = self.audible() else { return vec![t!("line-tutor-next")] };
        let mut sentences = match self.voice {
            Voice::Speech => {
                let size =
                    t!("say-board", rows = board.size().height(), cols = board.size().width());
                [vec![size], speech::clues(board)].concat()
            }
            Voice::Grid | Voice::Json => vec![answer::grid(board)],
        };
        match &self.board {
            LineBoard::Moves(demonstration, _) => {
                let task = demonstration.task();
                sentences.extend(task.map(|task| training::teaching(&task.say, None)));
                let look = task.and_then(RequiredMove::look);
                sentences
                    .extend(look.map(|cell| t!("line-highlighted", places = explain::place(cell))));
            }
            LineBoard::Puzzle(attempt) => {
                let mines_left = attempt.puzzle().mines_left();
                sentences.extend(mines_left.map(|count| t!("puzzle-mines-left", count)));
                sentences.push(t!("line-puzzle-task", count = attempt.left()));
            }
            LineBoard::Game(_) | LineBoard::Between(_) => {}
        }
        sentences
    }

    pub fn carry_out(&mut self, command: Command, now: Now) -> Result<Answer, String> {
        let mut sentences = match (command, &mut self.board) {
            (Command::Help, _) => vec![t!("line-tutor-help")],
            (_, LineBoard::Game(game)) => {
                let answer = game.carry_out(command, now)?;
                if !game.session.has_won() {
                    return Ok(answer);
                }
                vec![t!("lesson-game-won")]
            }
            (Command::Next, LineBoard::Between(_)) => self.next_board(),
            (Command::Why(_) | Command::Hint, LineBoard::Between(Some(attempt))) => {
                [steps::by_ear(attempt.solution()), self.situation()].concat()
            }
            (Command::Open(cell) | Command::Chord(cell), LineBoard::Moves(..)) => {
                self.make(Gesture::Open(cell))
            }
            (Command::Flag(cell), LineBoard::Moves(..)) => self.make(Gesture::Flag(cell)),
            (Command::Hint, LineBoard::Moves(demonstration, _)) => {
                let answers = demonstration.task().into_iter().flat_map(RequiredMove::answers);
                let places = explain::places(answers.filter_map(|answer| answer.cell()));
                vec![t!("line-the-move", places)]
            }
            (Command::Odds(cell), LineBoard::Moves(demonstration, _)) => {
                reasons::odds(demonstration.game(), cell)
            }
            (Command::Open(cell), LineBoard::Puzzle(attempt)) => claim(attempt, cell, Claim::Safe),
            (Command::Flag(cell), LineBoard::Puzzle(attempt)) => claim(attempt, cell, Claim::Mine),
            (Command::Hint, LineBoard::Puzzle(attempt)) => {
                attempt.ask_for_help();
                tell_attempt(attempt)
            }
            (Command::Why(_), LineBoard::Puzzle(attempt)) => {
                attempt.give_up();
                tell_attempt(attempt)
            }
            _ => match (command, self.audible()) {
                (Command::Look(cell), Some(board)) => vec![speech::surroundings(board, cell)],
                (Command::Row(row), Some(board)) => vec![speech::row(board, row)],
                _ => self.situation(),
            },
        };
        sentences.extend(self.follow_board(now));
        Ok(Answer { sentences, ..Answer::default() })
    }

    fn make(&mut self, gesture: Gesture) -> Vec<String> {
        let LineBoard::Moves(demonstration, closing) = &mut self.board else { return Vec::new() };
        demonstration.make(gesture);
        match (demonstration.objection(), demonstration.task()) {
            (Some(objection), _) => {
                vec![t!("lesson-not-that", why = training::objection(objection), key = "`hint`")]
            }
            (None, Some(_)) => self.situation(),
            (None, None) => vec![training::teaching(closing, None)],
        }
    }

    /// Counts a board that has just ended, and says what that came to.
    fn follow_board(&mut self, now: Now) -> Vec<String> {
        match &mut self.board {
            LineBoard::Moves(demonstration, _) => {
                self.programme.follow_moves(demonstration, now.timestamp)
            }
            LineBoard::Puzzle(attempt) => self.programme.follow_puzzle(attempt, now.timestamp),
            LineBoard::Game(_) | LineBoard::Between(_) => {}
        }
        let mut sentences = Vec::new();
        match std::mem::replace(&mut self.board, LineBoard::Between(None)) {
            LineBoard::Game(game) if game.session.has_won() => {
                self.programme.pass_exercise(now.timestamp)
            }
            LineBoard::Moves(demonstration, _) if demonstration.task().is_none() => {}
            LineBoard::Puzzle(attempt) if attempt.end().is_some() => {
                let changes = self.programme.rating_changes;
                sentences.extend(
                    changes.map(|changes| training::rating_changes(attempt.puzzle(), changes)),
                );
                self.board = LineBoard::Between(Some(attempt));
            }
            going_on => {
                self.board = going_on;
                return sentences;
            }
        }
        if let Some(run) = self.programme.lesson().filter(|run| run.exercise().is_none()) {
            sentences.push(format!("{} {}", t!("lesson-done"), training::how_it_went(run)));
            sentences.push(format!("{} {}", t!("lesson-learnt"), training::learnt(run.lesson())));
        }
        [sentences, self.situation()].concat()
    }
}

fn claim(attempt: &mut Attempt, cell: Cell, claim: Claim) -> Vec<String> {
    if !attempt.can_mark(cell) {
        return vec![t!("line-not-covered")];
    }
    attempt.claim(cell, claim);
    if attempt.end().is_none() {
        vec![t!("line-right", count = attempt.left())]
    } else {
        tell_attempt(attempt)
    }
}

/// How a puzzle has ended, or while it goes on, its nudge.
fn tell_attempt(attempt: &Attempt) -> Vec<String> {
    match (attempt.end(), attempt.nudge()) {
        (Some(PuzzleEnd::Solved), _) => vec![t!("puzzle-solved")],
        (Some(PuzzleEnd::Missed(Miss { is_disproved: true, .. })), _) => vec![t!("line-wrong")],
        (Some(PuzzleEnd::Missed(miss)), _) => {
            vec![t!("line-not-proved", places = explain::listed(&miss.counterexample))]
        }
        (Some(PuzzleEnd::GivenUp), _) => steps::by_ear(attempt.solution()),
        (None, Some(Nudge { technique, numbers })) => {
            let mut sentences =
                vec![format!("{} {}", t!("hint-lead"), steps::nudge(*technique, numbers.len()))];
            if !numbers.is_empty() {
                sentences.push(t!("line-highlighted", places = explain::listed(numbers)));
            }
            sentences
        }
        (None, None) => Vec::new(),
    }
}
