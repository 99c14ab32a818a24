//! RAWVF: a replay as text, with a header, a grid and a line an event.

use super::caption::{Caption, PROGRAM, PROGRAM_VERSION};
use super::error::Fault;
use super::lines::{Line, Lines, SEARCH_LIMIT, first_lines, lines};
use super::mode::Mode;
use super::mouse_actions::{QuestionMarks, mouse_actions};
use super::name;
use super::name_encoding::NameEncoding;
use super::played_at::PlayedAt;
use super::ranking_level::RankingLevel;
use super::recording::{CELL_PIXELS, Pixel, Recording};
use super::replay::Replay;
use crate::game::counted;
use crate::{Button, Game, Layout, Mark, MouseEvent, Move, Size};

/// The header's options that change the rules.
const CHEATS: [&str; 6] =
    ["lives", "autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag"];

/// The codes of the mouse events. `mv` moves the pointer.
const MOUSE_CODES: [(&str, Option<MouseEvent>); 8] = [
    ("mv", None),
    ("lc", Some(MouseEvent::Press(Button::Left))),
    ("lr", Some(MouseEvent::Release(Button::Left))),
    ("rc", Some(MouseEvent::Press(Button::Right))),
    ("rr", Some(MouseEvent::Release(Button::Right))),
    ("mc", Some(MouseEvent::Press(Button::Middle))),
    ("mr", Some(MouseEvent::Release(Button::Middle))),
    ("sc", Some(MouseEvent::ShiftPress)),
];

/// The code of the event that switches question marks on or off.
const TOGGLE_MARKS: &str = "mt";

pub(super) fn is_recognised(text: &str) -> bool {
    let has_line = |key| first_lines(text).any(|line| has_key(line, key));
    text.contains(':') && has_line("board") && has_line("width")
}

fn has_key(line: Line, key: &str) -> bool {
    line.key_and_value().is_some_and(|(found, _)| found.eq_ignore_ascii_case(key))
}

#[derive(Default)]
struct Header {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_pixels: Option<usize>,
    mode: Option<Mode>,
    player: Option<String>,
    played_at: Option<PlayedAt>,
    remark: Option<String>,
    is_own_export: bool,
    question_marks: bool,
    chord_on_left: bool,
}

