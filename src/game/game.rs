//! A game: a layout and a list of timed moves.

use super::covers::{Checkpoint, Cover, Covers};
use super::error::Error;
use super::grid::{Cell, Size};
use super::layout::Layout;
use super::moves::{Mark, Move, Step};
use super::reveal::reveal;
use super::rules::Rules;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// No cell is open.
    Ready,
    /// Some safe cells are open, and no mine.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine is open.
    Lost,
}

impl State {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a player sees in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A cell that is not open, with its mark.
    Covered(Mark),
    /// An open safe cell, with this many mines around it.
    Open(u8),
    /// A mine that was opened.
    Exploded,
}

/// A move that changed the board, with what is needed to take it back. It is kept small, since the
/// shortest game on the largest board has millions of moves.
#[derive(Clone, Copy, Debug)]
struct Change {
    /// The move's index in the steps.
    step: u32,
    before: Before,
}

/// What a move replaced.
#[derive(Clone, Copy, Debug)]
enum Before {
    /// The move opened cells. No mine was open before it, or the game would have been over.
    Open { checkpoint: Checkpoint, opened: u32 },
    /// The move changed this mark of the cell at this index.
    Mark(u32, Mark),
}

/// A game in progress or finished. Every move in it goes through [`Game::apply`].
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    pub(super) layout: Option<Layout>,
    pub(super) covers: Covers,
    steps: Vec<Step>,
    /// The moves that made the board what it is: those that changed it and were not undone.
    changes: Vec<Change>,
    /// The step that each undo took back, so that rewinding past the undo can make it again.
    undone: Vec<u32>,
    time_ms: u64,
    opened: usize,
    exploded: bool,
    flags: usize,
}

