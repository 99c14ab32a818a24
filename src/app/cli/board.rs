//! From the board options to a [`Setup`].

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use minesweeper::generate::{Guesses, Logic};
use minesweeper::{Cell, Error, Level, Rules, Shape, Size};

use super::error::BadOption;
use super::source;
use crate::session::{
    BoardKind, Dealing, GameRequest, Preference, Preset, Setup, TooLargeFor, first_click_named,
};
use crate::settings::Settings;
use crate::system;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Board options")]
pub struct BoardOptions {
    /// 9x9 or 8x8 with 10 mines, 16x16 with 40, 30x16 with 99, or 30x20 with 130 and evil logic
    #[arg(long, ignore_case = true, conflicts_with = "size")]
    level: Option<Preset>,
    /// A custom size, up to 4096x4096
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,
    /// Which cells touch; each shape has its own mine counts for the levels [default: square]
    #[arg(long, ignore_case = true, value_parser = shape_parser())]
    shape: Option<Shape>,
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
    /// Deal no-guess boards that take exactly this logic
    #[arg(long, ignore_case = true, conflicts_with = "classic", value_parser = Logic::ALL.map(Logic::name))]
    logic: Option<String>,
    /// fair makes a forced guess safe; strict also makes any other a mine [default: luck]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = Guesses::ALL.map(Guesses::name))]
    guesses: Option<String>,
    /// The no-guess board of a day, today unless given as YYYY-MM-DD
    #[arg(long, value_name = "DATE", conflicts_with_all = ["size", "mines", "seed", "first_click", "classic", "logic", "guesses"])]
    daily: Option<Option<Date>>,
    /// Play this board: a file, -, a game ID, a PTTACG link, or a number in the history
    #[arg(long, value_name = "SOURCE")]
    #[arg(conflicts_with_all = ["level", "size", "shape", "mines", "seed", "first_click", "no_guess", "daily", "logic", "guesses"])]
    pub board: Option<PathBuf>,
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub fn parse_size(text: &str) -> Result<Size, String> {
    let (width, height) =
        pair(text, &['x', 'X', '×']).ok_or("use WIDTHxHEIGHT, from 1x1 to 4096x4096")?;
    Size::new(width, height).map_err(|error| error.to_string())
}

pub fn shape_parser() -> impl TypedValueParser<Value = Shape> {
    PossibleValuesParser::new(Shape::ALL.map(Shape::name))
        .map(|name| Shape::from_name(&name).unwrap_or_default())
}

pub fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let cell = pair(text, &[','])
        .and_then(|(row, col)| Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?)));
    cell.ok_or("use ROW,COL, counted from 1")
}

/// A level's own count, or about the density of Intermediate.
fn usual_mines(size: Size) -> usize {
    let level = Level::ALL
        .map(|level| level.rules_on(size.shape()))
        .into_iter()
        .find(|rules| rules.size() == size);
    level.map_or((size.area() * 5 + 16) / 32, Rules::mines)
}

impl BoardOptions {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Fails if the options contradict each other. It reads no source.
    pub fn check(&self) -> Result<()> {
        if self.board.is_none() {
            self.setup_over(Level::Beginner.rules(), Preference::default())?;
        }
        Ok(())
    }

    /// The setup from the options alone, for a command that stores no game.
    pub fn setup_to_show(&self) -> Result<Setup> {
        let setup = self.setup_over(Level::Beginner.rules(), Preference::default())?;
        if setup.origin().daily_date().is_some() {
            source::tell_if_aided(&source::history().show_daily(&setup)?);
        }
        Ok(setup)
    }

