//! A game: a layout and a list of timed moves.

use super::reveal::{Cover, reveal};
use super::{Cell, Error, Layout, Mark, Move, Rules, Size, Step};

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
    /// Not opened.
    Covered(Mark),
    /// Safe, with this many mines around it.
    Open(u8),
    /// A mine that was opened.
    Exploded,
}

/// A game in progress or finished. Every change to it goes through [`Game::apply`].
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    layout: Option<Layout>,
    /// Empty until the first move, so that an untouched game costs nothing at any size.
    pub(super) covers: Vec<Cover>,
    steps: Vec<Step>,
    /// The moves that made the board what it is: those that changed it and were not undone.
    standing: Vec<Move>,
    time_ms: u64,
    opened: usize,
    exploded: usize,
    flags: usize,
}

impl Game {
    /// A game that has no layout yet. It accepts marks, and needs [`deal`](Self::deal) before the
    /// first open.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            layout: None,
            covers: Vec::new(),
            steps: Vec::new(),
            standing: Vec::new(),
            time_ms: 0,
            opened: 0,
            exploded: 0,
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
        if self.layout.is_some() || (layout.size(), layout.mines()) != (self.size(), self.mines()) {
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
    pub fn apply(&mut self, action: Move, time_ms: u64) -> Result<bool, Error> {
        action.cell().map(|cell| self.size().check(cell)).transpose()?;
        if self.needs_deal(action).is_some() {
            return Err(Error::NoLayout);
        }
        if self.state().is_over() && action != Move::Undo {
            return Ok(false);
        }
        self.covers.resize(self.size().area(), Cover::Blank);
        let changed = self.execute(action);
        if changed && action != Move::Undo {
            self.standing.push(action);
        }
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

    /// The same game as it stood after its first `steps` steps.
    #[must_use]
    pub fn rewound(&self, steps: usize) -> Self {
        let mut game = Self { layout: self.layout.clone(), ..Self::new(self.rules) };
        self.steps.iter().take(steps).for_each(|step| game.repeat(step));
        game
    }

    /// Applies a step that this game, or one on the same layout, has accepted before.
    pub(crate) fn repeat(&mut self, step: &Step) {
        let repeated = self.apply(step.action, step.time_ms);
        debug_assert_eq!(repeated, Ok(step.changed));
    }

    fn execute(&mut self, action: Move) -> bool {
        match action {
            Move::Open(_) | Move::Chord(_) => {
                let targets = self.targets(action);
                targets.iter().for_each(|&cell| self.open(cell));
                !targets.is_empty()
            }
            Move::Mark(cell, mark) => self.mark(cell, mark),
            Move::Undo => self.undo(),
            Move::Miss(_) => false,
        }
    }

    /// The cells that a move would open itself, before any cascade.
    pub fn targets(&self, action: Move) -> Vec<Cell> {
        let around = |cell| self.size().neighbours(cell);
        let flags =
            |cell| around(cell).filter(|&n| self.tile(n) == Tile::Covered(Mark::Flag)).count();
        let mut cells = match action {
            Move::Open(cell) if self.start().is_none_or(|start| start == cell) => vec![cell],
            Move::Chord(cell) if self.tile(cell) == Tile::Open(flags(cell) as u8) => {
                around(cell).collect()
            }
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.can_open(cell));
        cells
    }

    fn can_open(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.cover(cell).can_open()
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.covers.get(self.size().index(cell)).copied().unwrap_or(Cover::Blank)
    }

    fn open(&mut self, cell: Cell) {
        let Some(layout) = &self.layout else { return };
        let count = if layout.is_mine(cell) { &mut self.exploded } else { &mut self.opened };
        *count += reveal(layout, &mut self.covers, cell);
    }

    fn mark(&mut self, cell: Cell, mark: Mark) -> bool {
        let cover = &mut self.covers[self.rules.size().index(cell)];
        let new = match mark {
            Mark::None => Cover::Blank,
            Mark::Flag => Cover::Flag,
            Mark::Question => Cover::Question,
        };
        if *cover == Cover::Open || *cover == new {
            return false;
        }
        self.flags =
            self.flags + usize::from(new == Cover::Flag) - usize::from(*cover == Cover::Flag);
        *cover = new;
        true
    }

    /// Plays the standing moves again without the last. A journal of opened cells would be
    /// quicker, but on the largest board it would outweigh everything else in memory.
    fn undo(&mut self) -> bool {
        if self.standing.pop().is_none() {
            return false;
        }
        self.covers.fill(Cover::Blank);
        (self.opened, self.exploded, self.flags) = (0, 0, 0);
        for index in 0..self.standing.len() {
            self.execute(self.standing[index]);
        }
        true
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.rules.size()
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
        match self.opened {
            _ if self.exploded > 0 => State::Lost,
            0 => State::Ready,
            opened if opened + self.mines() == self.size().area() => State::Won,
            _ => State::Playing,
        }
    }

    /// What the player sees in a cell. A cell off the board looks covered.
    pub fn tile(&self, cell: Cell) -> Tile {
        if !self.size().contains(cell) {
            return Tile::Covered(Mark::None);
        }
        match (self.cover(cell), &self.layout) {
            (Cover::Flag, _) => Tile::Covered(Mark::Flag),
            (Cover::Question, _) => Tile::Covered(Mark::Question),
            (Cover::Blank, _) | (_, None) => Tile::Covered(Mark::None),
            (Cover::Open, Some(layout)) => match layout.grid()[self.size().index(cell)] {
                Layout::MINE => Tile::Exploded,
                number => Tile::Open(number),
            },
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
