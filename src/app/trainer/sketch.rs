//! A position to think on: numbers and flags that the player sets, and cells that they suppose.

use minesweeper::formats::{self, FormatError, View};
use minesweeper::generate::{Puzzle, PuzzleTile};
use minesweeper::solver::{Analysis, Consequences, Position};
use minesweeper::{Cell, Game, Rules, Size};
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};

use crate::cancel::Cancel;
use crate::proof::Claim;
use crate::session::{Marks, last_position};

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    size: Size,
    /// The mines of the whole board, flags included. A piece of a board has no count.
    pub mines: Option<usize>,
    /// Row by row. A flag is a mine that is taken as known.
    tiles: Vec<PuzzleTile>,
    pub supposed: Marks,
    /// Whether the flags come from a game or a file, and may be wrong.
    has_unchecked_flags: bool,
}

/// A sketch as the history holds it, in JSON.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptSketch {
    position: String,
    supposed: Marks,
    has_unchecked_flags: bool,
}

impl KeptSketch {
    /// `None` if it makes no sense.
    pub fn restored(mut self) -> Option<Sketch> {
        let sketch = Sketch::read(self.position.as_bytes()).ok()??;
        self.supposed.0.retain(|&cell, _| sketch.size.contains(cell));
        Some(Sketch {
            supposed: self.supposed,
            has_unchecked_flags: self.has_unchecked_flags,
            ..sketch
        })
    }
}

/// What the solver makes of a sketch.
pub struct Study {
    /// With the supposed cells taken as true. `None` if no layout fits.
    pub analysis: Option<Analysis>,
    /// What follows from the supposed cells, or why no layout fits. `None` if there is neither.
    pub consequences: Option<Consequences>,
}

impl Sketch {
    fn new(size: Size, mines: Option<usize>, tile: impl Fn(Cell) -> PuzzleTile) -> Self {
        Self {
            size,
            mines,
            tiles: size.cells().map(tile).collect(),
            supposed: Marks::default(),
            has_unchecked_flags: false,
        }
    }

    /// `None` for a board that is too large to analyse.
    pub fn empty(rules: Rules) -> Option<Self> {
        let size = Some(rules.size()).filter(|size| size.is_analysable())?;
        Some(Self::new(size, Some(rules.mines()), |_| PuzzleTile::Covered))
    }

    fn of_view(view: View) -> Option<Self> {
        let has_unchecked_flags = view.tiles.contains(&PuzzleTile::GivenMine);
        let is_small = view.size.is_analysable();
        is_small.then(|| Self {
            has_unchecked_flags,
            ..Self::new(view.size, view.mines, |cell| view.tile(cell))
        })
    }

    /// What the player sees. For a game that is over, that is before its last move.
    pub fn of_game(game: &Game) -> Option<Self> {
        if !game.size().is_analysable() {
            return None;
        }
        let game = last_position(game);
        let position = Position::of(&game);
        let mut sketch = Self::of_view(View::from(&position))?;
        for flag in position.flags(&game) {
            sketch.set(flag, PuzzleTile::GivenMine);
            sketch.has_unchecked_flags = true;
        }
        Some(sketch)
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let mut sketch = Self::new(puzzle.size(), None, |cell| puzzle.tile(cell));
        sketch.mines =
            puzzle.mines_left().map(|left| left + sketch.cells_with(PuzzleTile::GivenMine).len());
        sketch
    }

    /// Reads a position, such as [`Self::to_text`] writes. `None` if it is too large.
    pub fn read(bytes: &[u8]) -> Result<Option<Self>, FormatError> {
        Ok(Self::of_view(formats::read_view(bytes)?))
    }

    /// The sketch as a `.mine` file, wherever that can say it. Suppositions are left out.
    pub fn to_text(&self) -> String {
        let mut text = formats::shape_line(self.size.shape());
        text.extend(self.mines.map(|mines| format!("{}x{mines}\n", self.size)));
        for row in self.tiles.chunks(self.size.width()) {
            text.extend(row.iter().map(|tile| tile.symbol()));
            text.push('\n');
        }
        text
    }

    pub fn kept(&self) -> KeptSketch {
        KeptSketch {
            position: self.to_text(),
            supposed: self.supposed.clone(),
            has_unchecked_flags: self.has_unchecked_flags,
        }
    }

    /// What the history calls a board that begins as this position. Empty ones all have no name.
    pub fn name(&self) -> String {
        if self.is_empty() {
            return String::new();
        }
        Sha1::digest(self.to_text()).iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(|&tile| tile == PuzzleTile::Covered)
    }

