//! From what is drawn to the bytes that bring a terminal from its last frame to this one.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use termprofile::TermProfile;

/// A frame longer than this could be shown half drawn, so the terminal is told where it ends.
const SYNCHRONIZED_BYTES: usize = 1024;
const CLEAR: &[u8] = b"\x1b[0m\x1b[H\x1b[J";

/// The area for a window of so many columns and rows. A serial line has none, and gets the usual one.
pub fn area(columns: u16, rows: u16) -> Rect {
    if columns == 0 || rows == 0 { Rect::new(0, 0, 80, 24) } else { Rect::new(0, 0, columns, rows) }
}

pub struct Frames {
    colours: TermProfile,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    next: Buffer,
}

impl Frames {
    pub fn new(colours: TermProfile) -> Self {
        // The theme decides about colour, whatever this process's NO_COLOR says.
        crossterm::style::force_color_output(true);
        Self { colours, shown: None, next: Buffer::default() }
    }

    /// Makes the next frame a whole one.
    pub fn forget_shown(&mut self) {
        self.shown = None;
    }

    pub fn next(&mut self, area: Rect, draw: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        self.next.resize(area);
        draw(&mut self.next);
        let is_whole = self.shown.is_none();
        let mut frame = if is_whole { CLEAR.to_vec() } else { Vec::new() };
        let shown = self.shown.get_or_insert_with(|| Buffer::empty(area));
        let mut backend = CrosstermBackend::new(&mut frame);
        if is_whole {
            backend.draw(shown.diff_iter(&self.next))?;
        } else {
            let rows = changed_rows(shown, &self.next);
            backend.draw(rows.iter().flat_map(|(before, after)| before.diff_iter(after)))?;
        }
        // This also marks the end of a frame for a program that reads the screen.
        backend.hide_cursor()?;
        std::mem::swap(shown, &mut self.next);
        synchronized(if self.colours == TermProfile::Ansi16 {
            with_basic_colours(&frame)
        } else {
            frame
        })
    }
}

/// Each row that differs, as it was and as it is to be. ratatui's comparison measures the width of
/// every cell that it passes, which over a whole large window was a fifth of the work of a key.
fn changed_rows(shown: &Buffer, next: &Buffer) -> Vec<(Buffer, Buffer)> {
    let width = usize::from(next.area.width);
    let pairs = shown.content.chunks(width).zip(next.content.chunks(width));
    let mut rows = Vec::new();
    for (area, (before, after)) in next.area.rows().zip(pairs) {
        if before != after {
            rows.push((
                Buffer { area, content: before.to_vec() },
                Buffer { area, content: after.to_vec() },
            ));
        }
    }
    rows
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
