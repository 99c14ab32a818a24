//! The screen of a lesson, of rated puzzles, of the daily puzzle and of drills. It shows the boards
//! of a [`Programme`], one after another.

use minesweeper::Level;
use minesweeper::generate::Mistake;
use rand::RngExt;

use super::frame::{draw_introduction, draw_note};
use super::move_pane::MovePane;
use super::puzzle_pane::{PuzzlePane, PuzzleSetting};
use super::words;
use crate::history::History;
use crate::settings::Action;
use crate::text::{t, training};
use crate::trainer::{
    Drill, Exercise, LessonRun, NextBoard, Plan, Programme, TrainingBoard, TrainingRecord,
};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Mistakes, Response, Route, Screen, Task,
};
use crate::ui::screens::shared::preview;

enum Shown {
    Nothing,
    Moves(MovePane),
    Puzzle(PuzzlePane),
    /// The words before a lesson's game, and whether that was won once the player is back from it.
    Game(&'static str, Task<bool>),
    Finished(Task<TrainingRecord>),
}

pub struct TrainingScreen {
    programme: Programme,
    /// The programme begins once these two have come.
    record: Task<TrainingRecord>,
    drills: Task<Plan>,
    has_begun: bool,
    /// The last board stays in sight while the next is made.
    making: Task<TrainingBoard>,
    shown: Shown,
    is_of_one_game: bool,
}

impl TrainingScreen {
    pub fn new(plan: Plan, cx: &mut Context) -> Self {
        Self {
            programme: Programme::new(plan, &mut TrainingRecord::default()),
            record: cx.ask_history_then(History::training_record, |record, _| record),
            drills: Task::default(),
            has_begun: false,
            making: Task::default(),
            shown: Shown::Nothing,
            is_of_one_game: false,
        }
    }

    pub fn drills(mistakes: Mistakes, cx: &mut Context) -> Self {
        let is_of_one_game = matches!(mistakes, Mistakes::OfGame(_));
        let now = cx.now.timestamp;
        let drills = match mistakes {
            Mistakes::Due => cx.ask_history_then(History::drill_sources, move |sources, cancel| {
                Plan::Drills(sources.waiting(now, cancel))
            }),
            Mistakes::OfGame(played) => cx.compute(move |cancel| {
                let mistakes = played.mistakes(cancel);
                let drills = mistakes.into_iter().map(|mistake| Drill::of_mistake(mistake, None));
                Plan::Drills(drills.collect())
            }),
            Mistakes::AtMoments(moments) => {
                let read = move |history: &mut History| history.games_at(&moments);
                cx.ask_history_then(read, |games, cancel| {
                    let mut drills = Vec::new();
                    let games = games.into_iter().take_while(|_| !cancel.is_cancelled());
                    for (label, played, step) in games {
                        let mistake = Mistake::at(&played.game, step);
                        drills
                            .extend(mistake.map(|mistake| Drill::of_mistake(mistake, Some(label))));
                    }
                    Plan::Drills(drills)
                })
            }
            Mistakes::OfRush(puzzles) => {
                Task::answered(Plan::Drills(puzzles.into_iter().map(Drill::untried).collect()))
            }
        };
        Self { is_of_one_game, drills, ..Self::new(Plan::Drills(Vec::new()), cx) }
    }

    fn begin(&mut self, plan: Plan, cx: &mut Context) {
        let Some(record) = self.record.get_mut() else { return };
        self.programme = Programme::new(plan, record);
        self.has_begun = true;
        self.go_to_next_board(cx);
    }

    fn go_to_next_board(&mut self, cx: &mut Context) {
        match (self.programme.next_board(cx.random.random()), &self.programme.plan) {
            (NextBoard::Ready(board), _) => self.show(board),
            (NextBoard::Slow(make), _) => self.making = cx.compute(make),
            (NextBoard::Finished, Plan::Daily(_)) => cx.ask(Effect::Close),
            (NextBoard::Finished, _) => {
                self.shown = Shown::Finished(cx.ask_history(History::training_record))
            }
        }
    }

    fn show(&mut self, board: TrainingBoard) {
        self.shown = match (board, self.programme.lesson()) {
            (TrainingBoard::Moves(demonstration, closing), _) => {
                Shown::Moves(MovePane::new(*demonstration, closing))
            }
            (TrainingBoard::Game(say), _) => Shown::Game(say, Task::default()),
            (TrainingBoard::Puzzle(attempt), None) => {
                Shown::Puzzle(PuzzlePane::new(*attempt, PuzzleSetting::Alone))
            }
            (TrainingBoard::Puzzle(attempt), Some(run)) => {
                let mut pane = PuzzlePane::new(*attempt, PuzzleSetting::Lesson);
                if let Some(Exercise::Drawing { .. }) = run.exercise() {
                    pane.show_first_step();
                }
                Shown::Puzzle(pane)
            }
        };
    }

