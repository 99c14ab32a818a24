//! A `.mine` position of JSMinesweeper: `WIDTHxHEIGHTxMINES`, then rows of `0`-`8`, `H` and `F`.

use super::alphabet::{Alphabet, open_number};
use super::error::Fault;
use super::lines::{Line, first_lines};
use super::shape_line;
use crate::solver::Position;
use crate::{Cell, Size};

const ALPHABET: Alphabet =
    Alphabet { legal: "hf?012345678", advice: "use 0-8, H for covered or F for a flag" };

/// A layout may have the same first line as its title, so the symbols decide.
pub(super) fn is_recognised(text: &str) -> bool {
    first_lines(text).any(|line| header(line).is_some())
        && (text.contains('H') || text.contains('h'))
        && !text.contains('*')
}

/// The width, the height and the mine count.
fn header(line: Line) -> Option<[usize; 3]> {
    if !line.text.starts_with(char::is_numeric) {
        return None;
    }
    let text: String = line.symbols().into_iter().take(40).collect();
    let numbers: Option<Vec<usize>> =
        text.split(['x', '×']).map(|part| part.parse().ok()).collect();
    numbers?.try_into().ok()
}

pub(super) fn read(text: &str) -> Result<Position, Fault> {
    Ok(read_with_flags(text)?.0)
}

pub(super) fn read_with_flags(text: &str) -> Result<(Position, Vec<Cell>), Fault> {
    let mut lines = first_lines(text);
    let Some((heading, [width, height, mines])) =
        lines.find_map(|line| Some((line, header(line)?)))
    else {
        return Err(Fault::on_line(1, "it must begin with WIDTHxHEIGHTxMINES, such as 30x16x99"));
    };
    let shape = shape_line::read(text)?;
    let size = Size::new(width, height)
        .and_then(|size| size.with_shape(shape))
        .map_err(|error| heading.fault(error))?;
    let cells = ALPHABET.grid(size, heading, lines)?;
    let position = Position::new(size, mines, |cell| open_number(cells[size.index(cell)]));
    let flags = size.cells().filter(|&cell| cells[size.index(cell)] == b'f').collect();
    Ok((position.map_err(|error| heading.fault(error))?, flags))
}
