//! Reading EVF versions 0 to 4.

use super::codes::{CONVERTED, END, FAIR, PAUSE};
use crate::formats::binary::ByteReader;
use crate::formats::caption::PROGRAM;
use crate::formats::error::Fault;
use crate::formats::mode::Mode;
use crate::formats::name;
use crate::formats::played_at::PlayedAt;
use crate::formats::ranking_level::RankingLevel;
use crate::formats::recording::{Pixel, Recording, numbered_event};
use crate::formats::replay::Replay;
use crate::game::counted;
use crate::{Button, Game, Layout, MouseEvent, State, Tile};

/// What a file converted from AVF or MVF names as its program. Those formats have only the player's
/// clock, which the converter stores as if it were UTC.
const PROGRAMS_WITH_LOCAL_TIME: [&[u8]; 2] = [b"Arbiter", b"0.97 beta"];

pub(in crate::formats) fn read(bytes: &[u8]) -> Result<Replay, Fault> {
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
    let description = read_description(&mut reader, version, summary)?;

    let bitmap = reader.take(size.area().div_ceil(8))?;
    let layout = Layout::from_bitmap(size, bitmap).map_err(|error| reader.fault(error))?;
    if layout.mines() != mines {
        let found = counted(layout.mines(), "mine");
        return Err(reader.fault(format!("the board holds {found}, not the {mines} of the header")));
    }
    let mut recording = Recording::new(layout, cell_pixels);
    recording.is_own_export = description.program.starts_with(PROGRAM.as_bytes());
    if version == 4 {
        read_relative_events(&mut reader, &mut recording)?;
    } else {
        read_absolute_events(&mut reader, &mut recording)?;
    }
    // Version 2 can pass for version 0, with its events out of step. Then bytes are left over.
    if version == 0 && !reader.rest().is_empty() {
        return Err(Fault::at_byte(reader.offset(), "there is more after the last event"));
    }
    // The writer drops the event of a restart, so only the header tells when such a game ended.
    recording.wait_until_game_time(description.time_ms.into());

    let mut replay = recording.finish();
    replay.mode = mode;
    replay.player = description.player;
    replay.played_at = description.played_at;
    if replay.is_own_export && !description.competition.is_empty() {
        replay.remark = str::from_utf8(description.competition).ok().map(str::to_owned);
    }
    if PROGRAMS_WITH_LOCAL_TIME.iter().any(|program| description.program.starts_with(program)) {
        replay.played_at = replay.played_at.and_then(PlayedAt::utc_as_local);
    }
    // Our exports never set the bit for a fair game, and our strict games never add a mine.
    if !replay.is_own_export {
        if replay.game.state() == State::Won && summary & FAIR == 0 {
            replay.mode = Mode::Practice;
        }
        if matches!(mode, Mode::Strict | Mode::StrictNoGuess) {
            replay.dealt_mines = mines_before_punishment(&replay.game);
        }
    }
    Ok(replay)
}

/// Metasweeper's strict modes punish a guess by adding a mine under each cell that it opens, and the
/// file has only the final count. A level's count is assumed where the mines that were hit would
/// account for the excess.
fn mines_before_punishment(game: &Game) -> usize {
    let mines_hit = game.size().cells().filter(|&cell| game.tile(cell) == Tile::Exploded).count();
    let possible_counts = game.mines() - mines_hit..=game.mines();
    match RankingLevel::of_size(game.size()) {
        Some(level) if possible_counts.contains(&level.mines) => level.mines,
        _ => game.mines(),
    }
}

/// What a file claims about its game, between the board's measures and its mines.
struct Description<'a> {
    time_ms: u32,
    program: &'a [u8],
    player: Option<String>,
    competition: &'a [u8],
    played_at: Option<PlayedAt>,
}

fn read_description<'a>(
    reader: &mut ByteReader<'a>,
    version: u8,
    summary: u8,
) -> Result<Description<'a>, Fault> {
    let _bbbv = reader.u16()?;
    if version == 4 {
        let time_ms = reader.u32()?;
        let _country = reader.take(2)?;
        let played_at = PlayedAt::from_unix_ms((reader.u64()? / 1000).cast_signed());
        let _end = reader.u64()?;
        let program = reader.string()?;
        if summary & CONVERTED != 0 {
            // The converter, and the encoding that it converted from.
            reader.skip_strings(2)?;
        }
        let player = name::from_utf8(reader.string()?);
        let competition = reader.string()?;
        // The distinguishing ID and the device.
        reader.skip_strings(1)?;
        reader.skip_counted()?;
        Ok(Description { time_ms, program, player, competition, played_at })
    } else {
        let time_ms = reader.u24()?;
        let program = reader.string()?;
        let player = name::from_utf8(reader.string()?);
        let competition = reader.string()?;
        let _distinguishing_id = reader.string()?;
        let played_at = str::from_utf8(reader.string()?).ok().and_then(PlayedAt::parse);
        // The end, the country and, from version 2, the device.
        reader.skip_strings(if version >= 2 { 3 } else { 2 })?;
        Ok(Description { time_ms, program, player, competition, played_at })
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
