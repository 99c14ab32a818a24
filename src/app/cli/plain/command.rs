//! Reading the lines of line mode.

use std::io::{self, BufRead, Read};

use minesweeper::solver::Technique;
use minesweeper::{Cell, Size};

use crate::proof::Claim;
use crate::riddles::campaign;
use crate::settings::narrow;
use crate::text::{printable, riddles, t};
use crate::trainer::course;

const MAX_BYTES: usize = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Open(Cell),
    Flag(Cell),
    Chord(Cell),
    Undo,
    Hint,
    /// Of a cell, or else of the last move.
    Why(Option<Cell>),
    /// Of a cell, or else of the safest few.
    Odds(Option<Cell>),
    Lessons,
    /// By its index in the course, or else the first that is not finished.
    Lesson(Option<usize>),
    Puzzle(Option<Technique>),
    DailyPuzzle,
    Riddles,
    Riddle(RiddleWish),
    /// Reads out the clues of a riddle.
    Clues,
    Pencil(Cell, Claim),
    /// From a lesson, a puzzle or a riddle to the game.
    Back,
    Restart,
    Retry,
    ShowMines,
    Look(Cell),
    Row(usize),
    Next,
    Status,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RiddleWish {
    Next,
    /// By its index in the campaign.
    Campaign(usize),
    Daily,
    Endless,
}

/// What follows the word `riddle`.
fn riddle_wish(words: &str) -> Option<RiddleWish> {
    Some(match words {
        "" => RiddleWish::Next,
        "daily" => RiddleWish::Daily,
        "endless" => RiddleWish::Endless,
        place => {
            let place = Vec::from_iter(place.split_whitespace()).join("-");
            let mut indices = 0..campaign().riddles.len();
            RiddleWish::Campaign(indices.find(|&index| riddles::campaign_place(index) == place)?)
        }
    })
}

/// Reads lines of bounded length.
pub struct Lines<R> {
    pub input: R,
    is_inside_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, is_inside_long_line: false }
    }

    /// The next line, or the message that refuses it; `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Result<String, String>>> {
        if std::mem::take(&mut self.is_inside_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let len = self.input.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        self.is_inside_long_line = len > MAX_BYTES && !line.ends_with(b"\n");
        Ok(match len {
            0 => None,
            _ if self.is_inside_long_line => Some(Err(t!("line-too-long"))),
            _ => Some(Ok(encoding_rs::UTF_8.decode(&line).0.into_owned())),
        })
    }
}

/// The command on a line, or the message that says what is wrong with it. While the game
/// `is_asking` whether to play again, yes and no are commands too.
pub fn parse(line: &str, size: Size, is_asking: bool) -> Result<Command, String> {
    let line: String = line.chars().map(narrow).collect::<String>().to_lowercase();
    let line = line.trim();
    let (verb, rest) =
        line.split_at(line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()));
    if verb == "puzzle" {
        return match rest.trim() {
            "" => Ok(Command::Puzzle(None)),
            "daily" => Ok(Command::DailyPuzzle),
            name => {
                let all = Vec::from_iter(Technique::ALL.iter().map(|technique| technique.name()))
                    .join(", ");
                let technique = Technique::from_name(&name.replace(' ', "-"));
                Ok(Command::Puzzle(Some(technique.ok_or_else(|| t!("line-no-technique", all))?)))
            }
        };
    }
    if verb == "riddle" {
        return riddle_wish(rest.trim()).map(Command::Riddle).ok_or_else(|| t!("line-no-riddle"));
    }
    let (verb, rest) = match (verb, rest.trim_start().split_at_checked(4)) {
        ("pencil", Some(("mine", rest))) => ("pencil mine", rest),
        ("pencil", Some(("safe", rest))) => ("pencil safe", rest),
        _ => (verb, rest),
    };
    let words = rest.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let unknown = || {
        let line = printable(line.chars().take(40).collect::<String>());
        if is_asking { t!("line-unknown-answer", line) } else { t!("line-unknown", line) }
    };
    let numbers: Vec<i128> =
        words.map(str::parse).collect::<Result<_, _>>().map_err(|_| unknown())?;
    let index = |number: i128, len: usize| {
        let index = usize::try_from(number)
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|&index| index < len);
        index.ok_or_else(|| t!("line-off-board", rows = size.height(), cols = size.width()))
    };
    let cell = |row, col| {
        Ok::<_, String>(Cell::new(index(row, size.height())?, index(col, size.width())?))
    };
    Ok(match (verb, numbers.as_slice()) {
        ("y" | "yes" | "是", []) | ("", [1]) if is_asking => Command::Restart,
        ("n" | "no" | "否", []) | ("", [0]) if is_asking => Command::Quit,
        ("" | "o" | "open", &[row, col]) => Command::Open(cell(row, col)?),
        ("f" | "flag", &[row, col]) => Command::Flag(cell(row, col)?),
        ("c" | "chord", &[row, col]) => Command::Chord(cell(row, col)?),
        ("l" | "look", &[row, col]) => Command::Look(cell(row, col)?),
        ("row", &[row]) => Command::Row(index(row, size.height())?),
        ("u" | "undo", []) => Command::Undo,
        ("t" | "hint", []) => Command::Hint,
        ("why", []) => Command::Why(None),
        ("why", &[row, col]) => Command::Why(Some(cell(row, col)?)),
        ("odds", []) => Command::Odds(None),
        ("odds", &[row, col]) => Command::Odds(Some(cell(row, col)?)),
        ("lessons", []) => Command::Lessons,
        ("lesson", []) => Command::Lesson(None),
        ("lesson", &[number]) => {
            let count = course().len();
            Command::Lesson(Some(index(number, count).map_err(|_| t!("line-no-lesson", count))?))
        }
        ("riddles", []) => Command::Riddles,
        ("clues", []) => Command::Clues,
        ("pencil mine", &[row, col]) => Command::Pencil(cell(row, col)?, Claim::Mine),
        ("pencil safe", &[row, col]) => Command::Pencil(cell(row, col)?, Claim::Safe),
        ("back", []) => Command::Back,
        ("r" | "restart", []) => Command::Restart,
        ("retry", []) => Command::Retry,
        ("mines", []) => Command::ShowMines,
        ("next", []) => Command::Next,
        ("s" | "status", []) => Command::Status,
        ("?" | "h" | "help", []) => Command::Help,
        ("q" | "quit" | "exit", []) => Command::Quit,
        ("", []) => return Err(t!("line-empty")),
        _ => return Err(unknown()),
    })
}
