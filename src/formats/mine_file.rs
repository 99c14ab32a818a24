//! A position as rows of text. JSMinesweeper's `.mine` file has `WIDTHxHEIGHTxMINES` above rows of
//! `0`-`8`, `H` and `F`. People and other programs leave that line out, and use other symbols.

use super::alphabet::{Alphabet, open_number};
use super::error::Fault;
use super::lines::{Line, first_lines};
use super::view::View;
use super::{copied_screen, shape_line};
use crate::game::counted;
use crate::generate::PuzzleTile;
use crate::{Shape, Size};

/// Whatever could be a covered cell is taken for one, since that can prove nothing false.
const ALPHABET: Alphabet =
    Alphabet { legal: "h#?ufm*.-012345678", advice: "use 0-8, H for covered or F for a flag" };
/// The symbols that can mean nothing but a covered cell.
const COVERED: &[u8] = b"h#?u";

/// A layout may have the same first line as its title, so the symbols decide.
pub(super) fn is_recognised(text: &str) -> bool {
    let has_covered = |line| ALPHABET.row(line).is_ok_and(|row| has_covered_cell(&row));
    let has_heading = first_lines(text).any(|line| header(line).is_some());
    copied_screen::is_recognised(text)
        || (!text.contains('*')
            && (first_lines(text).any(has_covered) || (has_heading && text.contains(['H', 'h']))))
}

fn has_covered_cell(cells: &[u8]) -> bool {
    cells.iter().any(|symbol| COVERED.contains(symbol))
}

/// The width, the height, and perhaps the mine count.
fn header(line: Line) -> Option<(usize, usize, Option<usize>)> {
    if !line.text.starts_with(char::is_numeric) {
        return None;
    }
    let text: String = line.symbols().into_iter().take(40).collect();
    let numbers: Option<Vec<usize>> =
        text.split(['x', '×', '/']).map(|part| part.parse().ok()).collect();
    match numbers?[..] {
        [width, height] => Some((width, height, None)),
        [width, height, mines] => Some((width, height, Some(mines))),
        _ => None,
    }
}

pub(super) fn read(text: &str) -> Result<View, Fault> {
    if copied_screen::is_recognised(text) {
        return read_rows(&copied_screen::to_rows(text)?);
    }
    read_rows(text)
}

fn read_rows(text: &str) -> Result<View, Fault> {
    let shape = shape_line::read(text)?;
    let mut lines = first_lines(text);
    let (size, mines, cells) = match lines.find_map(|line| Some((line, header(line)?))) {
        Some((heading, (width, height, mines))) => {
            let size = Size::new(width, height).map_err(|error| heading.fault(error))?;
            let mines = mines.map(|mines| size.check_mines(mines)).transpose();
            let mines = mines.map_err(|error| heading.fault(error))?;
            (size, mines, ALPHABET.grid(size, heading, lines)?)
        }
        None => {
            let (size, cells) = bare_rows(text)?;
            (size, None, cells)
        }
    };
    if cells.contains(&b'.') && cells.contains(&b'0') {
        return Err(Fault::new("it has both `0` and `.`, so `.` may be covered; use H for that"));
    }
    // Otherwise it may be a board with its mines, or have `.` or `-` for its covered cells.
    let is_finished = (mines.is_some() || cells.contains(&b'f'))
        && !cells.iter().any(|symbol| b".*".contains(symbol));
    if !has_covered_cell(&cells) && !is_finished {
        return Err(Fault::new("no cell is plainly covered; write those as H"));
    }
    let shape = if shape.is_classic() && is_staggered(text) { Shape::Hex } else { shape };
    let size = size.with_shape(shape).map_err(Fault::new)?;
    Ok(View { size, mines, tiles: cells.into_iter().map(tile).collect() })
}

fn tile(symbol: u8) -> PuzzleTile {
    match symbol {
        b'f' | b'm' => PuzzleTile::GivenMine,
        b'-' => PuzzleTile::Blank,
        b'.' => PuzzleTile::Number(0),
        _ => open_number(symbol).map_or(PuzzleTile::Covered, PuzzleTile::Number),
    }
}

/// Rows with no header, which may have notes before and after them.
fn bare_rows(text: &str) -> Result<(Size, Vec<u8>), Fault> {
    let mut rows: Vec<Vec<u8>> = Vec::new();
    let mut has_ended = false;
    for line in first_lines(text) {
        let row = match ALPHABET.row(line) {
            Ok(row) => row,
            Err(_) if line.is_prose(ALPHABET.legal, None) => {
                has_ended = !rows.is_empty();
                continue;
            }
            Err(fault) => return Err(fault),
        };
        if has_ended {
            return Err(line.fault("there are words between this row and the one before it"));
        }
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            let found = counted(row.len(), "cell");
            return Err(
                line.fault(format!("this row has {found}, but the first has {}", first.len()))
            );
        }
        rows.push(row);
    }
    let first = rows.first().ok_or_else(|| Fault::new("it has no rows of cells, such as HH10"))?;
    Ok((Size::new(first.len(), rows.len()).map_err(Fault::new)?, rows.concat()))
}

/// Whether every second row is set further in, as hexagons are drawn. A copy may have lost the
/// spaces before its first row, so that one tells nothing.
fn is_staggered(text: &str) -> bool {
    let is_row = |line: &&str| {
        line.trim().contains(' ') && first_lines(line).any(|line| ALPHABET.row(line).is_ok())
    };
    let rows = text.lines().take(Size::MAX_SIDE).filter(is_row).skip(1);
    let indents = Vec::from_iter(rows.map(|row| row.len() - row.trim_start().len()));
    indents.len() >= 2
        && indents[0] > indents[1]
        && indents.iter().enumerate().all(|(index, &indent)| indent == indents[index % 2])
}