impl Header {
    fn read_line(&mut self, line: Line) -> Result<(), Fault> {
        let Some((key, as_written)) = line.key_and_value() else { return Ok(()) };
        let key = key.to_ascii_lowercase();
        let value = as_written.to_ascii_lowercase();
        let number_from = |least: u32| match value.parse::<u32>() {
            Ok(number) if number >= least => Ok(number as usize),
            _ => Err(line.fault(format!("{key} must be a number from {least}"))),
        };
        match key.as_str() {
            "width" => self.width = Some(number_from(1)?),
            "height" => self.height = Some(number_from(1)?),
            "mines" => self.mines = Some(number_from(0)?),
            "squaresize" => self.cell_pixels = Some(number_from(1)?),
            "mode" => self.mode = Some(Mode::from_name(&value)),
            "player" => self.player = name::from_text(as_written),
            "remark" => self.remark = Some(as_written.to_owned()),
            "program" => self.is_own_export = value == PROGRAM,
            "timestamp" => self.played_at = PlayedAt::parse(as_written),
            "marks" | "questionmarks" => self.question_marks = value == "on",
            "superclick" => self.chord_on_left = value == "on",
            "level" if value == "marathon" => return Err(line.fault("Marathon is another game")),
            cheat if CHEATS.contains(&cheat) && !["off", "0", ""].contains(&value.as_str()) => {
                return Err(line.fault(format!("{cheat} changes the rules")));
            }
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn read(bytes: &[u8], name_encoding: NameEncoding) -> Result<Replay, Fault> {
    // Converters copy the name in whatever encoding it has, and all else that is read is ASCII.
    let text = name_encoding.of(player_bytes(bytes).unwrap_or_default()).decode(bytes).0;
    let mut lines = lines(&text);
    let mut header = Header::default();
    let board_line = read_header(&mut lines, &mut header)?;
    let layout = read_grid(&mut lines, &header, board_line)?;
    let cell_pixels = header.cell_pixels.map_or(CELL_PIXELS, |pixels| pixels as i64);
    let mut recording = Recording::new(layout, cell_pixels);
    recording.is_own_export = header.is_own_export;
    read_events(lines, &header, &mut recording)?;
    Ok(Replay {
        mode: header.mode.unwrap_or(Mode::Classic),
        player: header.player,
        played_at: header.played_at,
        remark: header.remark.filter(|_| header.is_own_export),
        ..recording.finish()
    })
}

/// The value of the `Player` line, before it is decoded.
fn player_bytes(bytes: &[u8]) -> Option<&[u8]> {
    bytes.split(|byte| matches!(byte, b'\n' | b'\r')).find_map(|line| {
        let colon = line.iter().position(|&byte| byte == b':')?;
        let is_player = line[..colon].trim_ascii().eq_ignore_ascii_case(b"player");
        is_player.then(|| line[colon + 1..].trim_ascii())
    })
}

/// Fills in the header, and returns the `Board:` line that ends it.
fn read_header<'a>(lines: &mut Lines<'a>, header: &mut Header) -> Result<Line<'a>, Fault> {
    let mut last_number = 1;
    for line in lines.take(SEARCH_LIMIT) {
        if has_key(line, "board") {
            return Ok(line);
        }
        header.read_line(line)?;
        last_number = line.number;
    }
    Err(Fault::on_line(last_number, "no `Board:` follows the header"))
}

fn read_grid<'a>(
    lines: &mut Lines<'a>,
    header: &Header,
    board_line: Line<'a>,
) -> Result<Layout, Fault> {
    let Some((width, height)) = header.width.zip(header.height) else {
        return Err(board_line.fault("`Width` and `Height` must come first"));
    };
    let size = Size::new(width, height).map_err(|error| board_line.fault(error))?;
    let mut rows = Vec::new();
    let mut line = board_line;
    for _ in 0..height {
        line = lines.next().ok_or_else(|| line.fault("it ends inside the board"))?;
        let row = line.text.as_bytes();
        if row.len() != width || !row.iter().all(|symbol| matches!(symbol, b'*' | b'0'..=b'8')) {
            return Err(line.fault(format!("a row must be {width} of `*` and `0`")));
        }
        rows.push(row);
    }
    let layout = Layout::new(size, |cell| rows[cell.row()][cell.col()] == b'*')
        .map_err(|error| line.fault(error))?;
    if let Some(mines) = header.mines
        && mines != layout.mines()
    {
        let found = counted(layout.mines(), "mine");
        return Err(line.fault(format!("the board holds {found}, not the {mines} of the header")));
    }
    Ok(layout)
}

/// Plays the mouse events. The lines that tell what the board did are skipped.
fn read_events(lines: Lines, header: &Header, recording: &mut Recording) -> Result<(), Fault> {
    let mut question_marks = header.question_marks;
    recording.mouse.set_question_marks(question_marks);
    recording.mouse.set_chord_on_left(header.chord_on_left);
    let mut left_was_pressed = false;
    for line in lines {
        if !line.text.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            continue;
        }
        let mut words = line.text.split_whitespace();
        let seconds = words.next().unwrap_or("");
        let code = words.next().unwrap_or("");
        if code.len() < 2 {
            return Err(line.fault("this event is cut short"));
        }
        if code.eq_ignore_ascii_case(TOGGLE_MARKS) {
            question_marks = !question_marks;
            recording.mouse.set_question_marks(question_marks);
            continue;
        }
        let known = MOUSE_CODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code));
        let Some(&(_, event)) = known else { continue };
        let Some((time_ms, pixel)) = parse_milliseconds(seconds).zip(parse_pixel(line.text)) else {
            return Err(line.fault("a mouse event must look like `1.250 lc (40 24)`"));
        };
        match event {
            Some(MouseEvent::Press(Button::Left) | MouseEvent::ShiftPress) => {
                left_was_pressed = true
            }
            // Some recordings begin with the release that opens the first cell.
            Some(MouseEvent::Release(Button::Left)) if !left_was_pressed => {
                recording.play(time_ms, Some(MouseEvent::Press(Button::Left)), pixel);
                left_was_pressed = true;
            }
            _ => {}
        }
        recording.play(time_ms, event, pixel);
    }
    Ok(())
}

