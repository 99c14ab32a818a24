//! Lessons and puzzles, line by line.

use jiff::civil::Date;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use minesweeper::{Cell, Level, Size};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::answer::{self, Answer, Voice};
use super::command::Command;
use super::game::LineGame;
use super::reasons;
use crate::proof::Claim;
use crate::proof::pages_of_steps;
use crate::session::{GameKey, Now, Preference, Purpose, Session};
use crate::text::speech::Audible;
use crate::text::{explain, speech, steps, t, training};
use crate::trainer::{
    Attempt, Demonstration, Exercise, LessonRun, Miss, Nudge, PuzzleOutcome, RatedPuzzle,
    RequiredMove, TrainingRecord, TrainingResult, course, daily_puzzle,
};

/// What the player is going through.
enum Programme {
    Lesson(LessonRun),
    Rated(Option<Technique>),
    Daily(Date),
}

enum Board {
    Moves(Demonstration, &'static str),
    Puzzle(Attempt),
    Game(Box<LineGame>),
    /// A board is done, and `next` brings another.
    Between(Option<Puzzle>),
}

pub struct Tutor {
    programme: Programme,
    board: Board,
    voice: Voice,
    record: TrainingRecord,
    random: Xoshiro256PlusPlus,
    /// What the history has not been told.
    pub results: Vec<TrainingResult>,
}

/// The course, with the lessons that are finished.
pub fn lessons(record: &TrainingRecord) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, lesson) in (1..).zip(course()) {
        let is_finished = usize::from(record.lessons.contains(&lesson.name));
        lines.push(t!(
            "line-lesson",
            number = number,
            title = training::title(lesson),
            finished = is_finished
        ));
    }
    lines.push(t!("line-lessons-how"));
    lines
}

impl Tutor {
    /// `None` for a command that begins no lesson or puzzle.
    pub fn begin(
        command: Command,
        record: TrainingRecord,
        voice: Voice,
        random: Xoshiro256PlusPlus,
        today: Date,
    ) -> Option<(Self, Vec<String>)> {
        let programme = match command {
            Command::Lesson(index) => {
                Programme::Lesson(LessonRun::new(index.or(record.next_lesson()).unwrap_or(0)))
            }
            Command::Puzzle(technique) => Programme::Rated(technique),
            Command::DailyPuzzle => Programme::Daily(today),
            _ => return None,
        };
        let mut tutor = Self {
            programme,
            board: Board::Between(None),
            voice,
            record,
            random,
            results: Vec::new(),
        };
        let mut sentences = tutor.next_board();
        sentences.push(t!("line-tutor-how"));
        Some((tutor, sentences))
    }

    pub fn size(&self) -> Size {
        match &self.board {
            Board::Between(Some(puzzle)) => puzzle.size(),
            _ => self.audible().map_or(Level::Expert.rules().size(), Audible::size),
        }
    }

    /// The game of a lesson, while that is played.
    pub fn game(&self) -> Option<&LineGame> {
        if let Board::Game(game) = &self.board { Some(game) } else { None }
    }

    fn audible(&self) -> Option<&dyn Audible> {
        match &self.board {
            Board::Moves(demonstration, _) => Some(demonstration.game()),
            Board::Puzzle(attempt) => Some(attempt),
            Board::Game(game) => Some(game.session.round()),
            Board::Between(_) => None,
        }
    }

