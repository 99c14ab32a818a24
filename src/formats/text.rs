//! A board as rows of `*` and `.`, with `o` for the start.

use super::alphabet::Alphabet;
use super::error::Fault;
use super::lines::{SEARCH_LIMIT, first_lines, lines};
use super::shape_line;
use crate::game::counted;
use crate::{Cell, Error, Layout, Size};

/// Digits are safe cells, as in a drawing of a solved board.
const ALPHABET: Alphabet =
    Alphabet { legal: "*.o012345678", advice: "use `*` for a mine and `.` for a safe cell" };

struct Row {
    line_number: usize,
    symbols: Vec<u8>,
}

impl Row {
    fn fault(&self, cause: impl ToString) -> Fault {
        Fault::on_line(self.line_number, cause)
    }
}

pub(super) fn read(text: &str) -> Result<Layout, Fault> {
    let rows = read_rows(text)?;
    let rows = first_board(&rows)?;
    let width = rows[0].symbols.len();
    if let Some(row) = rows.iter().find(|row| row.symbols.len() != width) {
        let found = counted(row.symbols.len(), "cell");
        return Err(row.fault(format!("this row has {found}, but the first has {width}")));
    }
    let last = &rows[rows.len() - 1];
    let shape = shape_line::read(text)?;
    let size = Size::new(width, rows.len())
        .and_then(|size| size.with_shape(shape))
        .map_err(|error| last.fault(error))?;
    let symbol = |cell: Cell| rows[cell.row()].symbols[cell.col()];
    let layout =
        Layout::new(size, |cell| symbol(cell) == b'*').map_err(|error| last.fault(error))?;
    // A grid of 0 and 1 is not a board without mines.
    if layout.mines() == 0
        && let Some(cell) = size.cells().find(|&cell| matches!(symbol(cell), b'1'..=b'8'))
    {
        return Err(rows[cell.row()].fault("there are numbers but no mines; use `*` for a mine"));
    }

    let mut starts = size.cells().filter(|&cell| symbol(cell) == b'o');
    let Some(start) = starts.next() else { return Ok(layout) };
    if let Some(second) = starts.next() {
        let cause = "a board has one `o` for the start, and this is a second";
        return Err(rows[second.row()].fault(cause));
    }
    layout.with_start(start).map_err(|error| last.fault(error))
}

/// The rows, as far as one more than a board can have. There is at least one.
fn read_rows(text: &str) -> Result<Vec<Row>, Fault> {
    let width = first_lines(text).find_map(|line| ALPHABET.row(line).ok()).map(|row| row.len());
    let mut rows = Vec::new();
    for (index, line) in lines(text).enumerate() {
        if index == SEARCH_LIMIT {
            return Err(line.fault("there is too much text here that is not a board"));
        }
        match ALPHABET.row(line) {
            Ok(symbols) if symbols.len() > Size::MAX_SIDE => return Err(line.fault(Error::Size)),
            Ok(symbols) => rows.push(Row { line_number: line.number, symbols }),
            Err(_) if line.is_prose(ALPHABET.legal, width) => {}
            Err(fault) => return Err(fault),
        }
        if rows.len() > Size::MAX_SIDE {
            break;
        }
    }
    if rows.is_empty() {
        return Err(Fault::on_line(1, "there are no rows of `*` and `.`"));
    }
    Ok(rows)
}

/// A blank line or a title separates boards, but people also leave blank lines inside one.
fn first_board(rows: &[Row]) -> Result<&[Row], Fault> {
    let blocks: Vec<_> =
        rows.chunk_by(|row, next| row.line_number + 1 == next.line_number).collect();
    let [first, second, ..] = blocks[..] else { return Ok(rows) };
    let has_start = |block: &[Row]| block.iter().any(|row| row.symbols.contains(&b'o'));
    if has_start(first) && has_start(second) {
        return Ok(first);
    }
    let is_double_spaced = blocks.len() == rows.len();
    if is_double_spaced {
        return Ok(rows);
    }
    if first.len() > 1 && second.len() > 1 && first[0].symbols.len() != second[0].symbols.len() {
        return Ok(first);
    }
    let cause = "is this a second board? Remove the gap above to join the two, or keep only one";
    Err(second[0].fault(cause))
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut text = Vec::with_capacity(size.area() + size.height());
    for row in layout.grid().chunks(size.width()) {
        text.extend(row.iter().map(|&value| if value == Layout::MINE { b'*' } else { b'.' }));
        text.push(b'\n');
    }
    if let Some(start) = layout.start() {
        // Each row above adds a line end.
        text[size.index(start) + start.row()] = b'o';
    }
    [shape_line::shape_line(size.shape()).into_bytes(), text].concat()
}
