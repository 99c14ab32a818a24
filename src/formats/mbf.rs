//! MBF: width, height, mine count, then the column and row of each mine.

use super::Fault;
use super::bytes::{Bytes, small_board};
use super::grid_text::decode;
use crate::{Cell, Layout};

pub(super) fn has_its_length(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, high, low, mines @ ..] if mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])) && bytes.iter().any(|&byte| byte < b'\t'))
}

/// The same bytes as spaced hex pairs, which is how web tools exchange them.
pub(super) fn from_hex(text: &str) -> Option<Vec<u8>> {
    let byte = |pair: &str| u8::from_str_radix(pair, 16).ok().filter(|_| pair.len() == 2);
    text.split_whitespace().map(byte).collect::<Option<Vec<_>>>().filter(|bytes| !bytes.is_empty())
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Fault> {
    let from_hex = from_hex(&decode(bytes));
    let mut bytes = Bytes::new(from_hex.as_deref().unwrap_or(bytes));
    let (width, height) = (bytes.int(1)?, bytes.int(1)?);
    let (size, mines) = (bytes.size(width, height)?, bytes.int(2)?);
    let layout = bytes.mines(size, mines, |col, row| Cell::new(row, col))?;
    if !bytes.rest().is_empty() {
        return Err(Fault::at_byte(bytes.at, "there is more after the last mine"));
    }
    Ok(layout)
}

pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Fault> {
    let (width, height, [high, low]) = small_board(layout)?;
    let mines = layout.size().cells().filter(|&cell| layout.is_mine(cell));
    Ok([width, height, high, low]
        .into_iter()
        .chain(mines.flat_map(|cell| [cell.col() as u8, cell.row() as u8]))
        .collect())
}
