//! A riddle as the text of its file.

use sha1::{Digest, Sha1};

use super::clue::ClueKind;
use super::draft::RiddleTile;
use super::fair::Riddle;
use crate::Cell;

/// The bytes of the hash that an identity keeps.
const IDENTITY_BYTES: usize = 10;

impl Riddle {
    /// The text of a file that [`Riddle::read`] takes.
    pub fn to_text(&self) -> String {
        let name = self.name().map(|name| format!("Name: {name}\n"));
        name.unwrap_or_default() + &self.text_without_name()
    }

    /// Twenty hex digits that depend on all of the riddle but its name, and are the same in every
    /// release.
    pub fn identity(&self) -> String {
        let hash = Sha1::digest(self.text_without_name());
        hash[..IDENTITY_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn text_without_name(&self) -> String {
        let mut text = String::new();
        let shape = self.size().shape();
        if !shape.is_classic() {
            text += &format!("Shape: {}\n", shape.name());
        }
        text += "Board:\n";
        text += &self.grid(|cell| {
            let symbol = RiddleTile::SYMBOLS.iter().find(|&&(tile, _)| tile == self.tile(cell));
            symbol.map_or('_', |&(_, symbol)| symbol)
        });
        let mut open = String::new();
        for cell in self.open_cells() {
            open += &format!(" {},{}", cell.row() + 1, cell.col() + 1);
        }
        let mut rows = String::new();
        let mut columns = String::new();
        for &line in &self.draft.lines {
            match line {
                ClueKind::Row(row) => rows += &format!(" {}", row + 1),
                ClueKind::Column(col) => columns += &format!(" {}", col + 1),
                _ => {}
            }
        }
        for (heading, list) in [("Open", open), ("Rows", rows), ("Columns", columns)] {
            if !list.is_empty() {
                text += &format!("{heading}:{list}\n");
            }
        }
        if self.draft.regions.iter().any(Option::is_some) {
            let outside = |cell| if self.tile(cell) == RiddleTile::Gap { '_' } else { '.' };
            text += "Regions:\n";
            text += &self.grid(|cell| self.region(cell).unwrap_or(outside(cell)));
        }
        if !self.draft.shows_count {
            text += "Count: hidden\n";
        }
        text
    }

    fn grid(&self, symbol: impl Fn(Cell) -> char) -> String {
        let mut text = String::new();
        for cell in self.size().cells() {
            text.push(symbol(cell));
            if cell.col() + 1 == self.size().width() {
                text.push('\n');
            }
        }
        text
    }
}
