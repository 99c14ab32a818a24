//! A puzzle on the screen: marking it, and after a miss the counterexample and then the steps.

use crossterm::event::MouseEvent;
use minesweeper::generate::{Puzzle, PuzzleTile};
use minesweeper::{Cell, Size};

use super::frame::{self, Frame};
use crate::coach::{Page, pages_of_steps};
use crate::settings::{Action, Glyph, Role};
use crate::text::{names, t, training};
use crate::trainer::{Attempt, Claim, Miss, lesson_about};
use crate::ui::board::{BoardPane, Face, Faces, Highlight, Walk, numbers_and_their_cells};
use crate::ui::framework::{Canvas, Commands, Context, Input, Route};
use crate::ui::widgets::footer::Message;

/// What the screen that holds the pane has to know of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Decided {
        is_solved: bool,
    },
    /// The player has seen enough of it.
    Finished {
        was_solved: bool,
    },
}

/// Where a puzzle is set, which decides what else the player is offered.
#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleSetting {
    Alone,
    Lesson,
    Rush,
}

enum Stage {
    Marking,
    Solved,
    Missed(Miss),
    Steps(Walk),
}

pub struct PuzzlePane {
    attempt: Attempt,
    board: BoardPane,
    stage: Stage,
    turn: Option<Turn>,
    setting: PuzzleSetting,
    /// What is pointed at while the player is marking.
    guides: Vec<Highlight>,
}

impl PuzzlePane {
    pub fn new(puzzle: Puzzle, setting: PuzzleSetting) -> Self {
        let size = puzzle.size();
        // An open cell gives nothing away, and a stray key on it marks nothing.
        let numbers =
            size.cells().filter(|&cell| matches!(puzzle.tile(cell), PuzzleTile::Number(1..)));
        let cursor = numbers.min_by_key(|cell| cell.distance_squared(size.centre()));
        let board = BoardPane::new(size, cursor.unwrap_or(size.centre()));
        Self {
            attempt: Attempt::new(puzzle),
            board,
            stage: Stage::Marking,
            turn: None,
            setting,
            guides: Vec::new(),
        }
    }

    /// Colours the numbers of the first step and their cells, for a sentence that speaks of them.
    pub fn show_first_step(&mut self) {
        let pages = pages_of_steps(&self.puzzle().steps());
        let first = pages.iter().find_map(Page::comparison);
        self.guides = first.map_or_else(Vec::new, numbers_and_their_cells);
        // The cursor would hide the colour of a number.
        let plain = self.size().cells().filter(|&cell| {
            self.face(cell).is_open() && self.guides.iter().all(|guide| guide.cell != cell)
        });
        let cursor = self.board.cursor();
        self.board
            .move_cursor(plain.min_by_key(|cell| cell.distance_squared(cursor)).unwrap_or(cursor));
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.attempt.puzzle()
    }

    pub fn is_marking(&self) -> bool {
        matches!(self.stage, Stage::Marking)
    }

    /// What the last input came to, once.
    pub fn take_turn(&mut self) -> Option<Turn> {
        self.turn.take()
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        let skip = match self.setting {
            PuzzleSetting::Lesson => t!("bar-try-again"),
            PuzzleSetting::Alone | PuzzleSetting::Rush => t!("bar-skip"),
        };
        match &self.stage {
            Stage::Marking => self.add_marking_commands(&mut commands),
            Stage::Missed(_) => {
                commands.add(Action::Open, t!("bar-steps"), Self::next_step);
                commands.add_unlisted(Action::Hint, Self::next_step);
                commands.add(Action::Restart, skip, Self::finish);
            }
            Stage::Steps(walk) if !walk.is_at_end() => {
                commands.add(Action::Open, t!("bar-next-step"), Self::next_step);
                commands.add_unlisted(Action::Hint, Self::next_step);
                commands.add(Action::Restart, skip, Self::finish);
            }
            Stage::Steps(_) | Stage::Solved => {
                commands.add(Action::Open, t!("bar-next"), Self::finish);
            }
        }
        if self.setting == PuzzleSetting::Alone && !self.is_marking() {
            commands.add(Action::Lesson, t!("bar-lesson"), |pane, cx| {
                cx.open(Route::Lesson(pane.puzzle().technique().map_or(0, lesson_about)));
            });
        }
        commands.add_unlisted(Action::Lesson, |_, _| {});
        commands.with_ways_out()
    }

    fn add_marking_commands(&self, commands: &mut Commands<Self>) {
        let give_up = match self.setting {
            PuzzleSetting::Alone => t!("bar-give-up"),
            PuzzleSetting::Lesson => t!("bar-show"),
            PuzzleSetting::Rush => t!("bar-skip-rush"),
        };
        commands.add(Action::FlagMode, frame::flag_mode_label(&self.board), |pane, _| {
            pane.board.pointer.flags_on_left ^= true;
        });
        commands.add(Action::Open, t!("bar-safe"), |pane, _| pane.claim(Claim::Safe));
        commands.add(Action::Flag, t!("bar-mine"), |pane, _| pane.claim(Claim::Mine));
        commands.add(Action::Next, t!("bar-next-cell"), |pane, _| pane.go_to_next_cell(true));
        commands.add_unlisted(Action::Previous, |pane, _| pane.go_to_next_cell(false));
        commands.add(Action::Hint, give_up, |pane, _| {
            pane.turn = Some(Turn::Decided { is_solved: false });
            pane.show_steps();
        });
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        self.commands().run(action, self, cx).or_else(|| self.board.act(action, cx.settings))
    }

