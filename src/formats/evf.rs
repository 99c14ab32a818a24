//! EVF, the replays of Metasweeper. Programs disagree on its bit for question marks, so it is
//! always played without them.

use super::binary::{ByteReader, SmallBoard};
use super::caption::Caption;
use super::error::Fault;
use super::mode::Mode;
use super::mouse_clicks::{MouseClick, QuestionMarks, mouse_clicks};
use super::name;
use super::played_at::PlayedAt;
use super::recording::{CELL_PIXELS, Pixel, Recording, numbered_event};
use super::replay::Replay;
use crate::game::counted;
use crate::{Button, Game, Layout, Mark, MouseEvent, Move, State};

// The bits of the summary byte.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

// The codes of the events that are written.
const END: u8 = 0;
const MOVE: u8 = 1;
const LEFT_PRESS: u8 = 2;
const LEFT_RELEASE: u8 = 3;
const RIGHT_PRESS: u8 = 4;
const RIGHT_RELEASE: u8 = 5;
const MIDDLE_PRESS: u8 = 6;
const MIDDLE_RELEASE: u8 = 7;
const PAUSE: u8 = 255;

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    match ByteReader::new(bytes).u8()? {
        // One library writes version 2 with a 0 in its place.
        0 => read_version(bytes, 0).or_else(|fault| read_version(bytes, 2).or(Err(fault))),
        version @ 1..=4 => read_version(bytes, version),
        version => Err(Fault::at_byte(0, format!("version {version} is unknown"))),
    }
}

fn read_version(bytes: &[u8], version: u8) -> Result<Replay, Fault> {
    let mut reader = ByteReader::new(bytes);
    let _version = reader.u8()?;
    let summary = reader.u8()?;
    if version >= 3 {
        let _settings = reader.u8()?;
    }
    let height = reader.u8()?;
    let width = reader.u8()?;
    let size = reader.size(width.into(), height.into())?;
    let mines = reader.count()?;
    let cell_pixels = reader.cell_pixels()?;
    let mode = Mode::from_number(reader.u16()?).map_err(|cause| reader.fault(cause))?;
    let Description { player, played_at } = read_description(&mut reader, version, summary)?;

    let bitmap = reader.take(size.area().div_ceil(8))?;
    let layout = Layout::from_bitmap(size, bitmap).map_err(|error| reader.fault(error))?;
    if layout.mines() != mines {
        let found = counted(layout.mines(), "mine");
        return Err(reader.fault(format!("the board holds {found}, not the {mines} of the header")));
    }
    let mut recording = Recording::new(layout, cell_pixels);
    if version == 4 {
        read_relative_events(&mut reader, &mut recording)?;
    } else {
        read_absolute_events(&mut reader, &mut recording)?;
    }
    Ok(Replay { game: recording.finish(), mode, player, played_at })
}

struct Description {
    player: Option<String>,
    played_at: Option<PlayedAt>,
}

/// Reads the player and the start, and skips what else the file claims about the game.
fn read_description(
    reader: &mut ByteReader,
    version: u8,
    summary: u8,
) -> Result<Description, Fault> {
    if version == 4 {
        // The 3BV, the time and the country.
        reader.skip(2 + 4 + 2)?;
        let played_at = PlayedAt::from_unix_ms((reader.u64()? / 1000).cast_signed());
        let _end = reader.u64()?;
        // The program, and perhaps the converter and the encoding that it converted from.
        reader.skip_strings(if summary & CONVERTED == 0 { 1 } else { 3 })?;
        let player = name::from_utf8(reader.string()?);
        // The competition, the distinguishing ID and the device.
        reader.skip_strings(2)?;
        reader.skip_counted()?;
        Ok(Description { player, played_at })
    } else {
        // The 3BV and the time.
        reader.skip(2 + 3)?;
        let _program = reader.string()?;
        let player = name::from_utf8(reader.string()?);
        // The competition and the distinguishing ID.
        reader.skip_strings(2)?;
        let played_at = str::from_utf8(reader.string()?).ok().and_then(PlayedAt::parse);
        // The end, the country and, from version 2, the device.
        reader.skip_strings(if version >= 2 { 3 } else { 2 })?;
        Ok(Description { player, played_at })
    }
}

/// Plays the events of versions 0 to 3, and skips the checksum.
fn read_absolute_events(reader: &mut ByteReader, recording: &mut Recording) -> Result<(), Fault> {
    loop {
        match reader.u8()? {
            END => return reader.skip(32),
            // This ends a file that has no checksum.
            255 => return Ok(()),
            code @ 1..=12 => {
                let time_ms = reader.u24()?.into();
                let pixel = Pixel { x: reader.u16()?.into(), y: reader.u16()?.into() };
                play(recording, code, time_ms, pixel);
            }
            code => return Err(reader.fault(format!("{code} is not an event"))),
        }
    }
}

/// Plays the events of version 4, in which time and place add up, and skips the checksum.
fn read_relative_events(reader: &mut ByteReader, recording: &mut Recording) -> Result<(), Fault> {
    let metric_names = reader.count()?;
    reader.skip_strings(metric_names)?;
    let mut time_ms = 0;
    let mut pixel = Pixel::ORIGIN;
    loop {
        match reader.u8()? {
            END => return reader.skip_counted(),
            PAUSE => time_ms += i64::from(reader.u16()?),
            code @ 1..=12 => {
                time_ms += i64::from(reader.u8()?);
                pixel.x += i64::from(reader.i16()?);
                pixel.y += i64::from(reader.i16()?);
                play(recording, code, time_ms, pixel);
            }
            code @ (81..=83 | 99..=121 | 200 | 201) => {
                time_ms += i64::from(reader.u8()?);
                skip_other_event(reader, code)?;
            }
            code => return Err(reader.fault(format!("{code} is not an event"))),
        }
    }
}

