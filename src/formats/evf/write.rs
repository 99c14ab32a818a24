//! Writing EVF version 4.

use super::codes::{
    END, LEFT_PRESS, LEFT_RELEASE, MIDDLE_PRESS, MIDDLE_RELEASE, MOVE, NO_FLAGS, PAUSE,
    RIGHT_PRESS, RIGHT_RELEASE, WON,
};
use crate::formats::binary::SmallBoard;
use crate::formats::caption::{Caption, PROGRAM, PROGRAM_VERSION};
use crate::formats::error::Fault;
use crate::formats::mouse_actions::{QuestionMarks, mouse_actions, off_board};
use crate::formats::recording::{CELL_PIXELS, Pixel};
use crate::{Button, Game, Layout, Mark, Move, State};

pub(in crate::formats) fn write(
    layout: &Layout,
    game: &Game,
    caption: &Caption,
) -> Result<Vec<u8>, Fault> {
    let bytes = header(layout, game, caption)?;
    let mut writer = EventWriter { bytes, time_ms: 0, pixel: Pixel::ORIGIN };
    let off_board = off_board(layout.size());
    // Readers want a move or a press first.
    writer.write(MOVE, 0, off_board);
    for action in mouse_actions(layout, game, &caption.path, QuestionMarks::Off) {
        for &code in event_codes(action.button, action.pixel != off_board) {
            writer.write(code, action.time_ms, action.pixel);
        }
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
    bytes.extend(format!("{PROGRAM} {PROGRAM_VERSION}\0").bytes());
    bytes.extend(caption.player_text().bytes());
    // The remark stands where a competition would. The distinguishing ID and the device are empty.
    bytes.extend(format!("\0{}\0", caption.remark_text()).bytes());
    bytes.extend([0; 1 + 2]);
    bytes.extend(layout.bitmap());
    // There are no custom metrics.
    bytes.extend([0, 0]);
    Ok(bytes)
}

fn event_codes(button: Option<Button>, is_on_board: bool) -> &'static [u8] {
    match button {
        None => &[MOVE],
        Some(Button::Left) => &[LEFT_PRESS, LEFT_RELEASE],
        Some(Button::Right) => &[RIGHT_PRESS, RIGHT_RELEASE],
        Some(Button::Middle) if is_on_board => &[MIDDLE_PRESS, MIDDLE_RELEASE],
        // ms_toollib aborts on the middle button off the board, but takes a chord of the other two.
        Some(Button::Middle) => &[LEFT_PRESS, RIGHT_PRESS, LEFT_RELEASE, RIGHT_RELEASE],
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
