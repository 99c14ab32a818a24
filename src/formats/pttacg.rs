//! PTTACG links: `?b=SIZE&m=MINES`, with five cells to a base-32 digit.

use super::Fault;
use crate::{Layout, Level, Size};

const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";

/// The size field of the link in a text, and its mine field.
pub(super) fn find(text: &str) -> Option<(&str, Option<&str>)> {
    text.split_whitespace().find_map(|word| {
        let field = |name: [&str; 2]| {
            word.split(['?', '&', '#'])
                .find_map(|field| name.iter().find_map(|name| field.strip_prefix(name)))
        };
        Some((field(["b=", "B="])?, field(["m=", "M="])))
    })
}

fn size(field: &str) -> Option<Size> {
    if let Some(level) = ["1", "2", "3"].iter().position(|&code| code == field) {
        return Some(Level::ALL[level].rules().size());
    }
    let (width, height) = field.split_at_checked(field.len() / 2)?;
    Size::new(width.parse().ok()?, height.parse().ok()?).ok()
}

pub(super) fn read(text: &str) -> Result<Layout, Fault> {
    let (size_field, mines) =
        find(text).ok_or_else(|| Fault::new("it has no `b=` for the size"))?;
    let size =
        size(size_field).ok_or_else(|| Fault::new("`b=` is not a size from 1x1 to 4096x4096"))?;
    let digit = |(index, c): (usize, char)| {
        let value = c.to_digit(32).map(|value| value as u8);
        value.ok_or_else(|| {
            Fault::new(format!("character {} of `m=` is {c:?}, not one of 0-9 and a-v", index + 1))
        })
    };
    let digits =
        mines.unwrap_or("").chars().enumerate().map(digit).collect::<Result<Vec<_>, _>>()?;
    let wanted = size.area().div_ceil(5);
    if mines.is_some() && digits.len() != wanted {
        return Err(Fault::new(format!(
            "`m=` has {} digits, but a {size} board needs {wanted}",
            digits.len()
        )));
    }
    let is_mine =
        |index: usize| digits.get(index / 5).is_some_and(|digit| digit & (16 >> (index % 5)) != 0);
    Layout::new(size, |cell| is_mine(size.index(cell))).map_err(Fault::new)
}

pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Fault> {
    let (width, height) = (layout.size().width().to_string(), layout.size().height());
    let field = match Level::ALL.iter().position(|level| level.rules().size() == layout.size()) {
        Some(level) => (level + 1).to_string(),
        None => format!("{width}{height:0digits$}", digits = width.len()),
    };
    if size(&field) != Some(layout.size()) {
        return Err(Fault::new("its height can have at most one digit more than its width"));
    }
    let digit = |cells: &[u8]| {
        let bits =
            cells.iter().fold(0, |bits, &value| bits << 1 | usize::from(value == Layout::MINE));
        DIGITS[bits << (5 - cells.len())]
    };
    Ok(format!("?b={field}&m=")
        .bytes()
        .chain(layout.grid().chunks(5).map(digit))
        .chain([b'\n'])
        .collect())
}
