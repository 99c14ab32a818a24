//! Game IDs of Simon Tatham's Mines: `WxHnMINES:COL,ROW,m` and the bitmap in hex, masked so that
//! the mines cannot be read off it. The part before the colon is the parameters, and the part after
//! it the description.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use sha1::{Digest, Sha1};

use super::error::Fault;
use super::lines::first_words;
use crate::game::counted;
use crate::{Cell, Layout, Shape, Size};

pub(super) fn is_recognised(text: &str) -> bool {
    find_id(text).is_some()
}

/// The first word of a text that is shaped like an ID, or that is a link to one.
fn find_id(text: &str) -> Option<Cow<'_, str>> {
    if !(text.contains(':') || text.contains('#') || text.contains('%')) {
        return None;
    }
    first_words(text).find_map(|word| {
        let encoded = match word.split_once('#') {
            Some((page, fragment)) if !starts_with_digit(page) && !page.is_empty() => fragment,
            _ => word.strip_prefix('#').unwrap_or(word),
        };
        let id = percent_decode_str(encoded).decode_utf8_lossy();
        is_shaped_like_id(split_shape(&id).1).then_some(id)
    })
}

/// The shape that an ID begins with, as in `hex:`, and the rest of it. Mines knows only the square.
fn split_shape(id: &str) -> (Shape, &str) {
    let named = id.split_once(':').and_then(|(name, rest)| Some((Shape::from_name(name)?, rest)));
    named.unwrap_or((Shape::Square, id))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn is_shaped_like_id(word: &str) -> bool {
    if !starts_with_digit(word) {
        return false;
    }
    let Some((parameters, description)) = word.split_once([':', '#']) else { return false };
    if parameters.contains(['x', 'X', 'n', 'N']) {
        return !description.is_empty();
    }
    // A lone side needs more evidence, or a time of day in a title would pass for an ID.
    let Some(Parameters { width: side @ 3..=Size::MAX_SIDE, .. }) = Parameters::parse(parameters)
    else {
        return false;
    };
    description.matches(',').count() >= 2
        || description.starts_with(['m', 'M', 'u', 'U'])
        || description.len() == (side * side).div_ceil(4)
}

struct Parameters {
    width: usize,
    height: usize,
    mines: Option<usize>,
}

impl Parameters {
    /// Reads `9`, `9x9` or `9x9n10`, and after it any options for the generator: `a`, `X4`, `Y4`.
    fn parse(text: &str) -> Option<Self> {
        let mut rest = text;
        let width = take_number(&mut rest, "")?;
        let height = take_number(&mut rest, "x").unwrap_or(width);
        let mines = take_number(&mut rest, "n");
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix('a') {
                rest = after;
            } else {
                take_number(&mut rest, "x").or_else(|| take_number(&mut rest, "y"))?;
            }
        }
        Some(Self { width, height, mines })
    }
}

/// Takes a prefix and the number after it off the front of `text`, if both are there.
fn take_number(text: &mut &str, prefix: &str) -> Option<usize> {
    let after_prefix = text.strip_prefix(prefix)?;
    let digits = after_prefix.bytes().take_while(u8::is_ascii_digit).count();
    let number = after_prefix[..digits].parse().ok()?;
    *text = &after_prefix[digits..];
    Some(number)
}

pub(super) fn read(text: &str) -> Result<Layout, Fault> {
    let id =
        find_id(text).ok_or_else(|| Fault::new("it must look like 9x9:4,4,m and hex digits"))?;
    let id = id.to_ascii_lowercase();
    let (shape, id) = split_shape(&id);
    let Some((parameters, description)) =
        id.split_once(':').filter(|(_, description)| !description.starts_with('r'))
    else {
        let cause = "it holds a seed and no board; open a cell in Mines, then copy the ID again";
        return Err(Fault::new(cause));
    };
    let parameters = Parameters::parse(parameters)
        .ok_or_else(|| Fault::new("the part before `:` is not a size such as 9x9 or 9x9n10"))?;
    let size = Size::new(parameters.width, parameters.height)
        .and_then(|size| size.with_shape(shape))
        .map_err(Fault::new)?;
    let (start, bitmap) = match description.rsplit_once(',') {
        Some((start, bitmap)) => (Some(parse_start(start)?), bitmap),
        None => (None, description),
    };
    let mut bytes = from_hex(bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap), size)?;
    if bitmap.starts_with('m') {
        scramble(&mut bytes, size.area(), UNMASK);
    }
    let layout = Layout::from_bitmap(size, &bytes).map_err(Fault::new)?;
    if let Some(mines) = parameters.mines
        && mines != layout.mines()
    {
        let found = counted(layout.mines(), "mine");
        return Err(Fault::new(format!("its digits hold {found}, not the {mines} it names")));
    }
    match start {
        Some(start) => layout.with_start(start).map_err(Fault::new),
        None => Ok(layout),
    }
}

