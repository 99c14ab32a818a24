//! What each cell of a board shows, whether the board is a game or a puzzle.

use minesweeper::generate::{Puzzle, PuzzleTile};
use minesweeper::riddle::{ClueKind, RiddleClue, RiddleTile};
use minesweeper::{Cell, Game, Mark, Size, State, Tile};

use crate::riddles::Solving;
use crate::settings::Settings;
use crate::trainer::Sketch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Covered,
    Question,
    /// The covered cell that must open first.
    Start,
    Flag,
    WrongFlag,
    Mine,
    Exploded,
    /// Open, with no number to show.
    Blank,
    /// In a puzzle, open with a number that is not shown.
    Hidden,
    Number(u8),
    /// A number with nothing left to do around it.
    Finished(u8),
    /// While numbers count down, one with more flags than mines.
    Overflagged(u8),
    /// In a riddle, a place with no cell.
    Gap,
    /// A riddle's number, cross or wide clue, which may be 0 or have two digits.
    Clue {
        kind: ClueKind,
        number: u8,
        state: ClueState,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClueState {
    InUse,
    UsedUp,
    /// The player's pencil marks do not fit it.
    Broken,
}

impl ClueState {
    pub fn of(clue: RiddleClue, solving: &Solving) -> Self {
        if solving.covered_cells(clue).is_empty() {
            Self::UsedUp
        } else if solving.is_broken_by_pencil(clue) {
            Self::Broken
        } else {
            Self::InUse
        }
    }
}

impl Face {
    pub fn is_open(self) -> bool {
        matches!(
            self,
            Self::Blank
                | Self::Hidden
                | Self::Number(_)
                | Self::Finished(_)
                | Self::Overflagged(_)
                | Self::Clue { .. }
        )
    }
}

pub trait Faces {
    fn size(&self) -> Size;

    fn face(&self, cell: Cell) -> Face;

    /// The letter of the riddle's region that a cell is in.
    fn region(&self, _cell: Cell) -> Option<char> {
        None
    }

    /// Whether a cell touches no open cell.
    fn is_far(&self, cell: Cell) -> bool {
        !self.size().neighbours(cell).any(|near| self.face(near).is_open())
    }
}

/// The face of a tile of a puzzle or a sketch, whose tiles `tile` gives.
fn puzzle_face(size: Size, cell: Cell, tile: impl Fn(Cell) -> PuzzleTile) -> Face {
    let is_covered = |near| matches!(tile(near), PuzzleTile::Covered | PuzzleTile::GivenMine);
    match tile(cell) {
        PuzzleTile::Covered => Face::Covered,
        PuzzleTile::GivenMine => Face::Flag,
        PuzzleTile::Number(number @ 1..) => Face::Number(number),
        // Beside a covered cell or a flag, a blank would be read as a zero.
        PuzzleTile::Blank if size.neighbours(cell).any(is_covered) => Face::Hidden,
        PuzzleTile::Number(0) | PuzzleTile::Blank => Face::Blank,
    }
}

impl Faces for Puzzle {
    fn size(&self) -> Size {
        self.size()
    }

    fn face(&self, cell: Cell) -> Face {
        puzzle_face(self.size(), cell, |cell| self.tile(cell))
    }
}

impl Faces for Sketch {
    fn size(&self) -> Size {
        self.size()
    }

    fn face(&self, cell: Cell) -> Face {
        puzzle_face(self.size(), cell, |cell| self.tile(cell))
    }
}

impl Faces for Solving {
    fn size(&self) -> Size {
        self.riddle().size()
    }

    fn face(&self, cell: Cell) -> Face {
        match (self.riddle().tile(cell), self.clue_at(cell)) {
            (RiddleTile::Gap, _) => Face::Gap,
            _ if self.is_covered(cell) => Face::Covered,
            (RiddleTile::Mine, _) => Face::Flag,
            (_, None) => Face::Hidden,
            (_, Some(clue)) => {
                let state = ClueState::of(clue, self);
                Face::Clue { kind: clue.kind, number: clue.mines as u8, state }
            }
        }
    }

    fn region(&self, cell: Cell) -> Option<char> {
        self.riddle().region(cell)
    }
}

pub struct GameFaces<'a> {
    game: &'a Game,
    state: State,
    start: Option<Cell>,
    shows_mines: bool,
    dims_finished: bool,
    /// Whether a number shows the flags that it still lacks.
    pub counts_down: bool,
}

impl<'a> GameFaces<'a> {
    pub fn new(game: &'a Game, shows_mines: bool, settings: &Settings) -> Self {
        let state = game.state();
        let dims_finished = settings.dim_finished && !state.is_over();
        Self { game, state, start: game.start(), shows_mines, dims_finished, counts_down: false }
    }

    fn counted_down(&self, cell: Cell, number: u8) -> Face {
        let is_flag = |&near: &Cell| self.game.tile(near) == Tile::Covered(Mark::Flag);
        let flags = self.size().neighbours(cell).filter(is_flag).count() as u8;
        match number.checked_sub(flags) {
            None => Face::Overflagged(number),
            Some(0) if self.game.is_unfinished(cell) => Face::Finished(0),
            Some(0) => Face::Blank,
            Some(lacking) => Face::Number(lacking),
        }
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.game.layout().is_some_and(|layout| layout.is_mine(cell))
    }
}

impl Faces for GameFaces<'_> {
    fn size(&self) -> Size {
        self.game.size()
    }

    fn face(&self, cell: Cell) -> Face {
        match self.game.tile(cell) {
            Tile::Open(0) => Face::Blank,
            Tile::Open(number) if self.counts_down => self.counted_down(cell, number),
            Tile::Open(number) if self.dims_finished && !self.game.is_unfinished(cell) => {
                Face::Finished(number)
            }
            Tile::Open(number) => Face::Number(number),
            Tile::Exploded => Face::Exploded,
            Tile::Covered(Mark::Flag) if self.shows_mines && !self.is_mine(cell) => Face::WrongFlag,
            Tile::Covered(Mark::Flag) => Face::Flag,
            Tile::Covered(_) if self.state == State::Won => Face::Flag,
            Tile::Covered(_) if self.shows_mines && self.is_mine(cell) => Face::Mine,
            Tile::Covered(_) if self.start == Some(cell) => Face::Start,
            Tile::Covered(Mark::Question) => Face::Question,
            Tile::Covered(Mark::None) => Face::Covered,
        }
    }
}
