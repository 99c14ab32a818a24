//! A lesson, exercise by exercise, and from its end on to the next.

use minesweeper::Level;
use minesweeper::generate::Puzzle;
use rand::RngExt;

use super::card::Card;
use super::course::course_rows;
use super::frame::{draw_introduction, draw_note, draw_outline};
use super::move_pane::MovePane;
use super::puzzle_pane::{PuzzlePane, PuzzleSetting, Turn};
use crate::history::History;
use crate::settings::{Action, Role};
use crate::text::{names, t, training};
use crate::trainer::{
    Attempt, Demonstration, Exercise, LessonRun, PuzzleOutcome, TrainingRecord, course,
};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Response, Route, Screen, Task,
};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::footer::Message;
use crate::ui::widgets::list::Selection;

enum LessonStage {
    Moves(MovePane),
    Puzzle(PuzzlePane),
    MakingPuzzle(Task<Puzzle>),
    /// It is played as a side game.
    Game(Task<bool>),
    Finished(Task<TrainingRecord>),
}

pub struct LessonScreen {
    run: LessonRun,
    stage: LessonStage,
    /// The words over the board. They stay when the run has gone on past a board that is solved.
    exercise: Option<&'static Exercise>,
}

impl LessonScreen {
    pub fn new(index: usize, cx: &mut Context) -> Self {
        let mut screen = Self {
            run: LessonRun::new(index),
            stage: LessonStage::Game(Task::default()),
            exercise: None,
        };
        screen.begin_exercise(cx);
        screen
    }

    fn begin_exercise(&mut self, cx: &mut Context) {
        self.exercise = self.run.exercise();
        self.stage = match self.exercise {
            None => LessonStage::Finished(cx.ask_history(History::training_record)),
            Some(Exercise::Moves { board, tasks, say }) => {
                LessonStage::Moves(MovePane::new(Demonstration::new(board, tasks), say))
            }
            Some(Exercise::Drawing { board, mines_left, .. }) => {
                let attempt = Attempt::new(Exercise::drawn_puzzle(board, *mines_left));
                let mut pane = PuzzlePane::new(attempt, PuzzleSetting::Lesson);
                pane.show_first_step();
                LessonStage::Puzzle(pane)
            }
            Some(Exercise::Puzzles { .. }) => {
                let request = self.run.next_puzzle();
                let seed = cx.random.random();
                LessonStage::MakingPuzzle(cx.compute(move |_| request.generate(seed)))
            }
            Some(Exercise::Game { .. }) => LessonStage::Game(Task::default()),
        };
    }

    /// The lesson counts from the moment of its last answer, whether or not the player goes on.
    fn succeed(&mut self, cx: &mut Context) {
        if let Some(result) = self.run.succeed(cx.now.timestamp) {
            cx.ask(Effect::Record(result));
        }
    }

    fn prompt(&self, pane: &PuzzlePane, canvas: &Canvas) -> Option<Message> {
        match self.exercise? {
            Exercise::Drawing { say, .. } => {
                Some(Message::ordinary(training::teaching(say, Some(&canvas.settings.keys))))
            }
            &Exercise::Puzzles { count } => {
                let lead = t!("lesson-puzzle", number = self.run.solved + 1, count = count);
                let is_first = self.run.solved == 0;
                let task =
                    if is_first { pane.instructions(canvas) } else { t!("lesson-on-a-real-board") };
                Some(Message::led(Role::Accent, lead, task))
            }
            Exercise::Moves { .. } | Exercise::Game { .. } => None,
        }
    }