fn parse_start(text: &str) -> Result<Cell, Fault> {
    if let Some((col, row)) = text.split_once(',')
        && let Ok(col) = col.parse()
        && let Ok(row) = row.parse()
    {
        return Ok(Cell::new(row, col));
    }
    Err(Fault::new("the part after `:` is not a start such as 4,4,"))
}

fn from_hex(hex: &str, size: Size) -> Result<Vec<u8>, Fault> {
    let found = hex.chars().count();
    let wanted = size.area().div_ceil(4);
    if found != wanted {
        let found = counted(found, "hex digit");
        return Err(Fault::new(format!("it has {found}, but a {size} board needs {wanted}")));
    }
    let mut bytes = vec![0; wanted.div_ceil(2)];
    for (index, c) in hex.chars().enumerate() {
        let Some(digit) = c.to_digit(16) else {
            return Err(Fault::new(format!("digit {} is {c:?}, which is not hex", index + 1)));
        };
        let shift = if index % 2 == 0 { 4 } else { 0 };
        bytes[index / 2] |= (digit as u8) << shift;
    }
    Ok(bytes)
}

pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Fault> {
    let size = layout.size();
    if !size.is_analysable() {
        return Err(Fault::new("share codes go up to 256x256"));
    }
    let mut id = size.to_string();
    if !size.shape().is_classic() {
        id = format!("{}:{id}", size.shape().name());
    }
    // The mine count catches a mistyped digit, which scrambles the whole board. But Mines refuses
    // an ID that names no mines, or too many to leave room for an opening.
    if layout.mines() > 0 && layout.mines() + 9 <= size.area() {
        id += &format!("n{}", layout.mines());
    }
    id.push(':');
    if let Some(start) = layout.start() {
        id += &format!("{},{},", start.col(), start.row());
    }
    let mut bytes = layout.bitmap();
    scramble(&mut bytes, size.area(), MASK);
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    id += &format!("m{}\n", &hex[..size.area().div_ceil(4)]);
    Ok(id.into_bytes())
}

enum Half {
    First,
    Second,
}

const MASK: [Half; 2] = [Half::First, Half::Second];
const UNMASK: [Half; 2] = [Half::Second, Half::First];

/// Two Feistel rounds: each half in turn is XORed with a SHA-1 stream keyed by the other. The
/// opposite order undoes them.
fn scramble(bytes: &mut [u8], bits: usize, order: [Half; 2]) {
    let middle = bytes.len() / 2;
    let last = bytes.len() - 1;
    let used_bits = 0xff << (8 * bytes.len() - bits);
    bytes[last] &= used_bits;
    for half in order {
        let (first, second) = bytes.split_at_mut(middle);
        match half {
            Half::First => xor_with_stream(first, second),
            Half::Second => xor_with_stream(second, first),
        }
        bytes[last] &= used_bits;
    }
}

/// The stream is the SHA-1 of the key and "0", then of the key and "1", and so on.
fn xor_with_stream(target: &mut [u8], key: &[u8]) {
    let keyed = Sha1::new_with_prefix(key);
    let stream =
        (0u32..).flat_map(|counter| keyed.clone().chain_update(counter.to_string()).finalize());
    for (byte, mask) in target.iter_mut().zip(stream) {
        *byte ^= mask;
    }
}
