//! A `.mine` position: `WIDTHxHEIGHTxMINES`, then rows of `0`-`8`, `H` and `F`.

use super::Fault;
use super::grid_text::{is_prose, lines, marks};
use crate::Size;
use crate::solver::Position;

const LEGAL: &str = "hf?012345678";

pub(super) fn header(line: &str) -> Option<[usize; 3]> {
    let line: String = marks(line).take(40).collect();
    let numbers: Option<Vec<_>> =
        line.split(['x', '×']).map(|number| number.parse().ok()).collect();
    numbers?.try_into().ok()
}

pub(super) fn read(text: &str) -> Result<Position, Fault> {
    let mut lines = lines(text).filter(|(_, line)| marks(line).next().is_some());
    let Some((first, [width, height, mines])) =
        lines.find_map(|(line, text)| Some((line, header(text)?)))
    else {
        return Err(Fault::on_line(1, "it must begin with WIDTHxHEIGHTxMINES, such as 30x16x99"));
    };
    let size = Size::new(width, height).map_err(|error| Fault::on_line(first, error))?;
    let (mut numbers, mut last) = (Vec::new(), first);
    for (line, text) in lines {
        let row: Vec<_> = marks(text).take(Size::MAX_SIDE + 1).collect();
        let cause = match row.iter().find(|&&mark| !LEGAL.contains(mark)) {
            Some(_) if numbers.len() % size.area() == 0 && is_prose(text, LEGAL, None) => continue,
            Some(mark) => format!("{mark:?} is not a cell; use 0-8, H for covered or F for a flag"),
            None if numbers.len() == size.area() => {
                format!("the header gives {height} rows, and this is one more")
            }
            None if row.len() != width => {
                format!("this row has {} cells, but the header gives {width}", row.len())
            }
            None => {
                numbers.extend(row.iter().map(|mark| mark.to_digit(9).map(|number| number as u8)));
                last = line;
                continue;
            }
        };
        return Err(Fault::on_line(line, cause));
    }
    if numbers.len() < size.area() {
        let rows = numbers.len() / width;
        return Err(Fault::on_line(
            last,
            format!("it ends after {rows} rows, but the header gives {height}"),
        ));
    }
    Position::new(size, mines, |cell| numbers[size.index(cell)])
        .map_err(|error| Fault::on_line(first, error))
}
