//! The bits and codes that reading and writing share.

// The bits of the summary byte.
pub const WON: u8 = 0x80;
pub const FAIR: u8 = 0x20;
pub const NO_FLAGS: u8 = 0x10;
pub const CONVERTED: u8 = 0x08;

// The codes of the events that are written.
pub const END: u8 = 0;
pub const MOVE: u8 = 1;
pub const LEFT_PRESS: u8 = 2;
pub const LEFT_RELEASE: u8 = 3;
pub const RIGHT_PRESS: u8 = 4;
pub const RIGHT_RELEASE: u8 = 5;
pub const MIDDLE_PRESS: u8 = 6;
pub const MIDDLE_RELEASE: u8 = 7;
pub const PAUSE: u8 = 255;
