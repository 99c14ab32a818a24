//! From the board options to a [`Setup`].

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use jiff::civil::Date;
use minesweeper::{Cell, Level, Rules, Size};

use super::{BadOption, source};
use crate::play::Setup;
use crate::settings::{Settings, first_click_named};
use crate::store::{Board, today};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Board options")]
pub struct BoardOptions {
    /// 9x9 with 10 mines, 16x16 with 40, or 30x16 with 99
    #[arg(long, ignore_case = true, conflicts_with = "size")]
    level: Option<LevelName>,
    /// A custom size, up to 4096x4096
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,
    /// The number of mines [default: to suit the size]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<usize>,
    /// Deal from this seed; each further board takes the next
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Whether the first cell is a zero, or merely safe [default: opening]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = ["opening", "safe"])]
    first_click: Option<String>,
    /// Deal boards that logic alone clears
    #[arg(long, conflicts_with = "classic")]
    no_guess: bool,
    /// Deal random boards, which may need a guess (the default)
    #[arg(long)]
    classic: bool,
    /// The no-guess board of a day (UTC), today unless given as YYYY-MM-DD
    #[arg(long, value_name = "DATE", conflicts_with_all = ["size", "mines", "seed", "first_click", "classic"])]
    daily: Option<Option<Date>>,
    /// Play this board: a file, -, a game ID, a PTTACG link, or a number in the history
    #[arg(long, value_name = "SOURCE")]
    #[arg(conflicts_with_all = ["level", "size", "mines", "seed", "first_click", "no_guess", "daily"])]
    pub board: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum LevelName {
    Beginner,
    Intermediate,
    Expert,
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

fn parse_size(text: &str) -> Result<Size, String> {
    let (width, height) =
        pair(text, &['x', 'X', '×']).ok_or("use WIDTHxHEIGHT, from 1x1 to 4096x4096")?;
    Size::new(width, height).map_err(|error| error.to_string())
}

pub fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let cell = pair(text, &[','])
        .and_then(|(row, col)| Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?)));
    cell.ok_or("use ROW,COL, counted from 1")
}

/// A level's own count, or about the density of Intermediate.
fn usual_mines(size: Size) -> usize {
    let level = Level::ALL.map(Level::rules).into_iter().find(|rules| rules.size() == size);
    level.map_or((size.area() * 5 + 16) / 32, Rules::mines)
}

impl BoardOptions {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The setup from the options alone.
    pub fn setup(&self) -> Result<Setup> {
        self.over(Board { rules: Level::Beginner.rules(), no_guess: false })
    }

    /// The setup for a player: what the options leave open comes from the config, and then from
    /// the board played last. A seed must give the same board to everybody, so it takes neither.
    pub fn setup_for(&self, settings: &Settings, last: Option<Board>) -> Result<Setup> {
        if self.seed.is_some() {
            return self.setup();
        }
        let rules = last.map_or(Level::Beginner.rules(), |last| last.rules);
        let last = last.filter(|_| self.is_empty());
        let first_click =
            settings.first_click.or(last.map(|last| last.rules.first_click())).unwrap_or_default();
        let no_guess = settings.no_guess.or(last.map(|last| last.no_guess)) == Some(true);
        self.over(Board { rules: rules.with_first_click(first_click), no_guess })
    }

    fn level(&self) -> Option<Level> {
        self.level.map(|name| Level::ALL[name as usize])
    }

    fn over(&self, usual: Board) -> Result<Setup> {
        if let Some(source) = &self.board {
            return Ok(Setup::given(source::layout(source)?));
        }
        if let Some(date) = self.daily {
            return Ok(Setup::daily(
                self.level().unwrap_or(Level::Intermediate),
                date.unwrap_or_else(today),
            )?);
        }
        let base = self.level().map_or(usual.rules, Level::rules);
        let size = self.size.unwrap_or(base.size());
        let mines = self.mines.or(self.size.map(usual_mines)).unwrap_or(base.mines());
        let rules = Rules::new(size, mines)
            .map_err(|error| BadOption(format!("--mines {mines}: {error}")))?;
        let first_click = self
            .first_click
            .as_ref()
            .map_or(usual.rules.first_click(), |name| first_click_named(&name.to_lowercase()));
        let rules = rules.with_first_click(first_click);
        let board = if self.no_guess {
            Board::new(rules, true)
        } else {
            Ok(Board::preferring(rules, usual.no_guess && !self.classic))
        };
        Ok(Setup::fresh(
            board.map_err(|error| BadOption(format!("--size {size}: {error}")))?,
            self.seed,
        ))
    }
}
