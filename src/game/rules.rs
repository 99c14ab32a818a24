//! What kind of board to deal, and dealing it from a seed.

use super::{Cell, Error, Layout, Random, Size};

/// The three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// 9x9 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

impl Level {
    /// The levels, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The level's board, with an opening at the first click.
    pub const fn rules(self) -> Rules {
        let (size, mines) = match self {
            Self::Beginner => (Size::known(9, 9), 10),
            Self::Intermediate => (Size::known(16, 16), 40),
            Self::Expert => (Size::known(30, 16), 99),
        };
        Rules::known(size, mines)
    }
}

/// What the first cell opened is sure to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstClick {
    /// A zero, or merely safe where the mines leave no room around it.
    #[default]
    Opening,
    /// Not a mine.
    Safe,
}

/// A size, a mine count and a first-click rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    mines: usize,
    first_click: FirstClick,
}

impl Rules {
    /// Rules with an opening at the first click. At least one cell must be safe.
    pub fn new(size: Size, mines: usize) -> Result<Self, Error> {
        Ok(Self::known(size, size.check_mines(mines)?))
    }

    /// For a mine count that is known to fit.
    pub(super) const fn known(size: Size, mines: usize) -> Self {
        Self { size, mines, first_click: FirstClick::Opening }
    }

    /// The same board under another first-click rule.
    #[must_use]
    pub const fn with_first_click(self, first_click: FirstClick) -> Self {
        Self { first_click, ..self }
    }

    /// The size of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub const fn mines(self) -> usize {
        self.mines
    }

    /// The first-click rule.
    pub const fn first_click(self) -> FirstClick {
        self.first_click
    }

    /// The standard level with this size and mine count, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL
            .into_iter()
            .find(|level| level.rules().with_first_click(self.first_click) == self)
    }

    /// Deals a classic board for a first open at `start`, uniformly over the layouts that the
    /// first-click rule allows. The result is the same on every platform and in every release.
    pub fn deal(self, seed: u64, start: Cell) -> Result<Layout, Error> {
        Ok(self.draw(&mut Random::new(seed), self.size.check(start)?))
    }

    /// The next layout of a stream. Floyd's sampling takes one draw a mine, at any density, and
    /// needs no memory but the grid.
    pub(crate) fn draw(self, random: &mut Random, start: Cell) -> Layout {
        let spared = self.spared(start);
        let free = self.size.area() - spared.len();
        let place = |nth: usize| spared.iter().fold(nth, |at, &gap| at + usize::from(at >= gap));
        let mut grid = vec![0; self.size.area()];
        for last in free - self.mines..free {
            let drawn = place(random.below(last + 1));
            let at = if grid[drawn] == Layout::MINE { place(last) } else { drawn };
            grid[at] = Layout::MINE;
        }
        Layout::from_grid(self.size, self.mines, grid, Some(start))
    }

    /// The indices, ascending, that the first-click rule keeps free of mines.
    pub(crate) fn spared(self, start: Cell) -> Vec<usize> {
        let mut block = Vec::with_capacity(9);
        block.extend(self.size.block(start).map(|cell| self.size.index(cell)));
        let room = self.mines + block.len() <= self.size.area();
        if self.first_click == FirstClick::Opening && room {
            block
        } else {
            vec![self.size.index(start)]
        }
    }
}
