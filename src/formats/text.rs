//! A board as rows of `*` and `.`, with `o` for the start.

use super::Fault;
use super::grid_text::{is_prose, lines, marks};
use crate::{Cell, Error, Layout, Size};

/// Digits are safe cells, as in a drawing of a solved board.
const LEGAL: &str = "*.o012345678";

struct Row {
    line: usize,
    marks: Vec<u8>,
    /// Whether a blank line or a title comes before it.
    parted: bool,
}

fn is_legal(mark: char) -> bool {
    matches!(mark, '*' | '.' | 'o' | '0'..='8')
}

pub(super) fn read(text: &str) -> Result<Layout, Fault> {
    let rows = rows(text)?;
    let rows = first_board(&rows)?;
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    if let Some(row) = rows.iter().find(|row| row.marks.len() != first.marks.len()) {
        let (found, wanted) = (row.marks.len(), first.marks.len());
        return Err(Fault::on_line(
            row.line,
            format!("this row has {found} cells, but the first has {wanted}"),
        ));
    }
    let on_last = |error| Fault::on_line(last.line, error);
    let size = Size::new(first.marks.len(), rows.len()).map_err(on_last)?;
    let mark = |cell: Cell| rows[cell.row()].marks[cell.col()];
    let layout = Layout::new(size, |cell| mark(cell) == b'*').map_err(on_last)?;
    let mut starts = size.cells().filter(|&cell| mark(cell) == b'o');
    match (starts.next(), starts.next()) {
        (_, Some(second)) => Err(Fault::on_line(
            rows[second.row()].line,
            "a board has one `o` for the start, and this is a second",
        )),
        (Some(start), None) => layout.with_start(start).map_err(on_last),
        (None, None) => Ok(layout),
    }
}

/// The rows, as far as one more than a board can have.
fn rows(text: &str) -> Result<Vec<Row>, Fault> {
    let is_row = |line: &str| marks(line).next().is_some() && marks(line).all(is_legal);
    let width = lines(text).find(|(_, line)| is_row(line)).map(|(_, line)| marks(line).count());
    let (mut rows, mut parted) = (Vec::new(), false);
    for (line, text) in lines(text) {
        let found: Vec<_> = marks(text).take(Size::MAX_SIDE + 1).collect();
        match found.iter().find(|&&mark| !is_legal(mark)) {
            None if found.len() > Size::MAX_SIDE => return Err(Fault::on_line(line, Error::Size)),
            None if !found.is_empty() => {
                rows.push(Row {
                    line,
                    marks: found.iter().map(|&mark| mark as u8).collect(),
                    parted,
                });
                parted = false;
            }
            Some(mark) if !is_prose(text, LEGAL, width) => {
                return Err(Fault::on_line(
                    line,
                    format!("{mark:?} is not a cell; use `*` for a mine and `.` for a safe cell"),
                ));
            }
            _ => parted = true,
        }
        if rows.len() > Size::MAX_SIDE {
            break;
        }
    }
    if rows.is_empty() {
        Err(Fault::on_line(1, "there are no rows of `*` and `.`"))
    } else {
        Ok(rows)
    }
}

/// A blank line separates boards, but people also leave them inside one.
fn first_board(rows: &[Row]) -> Result<&[Row], Fault> {
    let blocks: Vec<_> = rows.chunk_by(|_, next| !next.parted).collect();
    let has_start = |block: &[Row]| block.iter().any(|row| row.marks.contains(&b'o'));
    let [first, second, ..] = blocks[..] else { return Ok(rows) };
    if has_start(first) && has_start(second) {
        Ok(first)
    } else if blocks.len() == rows.len() {
        Ok(rows)
    } else if first.len() > 1 && second.len() > 1 && first[0].marks.len() != second[0].marks.len() {
        Ok(first)
    } else {
        let cause =
            "is this a second board? Remove the gap above to join the two, or keep only one";
        Err(Fault::on_line(second[0].line, cause))
    }
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut text = Vec::with_capacity(size.area() + size.height());
    for row in layout.grid().chunks(size.width()) {
        text.extend(row.iter().map(|&value| if value == Layout::MINE { b'*' } else { b'.' }));
        text.push(b'\n');
    }
    if let Some(start) = layout.start() {
        text[size.index(start) + start.row()] = b'o';
    }
    text
}
