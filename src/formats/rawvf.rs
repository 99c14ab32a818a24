//! RAWVF: a replay as text, with a header, a grid and a line an event.

use std::fmt::Write;

use super::Fault;
use super::grid_text::lines;
use super::mode::Mode;
use super::performance::perform;
use super::recording::{CELL_PIXELS, Point, Recording};
use crate::{Button, Game, Layout, MouseEvent, Size};

const CHEATS: [&str; 6] =
    ["lives", "autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag"];
const BUTTONS: [(char, Button); 3] =
    [('l', Button::Left), ('r', Button::Right), ('m', Button::Middle)];

fn has_key(line: &str, key: &str) -> bool {
    line.split_once(':').is_some_and(|(found, _)| found.trim().eq_ignore_ascii_case(key))
}

pub(super) fn is_board_line(line: &str) -> bool {
    has_key(line, "board")
}

pub(super) fn is_width_line(line: &str) -> bool {
    has_key(line, "width")
}

#[derive(Default)]
struct Header {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_pixels: Option<usize>,
    question_marks: bool,
    chord_on_left: bool,
}

impl Header {
    fn take(&mut self, line: &str) -> Result<(), String> {
        let line = line.to_ascii_lowercase();
        let Some((key, value)) =
            line.split_once(':').map(|(key, value)| (key.trim(), value.trim()))
        else {
            return Ok(());
        };
        let number = |least: u32| {
            let number = value.parse().ok().filter(|&number: &u32| number >= least);
            number
                .map(|number| Some(number as usize))
                .ok_or(format!("{key} must be a number from {least}"))
        };
        match key {
            "width" => self.width = number(1)?,
            "height" => self.height = number(1)?,
            "mines" => self.mines = number(0)?,
            "squaresize" => self.cell_pixels = number(1)?,
            "marks" | "questionmarks" => self.question_marks = value == "on",
            "superclick" => self.chord_on_left = value == "on",
            "level" if value == "marathon" => return Err("Marathon is another game".into()),
            _ if CHEATS.contains(&key) && !["off", "0", ""].contains(&value) => {
                return Err(format!("{key} changes the rules"));
            }
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn read(text: &str) -> Result<Game, Fault> {
    let mut lines =
        lines(text).map(|(line, text)| (line, text.trim())).filter(|(_, text)| !text.is_empty());
    let (mut header, mut line) = (Header::default(), 1);
    loop {
        let (number, text) =
            lines.next().ok_or_else(|| Fault::on_line(line, "it ends before `Board:`"))?;
        line = number;
        if is_board_line(text) {
            break;
        }
        header.take(text).map_err(|cause| Fault::on_line(line, cause))?;
    }
    let layout = grid(&header, line, &mut lines)?;
    let mut recording =
        Recording::new(layout, header.cell_pixels.map_or(CELL_PIXELS, |pixels| pixels as i64));
    recording.mouse.set_chord_on_left(header.chord_on_left);
    let mut left_seen = false;
    for (line, text) in lines {
        let mut words = text.split_whitespace();
        let (first, code) =
            (words.next().unwrap_or(""), words.next().unwrap_or("").to_ascii_lowercase());
        if !first.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            continue;
        }
        let button = |letter| {
            BUTTONS.iter().find(|(name, _)| *name == char::from(letter)).map(|&(_, button)| button)
        };
        let event = match *code.as_bytes() {
            [b'm', b't'] => {
                header.question_marks ^= true;
                continue;
            }
            [b'm', b'v'] => None,
            [b's', b'c'] => Some(MouseEvent::ShiftPress),
            [letter, b'c'] if button(letter).is_some() => button(letter).map(MouseEvent::Press),
            [letter, b'r'] if button(letter).is_some() => button(letter).map(MouseEvent::Release),
            [] | [_] => return Err(Fault::on_line(line, "this event is cut short")),
            _ => continue,
        };
        let Some((time, point)) = milliseconds(first).zip(point(text)) else {
            return Err(Fault::on_line(line, "a mouse event must look like `1.250 lc (40 24)`"));
        };
        if code == "lr" && !left_seen {
            recording.event(time, Some(MouseEvent::Press(Button::Left)), point);
        }
        left_seen |= matches!(code.as_str(), "lc" | "lr" | "sc");
        recording.mouse.set_question_marks(header.question_marks);
        recording.event(time, event, point);
    }
    Ok(recording.game)
}

fn grid<'a>(
    header: &Header,
    mut line: usize,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, Fault> {
    let (width, height) = header
        .width
        .zip(header.height)
        .ok_or_else(|| Fault::on_line(line, "`Width` and `Height` must come first"))?;
    let size = Size::new(width, height).map_err(|error| Fault::on_line(line, error))?;
    let mut rows = Vec::new();
    for _ in 0..height {
        let (number, row) =
            lines.next().ok_or_else(|| Fault::on_line(line, "it ends inside the board"))?;
        line = number;
        if row.len() != width || !row.bytes().all(|mark| matches!(mark, b'*' | b'0'..=b'8')) {
            return Err(Fault::on_line(line, format!("a row must be {width} of `*` and `0`")));
        }
        rows.push(row.as_bytes());
    }
    let layout = Layout::new(size, |cell| rows[cell.row()][cell.col()] == b'*')
        .map_err(|error| Fault::on_line(line, error))?;
    match header.mines.filter(|&mines| mines != layout.mines()) {
        Some(mines) => Err(Fault::on_line(
            line,
            format!("the board holds {} mines, not the {mines} of the header", layout.mines()),
        )),
        None => Ok(layout),
    }
}

/// Decimal seconds, without the rounding of floats.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, seconds) = seconds.strip_prefix('-').map_or((1, seconds), |seconds| (-1, seconds));
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    let thousandths: u16 = format!("{fraction:0<3.3}").parse().ok()?;
    Some(sign * (i64::from(whole.parse::<u32>().ok()?) * 1000 + i64::from(thousandths)))
}

/// The pixels in the first parentheses. Programs disagree on the column and row before them.
fn point(line: &str) -> Option<Point> {
    let mut numbers = line.split_once('(')?.1.split_once(')')?.0.split_whitespace();
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

pub(super) fn write(game: &Game, layout: &Layout, mode: Mode) -> Vec<u8> {
    let (width, height, mines) = (layout.size().width(), layout.size().height(), layout.mines());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let seconds = |ms: u64| format!("{}.{:03}", ms / 1000, ms % 1000);
    let performance = perform(game, layout, true);
    let mode = mode.name();
    let time = seconds(game.time_ms());
    let (program, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    let mut out = format!(
        "RawVF_Version: Rev6.1\nProgram: {program}\nVersion: {version}\nLevel: {level}\nWidth: {width}\n\
         Height: {height}\nMines: {mines}\nMarks: Off\nTime: {time}\nMode: {mode}\nBoard:\n"
    );
    for row in layout.grid().chunks(width) {
        out.extend(
            row.iter().map(|&value| if value == Layout::MINE { '*' } else { '0' }).chain(['\n']),
        );
    }
    out.push_str("Events:\n");
    let mut event = |time_ms: u64, code: &str, (x, y): Point| {
        let (col, row) = (x / CELL_PIXELS + 1, y / CELL_PIXELS + 1);
        writeln!(out, "{} {code} {col} {row} ({x} {y})", seconds(time_ms)).ok();
    };
    let mut question_marks = false;
    for tap in &performance.taps {
        if std::mem::replace(&mut question_marks, tap.question_marks) != tap.question_marks {
            event(tap.time_ms, "mt", tap.point);
        }
        let letter = BUTTONS[tap.button as usize].0;
        event(tap.time_ms, &format!("{letter}c"), tap.point);
        event(tap.time_ms, &format!("{letter}r"), tap.point);
    }
    if !game.state().is_over() {
        event(game.time_ms(), "mv", (0, 0));
    }
    out.into_bytes()
}
