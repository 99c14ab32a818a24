//! A lesson, exercise by exercise, and from its end on to the next.

use crossterm::event::MouseEvent;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;

use super::frame::draw_note;
use super::move_pane::MovePane;
use super::puzzle_pane::{PuzzlePane, PuzzleSetting, Turn};
use crate::settings::{Action, Role};
use crate::text::{t, training};
use crate::trainer::{Demonstration, Exercise, Lesson, TrainingResult, course};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Input, Route, Screen, Task};
use crate::ui::widgets::footer::Message;

enum Stage {
    Moves(MovePane),
    Puzzle(PuzzlePane),
    MakingPuzzle(Task<Puzzle>),
    /// It is played as a side game.
    Game {
        is_won: bool,
    },
    Finished,
}

pub struct LessonScreen {
    /// The indices of the lesson in the course, and of the exercise in the lesson.
    index: usize,
    exercise: usize,
    /// The fresh puzzles of this exercise that have been solved.
    solved: usize,
    stage: Stage,
}

impl LessonScreen {
    pub fn new(index: usize, cx: &mut Context) -> Self {
        let mut screen = Self { index, exercise: 0, solved: 0, stage: Stage::Finished };
        screen.begin_exercise(cx);
        screen
    }

    fn lesson(&self) -> &'static Lesson {
        &course()[self.index]
    }

    fn exercise(&self) -> Option<&'static Exercise> {
        self.lesson().exercises.get(self.exercise)
    }

    fn begin_exercise(&mut self, cx: &mut Context) {
        self.stage = match self.exercise() {
            None => Stage::Finished,
            Some(Exercise::Moves { board, tasks, say }) => {
                Stage::Moves(MovePane::new(Demonstration::new(board, tasks), say))
            }
            Some(Exercise::Drawing { board, mines_left, .. }) => {
                let mut pane = PuzzlePane::new(
                    Exercise::drawn_puzzle(board, *mines_left),
                    PuzzleSetting::Lesson,
                );
                pane.show_first_step();
                Stage::Puzzle(pane)
            }
            Some(Exercise::Puzzles { .. }) => {
                let technique = self.lesson().technique().unwrap_or(Technique::AllSafe);
                let mut random = cx.fork_random();
                Stage::MakingPuzzle(
                    cx.compute(move |_| Exercise::plain_puzzle(technique, &mut random)),
                )
            }
            Some(Exercise::Game { .. }) => Stage::Game { is_won: false },
        };
    }

    /// Whether solving what is on the screen completes the exercise.
    fn is_last_puzzle(&self) -> bool {
        !matches!(self.exercise(), Some(Exercise::Puzzles { count }) if self.solved + 1 < *count)
    }

    /// The lesson counts from the moment of its last answer, whether or not the player goes on.
    fn record_if_last(&self, cx: &mut Context) {
        if self.exercise + 1 == self.lesson().exercises.len() {
            cx.ask(Effect::Record(TrainingResult::Lesson {
                name: &self.lesson().name,
                at: cx.now.timestamp,
            }));
        }
    }

    fn next_exercise(&mut self, cx: &mut Context) {
        self.record_if_last(cx);
        self.exercise += 1;
        self.solved = 0;
        self.begin_exercise(cx);
    }

    /// A puzzle that was missed is set again, or another like it.
    fn follow(&mut self, turn: Turn, cx: &mut Context) {
        match turn {
            Turn::Decided { is_solved: true } if self.is_last_puzzle() => self.record_if_last(cx),
            Turn::Decided { .. } => {}
            Turn::Finished { was_solved: true } if self.is_last_puzzle() => self.next_exercise(cx),
            Turn::Finished { was_solved } => {
                self.solved += usize::from(was_solved);
                self.begin_exercise(cx);
            }
        }
    }

    fn prompt(&self, pane: &PuzzlePane, canvas: &Canvas) -> Message {
        match self.exercise() {
            Some(Exercise::Drawing { say, .. }) => {
                Message::new(Role::Screen, training::teaching(say, &canvas.settings.keys))
            }
            Some(&Exercise::Puzzles { count }) => {
                let lead = t!("lesson-puzzle", number = self.solved + 1, count = count);
                Message::led(Role::Accent, lead, pane.instructions(canvas))
            }
            _ => Message::muted(pane.instructions(canvas)),
        }
    }

    /// The commands between two boards. A board has its own.
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::new();
        match self.stage {
            Stage::Game { .. } => {
                commands.add(Action::Open, t!("bar-play"), |_, cx| cx.open(Route::LessonGame));
            }
            Stage::Finished => commands.add(Action::Open, t!("bar-next"), Self::go_on),
            Stage::Moves(_) | Stage::Puzzle(_) | Stage::MakingPuzzle(_) => {}
        }
        commands.with_ways_out()
    }

    fn go_on(&mut self, cx: &mut Context) {
        if self.index + 1 < course().len() {
            *self = Self::new(self.index + 1, cx);
        } else {
            cx.ask(Effect::Close);
            cx.open(Route::Puzzles(None));
        }
    }

    fn closing_words(&self) -> String {
        let has_won = matches!(self.lesson().exercises.last(), Some(Exercise::Game { .. }));
        let done = if has_won { t!("lesson-won") } else { t!("lesson-done") };
        let next = course().get(self.index + 1).map(training::title);
        let next = next.map_or_else(|| t!("lesson-last"), |title| t!("lesson-next", title = title));
        format!("{done}\n\n{next}")
    }
}

