//! This game's own screen, copied from a terminal: the full screen in the theme `ascii`, or the grid
//! of line mode. It is turned into plain rows, or refused where a copy cannot tell enough.

use super::error::Fault;
use super::lines::SEARCH_LIMIT;
use super::shape_line::shape_line;
use crate::Shape;

/// What the theme draws on a cell, beside a number.
const MARKS: &str = "#.F-?oxX~%*+";
const SWITCHES: [&str; 2] = ["[dig]", "[flag]"];

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(SEARCH_LIMIT)
}

fn is_border(line: &str) -> bool {
    ["+-", "╭", "╰", "┌", "└"].iter().any(|corner| line.trim_start().starts_with(corner))
}

fn is_header(line: &str) -> bool {
    SWITCHES.iter().any(|switch| line.contains(switch))
}

pub(super) fn is_recognised(text: &str) -> bool {
    lines(text).any(|line| is_border(line) || is_header(line))
}

pub(super) fn to_rows(text: &str) -> Result<String, Fault> {
    let lines = Vec::from_iter(lines(text));
    if lines.iter().any(|line| line.contains(['│', '⚑', '╭'])) {
        let advice = "copy it in the theme `ascii`, or press F4 and then y";
        return Err(Fault::new(format!("a copy of this theme loses its colours; {advice}")));
    }
    if text.contains("Odds:") {
        return Err(Fault::new(
            "its odds could be taken for numbers; press y on the analysis board",
        ));
    }
    if lines.iter().any(|line| line.contains("==") || line.split(' ').any(|word| word == ":")) {
        return Err(Fault::new("the screen shows only a part of the board; press F4 and then y"));
    }
    let ruler = lines.iter().position(|line| is_border(line) && !line.trim()[1..].contains('+'));
    match ruler {
        Some(index @ 1..) => line_mode_rows(lines[index - 1], &lines[index + 1..]),
        _ => full_screen_rows(text, &lines),
    }
}

/// Each cell stands under the last digit of its column's number, and a zero is a space.
fn line_mode_rows(column_numbers: &str, lines: &[&str]) -> Result<String, Fault> {
    let width = column_numbers.split_whitespace().count();
    let step = width.to_string().len() + 1;
    let mut rows = String::new();
    for (_, cells) in lines.iter().map_while(|line| line.split_once('|')) {
        let mut row = vec![b'0'; width];
        for (place, mark) in cells.trim_end().bytes().enumerate().filter(|&(_, mark)| mark != b' ')
        {
            let cell = row.get_mut(place / step).filter(|_| place % step == step - 1);
            let cell = cell.ok_or_else(|| Fault::new("its cells are not under their columns"))?;
            *cell = if b"*@".contains(&mark) { b'H' } else { mark };
        }
        rows += &format!("{}\n", String::from_utf8_lossy(&row));
    }
    Ok(rows)
}

fn full_screen_rows(text: &str, lines: &[&str]) -> Result<String, Fault> {
    let top = lines.iter().position(|line| is_border(line));
    let header = lines.iter().position(|line| is_header(line));
    let mut rows: Vec<Vec<char>> = Vec::new();
    let mut has_ended = top.is_none();
    for line in &lines[top.or(header).map_or(0, |index| index + 1)..] {
        let inside = if top.is_some() { line.split('|').nth(1) } else { Some(*line) };
        let row = inside.map(cells).filter(|row| top.is_some() || row.len() > 1);
        let Some(row) = row else {
            has_ended = true;
            break;
        };
        rows.extend((!row.is_empty()).then_some(row));
    }
    if !has_ended {
        return Err(Fault::new("the copy ends before the bottom of the board"));
    }
    let is_named =
        |shape: &Shape| text.split([' ', ',', '\n', '\r']).any(|word| word == shape.name());
    let shape = Shape::ALL.into_iter().find(is_named).unwrap_or_default();
    // Around a torus stands a ring that repeats its far sides.
    let ring = usize::from(shape.joins_edges());
    let inner = |len: usize| len.saturating_sub(2 * ring);
    let mut plain = String::new();
    for row in rows.iter().skip(ring).take(inner(rows.len())) {
        plain.extend(row.iter().skip(ring).take(inner(row.len())));
        plain.push('\n');
    }
    let left =
        header.and_then(|index| lines[index].split_whitespace().nth(1)?.parse::<isize>().ok());
    let mines = left.and_then(|left| plain.matches('F').count().checked_add_signed(left));
    let size = format!("{}x{}", inner(rows.first().map_or(0, Vec::len)), inner(rows.len()));
    let heading = mines.map_or_else(String::new, |mines| format!("{size}x{mines}\n"));
    Ok(shape_line(shape) + &heading + &plain)
}

/// The cells at the start of a line. The figures beside a board begin with a word.
fn cells(line: &str) -> Vec<char> {
    let words = line.split([' ', '[', ']']).filter(|word| !word.is_empty());
    let cell = |word: &str| match word.parse().ok()? {
        '.' => Some('0'),
        mark @ ('0'..='8' | 'F' | '-') => Some(mark),
        mark => MARKS.contains(mark).then_some('H'),
    };
    words.map_while(cell).collect()
}
