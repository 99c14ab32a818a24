//! The answer to a line, and printing it.

use std::io::{self, Write};

use minesweeper::{Cell, Layout, State};
use serde::Serialize;

use crate::cli::json::{self, Place};
use crate::cli::table;
use crate::session::Round;
use crate::text::speech::{Audible, Heard};
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Grid,
    Json,
    Speech,
}

#[derive(Default)]
pub struct Answer {
    pub shows_board: bool,
    pub sentences: Vec<String>,
    pub hint: Option<HintedMove>,
}

impl Answer {
    pub fn saying(sentence: String) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }

    pub fn with_board(sentences: Vec<String>) -> Self {
        Self { shows_board: true, sentences, hint: None }
    }
}

#[derive(Serialize)]
pub struct HintedMove {
    pub cell: Place,
    pub action: &'static str,
    pub risk: f64,
    pub technique: Option<&'static str>,
    pub depth: Option<&'static str>,
}

#[derive(Serialize)]
struct BoardState {
    state: &'static str,
    mines_left: isize,
    rows: Vec<String>,
    start: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<HintedMove>,
}

#[derive(Serialize)]
struct Refusal {
    error: String,
}

/// The characters in which the grid and the JSON differ.
struct Marks {
    covered: char,
    zero: char,
    mine: char,
}

const GRID_MARKS: Marks = Marks { covered: '*', zero: ' ', mine: '@' };
const JSON_MARKS: Marks = Marks { covered: 'H', zero: '0', mine: '*' };

impl Marks {
    /// A lost game shows every mine as one, flagged or not.
    fn in_round(&self, round: &Round, cell: Cell) -> char {
        if round.shows_mine_at(cell) { self.mine } else { self.at(round, cell) }
    }

    fn at(&self, board: &dyn Audible, cell: Cell) -> char {
        match board.heard(cell) {
            Heard::Mine => self.mine,
            Heard::Flag => 'F',
            Heard::Question => '?',
            Heard::Covered => self.covered,
            Heard::Ticked => '+',
            Heard::Hidden => '-',
            Heard::Number(0) => self.zero,
            Heard::Number(number) => char::from(b'0' + number),
        }
    }
}

/// A board as the lines of a grid.
pub fn grid(board: &dyn Audible) -> String {
    let mut bytes = Vec::new();
    table::print_grid(&mut bytes, board.size(), 1, |cell| GRID_MARKS.at(board, cell).into()).ok();
    String::from_utf8_lossy(&bytes).trim_end().to_owned()
}

/// Prints an answer, or the message that refuses a line.
pub fn print(
    out: &mut impl Write,
    round: &Round,
    voice: Voice,
    answer: Result<Answer, String>,
) -> io::Result<()> {
    let game = round.game();
    let answer = match (voice, answer) {
        (Voice::Json, Ok(answer)) => return json::print(out, &report(round, answer)),
        (Voice::Json, Err(error)) => return json::print(out, &Refusal { error }),
        (_, answer) => answer.unwrap_or_else(Answer::saying),
    };
    if voice == Voice::Grid && answer.shows_board {
        writeln!(out)?;
        table::print_grid(out, game.size(), 1, |cell| GRID_MARKS.in_round(round, cell).into())?;
        writeln!(out, "{}", t!("line-mines-left", count = game.mines_left()))?;
    }
    for sentence in answer.sentences {
        writeln!(out, "{sentence}")?;
    }
    Ok(())
}

fn report(round: &Round, answer: Answer) -> BoardState {
    let game = round.game();
    let start = round.setup().fixed_layout().and_then(Layout::start).or(game.start());
    BoardState {
        state: match game.state() {
            State::Ready => "ready",
            State::Playing => "playing",
            State::Won => "won",
            State::Lost => "lost",
        },
        mines_left: game.mines_left(),
        rows: json::rows(game.size(), |cell| JSON_MARKS.in_round(round, cell)),
        start: start.map(json::place),
        message: (!answer.sentences.is_empty()).then(|| answer.sentences.join(" ")),
        hint: answer.hint,
    }
}
