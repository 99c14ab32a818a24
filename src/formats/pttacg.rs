//! PTTACG links: `?b=SIZE&m=MINES`, with five cells to a base-32 digit.

use super::error::Fault;
use super::lines::first_words;
use crate::game::counted;
use crate::{Layout, Size};

const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
const CELLS_PER_DIGIT: usize = 5;

/// The sites that take these links cut a longer side to this, and so would show another board.
const MAX_SIDE: usize = 100;

/// The size fields that stand for a level.
const LEVEL_FIELDS: [(&str, Size); 3] =
    [("1", Size::known(9, 9)), ("2", Size::known(16, 16)), ("3", Size::known(30, 16))];

struct Query<'a> {
    size: &'a str,
    /// The field of the mines, which a board without mines leaves out.
    mines: Option<&'a str>,
}

pub(super) fn is_recognised(text: &str) -> bool {
    find_query(text).is_some()
}

fn find_query(text: &str) -> Option<Query<'_>> {
    if !text.contains('=') {
        return None;
    }
    first_words(text)
        .find_map(|word| Some(Query { size: field(word, "b")?, mines: field(word, "m") }))
}

fn field<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let mut fields = link.split(['?', '&', '#']).filter_map(|field| field.split_once('='));
    fields.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// Any size but a level's is the width and then the height, cut in the middle.
fn parse_size(field: &str) -> Option<Size> {
    if let Some(&(_, size)) = LEVEL_FIELDS.iter().find(|(level_field, _)| *level_field == field) {
        return Some(size);
    }
    let (width, height) = field.split_at_checked(field.len() / 2)?;
    Size::new(width.parse().ok()?, height.parse().ok()?).ok().filter(|&size| fits(size))
}

fn fits(size: Size) -> bool {
    size.width() <= MAX_SIDE && size.height() <= MAX_SIDE
}

pub(super) fn read(text: &str) -> Result<Layout, Fault> {
    let query = find_query(text).ok_or_else(|| Fault::new("it has no `b=` for the size"))?;
    let size = parse_size(query.size)
        .ok_or_else(|| Fault::new("`b=` is not a size from 1x1 to 100x100"))?;
    let wanted = size.area().div_ceil(CELLS_PER_DIGIT);
    let digits = match query.mines {
        Some(field) => parse_digits(field)?,
        None => vec![0; wanted],
    };
    if digits.len() != wanted {
        let found = counted(digits.len(), "digit");
        return Err(Fault::new(format!("`m=` has {found}, but a {size} board needs {wanted}")));
    }
    let is_mine = |index: usize| {
        digits[index / CELLS_PER_DIGIT] & (0b10000 >> (index % CELLS_PER_DIGIT)) != 0
    };
    Layout::new(size, |cell| is_mine(size.index(cell))).map_err(Fault::new)
}

fn parse_digits(field: &str) -> Result<Vec<u8>, Fault> {
    let mut digits = Vec::new();
    for c in field.chars() {
        let Some(digit) = c.to_digit(32) else {
            let place = digits.len() + 1;
            let cause = format!("character {place} of `m=` is {c:?}, not one of 0-9 and a-v");
            return Err(Fault::new(cause));
        };
        digits.push(digit as u8);
    }
    Ok(digits)
}

pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Fault> {
    let size = layout.size();
    if !fits(size) {
        return Err(Fault::new("it holds boards up to 100x100; use a text layout or a game ID"));
    }
    let size_field = match LEVEL_FIELDS.iter().find(|(_, level_size)| *level_size == size) {
        Some((field, _)) => field.to_string(),
        None => {
            let width = size.width().to_string();
            format!("{width}{:0digits$}", size.height(), digits = width.len())
        }
    };
    if parse_size(&size_field) != Some(size) {
        return Err(Fault::new("its height can have at most one digit more than its width"));
    }
    let mut link = format!("?b={size_field}&m=").into_bytes();
    link.extend(layout.packed_mines(CELLS_PER_DIGIT).map(|digit| DIGITS[usize::from(digit)]));
    link.push(b'\n');
    Ok(link)
}
