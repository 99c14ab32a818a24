//! RMV, the replays of Viennasweeper, versions 1 and 2.

use super::binary::ByteReader;
use super::error::Fault;
use super::mode::Mode;
use super::name;
use super::name_encoding::NameEncoding;
use super::played_at::PlayedAt;
use super::recording::{CELL_PIXELS, Pixel, Recording, numbered_event};
use super::replay::Replay;
use crate::{Button, MouseEvent};

pub(super) const SIGNATURE: &[u8] = b"*rmv";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

/// The version, and the lengths in bytes of the sections that follow.
struct Header {
    version: Version,
    /// The result and the program.
    texts_len: usize,
    player_len: usize,
    flags_len: usize,
    properties_len: usize,
    extensions_len: usize,
}

pub(super) fn read(bytes: &[u8], name_encoding: NameEncoding) -> Result<Replay, Fault> {
    let mut reader = ByteReader::new(bytes);
    let header = read_header(&mut reader)?;
    reader.skip(header.texts_len)?;
    let player_section = reader.take(header.player_len)?;
    let played_at = PlayedAt::from_unix_ms(i64::from(reader.u32()?) * 1000);
    let layout = reader.layout()?;
    let mut flags = Vec::new();
    if header.flags_len > 0 {
        for _ in 0..reader.count()? {
            flags.push(reader.cell()?);
        }
    }

    let properties_end = reader.offset() + header.properties_len;
    let question_marks = reader.u8()? != 0;
    let _no_flags = reader.u8()?;
    let mode = Mode::from_number(reader.u8()?.into()).map_err(|cause| reader.fault(cause))?;
    let mut cell_pixels = CELL_PIXELS;
    // In version 1 the level comes next, and then perhaps whether the text is UTF-8.
    let declares_utf8 = header.properties_len > 4 && matches!(reader.rest(), [_, 1..=255, ..]);
    let player = if header.version == Version::Two || declares_utf8 {
        player(player_section, name::from_utf8)
    } else {
        player(player_section, |bytes| name::decode(bytes, name_encoding))
    };
    if header.version == Version::Two {
        // The level and the 3BV.
        reader.skip(3)?;
        cell_pixels = reader.cell_pixels()?;
    }
    reader.skip(properties_end.saturating_sub(reader.offset()) + header.extensions_len)?;

    let mut recording = Recording::new(layout, cell_pixels);
    recording.mouse.set_question_marks(question_marks);
    for cell in flags {
        recording.place_flag(cell);
    }
    read_events(&mut reader, header.version, &mut recording)?;
    Ok(Replay { mode, player, played_at, ..recording.finish() })
}

/// The player's name, or else the nickname that follows it.
fn player(section: &[u8], decode: impl Fn(&[u8]) -> Option<String>) -> Option<String> {
    let mut reader = ByteReader::new(section);
    let fields = reader.count().ok()?;
    (0..fields.min(2)).find_map(|_| {
        let len = reader.u8().ok()?;
        decode(reader.take(len.into()).ok()?)
    })
}

fn read_header(reader: &mut ByteReader) -> Result<Header, Fault> {
    if reader.take(SIGNATURE.len())? != SIGNATURE {
        return Err(Fault::at_byte(0, "it does not begin with `*rmv`"));
    }
    let version = match reader.u16()? {
        1 => Version::One,
        2 => Version::Two,
        version => return Err(reader.fault(format!("version {version} is unknown"))),
    };
    if version == Version::Two {
        // The program and its version.
        reader.skip(2)?;
    }
    // The file's size, which real files get wrong.
    reader.skip(4)?;
    let result_len = if version == Version::One { reader.count()? } else { 0 };
    let program_len = reader.count()?;
    let player_len = reader.count()?;
    let _board_len = reader.count()?;
    let flags_len = reader.count()?;
    let properties_len = reader.count()?;
    let extensions_len = if version == Version::Two { reader.count()? } else { 0 };
    // The lengths of the events and the checksum.
    reader.skip(6)?;
    let texts_len = result_len + program_len;
    Ok(Header { version, texts_len, player_len, flags_len, properties_len, extensions_len })
}

fn read_events(
    reader: &mut ByteReader,
    version: Version,
    recording: &mut Recording,
) -> Result<(), Fault> {
    // Version 1 measures from the corner of the window.
    let board_corner = match version {
        Version::One => Pixel { x: 12, y: 56 },
        Version::Two => Pixel::ORIGIN,
    };
    // The recording begins with the release that opens the first cell.
    recording.play(0, Some(MouseEvent::Press(Button::Left)), Pixel::ORIGIN);
    let mut time_ms = 0;
    let mut pixel = Pixel::ORIGIN;
    loop {
        match reader.u8()? {
            // An obsolete timestamp.
            0 if version == Version::One => reader.skip(4)?,
            code @ 1..=7 => {
                time_ms = reader.u24()?.into();
                let _buttons = reader.u8()?;
                pixel.x = i64::from(reader.i16()?) - board_corner.x;
                pixel.y = i64::from(reader.i16()?) - board_corner.y;
                recording.play(time_ms, numbered_event(code), pixel);
            }
            // A cell's look changed.
            9..=14 | 18..=27 => reader.skip(2)?,
            // The game was lost, won or given up.
            15..=17 => {
                recording.wait_until(reader.u24()?.into());
                return Ok(());
            }
            // A short move of the pointer. Each half of its second byte is a signed distance.
            28 if version == Version::Two => {
                time_ms += i64::from(reader.u8()?);
                let distances = reader.u8()?.cast_signed();
                pixel.x += i64::from(distances >> 4);
                pixel.y += i64::from((distances << 4) >> 4);
                recording.move_pointer(time_ms, pixel);
            }
            code => return Err(reader.fault(format!("{code} is not an event"))),
        }
    }
}
