//! AVF, the replays of Minesweeper Arbiter. The format was never published, and the known parts
//! lie between stretches of opaque bytes that have to be searched past.

use super::Fault;
use super::bytes::Bytes;
use super::recording::{CELL_PIXELS, Recording};
use crate::{Button, Cell, Game, MouseEvent};

pub(super) fn read(bytes: &[u8]) -> Result<Game, Fault> {
    let mut bytes = Bytes::new(bytes);
    bytes.take(5)?;
    let (width, height, mines) = match bytes.int(1)? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.int(1)? + 1, bytes.int(1)? + 1, bytes.int(2)?),
        level => return Err(bytes.fault(format!("{level} is not a level"))),
    };
    let size = bytes.size(width, height)?;
    let layout =
        bytes.mines(size, mines, |row, col| Cell::new(row.wrapping_sub(1), col.wrapping_sub(1)))?;
    let mut recording = Recording::new(layout, CELL_PIXELS);

    let before_stamp = seek(&mut bytes, 5, "the stamp", |window| {
        matches!(window, [_, _, b'[', b'0'..=b'3', b'|'])
    })?;
    recording.mouse.set_question_marks(before_stamp[0] == 17);
    seek(&mut bytes, 1, "the end of the stamp", |window| window == b"]")?;
    bytes.take(1)?;
    seek(&mut bytes, 3, "the first event", |window| matches!(window, [_, 0 | 1, 1]))?;
    loop {
        let record = bytes.take(8)?;
        let pair =
            |high: usize, low: usize| i64::from(u16::from_be_bytes([record[high], record[low]]));
        let seconds = pair(6, 2);
        let event = match record[0] {
            _ if seconds == 0 => return Ok(recording.game),
            1 => None,
            3 => Some(MouseEvent::Press(Button::Left)),
            11 => Some(MouseEvent::ShiftPress),
            5 | 21 => Some(MouseEvent::Release(Button::Left)),
            9 => Some(MouseEvent::Press(Button::Right)),
            17 | 145 => Some(MouseEvent::Release(Button::Right)),
            33 => Some(MouseEvent::Press(Button::Middle)),
            65 | 193 => Some(MouseEvent::Release(Button::Middle)),
            code => return Err(Fault::at_byte(bytes.at - 8, format!("{code} is not an event"))),
        };
        recording.event(
            (seconds - 1) * 1000 + i64::from(record[4]) * 10,
            event,
            (pair(1, 3), pair(5, 7)),
        );
    }
}

/// Moves to the next `len` bytes that match, and returns them.
fn seek<'a>(
    bytes: &mut Bytes<'a>,
    len: usize,
    what: &str,
    matches: fn(&[u8]) -> bool,
) -> Result<&'a [u8], Fault> {
    let found = bytes.rest().windows(len).position(matches);
    bytes.at +=
        found.ok_or_else(|| Fault::at_byte(bytes.at, format!("{what} is missing from here on")))?;
    Ok(&bytes.rest()[..len])
}
