//! A puzzle on the screen: marking it, and after a miss the counterexample and then the steps.

use crossterm::event::MouseEvent;
use minesweeper::generate::{Puzzle, PuzzleTile};
use minesweeper::{Cell, Size};

use super::frame;
use crate::proof::Claim;
use crate::proof::{ProofPage, pages_of_steps};
use crate::session::Direction;
use crate::settings::{Action, Glyph, Role, Theme};
use crate::text::tint::tinted;
use crate::text::{names, steps, t, training};
use crate::trainer::{Attempt, Miss, Nudge, PuzzleOutcome, Sketch, lesson_about};
use crate::ui::board::{BoardPane, Face, Faces, Highlight, Walk, numbers_and_their_cells};
use crate::ui::framework::{Canvas, Commands, Context, Response, Route};
use crate::ui::screens::shared::Frame;
use crate::ui::widgets::footer::Message;

/// What the screen that holds the pane has to know of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Decided(PuzzleOutcome),
    /// The player has seen enough of it.
    Finished,
}

/// Where a puzzle is set, which decides what else the player is offered.
#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleSetting {
    Alone,
    Lesson,
    Rush,
}

enum PuzzleStage {
    Marking,
    Solved,
    Missed(Miss),
    Steps(Walk),
    /// In a rush, every right mark, for a moment.
    Answer,
}

pub struct PuzzlePane {
    attempt: Attempt,
    board: BoardPane,
    stage: PuzzleStage,
    turn: Option<Turn>,
    setting: PuzzleSetting,
    /// What is pointed at while the player is marking.
    guides: Vec<Highlight>,
    clicked_in_the_game: Option<Cell>,
    nudge: Option<Nudge>,
    /// Whether the player knows what the analysis board would cost.
    is_warned: bool,
    /// It opens only once the screen has taken the turn, so that a miss is recorded first.
    wants_analysis: bool,
}

impl PuzzlePane {
    pub fn new(attempt: Attempt, setting: PuzzleSetting) -> Self {
        let puzzle = attempt.puzzle();
        let size = puzzle.size();
        // An open cell gives nothing away, and a stray key on it marks nothing.
        let numbers =
            size.cells().filter(|&cell| matches!(puzzle.tile(cell), PuzzleTile::Number(1..)));
        let cursor = numbers.min_by_key(|cell| cell.distance_squared(size.centre()));
        let board = BoardPane::new(size, cursor.unwrap_or(size.centre()));
        Self {
            attempt,
            clicked_in_the_game: None,
            nudge: None,
            is_warned: false,
            wants_analysis: false,
            board,
            stage: PuzzleStage::Marking,
            turn: None,
            setting,
            guides: Vec::new(),
        }
    }

    /// Colours the numbers of the first step and their cells, for a sentence that speaks of them.
    pub fn show_first_step(&mut self) {
        let pages = pages_of_steps(&self.puzzle().steps());
        let first = pages.iter().find_map(ProofPage::comparison);
        self.guides = first.map_or_else(Vec::new, numbers_and_their_cells);
        // The cursor would hide the colour of a number.
        let plain = self.size().cells().filter(|&cell| {
            self.face(cell).is_open() && self.guides.iter().all(|guide| guide.cell != cell)
        });
        let cursor = self.board.cursor();
        self.board
            .move_cursor(plain.min_by_key(|cell| cell.distance_squared(cursor)).unwrap_or(cursor));
    }

