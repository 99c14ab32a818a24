//! Game IDs of Simon Tatham's Mines: `WxH:COL,ROW,m` and the bitmap in hex, masked so that the
//! mines cannot be read off it.

use sha1::{Digest, Sha1};

use super::Fault;
use crate::{Cell, Layout, Size};

/// The word of a text that is shaped like an ID, as its parameters and the rest.
pub(super) fn find(text: &str) -> Option<(&str, &str)> {
    text.split_whitespace().find_map(|word| {
        let (params, rest) = word.split_at(word.find([':', '#'])?);
        let is_size =
            params.starts_with(|c: char| c.is_ascii_digit()) && params.contains(['x', 'X']);
        (is_size && rest.len() > 1).then_some((params, rest))
    })
}

pub(super) fn read(text: &str) -> Result<Layout, Fault> {
    let text = text.to_ascii_lowercase();
    let (params, rest) =
        find(&text).ok_or_else(|| Fault::new("it must look like 9x9:4,4,m and hex digits"))?;
    let Some(rest) = rest.strip_prefix(':').filter(|rest| !rest.starts_with('r')) else {
        return Err(Fault::new(
            "it holds a seed and no board; open a cell in Mines, then copy the ID again",
        ));
    };
    let numbers = |text: &str, separators: &[char]| {
        text.split(separators).map(|n| n.parse().ok()).collect::<Option<Vec<usize>>>()
    };
    let (width, height, mines) = match numbers(params.trim_end_matches('a'), &['x', 'n']).as_deref()
    {
        Some(&[width, height]) => (width, height, None),
        Some(&[width, height, mines]) => (width, height, Some(mines)),
        _ => return Err(Fault::new("the part before `:` is not a size such as 9x9 or 9x9n10")),
    };
    let size = Size::new(width, height).map_err(Fault::new)?;
    let (start, bitmap) =
        match rest.rsplit_once(',').map(|(start, bitmap)| (numbers(start, &[',']), bitmap)) {
            None => (None, rest),
            Some((Some(start), bitmap)) if start.len() == 2 => {
                (Some(Cell::new(start[1], start[0])), bitmap)
            }
            Some(_) => return Err(Fault::new("the part after `:` is not a start such as 4,4,")),
        };
    let mut bytes = from_hex(bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap), size)?;
    if bitmap.starts_with('m') {
        mask(&mut bytes, size.area(), [Half::Second, Half::First]);
    }
    let layout = Layout::from_bitmap(size, &bytes).map_err(Fault::new)?;
    if let Some(mines) = mines.filter(|&mines| mines != layout.mines()) {
        return Err(Fault::new(format!(
            "its digits hold {} mines, not the {mines} it names",
            layout.mines()
        )));
    }
    start.into_iter().try_fold(layout, Layout::with_start).map_err(Fault::new)
}

fn from_hex(hex: &str, size: Size) -> Result<Vec<u8>, Fault> {
    let (found, wanted) = (hex.chars().count(), size.area().div_ceil(4));
    if found != wanted {
        return Err(Fault::new(format!(
            "it has {found} hex digits, but a {size} board needs {wanted}"
        )));
    }
    let mut bytes = vec![0; wanted.div_ceil(2)];
    for (index, c) in hex.chars().enumerate() {
        let digit = c
            .to_digit(16)
            .ok_or_else(|| Fault::new(format!("digit {} is {c:?}, which is not hex", index + 1)))?;
        bytes[index / 2] |= (digit as u8) << (4 - index % 2 * 4);
    }
    Ok(bytes)
}

/// The mine count is written so that a mistyped digit, which scrambles the whole board, is caught.
pub(super) fn write(layout: &Layout) -> Result<Vec<u8>, Fault> {
    let size = layout.size();
    if !size.is_analysable() {
        return Err(Fault::new("share codes go up to 256x256"));
    }
    let mut bytes = layout.bitmap();
    mask(&mut bytes, size.area(), [Half::First, Half::Second]);
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    let start =
        layout.start().map_or(String::new(), |start| format!("{},{},", start.col(), start.row()));
    Ok(format!("{size}n{}:{start}m{}\n", layout.mines(), &hex[..size.area().div_ceil(4)])
        .into_bytes())
}

enum Half {
    First,
    Second,
}

/// Two Feistel rounds: each half in turn is XORed with a SHA-1 stream keyed by the other. The
/// opposite order undoes them.
fn mask(bytes: &mut [u8], bits: usize, order: [Half; 2]) {
    let (middle, last) = (bytes.len() / 2, bytes.len() - 1);
    let used = 0xff << (8 * bytes.len() - bits);
    bytes[last] &= used;
    for half in order {
        let (first, second) = bytes.split_at_mut(middle);
        let (target, key) = match half {
            Half::First => (first, second),
            Half::Second => (second, first),
        };
        let keyed = Sha1::new_with_prefix(key);
        let stream =
            (0u32..).flat_map(|counter| keyed.clone().chain_update(counter.to_string()).finalize());
        target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
        bytes[last] &= used;
    }
}