/// Reads decimal seconds, without the rounding of floats.
fn parse_milliseconds(seconds: &str) -> Option<i64> {
    let unsigned = seconds.strip_prefix('-').unwrap_or(seconds);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let whole: u32 = whole.parse().ok()?;
    // The fraction is cut or padded to three digits.
    let thousandths: u16 = format!("{fraction:0<3.3}").parse().ok()?;
    let milliseconds = i64::from(whole) * 1000 + i64::from(thousandths);
    Some(if seconds.starts_with('-') { -milliseconds } else { milliseconds })
}

/// The pixels in the first parentheses. Programs disagree on the column and row before them.
fn parse_pixel(line: &str) -> Option<Pixel> {
    let (_, after_opening) = line.split_once('(')?;
    let (inside, _) = after_opening.split_once(')')?;
    let mut numbers = inside.split_whitespace();
    Some(Pixel { x: numbers.next()?.parse().ok()?, y: numbers.next()?.parse().ok()? })
}

pub(super) fn write(layout: &Layout, game: &Game, caption: &Caption) -> Result<Vec<u8>, Fault> {
    // The reference parser stops at the event that switches question marks, so the header decides.
    let has_question_mark = game
        .steps()
        .iter()
        .any(|step| step.changed && matches!(step.action, Move::Mark(_, Mark::Question)));
    let question_marks = if has_question_mark { QuestionMarks::On } else { QuestionMarks::Off };
    let mut text = header_text(layout, game, caption.mode, question_marks);
    if caption.player.is_some() {
        text += &format!("Player: {}\n", caption.player_text());
    }
    if let Some(unix_ms) = caption.started_unix_ms {
        text += &format!("Timestamp: {unix_ms}\n");
    }
    if caption.remark.is_some() {
        text += &format!("Remark: {}\n", caption.remark_text());
    }
    text.push_str("Board:\n");
    for row in layout.grid().chunks(layout.size().width()) {
        text.extend(row.iter().map(|&value| if value == Layout::MINE { '*' } else { '0' }));
        text.push('\n');
    }
    text.push_str("Events:\n");
    for action in mouse_actions(layout, game, &caption.path, question_marks) {
        let codes: &[&str] = match action.button {
            None => &["mv"],
            Some(Button::Left) => &["lc", "lr"],
            Some(Button::Right) => &["rc", "rr"],
            Some(Button::Middle) => &["mc", "mr"],
        };
        for code in codes {
            text += &event_line(action.time_ms, code, action.pixel);
        }
    }
    Ok(text.into_bytes())
}

fn header_text(layout: &Layout, game: &Game, mode: Mode, question_marks: QuestionMarks) -> String {
    let width = layout.size().width();
    let height = layout.size().height();
    let mines = layout.mines();
    let level = match RankingLevel::of_size(layout.size()) {
        Some(level) if level.mines == mines => level.name,
        _ => "Custom",
    };
    format!(
        "RawVF_Version: Rev6.1\n\
         Program: {PROGRAM}\n\
         Version: {PROGRAM_VERSION}\n\
         Level: {level}\n\
         Width: {width}\n\
         Height: {height}\n\
         Mines: {mines}\n\
         Marks: {marks}\n\
         Time: {time}\n\
         Mode: {mode}\n",
        marks = if question_marks == QuestionMarks::On { "On" } else { "Off" },
        time = seconds_text(game.time_ms()),
        mode = mode.name(),
    )
}

fn event_line(time_ms: u64, code: &str, Pixel { x, y }: Pixel) -> String {
    let col = x / CELL_PIXELS + 1;
    let row = y / CELL_PIXELS + 1;
    format!("{} {code} {col} {row} ({x} {y})\n", seconds_text(time_ms))
}

fn seconds_text(time_ms: u64) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}