    /// What the colours of the first step mean, while they show.
    pub fn key_to_the_colours(&self, theme: &Theme) -> Option<String> {
        let has_shared = self.guides.iter().any(|guide| guide.role == Role::Shared);
        match (theme.has_tiles(), has_shared) {
            _ if self.guides.is_empty() || !self.is_marking() => None,
            (false, true) => Some(t!("lesson-letters-shared")),
            (false, false) => Some(t!("lesson-letters")),
            (true, true) => {
                Some(t!("lesson-colours", shared = tinted(Role::Shared, &t!("lesson-shared"))))
            }
            (true, false) => Some(t!("lesson-colours-many")),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.attempt.puzzle()
    }

    /// Marks the cell that the player clicked in their game.
    pub fn point_at(&mut self, cell: Cell) {
        self.clicked_in_the_game = Some(cell);
    }

    pub fn is_marking(&self) -> bool {
        matches!(self.stage, PuzzleStage::Marking)
    }

    pub fn is_explaining(&self) -> bool {
        matches!(self.stage, PuzzleStage::Steps(_))
    }

    /// What the last input came to, once.
    pub fn take_turn(&mut self) -> Option<Turn> {
        self.turn.take()
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        let skip = match self.setting {
            PuzzleSetting::Lesson => t!("bar-try-again"),
            PuzzleSetting::Alone | PuzzleSetting::Rush => t!("bar-next-puzzle"),
        };
        match &self.stage {
            PuzzleStage::Marking => self.add_marking_commands(&mut commands),
            PuzzleStage::Missed(_) => {
                commands.add(Action::Open, t!("bar-steps"), Self::next_step);
                commands.add_unlisted(Action::Hint, Self::next_step);
                commands.add(Action::Restart, skip, Self::finish);
            }
            PuzzleStage::Steps(walk) if !walk.is_at_end() => {
                commands.add(Action::Open, t!("bar-next-step"), Self::next_step);
                commands.add_unlisted(Action::Hint, Self::next_step);
                commands.add(Action::Restart, skip, Self::finish);
            }
            PuzzleStage::Steps(_) | PuzzleStage::Answer => {
                commands.add(Action::Open, t!("bar-next"), Self::finish)
            }
            PuzzleStage::Solved => {
                commands.add(Action::Open, t!("bar-next"), Self::finish);
                commands.add(Action::Hint, t!("bar-steps"), Self::next_step);
            }
        }
        commands.add_unlisted(Action::HintBack, |pane, _| {
            if let PuzzleStage::Steps(walk) = &mut pane.stage {
                walk.go_back();
            }
        });
        if self.setting == PuzzleSetting::Alone && !self.is_marking() {
            commands.add(Action::Analyse, t!("bar-analyse"), Self::analyse);
        } else if self.setting != PuzzleSetting::Rush {
            commands.add_unlisted(Action::Analyse, Self::analyse);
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
        commands.add(Action::Open, t!("bar-safe"), |pane, _| pane.claim(Claim::Safe));
        commands.add(Action::Flag, t!("bar-mine"), |pane, _| pane.claim(Claim::Mine));
        commands
            .add_unlisted(Action::Previous, |pane, _| pane.go_to_next_cell(Direction::Backwards));
        if self.attempt.is_nudged() || self.setting == PuzzleSetting::Rush {
            commands.add(Action::Hint, give_up, |pane, _| pane.give_up());
        } else {
            commands
                .add(Action::Hint, t!("bar-nudge"), |pane, _| pane.nudge = pane.attempt.nudge());
        }
        commands.add(Action::FlagMode, frame::flag_mode_label(&self.board), |pane, _| {
            pane.board.pointer.flags_on_left ^= true;
        });
        commands.add(Action::Next, t!("bar-next-cell"), |pane, _| {
            pane.go_to_next_cell(Direction::Forwards)
        });
    }

    fn give_up(&mut self) {
        self.turn = Some(Turn::Decided(PuzzleOutcome::Missed));
        self.show_steps();
    }

    /// The analysis board shows the answer, so a puzzle that is still open is given up.
    fn analyse(&mut self, cx: &mut Context) {
        if self.is_marking() && !std::mem::replace(&mut self.is_warned, true) {
            return cx.tell(t!("puzzle-analyse-gives-up"));
        }
        if self.is_marking() {
            self.give_up();
        }
        self.wants_analysis = true;
    }

    pub fn show_answer(&mut self) {
        self.stage = PuzzleStage::Answer;
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.commands().run(action, self, cx).or_else(|| self.board.act(action, cx.settings))
    }

    /// Only between the first mark and the last can an echo do no harm.
    pub fn is_costly(&self, action: Action) -> bool {
        let is_under_way = self.is_marking() && !self.attempt.marks().is_empty();
        !is_under_way
            && matches!(
                action,
                Action::Open | Action::Flag | Action::Hint | Action::Restart | Action::Analyse
            )
    }

    fn next_step(&mut self, _: &mut Context) {
        match &mut self.stage {
            PuzzleStage::Steps(walk) => walk.advance(),
            _ => self.show_steps(),
        }
    }

    fn finish(&mut self, _: &mut Context) {
        self.turn = Some(Turn::Finished);
    }

    pub fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Response {
        match frame::press(&mut self.board, report) {
            Some(action) => self.act(action, cx),
            None => frame::follow_pointer(&mut self.board, report, cx.settings),
        }
    }

    fn claim(&mut self, claim: Claim) {
        match self.attempt.claim(self.board.cursor(), claim) {
            Ok(()) if self.attempt.left() > 0 => return,
            Ok(()) => self.stage = PuzzleStage::Solved,
            Err(miss) => self.stage = PuzzleStage::Missed(miss),
        }
        self.turn = Some(Turn::Decided(self.attempt.outcome()));
    }

    /// To the next unmarked cell that touches an open one, in reading order.
    fn go_to_next_cell(&mut self, direction: Direction) {
        let cursor = self.board.cursor();
        let cells =
            self.size().cells().filter(|&cell| self.attempt.can_mark(cell) && !self.is_far(cell));
        let next = if direction == Direction::Forwards {
            cells.min_by_key(|&cell| (cell <= cursor, cell))
        } else {
            cells.max_by_key(|&cell| (cell < cursor, cell))
        };
        self.board.move_cursor(next.unwrap_or(cursor));
    }

    fn show_steps(&mut self) {
        self.stage =
            Walk::through(&self.puzzle().steps()).map_or(PuzzleStage::Solved, PuzzleStage::Steps);
    }

    pub fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.wants_analysis) {
            cx.analyse(Some(Sketch::of_puzzle(self.puzzle())), Some(self.board.cursor()));
        }
        self.board.place_above_text(cx.area, cx.settings);
        self.board.shows_cursor = self.is_marking();
        let marked = |(&cell, claim): (&Cell, &Claim)| match claim {
            Claim::Safe => Highlight::safe(cell),
            Claim::Mine => Highlight::marked(cell, Role::Danger, Glyph::Flag),
        };
        self.board.highlights = match &self.stage {
            PuzzleStage::Marking => {
                let numbers = self.nudge.iter().flat_map(|nudge| &nudge.numbers);
                let nudged = numbers.map(|&cell| Highlight::new(cell, Role::Clue));
                let marks = self.attempt.marks().iter().map(marked);
                marks.chain(self.guides.iter().copied()).chain(nudged).collect()
            }
            PuzzleStage::Solved | PuzzleStage::Answer => {
                let safe = self.puzzle().safe().iter().map(|cell| (cell, &Claim::Safe));
                let mined = self.puzzle().mined().iter().map(|cell| (cell, &Claim::Mine));
                safe.chain(mined).map(marked).collect()
            }
            PuzzleStage::Steps(walk) => walk.highlights(),
            PuzzleStage::Missed(miss) => {
                let glyph = if miss.claim == Claim::Safe { Glyph::Mine } else { Glyph::WrongFlag };
                vec![Highlight::marked(miss.cell, Role::Exploded, glyph)]
            }
        };
        let clicked = self.clicked_in_the_game.filter(|_| self.is_marking());
        self.board
            .highlights
            .extend(clicked.map(|cell| Highlight::marked(cell, Role::Guess, Glyph::Start)));
    }

