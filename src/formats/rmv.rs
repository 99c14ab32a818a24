//! RMV, the replays of Viennasweeper, versions 1 and 2.

use super::Fault;
use super::bytes::Bytes;
use super::recording::{CELL_PIXELS, Point, Recording, numbered_event};
use crate::{Button, Cell, Game, MouseEvent};

/// Version 1 measures from the window, where the board begins here.
const BOARD_IN_WINDOW: Point = (12, 56);

pub(super) fn read(bytes: &[u8]) -> Result<Game, Fault> {
    let mut bytes = Bytes::new(bytes);
    if bytes.take(4)? != b"*rmv" {
        return Err(Fault::at_byte(0, "it does not begin with `*rmv`"));
    }
    let is_v2 = match bytes.int(2)? {
        version @ (1 | 2) => version == 2,
        version => return Err(bytes.fault(format!("version {version} is unknown"))),
    };
    bytes.take(if is_v2 { 6 } else { 4 })?;
    let result = if is_v2 { 0 } else { bytes.int(2)? };
    let (version, player) = (bytes.int(2)?, bytes.int(2)?);
    let (_board, flags_len, properties) = (bytes.int(2)?, bytes.int(2)?, bytes.int(2)?);
    let extensions = if is_v2 { bytes.int(2)? } else { 0 };
    // The lengths of the events and the checksum, the texts, and the board's date.
    bytes.take(6 + result + version + player + 4)?;

    let (width, height) = (bytes.int(1)?, bytes.int(1)?);
    let (size, mines) = (bytes.size(width, height)?, bytes.int(2)?);
    let layout = bytes.mines(size, mines, |col, row| Cell::new(row, col))?;
    let flag_count = if flags_len == 0 { 0 } else { bytes.int(2)? };
    let flags = bytes.take(2 * flag_count)?;
    let end_of_properties = bytes.at + properties;
    let question_marks = bytes.int(1)? != 0;
    let cell_pixels =
        if is_v2 { bytes.take(5).and_then(|_| bytes.cell_size())? } else { CELL_PIXELS };
    bytes.take(end_of_properties.saturating_sub(bytes.at) + extensions)?;

    let mut recording = Recording::new(layout, cell_pixels);
    recording.mouse.set_question_marks(question_marks);
    flags
        .chunks_exact(2)
        .for_each(|flag| recording.flag(Some(Cell::new(flag[1].into(), flag[0].into()))));
    // The recording begins with the release that opens the first cell.
    recording.event(0, Some(MouseEvent::Press(Button::Left)), (-1, -1));
    let (mut time, mut point) = (0, (0, 0));
    loop {
        match bytes.int(1)? {
            0 if !is_v2 => drop(bytes.take(4)?),
            code @ 1..=7 => {
                time = bytes.int(3)? as i64;
                bytes.take(1)?;
                let (left, top) = if is_v2 { (0, 0) } else { BOARD_IN_WINDOW };
                point = (bytes.signed()? - left, bytes.signed()? - top);
                recording.event(time, numbered_event(code), point);
            }
            9..=14 | 18..=27 => drop(bytes.take(2)?),
            15..=17 => {
                recording.event(bytes.int(3)? as i64, None, point);
                return Ok(recording.game);
            }
            28 if is_v2 => {
                time += bytes.int(1)? as i64;
                recording.event(time, None, point);
                bytes.take(1)?;
            }
            code => return Err(bytes.fault(format!("{code} is not an event"))),
        }
    }
}