    fn next_board(&mut self) -> Vec<String> {
        let mut sentences = Vec::new();
        self.board = match &mut self.programme {
            Programme::Rated(technique) => Board::Puzzle(Attempt::for_the_point(
                self.record.skills.next_puzzle(*technique, &mut self.random),
            )),
            Programme::Daily(date) => Board::Puzzle(Attempt::for_the_point(daily_puzzle(*date))),
            Programme::Lesson(run) => {
                if run.exercise().is_none() {
                    *run = LessonRun::new((run.index + 1) % course().len());
                }
                sentences.push(t!(
                    "lesson-heading",
                    number = run.index + 1,
                    title = training::title(run.lesson())
                ));
                board_of_lesson(run, self.voice, &mut self.random, &mut sentences)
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
            Board::Moves(demonstration, _) => {
                let task = demonstration.task();
                sentences.extend(task.map(|task| training::teaching(&task.say, None)));
                let look = task.and_then(RequiredMove::look);
                sentences
                    .extend(look.map(|cell| t!("line-highlighted", places = explain::place(cell))));
            }
            Board::Puzzle(attempt) => {
                sentences.extend(
                    attempt
                        .puzzle()
                        .mines_left()
                        .map(|count| t!("puzzle-mines-left", count = count)),
                );
                sentences.push(t!("line-puzzle-task", count = attempt.left()));
            }
            Board::Game(_) | Board::Between(_) => {}
        }
        sentences
    }

    pub fn carry_out(&mut self, command: Command, now: Now) -> Result<Answer, String> {
        let sentences = match (command, &mut self.board) {
            (Command::Help, _) => vec![t!("line-tutor-help")],
            (_, Board::Game(game)) => {
                let mut answer = game.carry_out(command, now)?;
                if game.session.has_won() {
                    answer.shows_board = false;
                    answer.sentences =
                        [vec![t!("lesson-game-won")], self.succeed(None, now)].concat();
                }
                return Ok(answer);
            }
            (Command::Next, Board::Between(_)) => self.next_board(),
            (Command::Why(_) | Command::Hint, Board::Between(Some(puzzle))) => {
                [steps::by_ear(&pages_of_steps(&puzzle.steps())), self.situation()].concat()
            }
            (Command::Open(cell) | Command::Chord(cell), Board::Moves(..)) => {
                self.try_move(cell, false, now)
            }
            (Command::Flag(cell), Board::Moves(..)) => self.try_move(cell, true, now),
            (Command::Hint, Board::Moves(demonstration, _)) => {
                let answers = demonstration.task().into_iter().flat_map(RequiredMove::answers);
                vec![t!(
                    "line-the-move",
                    places = explain::places(answers.filter_map(|answer| answer.cell()))
                )]
            }
            (Command::Odds(cell), Board::Moves(demonstration, _)) => {
                reasons::odds(demonstration.game(), cell)
            }
            (Command::Open(cell), Board::Puzzle(_)) => self.claim(cell, Claim::Safe, now),
            (Command::Flag(cell), Board::Puzzle(_)) => self.claim(cell, Claim::Mine, now),
            (Command::Hint, Board::Puzzle(attempt)) if !attempt.is_nudged() => nudge(attempt),
            (Command::Hint | Command::Why(_), Board::Puzzle(attempt)) => {
                let steps = steps::by_ear(&pages_of_steps(&attempt.puzzle().steps()));
                [steps, self.decide(PuzzleOutcome::Missed, now)].concat()
            }
            _ => match (command, self.audible()) {
                (Command::Look(cell), Some(board)) => vec![speech::surroundings(board, cell)],
                (Command::Row(row), Some(board)) => vec![speech::row(board, row)],
                _ => self.situation(),
            },
        };
        Ok(Answer { sentences, ..Answer::default() })
    }

    fn try_move(&mut self, cell: Cell, flags: bool, now: Now) -> Vec<String> {
        let Board::Moves(demonstration, closing) = &mut self.board else { return Vec::new() };
        let tried = demonstration.move_at(cell, flags);
        if !demonstration.try_move(tried) {
            let objection = demonstration.objection_to(tried);
            self.slip();
            return vec![t!(
                "lesson-not-that",
                why = training::objection(objection),
                key = "`hint`"
            )];
        }
        if demonstration.task().is_some() {
            return self.situation();
        }
        [vec![training::teaching(closing, None)], self.succeed(None, now)].concat()
    }

    fn claim(&mut self, cell: Cell, claim: Claim, now: Now) -> Vec<String> {
        let Board::Puzzle(attempt) = &mut self.board else { return Vec::new() };
        if !attempt.can_mark(cell) {
            return vec![t!("line-not-covered")];
        }
        let verdict = match attempt.claim(cell, claim) {
            Ok(()) if attempt.left() > 0 => return vec![t!("line-right", count = attempt.left())],
            Ok(()) => t!("puzzle-solved"),
            Err(Miss { is_disproved: true, .. }) => t!("line-wrong"),
            Err(miss) => t!("line-not-proved", places = steps::listed(&miss.counterexample)),
        };
        let outcome = attempt.outcome();
        [vec![verdict], self.decide(outcome, now)].concat()
    }

    fn decide(&mut self, outcome: PuzzleOutcome, now: Now) -> Vec<String> {
        let Board::Puzzle(attempt) = &self.board else { return Vec::new() };
        let puzzle = attempt.puzzle().clone();
        let mut sentences = Vec::new();
        match self.programme {
            Programme::Lesson(_) if outcome.is_solved() => return self.succeed(Some(puzzle), now),
            Programme::Lesson(_) => self.slip(),
            Programme::Daily(date) => {
                self.results
                    .push(TrainingResult::DailyPuzzle { date, is_solved: outcome.is_solved() });
                self.programme = Programme::Rated(None);
            }
            Programme::Rated(_) => {
                if let Some(rated) = RatedPuzzle::of(&puzzle, outcome, now.timestamp) {
                    sentences
                        .push(training::rating_changes(&puzzle, self.record.skills.record(rated)));
                    self.results.push(TrainingResult::Puzzle(rated));
                }
            }
        }
        self.board = Board::Between(Some(puzzle));
        [sentences, self.situation()].concat()
    }

    fn slip(&mut self) {
        if let Programme::Lesson(run) = &mut self.programme {
            run.slips += 1;
        }
    }

    /// Ends a lesson's board that was done.
    fn succeed(&mut self, puzzle: Option<Puzzle>, now: Now) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Programme::Lesson(run) = &mut self.programme
            && let Some(result) = run.succeed(now.timestamp)
        {
            self.results.push(result);
            sentences.push(format!("{} {}", t!("lesson-done"), training::how_it_went(run)));
            sentences.push(format!("{} {}", t!("lesson-learnt"), training::learnt(run.lesson())));
        }
        self.board = Board::Between(puzzle);
        [sentences, self.situation()].concat()
    }
}

