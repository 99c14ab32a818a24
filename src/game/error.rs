//! The engine's errors.

use super::grid::{Cell, Size};
use super::plural::counted;
use super::shape::Shape;

/// Why the engine refused a board, a move or a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0 or longer than [`Size::MAX_SIDE`].
    #[error("a board must be from 1x1 to 4096x4096")]
    Size,
    /// The sides are out of range for this shape.
    #[error("a {} board must be from {least}x{least} to 256x256", .0.name(), least = if .0.joins_edges() { 3 } else { 1 })]
    SizeForShape(Shape),
    /// The mines leave no safe cell on a board of this size.
    #[error("a {0} board takes {allowed}", allowed = allowed_mines(*.0))]
    TooManyMines(Size),
    /// The cell is not on a board of this size.
    #[error("cell {0} is off the board, which runs from 1,1 to {rows},{cols}", rows = .1.height(), cols = .1.width())]
    OffBoard(Cell, Size),
    /// The start cell holds a mine.
    #[error("the start cell {0} is a mine")]
    MinedStart(Cell),
    /// A cell cannot open before [`Game::deal`](super::Game::deal).
    #[error("the game needs a layout before a cell can open")]
    NoLayout,
    /// The game has a layout already, or this one has another size or mine count, or would
    /// change what the game has shown.
    #[error("the layout does not fit this game")]
    WrongLayout,
    /// No layout fits the number in this cell together with those near it.
    #[error("no layout fits the number at {0} and the numbers near it")]
    ImpossibleClue(Cell),
    /// Layouts fit the numbers, but none with this many mines.
    #[error("no layout fits the numbers with a mine count of {0}")]
    ImpossibleMineCount(usize),
    /// The calendar has no such day, or the year has more than four digits.
    #[error("there is no such date")]
    Date,
    /// The board is past the limit of [`Size::is_analysable`].
    #[error("no-guess boards go up to 256x256")]
    TooLargeForNoGuess,
    /// Bounded work found no board that logic alone clears.
    #[error("found no {0} board with {mines} that logic alone clears; {advice}", mines = counted(*.1, "mine"), advice = self.advice("try fewer mines"))]
    TooDenseForNoGuess(Size, usize),
    /// Bounded work found no board of this size and mine count with the logic asked for.
    #[error("found no {0} board of that logic with {mines}; {advice}", mines = counted(*.1, "mine"), advice = self.advice("try another size or mine count"))]
    NoBoardOfLogic(Size, usize),
}

impl Error {
    /// Whether this refuses a board that needs no guess because it is two cells across and has an
    /// odd number of mines. One of its pairs of cells then holds a single mine, and no number can
    /// tell in which of the two, so the cure is an even count and not a lower one.
    pub fn is_odd_count_on_two_rows(&self) -> bool {
        match *self {
            Self::TooDenseForNoGuess(size, mines) | Self::NoBoardOfLogic(size, mines) => {
                size.is_square() && (size.width() == 2 || size.height() == 2) && mines % 2 == 1
            }
            _ => false,
        }
    }

    fn advice(&self, usual: &'static str) -> &'static str {
        if self.is_odd_count_on_two_rows() {
            "on two rows or columns an odd mine is a coin toss, so try an even count"
        } else {
            usual
        }
    }
}

fn allowed_mines(size: Size) -> String {
    match size.area() - 1 {
        0 => "no mines".to_owned(),
        1 => "at most 1 mine".to_owned(),
        most => format!("from 0 to {most} mines"),
    }
}
