//! AVF, the replays of Minesweeper Arbiter. The format was never published, and the known parts
//! lie between stretches of opaque bytes that have to be searched past.

use super::binary::ByteReader;
use super::error::Fault;
use super::name;
use super::name_encoding::NameEncoding;
use super::played_at::PlayedAt;
use super::ranking_level::RankingLevel;
use super::recording::{CELL_PIXELS, Pixel, Recording};
use super::replay::Replay;
use crate::{Button, Cell, Layout, MouseEvent, Size};

/// The value of the byte two places before the stamp if question marks were on.
const QUESTION_MARKS_ON: u8 = 17;

const EVENT_BYTES: usize = 8;

/// The code of the event that changes no button.
const POINTER_MOVED: u8 = 1;

/// AVF has no signature, but its sixth byte is a level.
pub(super) fn is_recognised(bytes: &[u8]) -> bool {
    bytes.len() > 64 && (3..=6).contains(&bytes[5])
}

pub(super) fn read(bytes: &[u8], name_encoding: NameEncoding) -> Result<Replay, Fault> {
    let mut reader = ByteReader::new(bytes);
    // The version, and four opaque bytes.
    reader.skip(5)?;
    let mut recording = Recording::new(read_layout(&mut reader)?, CELL_PIXELS);

    // The stamp is text in square brackets, which begins with a digit for the level.
    seek(&mut reader, "the stamp", |bytes| matches!(bytes, [_, _, b'[', b'0'..=b'3', b'|', ..]))?;
    recording.mouse.set_question_marks(reader.rest()[0] == QUESTION_MARKS_ON);
    reader.skip(2)?;
    let from_stamp = reader.rest();
    seek(&mut reader, "the end of the stamp", |bytes| bytes.starts_with(b"]"))?;
    let played_at = start_time(&from_stamp[..from_stamp.len() - reader.rest().len()]);
    reader.skip(1)?;
    seek(&mut reader, "the first event", |bytes| matches!(bytes, [_, 0 | 1, 1, ..]))?;
    read_events(&mut reader, &mut recording)?;
    let player = player_bytes(reader.rest()).and_then(|bytes| name::decode(bytes, name_encoding));
    Ok(Replay { player, played_at, ..recording.finish() })
}

/// The start follows the level in the stamp, and for a custom board its size.
fn start_time(stamp: &[u8]) -> Option<PlayedAt> {
    let mut fields = stamp.split(|&byte| byte == b'|').skip(1);
    let start = fields.find(|field| !field.starts_with(b"W"))?;
    PlayedAt::parse(str::from_utf8(start).ok()?)
}

/// The file ends with a line for the player and one for the program. They are found from the end,
/// since the opaque bytes before them can be anything.
fn player_bytes(footer: &[u8]) -> Option<&[u8]> {
    let mut lines = footer.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    if !lines.next()?.trim_ascii_start().starts_with(b"Minesweeper") {
        return None;
    }
    lines.next()
}

fn read_layout(reader: &mut ByteReader) -> Result<Layout, Fault> {
    match reader.u8()? {
        code @ 3..=5 => {
            let level = RankingLevel::ALL[usize::from(code - 3)];
            reader.mine_list(level.size, level.mines, read_mine)
        }
        6 => {
            let width = usize::from(reader.u8()?) + 1;
            let height = usize::from(reader.u8()?) + 1;
            let mines = reader.count()?;
            reader.mine_list(Size::known(width, height), mines, read_mine)
        }
        level => Err(reader.fault(format!("{level} is not a level"))),
    }
}

/// A row and a column from 1. A 0 wraps round to a place off the board.
fn read_mine(reader: &mut ByteReader) -> Result<Cell, Fault> {
    let row = usize::from(reader.u8()?).wrapping_sub(1);
    let col = usize::from(reader.u8()?).wrapping_sub(1);
    Ok(Cell::new(row, col))
}

fn read_events(reader: &mut ByteReader, recording: &mut Recording) -> Result<(), Fault> {
    recording.expect_events(reader.rest().len() / EVENT_BYTES);
    loop {
        let offset = reader.offset();
        let record = reader.take(EVENT_BYTES)?;
        // The two bytes of each number lie apart.
        let number = |high: usize, low: usize| u16::from_be_bytes([record[high], record[low]]);
        // The clock starts at 1, and a 0 closes the list.
        let Some(seconds) = number(6, 2).checked_sub(1) else {
            return Ok(());
        };
        let time_ms = i64::from(seconds) * 1000 + i64::from(record[4]) * 10;
        let pixel = Pixel { x: number(1, 3).into(), y: number(5, 7).into() };
        if record[0] == POINTER_MOVED {
            recording.move_pointer(time_ms, pixel);
            continue;
        }
        let event = match record[0] {
            3 => MouseEvent::Press(Button::Left),
            11 => MouseEvent::ShiftPress,
            5 | 21 => MouseEvent::Release(Button::Left),
            9 => MouseEvent::Press(Button::Right),
            17 | 145 => MouseEvent::Release(Button::Right),
            33 => MouseEvent::Press(Button::Middle),
            65 | 193 => MouseEvent::Release(Button::Middle),
            code => return Err(Fault::at_byte(offset, format!("{code} is not an event"))),
        };
        recording.play(time_ms, Some(event), pixel);
    }
}

/// Moves to the next place from which the bytes match.
fn seek(reader: &mut ByteReader, what: &str, matches: impl Fn(&[u8]) -> bool) -> Result<(), Fault> {
    let rest = reader.rest();
    match (0..rest.len()).find(|&skipped| matches(&rest[skipped..])) {
        Some(skipped) => reader.skip(skipped),
        None => Err(Fault::at_byte(reader.offset(), format!("{what} is missing from here on"))),
    }
}
