//! A path as compact bytes. Histories store these, so the layout of a version never changes.
//!
//! Every number is a varint: seven bits a byte, lowest first, with the high bit set on all bytes but
//! the last. The version, the tick and the count of points come first. The tick is the greatest
//! number of milliseconds that divides every time, since many programs record on a coarse clock.
//!
//! Each point is then its step from the one before, or from time 0 at the top left, as the number
//! `32 * ticks + motion`. A motion of 0 to 24 is `5 * (dx + 2) + (dy + 2)`, and 31 means that `dx`
//! and `dy` follow in zigzag form. Most real steps are that short and that quick, and take one byte.

use super::path::{PathPoint, PointerPath};

const VERSION: u64 = 1;

/// A short motion goes at most this far along each axis.
const SHORT_REACH: i64 = 2;
const SHORT_SPAN: i64 = 2 * SHORT_REACH + 1;
const LONG_MOTION: u64 = 31;
const MOTIONS: u64 = 32;

const ORIGIN: PathPoint = PathPoint { time_ms: 0, x: 0, y: 0 };

/// Bytes that [`PointerPath::to_bytes`] cannot have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pointer's path is damaged, or is from a later version")]
#[non_exhaustive]
pub struct DamagedPath;

impl PointerPath {
    /// The path in little more than a byte a point. Later versions of this crate can read it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let tick_ms = self.tick_ms();
        let mut bytes = Vec::with_capacity(2 * self.points.len());
        for number in [VERSION, tick_ms, self.points.len() as u64] {
            write_varint(&mut bytes, number);
        }
        let mut previous = ORIGIN;
        for &point in &self.points {
            let ticks = (point.time_ms - previous.time_ms) / tick_ms;
            let dx = i64::from(point.x) - i64::from(previous.x);
            let dy = i64::from(point.y) - i64::from(previous.y);
            if dx.abs() <= SHORT_REACH && dy.abs() <= SHORT_REACH {
                let motion = SHORT_SPAN * (dx + SHORT_REACH) + dy + SHORT_REACH;
                write_varint(&mut bytes, MOTIONS * ticks + motion.cast_unsigned());
            } else {
                write_varint(&mut bytes, MOTIONS * ticks + LONG_MOTION);
                write_varint(&mut bytes, to_zigzag(dx));
                write_varint(&mut bytes, to_zigzag(dy));
            }
            previous = point;
        }
        bytes
    }

    /// Reads the bytes of [`to_bytes`](Self::to_bytes). Whatever they are, it does not panic, and it
    /// allocates in proportion to them.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DamagedPath> {
        decode(bytes).ok_or(DamagedPath)
    }

    /// The greatest common divisor of the times, or 1 if they are all 0.
    fn tick_ms(&self) -> u64 {
        let mut divisor = 0;
        for point in &self.points {
            let mut remainder = point.time_ms;
            while divisor != 0 {
                (remainder, divisor) = (divisor, remainder % divisor);
            }
            divisor = remainder;
        }
        divisor.max(1)
    }
}

fn decode(mut bytes: &[u8]) -> Option<PointerPath> {
    let version = read_varint(&mut bytes)?;
    let tick_ms = read_varint(&mut bytes)?;
    let count = read_varint(&mut bytes)?;
    if version != VERSION || tick_ms == 0 {
        return None;
    }
    let mut path = PointerPath::default();
    let mut point = ORIGIN;
    for _ in 0..count {
        point = read_point(&mut bytes, point, tick_ms)?;
        path.push(point);
    }
    bytes.is_empty().then_some(path)
}

fn read_point(bytes: &mut &[u8], previous: PathPoint, tick_ms: u64) -> Option<PathPoint> {
    let step = read_varint(bytes)?;
    let (dx, dy) = match step % MOTIONS {
        LONG_MOTION => (from_zigzag(read_varint(bytes)?), from_zigzag(read_varint(bytes)?)),
        motion @ 0..=24 => {
            let motion = motion.cast_signed();
            (motion / SHORT_SPAN - SHORT_REACH, motion % SHORT_SPAN - SHORT_REACH)
        }
        _ => return None,
    };
    let time_ms = (step / MOTIONS).checked_mul(tick_ms)?.checked_add(previous.time_ms)?;
    let x = dx.checked_add(previous.x.into())?.try_into().ok()?;
    let y = dy.checked_add(previous.y.into())?.try_into().ok()?;
    (time_ms <= PointerPath::MAX_TIME_MS).then_some(PathPoint { time_ms, x, y })
}

fn write_varint(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// No number here needs more than nine bytes, which cannot overflow.
fn read_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for index in 0..9 {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << (7 * index);
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// Numbers 0, -1, 1, -2 and so on from 0, so that a small one is short whatever its sign.
fn to_zigzag(number: i64) -> u64 {
    ((number << 1) ^ (number >> 63)).cast_unsigned()
}

fn from_zigzag(zigzag: u64) -> i64 {
    (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed()
}