    pub fn has_the_numbers_of(&self, other: &Self) -> bool {
        let number = |&tile: &PuzzleTile| matches!(tile, PuzzleTile::Number(_)).then_some(tile);
        self.tiles.iter().map(number).eq(other.tiles.iter().map(number))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn tile(&self, cell: Cell) -> PuzzleTile {
        self.tiles[cell.row() * self.size.width() + cell.col()]
    }

    pub fn set(&mut self, cell: Cell, tile: PuzzleTile) {
        self.tiles[cell.row() * self.size.width() + cell.col()] = tile;
        self.supposed.0.remove(&cell);
    }

    pub fn cover_all(&mut self) {
        *self = Self::new(self.size, self.mines, |_| PuzzleTile::Covered);
    }

    /// Supposes a covered cell, or takes that same supposition back.
    pub fn toggle_supposition(&mut self, cell: Cell, claim: Claim) {
        if self.tile(cell) == PuzzleTile::Covered {
            self.supposed.toggle(cell, claim);
        }
    }

    pub fn change_mines(&mut self, by: isize) {
        let flags = self.cells_with(PuzzleTile::GivenMine).len();
        let mines = self.mines.map_or(flags, |mines| mines.saturating_add_signed(by));
        self.mines = Some(mines.min(self.size.area() - 1));
    }

    pub fn cells_with(&self, tile: PuzzleTile) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.tile(cell) == tile).collect()
    }

    /// Runs the solver. A flag from elsewhere that the numbers do not prove becomes a supposition.
    pub fn study(&mut self, cancel: &Cancel) -> Study {
        let number = |cell| {
            if let PuzzleTile::Number(number) = self.tile(cell) { Some(number) } else { None }
        };
        let counted = self.mines.and_then(|mines| Position::new(self.size, mines, number).ok());
        let position = counted.unwrap_or_else(|| Position::without_mine_count(self.size, number));
        if std::mem::take(&mut self.has_unchecked_flags) {
            let analysis = Analysis::of(&position).ok();
            for flag in self.cells_with(PuzzleTile::GivenMine) {
                if analysis.as_ref().and_then(|analysis| analysis.odds(flag)) != Some(1.0) {
                    self.set(flag, PuzzleTile::Covered);
                    self.supposed.0.insert(flag, Claim::Mine);
                }
            }
        }
        let position = position
            .given(&self.cells_with(PuzzleTile::GivenMine), &self.cells_with(PuzzleTile::Blank));
        let [mines, safe] = [Claim::Mine, Claim::Safe].map(|claim| {
            Vec::from_iter(
                self.supposed.0.iter().filter(|cell| *cell.1 == claim).map(|cell| *cell.0),
            )
        });
        let analysis = Analysis::of(&position.clone().given(&mines, &safe)).ok();
        let has_more_to_say = analysis.is_none() || !self.supposed.0.is_empty();
        let suppose = || position.suppose_or_stop(&mines, &safe, &|| cancel.is_cancelled());
        Study { analysis, consequences: (has_more_to_say && !cancel.is_cancelled()).then(suppose) }
    }
}

#[cfg(test)]
mod tests {
    use minesweeper::solver::Technique;

    use super::*;

    #[test]
    fn a_puzzle_proves_the_same_on_the_analysis_board_and_survives_a_copy() {
        for (seed, &technique) in (0..60).zip(Technique::ALL.iter().cycle()) {
            let puzzle = Puzzle::generate(technique, seed);
            let mut sketch = Sketch::of_puzzle(&puzzle);
            let analysis = sketch.study(&Cancel::default()).analysis.unwrap();
            let mut safe = Vec::from_iter(analysis.safe());
            safe.sort();
            assert_eq!(safe, puzzle.safe(), "{:?}", puzzle.rows());
            assert!(safe.iter().all(|&cell| analysis.explain(cell, &[]).is_some()));
            let pasted =
                Sketch::read(sketch.to_text().replace('\n', "\r").as_bytes()).unwrap().unwrap();
            assert_eq!(pasted.to_text().replace('F', "H"), sketch.to_text().replace('F', "H"));
        }
    }

    #[test]
    fn a_supposition_shows_what_follows_or_the_number_that_breaks() {
        let mut sketch = Sketch::read(b"4x2x2\nHHHH\n11HH\n").unwrap().unwrap();
        sketch.toggle_supposition(Cell::new(0, 0), Claim::Mine);
        assert!(
            sketch.study(&Cancel::default()).consequences.unwrap().safe.contains(&Cell::new(0, 1))
        );
        sketch.toggle_supposition(Cell::new(0, 1), Claim::Mine);
        let study = sketch.study(&Cancel::default());
        assert!(study.analysis.is_none() && !study.consequences.unwrap().broken.is_empty());
    }

    #[test]
    fn only_a_proved_flag_is_taken_as_known() {
        let mut sketch = Sketch::read(b"5x1x2\n1FHHF\n").unwrap().unwrap();
        sketch.study(&Cancel::default());
        assert_eq!(sketch.to_text(), "5x1x2\n1FHHH\n");
        assert_eq!(Vec::from_iter(sketch.supposed.0), [(Cell::new(0, 4), Claim::Mine)]);
    }
}
