//! The shapes that several commands print.

use std::io::{self, Write};

use minesweeper::{Cell, Layout, Size};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::settings::first_click_name;
use crate::store::Board;

pub fn cell(cell: Cell) -> [usize; 2] {
    [cell.row() + 1, cell.col() + 1]
}

/// A value for each cell, row by row.
pub fn rows<T, Row: FromIterator<T>>(size: Size, value: impl Fn(Cell) -> T) -> Vec<Row> {
    (0..size.height())
        .map(|row| (0..size.width()).map(|col| value(Cell::new(row, col))).collect())
        .collect()
}

pub fn layout(layout: &Layout) -> Vec<String> {
    rows(layout.size(), |cell| if layout.is_mine(cell) { '*' } else { '.' })
}

/// The keys that name a kind of board.
pub fn board(Board { rules, no_guess }: Board) -> Value {
    let (size, first_click) = (rules.size(), first_click_name(rules.first_click()));
    json!({"width": size.width(), "height": size.height(), "mines": rules.mines(), "first_click": first_click, "no_guess": no_guess})
}

/// One object with the keys of all, in order.
pub fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let entries = objects.into_iter().filter_map(|object| {
        if let Value::Object(entries) = object { Some(entries) } else { None }
    });
    Value::Object(entries.flatten().collect())
}

/// The board with row and column numbers, each cell at least `width` wide.
pub fn grid(
    out: &mut impl Write,
    size: Size,
    width: usize,
    text: impl Fn(Cell) -> String,
) -> io::Result<()> {
    let digits = |number: usize| number.to_string().len();
    let (margin, width) = (digits(size.height()), width.max(digits(size.width())));
    let numbers: String = (1..=size.width()).map(|col| format!(" {col:>width$}")).collect();
    writeln!(out, "{:margin$}  {numbers}\n{:margin$} +{}", "", "", "-".repeat(numbers.len()))?;
    (0..size.height()).try_for_each(|row| {
        write!(out, "{:>margin$} |", row + 1)?;
        (0..size.width())
            .try_for_each(|col| write!(out, " {:>width$}", text(Cell::new(row, col))))?;
        writeln!(out)
    })
}

/// Columns padded to their widest text.
pub fn table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(widest).collect();
    rows.iter().try_for_each(|row| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(text, width)| format!("{text}{}", " ".repeat(width + 2 - text.width())));
        writeln!(out, "{}", cells.collect::<String>().trim_end())
    })
}

pub fn note(text: &str) {
    writeln!(io::stderr(), "minesweeper: note: {text}").ok();
}