    /// How to mark, which is worth saying only under the first puzzle.
    pub fn instructions(&self, canvas: &Canvas) -> String {
        let task =
            t!("puzzle-task", open = canvas.key(Action::Open), flag = canvas.key(Action::Flag));
        let has_dashes = self.size().cells().any(|cell| self.face(cell) == Face::Hidden);
        if has_dashes { format!("{task} {}", t!("puzzle-dashes")) } else { task }
    }

    /// The frame for its stage. `prompt` is said while the player is marking.
    pub fn frame(&self, canvas: &Canvas, heading: String, prompt: Option<Message>) -> Frame {
        let mut messages =
            Vec::from_iter(prompt.filter(|_| self.is_marking() && self.nudge.is_none()));
        messages.extend(match &self.stage {
            PuzzleStage::Marking => self.nudge.as_ref().map(|nudge| {
                Message::led(
                    Role::Accent,
                    t!("hint-lead"),
                    steps::nudge(nudge.technique, nudge.numbers.len()),
                )
            }),
            PuzzleStage::Answer => None,
            PuzzleStage::Solved => {
                let technique =
                    self.puzzle().technique().filter(|_| self.setting != PuzzleSetting::Lesson);
                let was = technique
                    .map(|technique| t!("puzzle-was", technique = names::technique(technique)));
                Some(Message::led(Role::Good, t!("puzzle-solved"), was.unwrap_or_default()))
            }
            PuzzleStage::Missed(miss) => {
                let (verdict, reason) = training::miss(miss);
                Some(Message::led(Role::Bad, verdict, reason))
            }
            PuzzleStage::Steps(walk) => Some(walk.message(canvas.theme)),
        });
        let mines = self.puzzle().mines_left().map(|count| t!("puzzle-mines-left", count = count));
        let count = self.attempt.left();
        let proved = self.puzzle().safe().len() + self.puzzle().mined().len();
        let has_choice = proved.saturating_sub(self.attempt.marks().len()) > count;
        let left = if has_choice {
            t!("puzzle-left-any", count = count)
        } else {
            t!("puzzle-left", count = count)
        };
        let left = self.is_marking().then_some(left);
        let status = mines.into_iter().chain(left).collect::<Vec<_>>().join("   ");
        Frame { heading, status, messages, buttons: self.commands().buttons().to_vec() }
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
        match &self.stage {
            PuzzleStage::Missed(miss)
                if !miss.is_disproved && miss.counterexample.contains(&cell) =>
            {
                Face::Mine
            }
            _ => self.puzzle().face(cell),
        }
    }
}