impl Screen for LessonScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        match &mut self.stage {
            Stage::Moves(pane) => pane.act(action, cx),
            Stage::Puzzle(pane) => pane.act(action, cx),
            _ => self.commands().run(action, self, cx),
        }
    }

    fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Input {
        match &mut self.stage {
            Stage::Moves(pane) => pane.mouse(report, cx),
            Stage::Puzzle(pane) => pane.mouse(report, cx),
            _ => Input::Unused,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match &mut self.stage {
            Stage::Moves(pane) if pane.is_finished => self.next_exercise(cx),
            Stage::Puzzle(pane) => {
                if let Some(turn) = pane.take_turn() {
                    self.follow(turn, cx);
                }
            }
            Stage::MakingPuzzle(task) => {
                if let Some(puzzle) = task.take() {
                    self.stage = Stage::Puzzle(PuzzlePane::new(puzzle, PuzzleSetting::Lesson));
                }
            }
            Stage::Game { is_won: true } => self.next_exercise(cx),
            Stage::Moves(_) | Stage::Game { .. } | Stage::Finished => {}
        }
        match &mut self.stage {
            Stage::Moves(pane) => pane.update(cx),
            Stage::Puzzle(pane) => pane.update(cx),
            _ => {}
        }
    }

    fn side_game_won(&mut self) {
        self.stage = Stage::Game { is_won: true };
    }

    fn is_training(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::MakingPuzzle(_))
    }

    fn is_costly(&self, action: Action) -> bool {
        match &self.stage {
            Stage::Puzzle(pane) => pane.is_costly(action),
            Stage::Moves(pane) => pane.is_done() && action == Action::Open,
            _ => action == Action::Open,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let heading =
            t!("lesson-heading", number = self.index + 1, title = training::title(self.lesson()));
        let note = match (&self.stage, self.exercise()) {
            (Stage::Moves(pane), _) => return pane.draw(canvas, heading),
            (Stage::Puzzle(pane), _) => {
                return pane.draw(canvas, &pane.frame(canvas, heading, self.prompt(pane, canvas)));
            }
            (Stage::Game { .. }, Some(Exercise::Game { say })) => {
                training::teaching(say, &canvas.settings.keys)
            }
            (Stage::Finished, _) => self.closing_words(),
            _ => t!("dealing"),
        };
        draw_note(canvas, &heading, &note, self.commands().buttons());
    }
}
