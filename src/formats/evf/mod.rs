//! EVF, the replays of Metasweeper. Programs disagree on its bit for question marks, so it is
//! always played without them.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

// The bits of the summary byte.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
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
