//! Text in columns.

use std::io::{self, Write};

use comfy_table::{Row, Table, presets};
use minesweeper::{Cell, Size};

/// Prints rows with each column padded to its widest text.
pub fn print(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = impl Into<Row>>,
) -> io::Result<()> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
    }
    for line in table.lines() {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

pub fn print_pairs(
    out: &mut impl Write,
    pairs: impl IntoIterator<Item = (impl ToString, String)>,
) -> io::Result<()> {
    print(out, pairs.into_iter().map(|(label, figure)| [label.to_string(), figure]))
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
        write!(out, "{:>margin$} |", row + 1)?;
        for col in 0..size.width() {
            write!(out, " {:>width$}", text(Cell::new(row, col)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