    /// Counts what the player has just done at once, since another screen may open before an update.
    fn follow_board(&mut self, cx: &mut Context) {
        let now = cx.now.timestamp;
        let is_finished = match &mut self.shown {
            Shown::Moves(pane) => {
                self.programme.follow_moves(&mut pane.demonstration, now);
                pane.take_is_finished()
            }
            Shown::Puzzle(pane) => {
                self.programme.follow_puzzle(&mut pane.attempt, now);
                pane.take_is_finished()
            }
            Shown::Game(_, won) => {
                let is_won = won.take() == Some(true);
                if is_won {
                    self.programme.pass_exercise(now);
                }
                is_won
            }
            Shown::Nothing | Shown::Finished(_) => false,
        };
        for result in self.programme.take_results() {
            cx.ask(Effect::Record(result));
        }
        if is_finished {
            self.go_to_next_board(cx);
        }
    }

    /// The commands between two boards. A board has its own.
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        match (&self.shown, self.programme.lesson()) {
            (Shown::Game(..), _) => commands.add(Action::Open, t!("bar-play"), Self::play_game),
            (Shown::Finished(_), Some(_)) => {
                commands.add(Action::Open, t!("bar-next"), Self::go_to_next_lesson);
                commands.add(Action::Restart, t!("bar-again"), |screen, cx| {
                    let index = screen.programme.lesson().map_or(0, |run| run.index);
                    screen.begin(Plan::Lesson(LessonRun::new(index)), cx);
                });
            }
            (Shown::Finished(_), None) => {
                commands.add_unlisted(Action::Open, |_, cx| cx.ask(Effect::Close))
            }
            _ => {}
        }
        commands.with_ways_out()
    }

    fn play_game(&mut self, cx: &mut Context) {
        if let Shown::Game(_, won) = &mut self.shown {
            let (task, promise) = cx.promise();
            *won = task;
            cx.open(Route::LessonGame(promise));
        }
    }

    fn go_to_next_lesson(&mut self, cx: &mut Context) {
        if let Some(next) = self.programme.lesson().and_then(LessonRun::following) {
            self.begin(Plan::Lesson(next), cx);
        } else {
            cx.ask(Effect::Close);
            cx.open(Route::Puzzles(None));
        }
    }

    /// What is said where there is no board.
    fn note(&self) -> String {
        match (&self.programme.plan, &self.shown) {
            (Plan::Drills(_), Shown::Nothing) => t!("drills-finding"),
            (Plan::Drills(drills), _) if !drills.is_empty() => {
                t!("drills-done", solved = self.programme.puzzles_solved, count = drills.len())
            }
            (Plan::Drills(_), _) if self.is_of_one_game => t!("drills-none-in-game"),
            (Plan::Drills(_), _) => t!("drills-none"),
            _ => t!("dealing"),
        }
    }
}

impl Screen for TrainingScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let response = match &mut self.shown {
            Shown::Moves(pane) => pane.act(action, cx),
            Shown::Puzzle(pane) => pane.act(action, cx),
            _ => self.commands().run(action, self, cx),
        };
        self.follow_board(cx);
        response
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        match (input, &mut self.shown) {
            (Input::Mouse(report), Shown::Moves(pane)) => pane.mouse(report, cx),
            (Input::Mouse(report), Shown::Puzzle(pane)) => pane.mouse(report, cx),
            _ => Response::Unused,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.drills.poll();
        self.record.poll();
        if !self.has_begun && self.record.get().is_some() && !self.drills.is_pending() {
            let plan = self.drills.take().unwrap_or_else(|| self.programme.plan.clone());
            self.begin(plan, cx);
        }
        if let Some(board) = self.making.take() {
            self.show(board);
        }
        if self.record.has_failed() || self.drills.has_failed() || self.making.has_failed() {
            return cx.ask(Effect::Close);
        }
        self.follow_board(cx);
        match &mut self.shown {
            Shown::Moves(pane) => pane.place(cx),
            Shown::Puzzle(pane) => pane.place(cx),
            Shown::Finished(record) => drop(record.poll()),
            Shown::Nothing | Shown::Game(..) => {}
        }
    }

    fn is_busy(&self) -> bool {
        self.record.is_pending() || self.making.is_pending()
    }

    fn is_costly(&self, action: Action) -> bool {
        match &self.shown {
            Shown::Puzzle(pane) => pane.is_costly(action),
            Shown::Moves(pane) => pane.is_done() && action == Action::Open,
            _ => action == Action::Open,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let programme = &self.programme;
        let title = words::title(programme);
        let commands = self.commands();
        match (&self.shown, programme.lesson()) {
            (Shown::Moves(pane), _) => pane.draw(canvas, title),
            (Shown::Puzzle(pane), _) => words::draw_puzzle(canvas, programme, pane),
            (Shown::Game(say, _), _) => {
                let text = training::teaching(say, Some(&canvas.settings.keys));
                let room = draw_introduction(canvas, &title, &text, commands.buttons());
                return preview::draw_covered(canvas, room, Level::Beginner.rules().size());
            }
            (Shown::Finished(record), Some(run)) => {
                words::closing_card(title, run, record.get()).draw(canvas, commands.buttons())
            }
            _ => return draw_note(canvas, &title, &self.note(), commands.buttons()),
        }
        let board_width = match &self.shown {
            Shown::Moves(pane) => pane.width(),
            Shown::Puzzle(pane) => pane.width(),
            _ => 0,
        };
        words::draw_outline_of(canvas, programme, board_width);
    }
}