impl Game {
    /// A game that has no layout yet. It accepts marks, and needs [`deal`](Self::deal) before the
    /// first open.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            layout: None,
            covers: Covers::default(),
            steps: Vec::new(),
            changes: Vec::new(),
            undone: Vec::new(),
            time_ms: 0,
            opened: 0,
            exploded: false,
            flags: 0,
        }
    }

    /// A game on a given layout.
    pub fn on(layout: Layout) -> Self {
        let game = Self::new(layout.rules());
        Self { layout: Some(layout), ..game }
    }

    /// Hands in the layout, which must have the game's size and mine count.
    pub fn deal(&mut self, layout: Layout) -> Result<(), Error> {
        let fits = layout.size() == self.size() && layout.mines() == self.mines();
        if self.layout.is_some() || !fits {
            return Err(Error::WrongLayout);
        }
        self.layout = Some(layout);
        Ok(())
    }

    /// The cell to deal a layout for, if this move cannot be applied without one.
    pub fn needs_deal(&self, action: Move) -> Option<Cell> {
        match action {
            Move::Open(cell) if self.layout.is_none() && self.can_open(cell) => Some(cell),
            _ => None,
        }
    }

    /// Records and plays a move made after `time_ms` of play, and tells whether the board changed.
    ///
    /// A move that changes nothing is recorded too, since clicks are counted. Once the game is
    /// over only [`Move::Undo`] is. Time never runs backwards: an earlier time is raised.
    /// An undo costs no more than the move that it takes back.
    pub fn apply(&mut self, action: Move, time_ms: u64) -> Result<bool, Error> {
        if let Some(cell) = action.cell() {
            self.size().check(cell)?;
        }
        if self.needs_deal(action).is_some() {
            return Err(Error::NoLayout);
        }
        if self.state().is_over() && action != Move::Undo {
            return Ok(false);
        }
        self.covers.allocate(self.size().area());
        let changed = self.execute(action, self.steps.len() as u32);
        self.time_ms = self.time_ms.max(time_ms);
        self.steps.push(Step { action, time_ms: self.time_ms, changed });
        Ok(changed)
    }

    /// Lets time pass in an unfinished game without a move.
    pub fn wait_until(&mut self, time_ms: u64) {
        if !self.state().is_over() {
            self.time_ms = self.time_ms.max(time_ms);
        }
    }

    /// A copy of the game as it stood after its first `steps` steps.
    #[must_use]
    pub fn rewound(&self, steps: usize) -> Self {
        let mut game = Self { layout: self.layout.clone(), ..Self::new(self.rules) };
        for step in self.steps.iter().take(steps) {
            game.repeat(step);
        }
        game
    }

    /// Keeps only the first `steps` steps, as [`rewound`](Self::rewound) does, but in place. It
    /// costs what the steps taken off cost to make, however long the game is.
    pub fn rewind(&mut self, steps: usize) {
        while self.steps.len() > steps
            && let Some(step) = self.steps.pop()
        {
            if !step.changed {
                continue;
            }
            if step.action != Move::Undo {
                self.take_back();
            } else if let Some(undone) = self.undone.pop() {
                self.execute(self.steps[undone as usize].action, undone);
            }
        }
        self.time_ms = self.steps.last().map_or(0, |step| step.time_ms);
    }

    /// Whether [`Move::Undo`] would change the board.
    pub fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }

    /// The cells that the last change to the board opened, its cascade included.
    pub(crate) fn last_opened(&self) -> impl Iterator<Item = Cell> {
        let checkpoint = match self.changes.last() {
            Some(&Change { before: Before::Open { checkpoint, .. }, .. }) => Some(checkpoint),
            _ => None,
        };
        let indices = checkpoint.into_iter().flat_map(|since| self.covers.opened_since(since));
        indices.map(|index| self.size().cell(index))
    }

    /// Applies a step that this game, or one on the same layout, has accepted before.
    pub(crate) fn repeat(&mut self, step: &Step) {
        let repeated = self.apply(step.action, step.time_ms);
        debug_assert_eq!(repeated, Ok(step.changed));
    }

    /// Makes the move of a step on the board, and tells whether that changed it.
    fn execute(&mut self, action: Move, step: u32) -> bool {
        let before = match action {
            Move::Open(_) | Move::Chord(_) => self.open(&self.targets(action)),
            Move::Mark(cell, mark) => self.set_mark(cell, mark),
            Move::Undo => return self.undo(),
            Move::Miss(_) => None,
        };
        let Some(before) = before else { return false };
        self.changes.push(Change { step, before });
        true
    }

    /// The cells that a move would open itself, before any cascade.
    pub fn targets(&self, action: Move) -> Vec<Cell> {
        let mut cells = match action {
            Move::Open(cell) if self.start().is_none_or(|start| start == cell) => vec![cell],
            Move::Chord(cell) if self.tile(cell) == Tile::Open(self.flags_around(cell)) => {
                self.size().neighbours(cell).collect()
            }
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.can_open(cell));
        cells
    }

    fn flags_around(&self, cell: Cell) -> u8 {
        self.size().neighbours(cell).filter(|&near| self.cover(near) == Cover::Flag).count() as u8
    }

    fn can_open(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.cover(cell).can_open()
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.covers.get(self.size().index(cell))
    }

    /// Opens cells with their cascades. It gives `None` if there are none.
    fn open(&mut self, cells: &[Cell]) -> Option<Before> {
        let layout = self.layout.as_ref()?;
        if cells.is_empty() {
            return None;
        }
        let before =
            Before::Open { checkpoint: self.covers.checkpoint(), opened: self.opened as u32 };
        for &cell in cells {
            let revealed = reveal(layout, &mut self.covers, cell);
            if layout.is_mine(cell) {
                self.exploded = true;
            } else {
                self.opened += revealed;
            }
        }
        Some(before)
    }

    /// Marks a cell. It gives `None` if the cell is open or has that mark already.
    fn set_mark(&mut self, cell: Cell, mark: Mark) -> Option<Before> {
        let old_mark = self.cover(cell).mark()?;
        if old_mark == mark {
            return None;
        }
        if old_mark == Mark::Flag {
            self.flags -= 1;
        }
        if mark == Mark::Flag {
            self.flags += 1;
        }
        let index = self.size().index(cell);
        self.covers.set_mark(index, mark);
        Some(Before::Mark(index as u32, old_mark))
    }

    fn undo(&mut self) -> bool {
        let Some(step) = self.take_back() else { return false };
        self.undone.push(step);
        true
    }

    /// Reverses the last change to the board, and returns the step that made it.
    fn take_back(&mut self) -> Option<u32> {
        let change = self.changes.pop()?;
        match change.before {
            Before::Open { checkpoint, opened } => {
                self.covers.roll_back(checkpoint);
                self.opened = opened as usize;
                self.exploded = false;
            }
            Before::Mark(index, mark) => {
                self.set_mark(self.size().cell(index as usize), mark);
            }
        }
        Some(change.step)
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The size, the number of mines and the rule for the first click.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of mines.
    pub fn mines(&self) -> usize {
        self.rules.mines()
    }

    /// The layout, once there is one.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The cell that must open first, while no cell is open.
    pub fn start(&self) -> Option<Cell> {
        self.layout.as_ref()?.start().filter(|_| self.state() == State::Ready)
    }

    /// Ready, playing, won or lost. Flags have no part in it.
    pub fn state(&self) -> State {
        if self.exploded {
            State::Lost
        } else if self.opened == 0 {
            State::Ready
        } else if self.opened + self.mines() == self.size().area() {
            State::Won
        } else {
            State::Playing
        }
    }

    /// What the player sees in a cell. A cell off the board looks covered.
    pub fn tile(&self, cell: Cell) -> Tile {
        if !self.size().contains(cell) {
            return Tile::Covered(Mark::None);
        }
        if let Some(mark) = self.cover(cell).mark() {
            return Tile::Covered(mark);
        }
        let Some(layout) = &self.layout else { return Tile::Covered(Mark::None) };
        match layout.grid()[self.size().index(cell)] {
            Layout::MINE => Tile::Exploded,
            number => Tile::Open(number),
        }
    }

    /// Mines less flags, which may be negative.
    pub fn mines_left(&self) -> isize {
        self.mines() as isize - self.flags as isize
    }

    /// Whether a cell is a number with a neighbour that is neither open nor flagged.
    pub fn is_unfinished(&self, cell: Cell) -> bool {
        matches!(self.tile(cell), Tile::Open(_))
            && self.size().neighbours(cell).any(|near| self.can_open(near))
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.opened
    }

    /// Every move so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Milliseconds of play: up to the end of the game, or as far as it has been told.
    pub fn time_ms(&self) -> u64 {
        self.time_ms
    }
}
