//! Checking the symbols in the rows of a text grid.

use super::error::Fault;
use super::lines::{Line, SEARCH_LIMIT};
use crate::Size;
use crate::game::counted;

/// The symbols that a grid may hold.
pub(super) struct Alphabet {
    /// The legal symbols, in lower case.
    pub legal: &'static str,
    /// What to tell someone who used a symbol that is not legal.
    pub advice: &'static str,
}

impl Alphabet {
    /// Checks a line's symbols, and gives them as bytes.
    pub fn row(&self, line: Line) -> Result<Vec<u8>, Fault> {
        // A spreadsheet may save 1 as 1.0, which would pass for three cells.
        let is_decimal = |word: &str| matches!(word.as_bytes(), [b'0'..=b'8', b'.', b'0', ..]);
        if line.words().any(|word| word.len() == 1) && line.words().any(is_decimal) {
            return Err(line.fault("a number here has a decimal point; write it as one digit"));
        }
        let symbols = line.symbols();
        let mut row = Vec::with_capacity(symbols.len());
        for symbol in symbols {
            match u8::try_from(symbol) {
                Ok(byte) if self.legal.bytes().any(|legal| legal == byte) => row.push(byte),
                _ => return Err(line.fault(format!("{symbol:?} is not a cell; {}", self.advice))),
            }
        }
        Ok(row)
    }

    /// Reads the symbols, row by row, of a grid whose size a header gave. `lines` are those after
    /// `heading`, and may hold notes before and after the grid.
    pub fn grid<'a>(
        &self,
        size: Size,
        heading: Line,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Result<Vec<u8>, Fault> {
        let mut cells = Vec::new();
        let mut last_row_line = heading.number;
        for line in lines.take(SEARCH_LIMIT) {
            let is_complete = cells.len() == size.area();
            let row = match self.row(line) {
                Ok(row) => row,
                Err(_) if (cells.is_empty() || is_complete) && line.is_prose(self.legal, None) => {
                    continue;
                }
                Err(fault) => return Err(fault),
            };
            if is_complete {
                let rows = counted(size.height(), "row");
                return Err(line.fault(format!("the header gives {rows}, and this is one more")));
            }
            if row.len() != size.width() {
                let found = counted(row.len(), "cell");
                let width = size.width();
                return Err(
                    line.fault(format!("this row has {found}, but the header gives {width}"))
                );
            }
            cells.extend(row);
            last_row_line = line.number;
        }
        if cells.len() < size.area() {
            let rows = counted(cells.len() / size.width(), "row");
            let cause = format!("it ends after {rows}, but the header gives {}", size.height());
            return Err(Fault::on_line(last_row_line, cause));
        }
        Ok(cells)
    }
}

/// The number that a symbol shows, if it is an open cell.
pub(super) fn open_number(symbol: u8) -> Option<u8> {
    symbol.is_ascii_digit().then(|| symbol - b'0')
}