/// Skips what follows the time in an event that is not the mouse's.
fn skip_other_event(reader: &mut ByteReader, code: u8) -> Result<(), Fault> {
    match code {
        // The cell whose look changed.
        100..=121 => reader.skip(2),
        // A metric's index, and its number.
        200 => reader.skip(2 + 8),
        // A metric's index, and its text.
        201 => {
            reader.skip(2)?;
            reader.skip_strings(1)
        }
        // The game's state changed, which the code alone tells.
        _ => Ok(()),
    }
}

fn play(recording: &mut Recording, code: u8, time_ms: i64, pixel: Pixel) {
    match code {
        8 => {
            if let Some(cell) = recording.cell_at(pixel) {
                recording.place_flag(cell);
            }
        }
        // Both buttons are now down, whichever was first.
        9 => {
            recording.play(time_ms, Some(MouseEvent::Press(Button::Left)), pixel);
            recording.play(time_ms, Some(MouseEvent::Press(Button::Right)), pixel);
        }
        // A button changed to its other state.
        10..=12 => {
            let button = [Button::Left, Button::Right, Button::Middle][usize::from(code - 10)];
            let event = if recording.mouse.is_down(button) {
                MouseEvent::Release(button)
            } else {
                MouseEvent::Press(button)
            };
            recording.play(time_ms, Some(event), pixel);
        }
        _ => recording.play(time_ms, numbered_event(code), pixel),
    }
}

pub(super) fn write(layout: &Layout, game: &Game, caption: &Caption) -> Result<Vec<u8>, Fault> {
    let bytes = header(layout, game, caption)?;
    let mut writer = EventWriter { bytes, time_ms: 0, pixel: Pixel::ORIGIN };
    // Readers want a move or a press first, and an unfinished game ends at its last event.
    writer.write(MOVE, 0, Pixel::ORIGIN);
    for click in mouse_clicks(layout, game, QuestionMarks::Drop) {
        for &code in event_codes(&click) {
            writer.write(code, click.time_ms, click.pixel);
        }
    }
    if !game.state().is_over() {
        writer.write(MOVE, game.time_ms(), Pixel::ORIGIN);
    }
    // The checksum is empty.
    writer.bytes.extend([END, 0, 0]);
    Ok(writer.bytes)
}

fn header(layout: &Layout, game: &Game, caption: &Caption) -> Result<Vec<u8>, Fault> {
    let board = SmallBoard::of(layout)?;
    let time_ms =
        u32::try_from(game.time_ms()).map_err(|_| Fault::new("it holds games of up to 49 days"))?;
    let flags_a_mine =
        |action| matches!(action, Move::Mark(cell, Mark::Flag) if layout.is_mine(cell));
    let mut summary = 0;
    if game.state() == State::Won {
        summary |= WON;
    }
    if !game.steps().iter().any(|step| flags_a_mine(step.action)) {
        summary |= NO_FLAGS;
    }
    let version = 4;
    let settings = 0;
    let mut bytes = vec![version, summary, settings, board.height, board.width];
    bytes.extend(board.mines.to_be_bytes());
    bytes.push(CELL_PIXELS as u8);
    bytes.extend(caption.mode.number().to_be_bytes());
    bytes.extend((layout.bbbv() as u16).to_be_bytes());
    bytes.extend(time_ms.to_be_bytes());
    // The country is unknown. The start and the end are in microseconds, or 0 if unknown.
    bytes.extend(b"XX");
    for elapsed_ms in [0, game.time_ms()] {
        let unix_ms =
            caption.started_unix_ms.map_or(0, |started| started.saturating_add(elapsed_ms));
        bytes.extend(unix_ms.saturating_mul(1000).to_be_bytes());
    }
    bytes.extend(concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"), "\0").bytes());
    bytes.extend(caption.player_text().bytes());
    // The name ends, and the competition, the distinguishing ID and the device are empty.
    bytes.extend([0; 1 + 1 + 1 + 2]);
    bytes.extend(layout.bitmap());
    // There are no custom metrics.
    bytes.extend([0, 0]);
    Ok(bytes)
}

fn event_codes(click: &MouseClick) -> &'static [u8] {
    match click.button {
        Button::Left => &[LEFT_PRESS, LEFT_RELEASE],
        Button::Right => &[RIGHT_PRESS, RIGHT_RELEASE],
        Button::Middle if click.is_on_board => &[MIDDLE_PRESS, MIDDLE_RELEASE],
        // ms_toollib aborts on the middle button off the board, but takes a chord of the other two.
        Button::Middle => &[LEFT_PRESS, RIGHT_PRESS, LEFT_RELEASE, RIGHT_RELEASE],
    }
}

/// Writes each event as its difference in time and place from the one before.
struct EventWriter {
    bytes: Vec<u8>,
    time_ms: u64,
    pixel: Pixel,
}

impl EventWriter {
    fn write(&mut self, code: u8, time_ms: u64, pixel: Pixel) {
        let mut gap = time_ms - self.time_ms;
        while gap > u8::MAX.into() {
            let pause = u16::try_from(gap).unwrap_or(u16::MAX);
            self.bytes.push(PAUSE);
            self.bytes.extend(pause.to_be_bytes());
            gap -= u64::from(pause);
        }
        self.bytes.extend([code, gap as u8]);
        self.bytes.extend(((pixel.x - self.pixel.x) as i16).to_be_bytes());
        self.bytes.extend(((pixel.y - self.pixel.y) as i16).to_be_bytes());
        self.time_ms = time_ms;
        self.pixel = pixel;
    }
}
