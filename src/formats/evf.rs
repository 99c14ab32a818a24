//! EVF, the replays of Metasweeper. Programs disagree on its bit for question marks, so it is
//! always played without them.

use super::Fault;
use super::bytes::{Bytes, small_board};
use super::mode::Mode;
use super::performance::perform;
use super::recording::{CELL_PIXELS, Point, Recording, numbered_event};
use crate::{Button, Game, Layout, Mark, MouseEvent, Move, State};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: usize = 0x08;
const PAUSE: u8 = 255;

pub(super) fn read(bytes: &[u8]) -> Result<Game, Fault> {
    match bytes.first() {
        // One library writes version 2 with a 0 in its place.
        Some(0) => read_as(bytes, 0).or_else(|fault| read_as(bytes, 2).or(Err(fault))),
        Some(&version @ 5..) => Err(Fault::at_byte(0, format!("version {version} is unknown"))),
        version => read_as(bytes, version.copied().unwrap_or(4)),
    }
}

fn read_as(bytes: &[u8], version: u8) -> Result<Game, Fault> {
    let mut bytes = Bytes::new(bytes);
    let summary = bytes.int(2)?;
    bytes.take(usize::from(version >= 3))?;
    let (height, width) = (bytes.int(1)?, bytes.int(1)?);
    let (size, mines, cell_pixels) =
        (bytes.size(width, height)?, bytes.int(2)?, bytes.cell_size()?);
    if let mode @ 11..=16 = bytes.int(2)? {
        return Err(bytes.fault(format!("mode {mode} plays by other rules")));
    }
    if version == 4 {
        // 3BV, time, country, start and end.
        bytes.take(2 + 4 + 2 + 8 + 8)?;
        bytes.skip_strings(if summary & CONVERTED == 0 { 4 } else { 6 })?;
        bytes.int(2).and_then(|device| bytes.take(device))?;
    } else {
        bytes.take(2 + 3)?;
        bytes.skip_strings(if version >= 2 { 8 } else { 7 })?;
    }
    let layout = Layout::from_bitmap(size, bytes.take(size.area().div_ceil(8))?)
        .map_err(|error| bytes.fault(error))?;
    if layout.mines() != mines {
        return Err(bytes.fault(format!(
            "the board holds {} mines, not the {mines} of the header",
            layout.mines()
        )));
    }
    let mut recording = Recording::new(layout, cell_pixels);
    let checksum = if version == 4 {
        relative_events(&mut bytes, &mut recording)?
    } else {
        absolute_events(&mut bytes, &mut recording)?
    };
    bytes.take(checksum)?;
    Ok(recording.game)
}

/// Plays the events of versions 0 to 3, and returns the length of the checksum.
fn absolute_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<usize, Fault> {
    loop {
        match bytes.int(1)? {
            0 => return Ok(32),
            255 => return Ok(0),
            code @ 1..=12 => play(
                recording,
                code,
                bytes.int(3)? as i64,
                (bytes.int(2)? as i64, bytes.int(2)? as i64),
            ),
            code => return Err(bytes.fault(format!("{code} is not an event"))),
        }
    }
}

/// Plays the events of version 4, and returns the length of the checksum.
fn relative_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<usize, Fault> {
    bytes.int(2).and_then(|metrics| bytes.skip_strings(metrics))?;
    let (mut time, mut point) = (0, (0, 0));
    loop {
        let code = bytes.int(1)?;
        let (time_len, other_len) = match code {
            0 => return bytes.int(2),
            1..=12 | 81..=83 | 99 => (1, 0),
            100..=121 | 201 => (1, 2),
            200 => (1, 10),
            255 => (2, 0),
            _ => return Err(bytes.fault(format!("{code} is not an event"))),
        };
        time += bytes.int(time_len)? as i64;
        bytes.take(other_len)?;
        bytes.skip_strings(usize::from(code == 201))?;
        if code <= 12 {
            point = (point.0 + bytes.signed()?, point.1 + bytes.signed()?);
            play(recording, code, time, point);
        }
    }
}

fn play(recording: &mut Recording, code: usize, time: i64, point: Point) {
    let is_down = |button| recording.mouse.is_down(button);
    let toggle = |button| {
        if is_down(button) { MouseEvent::Release(button) } else { MouseEvent::Press(button) }
    };
    match code {
        8 => recording.flag(recording.cell(point)),
        // Both buttons are now down, whichever was first.
        9 => [Button::Left, Button::Right]
            .into_iter()
            .for_each(|button| recording.event(time, Some(MouseEvent::Press(button)), point)),
        10..=12 => recording.event(
            time,
            Some(toggle([Button::Left, Button::Right, Button::Middle][code - 10])),
            point,
        ),
        _ => recording.event(time, numbered_event(code), point),
    }
}

pub(super) fn write(game: &Game, layout: &Layout, mode: Mode) -> Result<Vec<u8>, Fault> {
    let (width, height, mines) = small_board(layout)?;
    let time =
        u32::try_from(game.time_ms()).map_err(|_| Fault::new("it holds games of up to 49 days"))?;
    let performance = perform(game, layout, false);
    let flagged = game
        .steps()
        .iter()
        .any(|step| matches!(step.action, Move::Mark(cell, Mark::Flag) if layout.is_mine(cell)));
    let summary = WON * u8::from(game.state() == State::Won) + NO_FLAGS * u8::from(!flagged);
    let mut out = vec![4, summary, 0, height, width, mines[0], mines[1], CELL_PIXELS as u8];
    out.extend(mode.number().to_be_bytes());
    out.extend((layout.bbbv() as u16).to_be_bytes());
    out.extend(time.to_be_bytes());
    out.extend(b"XX".iter().chain(&[0; 16]));
    // The program; no player, competition, distinguishing ID or device.
    out.extend(
        concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"), "\0\0\0\0\0\0").bytes(),
    );
    out.extend(layout.bitmap());
    out.extend([0, 0]);

    let (mut last_time, mut last_point) = (0, (0, 0));
    let mut event = |code: u8, time: u64, point: Point| {
        let mut gap = time - last_time;
        while gap > 255 {
            let pause = gap.min(u16::MAX.into());
            out.push(PAUSE);
            out.extend((pause as u16).to_be_bytes());
            gap -= pause;
        }
        out.extend([code, gap as u8]);
        out.extend(
            [point.0 - last_point.0, point.1 - last_point.1]
                .into_iter()
                .flat_map(|step| (step as i16).to_be_bytes()),
        );
        (last_time, last_point) = (time, point);
    };
    // Readers want a move or a press first, and an unfinished game ends at its last event.
    event(1, 0, (0, 0));
    for tap in &performance.taps {
        let press = 2 + 2 * tap.button as u8;
        event(press, tap.time_ms, tap.point);
        event(press + 1, tap.time_ms, tap.point);
    }
    if !game.state().is_over() {
        event(1, game.time_ms(), (0, 0));
    }
    out.extend([0, 0, 0]);
    Ok(out)
}