    /// Only between the first mark and the last can an echo do no harm.
    pub fn is_costly(&self, action: Action) -> bool {
        let is_under_way = self.is_marking() && !self.attempt.marks().is_empty();
        !is_under_way
            && matches!(action, Action::Open | Action::Flag | Action::Hint | Action::Restart)
    }

    fn next_step(&mut self, _: &mut Context) {
        match &mut self.stage {
            Stage::Steps(walk) => walk.advance(),
            _ => self.show_steps(),
        }
    }

    fn finish(&mut self, _: &mut Context) {
        self.turn = Some(Turn::Finished { was_solved: matches!(self.stage, Stage::Solved) });
    }

    pub fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Input {
        match frame::press(&mut self.board, report) {
            Some(action) => self.act(action, cx),
            None => frame::follow_pointer(&mut self.board, report, cx.settings),
        }
    }

    fn claim(&mut self, claim: Claim) {
        match self.attempt.claim(self.board.cursor(), claim) {
            Ok(()) if self.attempt.left() > 0 => return,
            Ok(()) => self.stage = Stage::Solved,
            Err(miss) => self.stage = Stage::Missed(miss),
        }
        self.turn = Some(Turn::Decided { is_solved: matches!(self.stage, Stage::Solved) });
    }

    /// To the next unmarked cell that touches an open one, in reading order.
    fn go_to_next_cell(&mut self, forwards: bool) {
        let cursor = self.board.cursor();
        let cells =
            self.size().cells().filter(|&cell| self.attempt.can_mark(cell) && !self.is_far(cell));
        let next = if forwards {
            cells.min_by_key(|&cell| (cell <= cursor, cell))
        } else {
            cells.max_by_key(|&cell| (cell < cursor, cell))
        };
        self.board.move_cursor(next.unwrap_or(cursor));
    }

    fn show_steps(&mut self) {
        self.stage = Walk::through(&self.puzzle().steps()).map_or(Stage::Solved, Stage::Steps);
    }

    pub fn update(&mut self, cx: &Context) {
        self.board.place_above_text(cx.area, cx.settings);
        self.board.shows_cursor = self.is_marking();
        let marked = |(&cell, claim): (&Cell, &Claim)| match claim {
            Claim::Safe => Highlight::safe(cell),
            Claim::Mine => Highlight::marked(cell, Role::Danger, Glyph::Flag),
        };
        self.board.highlights = match &self.stage {
            Stage::Marking | Stage::Solved => {
                self.attempt.marks().iter().map(marked).chain(self.guides.iter().copied()).collect()
            }
            Stage::Steps(walk) => walk.highlights(),
            Stage::Missed(miss) => {
                let glyph = if miss.claim == Claim::Safe { Glyph::Mine } else { Glyph::WrongFlag };
                vec![Highlight::marked(miss.cell, Role::Exploded, glyph)]
            }
        };
    }

    /// How to mark, for while there is nothing else to say.
    pub fn instructions(&self, canvas: &Canvas) -> String {
        let task =
            t!("puzzle-task", open = canvas.key(Action::Open), flag = canvas.key(Action::Flag));
        let has_dashes = self.size().cells().any(|cell| self.face(cell) == Face::Hidden);
        if has_dashes { format!("{task} {}", t!("puzzle-dashes")) } else { task }
    }

    /// The frame for its stage. `prompt` is said while the player is marking.
    pub fn frame(&self, canvas: &Canvas, heading: String, prompt: Message) -> Frame {
        let message = match &self.stage {
            Stage::Marking => prompt,
            Stage::Solved => {
                let technique =
                    self.puzzle().technique().filter(|_| self.setting != PuzzleSetting::Lesson);
                let was = technique
                    .map(|technique| t!("puzzle-was", technique = names::technique(technique)));
                Message::led(Role::Good, t!("puzzle-solved"), was.unwrap_or_default())
            }
            Stage::Missed(miss) => {
                let (verdict, reason) = training::miss(miss);
                Message::led(Role::Bad, verdict, reason)
            }
            Stage::Steps(walk) => walk.message(canvas.theme),
        };
        let mines = self.puzzle().mines_left().map(|count| t!("puzzle-mines-left", count = count));
        let left = self.is_marking().then(|| t!("puzzle-left", count = self.attempt.left()));
        let status = mines.into_iter().chain(left).collect::<Vec<_>>().join("   ");
        Frame {
            heading,
            status,
            messages: vec![message],
            buttons: self.commands().buttons().to_vec(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        frame.draw(canvas, &self.board, self);
    }
}

impl Faces for PuzzlePane {
    fn size(&self) -> Size {
        self.puzzle().size()
    }

    fn face(&self, cell: Cell) -> Face {
        let is_covered =
            |near| matches!(self.puzzle().tile(near), PuzzleTile::Covered | PuzzleTile::GivenMine);
        match (self.puzzle().tile(cell), &self.stage) {
            (PuzzleTile::Covered, Stage::Missed(miss)) if miss.counterexample.contains(&cell) => {
                Face::Mine
            }
            (PuzzleTile::Covered, _) => Face::Covered,
            (PuzzleTile::GivenMine, _) => Face::Flag,
            (PuzzleTile::Number(number @ 1..), _) => Face::Number(number),
            // Beside a covered cell or a flag, a blank would be read as a zero.
            (PuzzleTile::Blank, _) if self.size().neighbours(cell).any(is_covered) => Face::Hidden,
            _ => Face::Blank,
        }
    }
}
