//! MBF: width, height, mine count, then the column and row of each mine. Web tools exchange the
//! same bytes as hex.

use super::binary::{ByteReader, SmallBoard};
use super::error::Fault;
use super::lines::{decode, lines};
use crate::Layout;

const HEADER_LEN: usize = 4;
const MAX_LEN: usize = HEADER_LEN + 2 * u16::MAX as usize;

pub(super) fn is_whole_binary_file(bytes: &[u8]) -> bool {
    matches!(bytes, [1..=255, 1..=255, ..])
        && length_fits_mine_count(bytes)
        && has_binary_byte(bytes)
}

/// Whether a text is MBF in hex, or a line of hex that may be damaged MBF.
pub(super) fn is_hex(text: &str) -> bool {
    // Rows of zeros are hex too, but no side of a board is 0.
    match from_hex(text).as_deref() {
        Some(bytes @ [1..=255, 1..=255, _, _, ..]) => {
            length_fits_mine_count(bytes) || lines(text).count() == 1
        }
        _ => false,
    }
}

fn length_fits_mine_count(bytes: &[u8]) -> bool {
    let [_, _, high, low, mines @ ..] = bytes else { return false };
    mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low]))
}

/// Whether there is a byte that text does not have.
pub(super) fn has_binary_byte(bytes: &[u8]) -> bool {
    bytes.iter().min().is_some_and(|&least| least < b'\t')
}

/// The bytes that a text spells, if it is nothing but pairs of hex digits, spaced or not.
fn from_hex(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for word in lines(text).flat_map(|line| line.words()) {
        let mut digits = word.chars();
        while let Some(high) = digits.next() {
            let byte = high.to_digit(16)? << 4 | digits.next()?.to_digit(16)?;
            bytes.push(byte as u8);
            if bytes.len() > MAX_LEN {
                return None;
            }
        }
    }
    (!bytes.is_empty()).then_some(bytes)
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Fault> {
    let decoded_hex = from_hex(&decode(bytes));
    let mut reader = ByteReader::new(decoded_hex.as_deref().unwrap_or(bytes));
    let layout = reader.layout()?;
    if !reader.rest().is_empty() {
        return Err(Fault::at_byte(reader.offset(), "there is more after the last mine"));
    }
    Ok(layout)
}

pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Fault> {
    let board = SmallBoard::of(layout)?;
    let mut bytes = vec![board.width, board.height];
    bytes.extend(board.mines.to_be_bytes());
    for cell in layout.size().cells() {
        if layout.is_mine(cell) {
            bytes.extend([cell.col() as u8, cell.row() as u8]);
        }
    }
    Ok(bytes)
}