    /// The commands between two boards. A board has its own.
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        match self.stage {
            LessonStage::Game(_) => {
                commands.add(Action::Open, t!("bar-play"), |screen, cx| {
                    let (won, promise) = cx.promise();
                    screen.stage = LessonStage::Game(won);
                    cx.open(Route::LessonGame(promise));
                });
            }
            LessonStage::Finished(_) => {
                commands.add(Action::Open, t!("bar-next"), Self::go_on);
                commands.add(Action::Restart, t!("bar-again"), |screen, cx| {
                    *screen = Self::new(screen.run.index, cx)
                });
            }
            LessonStage::Moves(_) | LessonStage::Puzzle(_) | LessonStage::MakingPuzzle(_) => {}
        }
        commands.with_ways_out()
    }

    fn go_on(&mut self, cx: &mut Context) {
        if self.run.index + 1 < course().len() {
            *self = Self::new(self.run.index + 1, cx);
        } else {
            cx.ask(Effect::Close);
            cx.open(Route::Puzzles(None));
        }
    }

    fn card(&self, title: String, record: Option<&TrainingRecord>) -> Card {
        let count = course().len();
        let done = record.map(TrainingRecord::finished_lessons);
        let next = course().get(self.run.index + 1).map(training::title);
        let next = next.map_or_else(|| t!("lesson-last"), |title| t!("lesson-next", title = title));
        Card {
            title,
            headline: if done == Some(count) {
                t!("lesson-course-done")
            } else {
                t!("lesson-done")
            },
            stars: Some(self.run.stars()),
            paragraphs: vec![
                Message::ordinary(training::how_it_went(&self.run)),
                Message::led(
                    Role::Accent,
                    t!("lesson-learnt"),
                    training::learnt(self.run.lesson()),
                ),
                Message::ordinary(next),
            ],
            progress: done.map(|done| {
                (done as f64 / count as f64, t!("lesson-progress", done = done, count = count))
            }),
        }
    }
}

impl Screen for LessonScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match &mut self.stage {
            LessonStage::Moves(pane) => pane.act(action, cx),
            LessonStage::Puzzle(pane) => pane.act(action, cx),
            _ => self.commands().run(action, self, cx),
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let Input::Mouse(report) = input else { return Response::Unused };
        match &mut self.stage {
            LessonStage::Moves(pane) => pane.mouse(report, cx),
            LessonStage::Puzzle(pane) => pane.mouse(report, cx),
            _ => Response::Unused,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match &mut self.stage {
            LessonStage::Moves(pane) if pane.is_finished => {
                self.run.slips += pane.slips;
                self.succeed(cx);
                self.begin_exercise(cx);
            }
            // A puzzle that was missed is set again, or another like it.
            LessonStage::Puzzle(pane) => match pane.take_turn() {
                Some(Turn::Decided(PuzzleOutcome::Missed)) => self.run.slips += 1,
                Some(Turn::Decided(_)) => self.succeed(cx),
                Some(Turn::Finished) => self.begin_exercise(cx),
                None => {}
            },
            LessonStage::MakingPuzzle(task) => {
                if let Some(puzzle) = task.take() {
                    self.stage = LessonStage::Puzzle(PuzzlePane::new(
                        Attempt::for_the_point(puzzle),
                        PuzzleSetting::Lesson,
                    ));
                }
            }
            LessonStage::Game(won) => {
                if won.take() == Some(true) {
                    self.succeed(cx);
                    self.begin_exercise(cx);
                }
            }
            LessonStage::Finished(record) => drop(record.poll()),
            LessonStage::Moves(_) => {}
        }
        match &mut self.stage {
            LessonStage::Moves(pane) => pane.update(cx),
            LessonStage::Puzzle(pane) => pane.update(cx),
            _ => {}
        }
    }

    fn is_busy(&self) -> bool {
        matches!(self.stage, LessonStage::MakingPuzzle(_))
    }

    fn is_costly(&self, action: Action) -> bool {
        match &self.stage {
            LessonStage::Puzzle(pane) => pane.is_costly(action),
            LessonStage::Moves(pane) => pane.is_done() && action == Action::Open,
            _ => action == Action::Open,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let heading = t!(
            "lesson-heading",
            number = self.run.index + 1,
            title = training::title(self.run.lesson())
        );
        let commands = self.commands();
        match (&self.stage, self.exercise) {
            (LessonStage::Moves(pane), _) => pane.draw(canvas, heading),
            (LessonStage::Puzzle(pane), _) => {
                let mut frame = pane.frame(canvas, heading, self.prompt(pane, canvas));
                frame.messages.extend(pane.key_to_the_colours(canvas.theme).map(Message::muted));
                pane.draw(canvas, &frame);
            }
            (LessonStage::Game(_), Some(Exercise::Game { say })) => {
                let text = training::teaching(say, Some(&canvas.settings.keys));
                let room = draw_introduction(canvas, &heading, &text, commands.buttons());
                return preview::draw_covered(canvas, room, Level::Beginner.rules().size());
            }
            (LessonStage::Finished(record), _) => {
                self.card(heading, record.get()).draw(canvas, commands.buttons());
            }
            _ => draw_note(canvas, &heading, &t!("dealing"), commands.buttons()),
        }
        let selection = Selection { index: self.run.index };
        draw_outline(canvas, &names::action(Action::Lesson), &course_rows(|_| ' '), selection);
    }
}
