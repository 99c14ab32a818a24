//! A puzzle on the screen: marking it, and after a miss the counterexample and then the steps.

use crossterm::event::MouseEvent;
use minesweeper::generate::{Puzzle, PuzzleTile};
use minesweeper::{Cell, Size};

use super::frame;
use crate::proof::{Claim, ProofPage};
use crate::session::{Gesture, Marks};
use crate::settings::{Action, Glyph, Role, Theme};
use crate::text::tint::tinted;
use crate::text::{names, steps, t, training};
use crate::trainer::{Attempt, Miss, PuzzleEnd, Sketch, lesson_about};
use crate::ui::board::Beside;
use crate::ui::board::{
    BoardPane, Face, Faces, Highlight, Overlay, Walk, comparison_marks, pencil_action,
};
use crate::ui::framework::{Canvas, Commands, Context, Response, Risk, Route};
use crate::ui::screens::shared::Frame;
use crate::ui::widgets::Message;

/// Where a puzzle is set, which decides what else the player is offered.
#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleSetting {
    Alone,
    Lesson,
    Rush,
}

/// What the pane shows of an attempt.
enum PuzzleStage<'a> {
    Marking,
    Solved,
    Missed(&'a Miss),
    Steps(&'a Walk),
    /// In a rush, every right mark, for a moment.
    Answer,
}

pub struct PuzzlePane {
    pub attempt: Attempt,
    board: BoardPane,
    setting: PuzzleSetting,
    /// The way through the solution, once the player has asked for it or given up.
    walk: Option<Walk>,
    /// What is pointed at while the player is marking.
    guides: Vec<Highlight>,
    pencil: Marks,
    is_finished: bool,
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
            board,
            setting,
            walk: None,
            guides: Vec::new(),
            pencil: Marks::default(),
            is_finished: false,
        }
    }

    /// Colours the numbers of the first step and their cells, for a sentence that speaks of them.
    pub fn show_first_step(&mut self) {
        let first = self.attempt.solution().iter().find_map(ProofPage::sides);
        self.guides = first.map_or_else(Vec::new, comparison_marks);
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
        match (theme.has_true_colours(), has_shared) {
            _ if self.guides.is_empty() || !self.is_marking() => None,
            (false, true) => Some(t!("lesson-letters-shared")),
            (false, false) => Some(t!("lesson-letters")),
            (true, true) => {
                Some(t!("lesson-colours-shared", stripes = tinted(Role::Shared, steps::STRIPES)))
            }
            (true, false) => Some(t!("lesson-colours")),
        }
    }

    fn puzzle(&self) -> &Puzzle {
        self.attempt.puzzle()
    }

    pub fn is_marking(&self) -> bool {
        self.attempt.end().is_none()
    }

    pub fn is_explaining(&self) -> bool {
        matches!(self.stage(), PuzzleStage::Steps(_))
    }

    /// Whether the player has just asked for the next puzzle.
    pub fn take_is_finished(&mut self) -> bool {
        std::mem::take(&mut self.is_finished)
    }

    fn stage(&self) -> PuzzleStage<'_> {
        match (self.attempt.end(), &self.walk) {
            (None, _) => PuzzleStage::Marking,
            _ if self.setting == PuzzleSetting::Rush => PuzzleStage::Answer,
            (_, Some(walk)) => PuzzleStage::Steps(walk),
            (Some(PuzzleEnd::Missed(miss)), _) => PuzzleStage::Missed(miss),
            (Some(PuzzleEnd::Solved | PuzzleEnd::GivenUp), _) => PuzzleStage::Solved,
        }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        let skip = match self.setting {
            PuzzleSetting::Lesson => t!("bar-try-again"),
            PuzzleSetting::Alone | PuzzleSetting::Rush => t!("bar-next-puzzle"),
        };
        match self.stage() {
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
            if let Some(walk) = &mut pane.walk {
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
        commands.advertise(Action::Open, t!("bar-safe"));
        commands.advertise(Action::Flag, t!("bar-mine"));
        let help = match self.setting {
            PuzzleSetting::Rush => t!("bar-skip-rush"),
            _ if !self.attempt.is_nudged() => t!("bar-nudge"),
            PuzzleSetting::Alone => t!("bar-give-up"),
            PuzzleSetting::Lesson => t!("bar-show"),
        };
        commands.add(Action::Hint, help, |pane, cx| {
            match pane.setting {
                PuzzleSetting::Rush => pane.attempt.give_up(),
                _ => pane.attempt.ask_for_help(),
            }
            if !pane.is_marking() {
                pane.next_step(cx);
            }
        });
        commands.advertise(Action::FlagMode, frame::flag_mode_label(&self.board));
        commands.advertise(Action::Next, t!("bar-next-cell"));
        commands.add(Action::PencilMine, t!("bar-pencil"), |pane, _| pane.pencil_in(Claim::Mine));
        commands.add_unlisted(Action::PencilSafe, |pane, _| pane.pencil_in(Claim::Safe));
        commands.add_unlisted(Action::Erase, |pane, _| pane.pencil.0.clear());
    }

    fn pencil_in(&mut self, claim: Claim) {
        self.pencil.toggle(self.board.cursor(), claim);
    }

    /// The analysis board shows the answer, so a puzzle that is still open is given up.
    fn analyse(&mut self, cx: &mut Context) {
        if self.is_marking() {
            if !cx.confirm(Risk::GivingUpPuzzle, t!("puzzle-analyse-gives-up")) {
                return;
            }
            self.attempt.give_up();
            self.next_step(cx);
        }
        cx.open(Route::Analysis(Sketch::of_puzzle(self.puzzle()), Some(self.board.cursor())));
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.commands().run(action, self, cx).or_else(|| {
            let intent = self.board.take_action(action, &self.attempt, cx.settings);
            intent.carry_out(|gesture| self.make(gesture, cx))
        })
    }

    /// Once the puzzle has ended, a click on its board does what the open key does.
    fn make(&mut self, gesture: Gesture, cx: &mut Context) {
        match gesture {
            Gesture::Open(_) if !self.is_marking() => {
                self.commands().run(Action::Open, self, cx);
            }
            Gesture::Open(cell) => self.attempt.claim(cell, Claim::Safe),
            Gesture::Flag(cell) => self.attempt.claim(cell, Claim::Mine),
            Gesture::Move(_) => {}
        }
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
        match &mut self.walk {
            Some(walk) => walk.advance(),
            None => self.walk = Walk::of_pages(self.attempt.solution().to_vec()),
        }
    }

    fn finish(&mut self, _: &mut Context) {
        self.is_finished = true;
    }

    pub fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Response {
        if let Some((action, cell)) = pencil_action(report).zip(self.board.cell_at(report)) {
            self.board.move_cursor(cell);
            return self.act(action, cx);
        }
        let intent = self.board.take_mouse(report, &self.attempt, cx.settings);
        intent.carry_out(|gesture| self.make(gesture, cx))
    }

    pub fn place(&mut self, cx: &Context) {
        let walk = self.walk.as_ref().filter(|_| self.is_explaining());
        self.board.place(Beside::Text, walk, cx);
    }

    fn highlights(&self) -> Vec<Highlight> {
        let marked = |(&cell, claim): (&Cell, &Claim)| match claim {
            Claim::Safe => Highlight::safe(cell),
            Claim::Mine => Highlight::marked(cell, Role::Danger, Glyph::Flag),
        };
        match self.stage() {
            PuzzleStage::Marking => {
                let numbers = self.attempt.nudge().into_iter().flat_map(|nudge| &nudge.numbers);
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
        }
    }

    /// How to mark, which is worth saying only under the first puzzle.
    pub fn instructions(&self, canvas: &Canvas) -> String {
        let task =
            t!("puzzle-task", open = canvas.key(Action::Open), flag = canvas.key(Action::Flag));
        let has_dashes = self.size().cells().any(|cell| self.face(cell) == Face::Hidden);
        if has_dashes { format!("{task} {}", t!("puzzle-dashes")) } else { task }
    }

    /// The words around the puzzle. `prompt` is said while the player is marking.
    pub fn frame(&self, canvas: &Canvas, heading: String, prompt: Option<Message>) -> Frame {
        let mut messages =
            Vec::from_iter(prompt.filter(|_| self.is_marking() && self.attempt.nudge().is_none()));
        messages.extend(match self.stage() {
            PuzzleStage::Marking => self.attempt.nudge().map(|nudge| {
                let text = steps::nudge(nudge.technique, nudge.numbers.len());
                Message::led(Role::Accent, t!("hint-lead"), text)
            }),
            PuzzleStage::Answer | PuzzleStage::Steps(_) => None,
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
        });
        if let PuzzleStage::Steps(walk) = self.stage() {
            messages = walk.messages(canvas.theme);
        }
        let mines = self.puzzle().mines_left().map(|count| t!("puzzle-mines-left", count));
        let count = self.attempt.left();
        let proved = self.puzzle().safe().len() + self.puzzle().mined().len();
        let has_choice = proved.saturating_sub(self.attempt.marks().len()) > count;
        let left = if has_choice { t!("puzzle-left-any", count) } else { t!("puzzle-left", count) };
        let left = self.is_marking().then_some(left);
        let status = mines.into_iter().chain(left).collect::<Vec<_>>().join("   ");
        Frame { heading, status, messages, buttons: self.commands().buttons().to_vec() }
    }

    /// `clicked` is the cell that the player opened in the game that the puzzle is from.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, clicked: Option<Cell>) {
        let mut highlights = self.highlights();
        if let Some(cell) = clicked {
            let tag = Some(canvas.theme.glyph(Glyph::Start));
            match highlights.iter_mut().find(|highlight| highlight.cell == cell) {
                Some(highlight) => highlight.tag = tag,
                None => highlights.push(Highlight::marked(cell, Role::Guess, Glyph::Start)),
            }
        }
        let overlay = Overlay {
            has_cursor: self.is_marking(),
            highlights,
            pencil: self.is_marking().then_some(&self.pencil),
            lights_counted: true,
            ..Overlay::default()
        };
        frame.draw(canvas, &self.board, self, &overlay);
    }

    /// The columns that the board takes.
    pub fn width(&self) -> u16 {
        self.board.geometry().board.width
    }
}

impl Faces for PuzzlePane {
    fn size(&self) -> Size {
        self.puzzle().size()
    }

    fn face(&self, cell: Cell) -> Face {
        match self.stage() {
            PuzzleStage::Missed(miss)
                if !miss.is_disproved && miss.counterexample.contains(&cell) =>
            {
                Face::Mine
            }
            _ => self.puzzle().face(cell),
        }
    }
}