    /// The setup of a room's first match, or of a club's first day. Such boards are no-guess, and
    /// nobody has seen them.
    #[cfg(feature = "host")]
    pub fn setup_to_share(&self, usual: Level, longest_side: usize) -> Result<Setup> {
        if self.classic || self.daily.is_some() || self.board.is_some() || self.guesses.is_some() {
            let advice = "a room or a club deals fresh no-guess boards, so it takes no --classic, --daily, --board or --guesses";
            return Err(BadOption(advice.into()).into());
        }
        let no_guess = Preference { dealing: Some(Dealing::NoGuess), ..Preference::default() };
        let setup = self.setup_over(usual.rules(), no_guess)?;
        let size = setup.kind.rules.size();
        if !size.is_analysable() || size.width().max(size.height()) > longest_side {
            let side = longest_side.min(256);
            return Err(BadOption(format!("--size: these boards go up to {side}x{side}")).into());
        }
        // A board that cannot be dealt is better told now than when friends are waiting.
        setup.deal(size.centre(), system::seed(), &crate::cancel::Cancel::default())?;
        Ok(setup)
    }

    /// What a player asks for. What the options leave open comes from the config, and then from
    /// the board played last. A seed must give the same board to everybody, so it takes neither.
    pub fn request(&self, settings: &Settings, last: Option<BoardKind>) -> Result<GameRequest> {
        if self.seed.is_some() {
            return Ok(GameRequest::Exactly(
                self.setup_over(Level::Beginner.rules(), Preference::default())?,
            ));
        }
        if self.is_empty() {
            return Ok(settings.usual_request(last));
        }
        let last = last.unwrap_or_default();
        let keeps_evil = last.is_evil_level() && self.level.is_none() && self.size.is_none();
        let own =
            if keeps_evil { Preference::of_preset(Preset::Evil) } else { Preference::default() };
        Ok(GameRequest::Exactly(self.setup_over(last.rules, own.or(settings.preference()))?))
    }

    fn preference(&self) -> Preference {
        let logic = self.logic.as_deref().and_then(Logic::from_name);
        let has_dealing = self.no_guess || self.classic || logic.is_some();
        Preference {
            shape: self.shape,
            first_click: self.first_click.as_deref().map(first_click_named),
            dealing: has_dealing.then(|| Dealing::new(self.no_guess, logic)),
            guesses: self.guesses.as_deref().and_then(Guesses::from_name),
        }
    }

    fn setup_over(&self, usual_rules: Rules, usual: Preference) -> Result<Setup> {
        if let Some(source) = &self.board {
            return Ok(Setup::given(source::read(source)?.layout()?.clone()));
        }
        let level = self.level;
        let shape = self.shape.or(usual.shape);
        if let Some(date) = self.daily {
            let level = level.unwrap_or(Preset::Intermediate);
            if !Preset::DAILY.contains(&level) {
                let advice = "choose beginner, intermediate, expert or evil";
                return Err(BadOption(format!("--daily: that level has none; {advice}")).into());
            }
            let today = system::now().today;
            let shape = shape.unwrap_or_default();
            return Ok(Setup::daily(level, shape, date.unwrap_or(today), today)?);
        }
        let base = BoardKind::classic(level.map_or(usual_rules, Preset::rules));
        let base = Preference { shape, ..Preference::default() }.applied_to(base).rules;
        let sides = self.size.unwrap_or(base.size());
        // A shape that only the config asks for gives way on a board that cannot have it.
        let size = match shape.map(|shape| sides.with_shape(shape)) {
            Some(Err(error)) if self.shape.is_some() => {
                return Err(BadOption(format!("--shape: {error}")).into());
            }
            Some(Ok(shaped)) => shaped,
            _ => sides,
        };
        let mines = self.mines.or(self.size.map(|_| usual_mines(size))).unwrap_or(base.mines());
        let rules = Rules::new(size, mines)
            .map_err(|error| BadOption(format!("--mines {mines}: {error}")))?;
        let chosen = self.preference().or(level.map(Preference::of_preset).unwrap_or_default());
        chosen.check(rules).map_err(|choice| {
            BadOption(match choice {
                TooLargeFor::NoGuess => format!("--size {size}: {}", Error::TooLargeForNoGuess),
                TooLargeFor::Guesses => {
                    format!("--size {size}: fair and strict guesses go up to 256x256")
                }
            })
        })?;
        Ok(Setup::fresh(chosen.or(usual).applied_to(BoardKind::classic(rules)), self.seed))
    }
}
