//! A riddle's board with its totals: what is pointed at, and what a slip or a hint shows on it.

use crossterm::event::MouseEvent;
use minesweeper::riddle::{ClueKind, RiddleClue};
use minesweeper::{Cell, Size};
use ratatui::layout::Position;

use super::totals::{self, Total};
use crate::proof::{Claim, CluePlace, Thought};
use crate::riddles::{Hint, Slip, Solving};
use crate::session::Direction;
use crate::settings::{Action, Glyph, Role, Settings};
use crate::text::steps;
use crate::ui::board::{BoardPane, ClueState, Face, Faces, Highlight, Overlay, Walk};
use crate::ui::framework::{Canvas, Context};
use crate::ui::screens::shared::Frame;

/// What is shown over the riddle.
#[derive(Default)]
pub enum Shown {
    #[default]
    Nothing,
    Slip(Slip),
    /// The clues of a hint.
    Nudge(Hint),
    Proof(Hint, Walk),
}

impl Shown {
    pub fn walk(&self) -> Option<&Walk> {
        if let Self::Proof(_, walk) = self { Some(walk) } else { None }
    }
}

pub struct RiddlePane {
    pub board: BoardPane,
    /// The total that the pointer is on, or that a key has gone to.
    pub pointed_total: Option<RiddleClue>,
    pub shown: Shown,
}

impl RiddlePane {
    pub fn new(solving: &Solving) -> Self {
        let size = solving.size();
        // The cursor begins on a clue if it can, where a stray key is no slip.
        let cells = size.cells().filter(|&cell| solving.face(cell) != Face::Gap);
        let rank =
            |&cell: &Cell| (solving.clue_at(cell).is_none(), cell.distance_squared(size.centre()));
        let board = BoardPane::new(size, cells.min_by_key(rank).unwrap_or(size.centre()));
        Self { board, pointed_total: None, shown: Shown::Nothing }
    }

    pub fn place(&mut self, solving: &Solving, cx: &Context) {
        self.board.tick(cx.now.instant);
        self.board.place(totals::room(solving.riddle()), self.shown.walk(), cx);
    }

    pub fn total_at(&self, solving: &Solving, report: MouseEvent) -> Option<RiddleClue> {
        let place = Position::new(report.column, report.row);
        let totals = totals::placed(solving.riddle(), &self.board);
        totals.into_iter().find(|total| total.area.contains(place)).map(|total| total.clue)
    }

    /// The clue that a key acts on.
    pub fn clue_at_cursor(&self, solving: &Solving) -> Option<RiddleClue> {
        self.pointed_total.or_else(|| solving.clue_at(self.board.cursor()))
    }

    /// Beside a hint's clues another would be taken for part of it, so then only those can be pointed at.
    pub fn pointed_clue(&self, solving: &Solving, settings: &Settings) -> Option<RiddleClue> {
        let under_pointer =
            self.board.pointed_cell(settings).and_then(|cell| solving.clue_at(cell));
        let clue =
            self.pointed_total.or(under_pointer).or_else(|| solving.clue_at(self.board.cursor()));
        clue.filter(|&clue| self.is_in_nudge(clue) != Some(false))
    }

    /// Takes a step off the top or the left of the board onto that line's total, or back from any total.
    /// Tells whether the step was one of those.
    pub fn step_to_total(&mut self, solving: &Solving, action: Action) -> bool {
        if self.pointed_total.take().is_some() {
            return true;
        }
        let cursor = self.board.cursor();
        let line = match action {
            Action::Up if cursor.row() == 0 => ClueKind::Column(cursor.col()),
            Action::Left if cursor.col() == 0 => ClueKind::Row(cursor.row()),
            _ => return false,
        };
        self.pointed_total = solving.riddle().clues().find(|clue| clue.kind == line);
        self.pointed_total.is_some()
    }

    /// Points at the next clue that is not used up: those in cells, and then the totals.
    pub fn go_to_clue(&mut self, solving: &Solving, direction: Direction) {
        let here = self.clue_at_cursor(solving).map(|clue| clue.index);
        let mut clues = solving.clues_in_sight();
        clues.retain(|&clue| {
            clue.kind != ClueKind::Count && !solving.covered_cells(clue).is_empty()
        });
        let next = match direction {
            Direction::Forwards => {
                clues.into_iter().min_by_key(|clue| (Some(clue.index) <= here, clue.index))
            }
            Direction::Backwards => {
                clues.into_iter().max_by_key(|clue| (Some(clue.index) < here, clue.index))
            }
        };
        self.pointed_total = next.filter(|clue| clue.at.is_none());
        if let Some(cell) = next.and_then(|clue| clue.at) {
            self.board.move_cursor(cell);
        }
    }