fn nudge(attempt: &mut Attempt) -> Vec<String> {
    let Some(Nudge { technique, numbers }) = attempt.nudge() else { return Vec::new() };
    let mut sentences =
        vec![format!("{} {}", t!("hint-lead"), steps::nudge(technique, numbers.len()))];
    sentences.extend(
        (!numbers.is_empty()).then(|| t!("line-highlighted", places = steps::listed(&numbers))),
    );
    sentences
}

/// The board of a lesson's present exercise. What it teaches is added to the sentences.
fn board_of_lesson(
    run: &LessonRun,
    voice: Voice,
    random: &mut Xoshiro256PlusPlus,
    sentences: &mut Vec<String>,
) -> Board {
    match run.exercise() {
        Some(Exercise::Moves { board, tasks, say }) => {
            Board::Moves(Demonstration::new(board, tasks), say)
        }
        Some(Exercise::Drawing { board, mines_left, say }) => {
            let puzzle = Exercise::drawn_puzzle(board, *mines_left);
            let numbers = puzzle.steps().into_iter().take(1).flat_map(|step| step.clues);
            sentences.push(training::teaching(say, None));
            sentences.push(t!(
                "line-highlighted",
                places = explain::places(numbers.map(|clue| clue.cell))
            ));
            Board::Puzzle(Attempt::new(puzzle))
        }
        Some(Exercise::Puzzles { .. }) => {
            Board::Puzzle(Attempt::for_the_point(run.next_puzzle().generate(random.random())))
        }
        Some(Exercise::Game { say }) => {
            sentences.push(training::teaching(say, None));
            let round = Exercise::first_game(GameKey(random.random()));
            let session =
                Session::new(Purpose::SideGame, round, Preference::default(), random.random());
            Board::Game(Box::new(LineGame::new(session, voice)))
        }
        None => Board::Between(None),
    }
}
