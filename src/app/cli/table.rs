//! Text in columns.

use std::io::{self, Write};

use minesweeper::{Cell, Size};
use unicode_width::UnicodeWidthStr;

const COLUMN_GAP: usize = 2;

/// Prints rows with each column padded to its widest text. It goes through the rows twice, and
/// holds one at a time, since a table of a long history would take hundreds of megabytes.
pub fn print<Row: AsRef<[String]>>(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = Row, IntoIter: Clone>,
) -> io::Result<()> {
    let rows = rows.into_iter();
    let mut widths: Vec<usize> = Vec::new();
    for row in rows.clone() {
        widths.resize(widths.len().max(row.as_ref().len()), 0);
        for (width, text) in widths.iter_mut().zip(row.as_ref()) {
            *width = text.width().max(*width);
        }
    }
    for row in rows {
        let mut line = String::new();
        for (text, width) in row.as_ref().iter().zip(&widths) {
            line += text;
            line += &" ".repeat(width - text.width() + COLUMN_GAP);
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

pub fn print_pairs(
    out: &mut impl Write,
    pairs: impl IntoIterator<Item = (impl ToString, String)>,
) -> io::Result<()> {
    let rows = pairs.into_iter().map(|(label, figure)| [label.to_string(), figure]);
    print(out, Vec::from_iter(rows))
}

/// The board with row and column numbers, each cell at least `width` wide. It is written as it
/// goes, since a table of the largest board would take gigabytes.
pub fn print_grid(
    out: &mut impl Write,
    size: Size,
    width: usize,
    text: impl Fn(Cell) -> String,
) -> io::Result<()> {
    let digits = |number: usize| number.to_string().len();
    let margin = digits(size.height());
    let width = width.max(digits(size.width()));
    let numbers: String = (1..=size.width()).map(|col| format!(" {col:>width$}")).collect();
    writeln!(out, "{:margin$}  {numbers}", "")?;
    writeln!(out, "{:margin$} +{}", "", "-".repeat(numbers.len()))?;
    for row in 0..size.height() {
        let stagger =
            if size.shape().staggers_rows() && row % 2 == 1 { width.div_ceil(2) } else { 0 };
        write!(out, "{:>margin$} |{:stagger$}", row + 1, "")?;
        for col in 0..size.width() {
            write!(out, " {:>width$}", text(Cell::new(row, col)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
