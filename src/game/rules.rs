//! What kind of board to deal.

use super::error::Error;
use super::grid::Size;
use super::shape::Shape;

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
        self.rules_on(Shape::Square)
    }

    /// The level's board on any shape, with an opening at the first click. Each shape has mine
    /// counts of its own, which make the level about as hard.
    pub const fn rules_on(self, shape: Shape) -> Rules {
        let size = match self {
            Self::Beginner => Size::known(9, 9),
            Self::Intermediate => Size::known(16, 16),
            Self::Expert => Size::known(30, 16),
        };
        Rules::known(size.shaped(shape), shape.geometry().level_mines[self as usize])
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

    /// Rules with an opening at the first click, for a mine count that is known to fit.
    pub(crate) const fn known(size: Size, mines: usize) -> Self {
        Self { size, mines, first_click: FirstClick::Opening }
    }

    /// Replaces the first-click rule, and keeps the size and the mine count.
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

    /// The number of cells that a win opens.
    pub const fn safe_cells(self) -> usize {
        self.size.area() - self.mines
    }

    /// The first-click rule.
    pub const fn first_click(self) -> FirstClick {
        self.first_click
    }

    /// The standard level with this size and mine count, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| {
            level.rules_on(self.size.shape()).with_first_click(self.first_click) == self
        })
    }
}
