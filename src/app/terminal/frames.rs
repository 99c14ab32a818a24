//! The bytes of a frame, made ready for one write.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use termprofile::TermProfile;

/// A frame longer than this could be shown half drawn, so the terminal is told where it ends.
const SYNCHRONIZED_BYTES: usize = 1024;

/// A frame as it is sent to a terminal with these colours.
pub fn finished(frame: Vec<u8>, colours: TermProfile) -> io::Result<Vec<u8>> {
    synchronized(if colours == TermProfile::Ansi16 { with_basic_colours(&frame) } else { frame })
}

fn synchronized(frame: Vec<u8>) -> io::Result<Vec<u8>> {
    if frame.len() <= SYNCHRONIZED_BYTES {
        return Ok(frame);
    }
    let mut whole = Vec::new();
    queue!(whole, BeginSynchronizedUpdate)?;
    whole.write_all(&frame)?;
    queue!(whole, EndSynchronizedUpdate)?;
    Ok(whole)
}

/// crossterm names even the 16 basic colours as `38;5;N`, which terminals that have only those do
/// not know. This spells them as such terminals do.
fn with_basic_colours(frame: &[u8]) -> Vec<u8> {
    let frame = String::from_utf8_lossy(frame);
    let mut pieces = frame.split("\x1b[");
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(piece.len());
        let (parameters, rest) = piece.split_at(end);
        rewritten += "\x1b[";
        if rest.starts_with('m') {
            rewritten += &basic_parameters(parameters);
        } else {
            rewritten += parameters;
        }
        rewritten += rest;
    }
    rewritten.into_bytes()
}

fn basic_parameters(parameters: &str) -> String {
    let numbers: Vec<u16> = parameters.split(';').map(|text| text.parse().unwrap_or(0)).collect();
    let mut rest = numbers.as_slice();
    let mut basic = Vec::new();
    while !rest.is_empty() {
        let (number, taken) = match *rest {
            [layer @ (38 | 48), 5, colour @ 0..8, ..] => (layer - 8 + colour, 3),
            [layer @ (38 | 48), 5, colour @ 8..16, ..] => (layer + 44 + colour, 3),
            _ => (rest[0], 1),
        };
        basic.push(number.to_string());
        rest = &rest[taken..];
    }
    basic.join(";")
}

#[cfg(test)]
#[test]
fn only_colours_are_respelt() {
    let frame = b"\x1b[38;5H\x1b[38;5;1;48;5;8m38;5;1m\x1b[38;5;15;49m\x1b[0m";
    assert_eq!(with_basic_colours(frame), b"\x1b[38;5H\x1b[31;100m38;5;1m\x1b[97;49m\x1b[0m");
}