    /// Whether a hint lights this clue, while it lights any.
    fn is_in_nudge(&self, clue: RiddleClue) -> Option<bool> {
        let Shown::Nudge(hint) = &self.shown else { return None };
        Some(hint.clues().iter().any(|&(place, _)| place == CluePlace::of(clue)))
    }

    fn highlights(&self) -> Vec<Highlight> {
        match &self.shown {
            Shown::Nothing => Vec::new(),
            Shown::Slip(slip) => {
                let glyph = if slip.claim == Claim::Safe { Glyph::Mine } else { Glyph::WrongFlag };
                vec![Highlight::marked(slip.cell, Role::Exploded, glyph)]
            }
            Shown::Nudge(hint) => {
                let mut highlights = Vec::new();
                for (place, _) in hint.clues() {
                    if let CluePlace::Cell(cell) = place {
                        highlights.push(Highlight::new(cell, Role::Clue));
                    }
                }
                highlights
            }
            Shown::Proof(_, walk) => walk.highlights(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, solving: &Solving, frame: &Frame) {
        let is_playing = !solving.is_solved() && self.shown.walk().is_none();
        let pointed = self.pointed_clue(solving, canvas.settings).filter(|_| is_playing);
        let layout = if let Shown::Slip(slip) = &self.shown { &slip.layout[..] } else { &[] };
        let overlay = Overlay {
            has_cursor: is_playing && self.pointed_total.is_none(),
            highlights: self.highlights(),
            pencil: layout.is_empty().then_some(&solving.kept.pencil),
            lit: pointed.map_or_else(Vec::new, |clue| solving.riddle().cells_of(clue)),
            ..Overlay::default()
        };
        frame.draw(canvas, &self.board, &WithLayout { solving, layout }, &overlay);
        for total in totals::placed(solving.riddle(), &self.board) {
            let (role, sign) = self.look_of(&total, solving, canvas);
            let style = canvas.theme.style(Role::Open).patch(canvas.theme.style(role));
            canvas.render(total.area, canvas.span(role, total.text(sign)).style(style));
        }
    }

    /// A total's role, and the letter or the sign after it.
    fn look_of(&self, total: &Total, solving: &Solving, canvas: &Canvas) -> (Role, Option<char>) {
        let place = CluePlace::of(total.clue);
        if let Some(page) = self.shown.walk().map(Walk::page) {
            let mut sides = page.coloured_sides().into_iter();
            let Some((_, colour)) =
                sides.find(|(side, _)| side.clues.iter().any(|clue| clue.place == place))
            else {
                return (Role::Finished, None);
            };
            let letter = (!canvas.theme.has_true_colours()).then(|| steps::letter(colour));
            let role = steps::role_of_numbers(colour);
            let breaks = matches!(page.thought, Thought::Broken(_)) && role == Role::Clue;
            return (role, letter.or(breaks.then_some('!')));
        }
        let state = ClueState::of(total.clue, solving);
        let role = match total.clue.kind {
            _ if self.is_in_nudge(total.clue) == Some(true) => Role::Clue,
            _ if self.pointed_total == Some(total.clue) => Role::Cursor,
            _ if state == ClueState::UsedUp => Role::Finished,
            _ if state == ClueState::Broken => Role::Exploded,
            ClueKind::Region(letter) => Role::of_region(letter).total,
            _ => Role::Seven,
        };
        (role, None)
    }
}

/// A riddle with the mines of another layout on its covered cells.
struct WithLayout<'a> {
    solving: &'a Solving,
    layout: &'a [Cell],
}

impl Faces for WithLayout<'_> {
    fn size(&self) -> Size {
        self.solving.size()
    }

    fn face(&self, cell: Cell) -> Face {
        match self.solving.face(cell) {
            Face::Covered if self.layout.contains(&cell) => Face::Mine,
            face => face,
        }
    }

    fn region(&self, cell: Cell) -> Option<char> {
        self.solving.region(cell)
    }
}
