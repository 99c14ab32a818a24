//! The options that choose among the games of the history.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::{Shape, Size};

use super::board::{parse_size, shape_parser};
use super::error::BadOption;
use crate::coach::{
    Archive, BoardFilter, GameFilter, PastGame, PlayerFilter, Records, parse_bbbv_range,
};
use crate::session::{Outcome, Preset};
use crate::system;
use crate::text::t;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// Only games of this level's size and mine count
    #[arg(long, ignore_case = true, conflicts_with = "size")]
    level: Option<Preset>,
    /// Only games of this size
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,
    /// Only games of this shape
    #[arg(long, ignore_case = true, value_parser = shape_parser())]
    shape: Option<Shape>,
    /// Only games from this local date on: YYYY-MM-DD, or today
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    since: Option<Date>,
    /// Only games up to and including this local date
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    until: Option<Date>,
    /// Only wins
    #[arg(long, conflicts_with = "lost")]
    won: bool,
    /// Only losses
    #[arg(long)]
    lost: bool,
    /// Only boards with a 3BV in this range, both ends included
    #[arg(long, value_name = "LOW-HIGH", value_parser = parse_bbbv, allow_hyphen_values = true)]
    bbbv: Option<RangeInclusive<u32>>,
    /// Only games in which no flag was placed
    #[arg(long)]
    no_flags: bool,
    /// Only games of players whose name contains this, in any letter case
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    if text.eq_ignore_ascii_case("today") {
        return Ok(system::now().today);
    }
    text.parse().or(Err("use a date that exists, as YYYY-MM-DD, or today"))
}

fn parse_bbbv(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    parse_bbbv_range(text).ok_or("use LOW-HIGH with the lower first, such as 150-160")
}

impl Filters {
    /// The games that the options let through, oldest first.
    pub fn select<'a>(&self, archive: &'a Archive) -> Result<Vec<&'a PastGame>> {
        let is_in_order = self.since.zip(self.until).is_none_or(|(since, until)| since <= until);
        ensure!(is_in_order, BadOption("--since is later than --until".into()));
        let of_level = self.level.map(BoardFilter::Level);
        let of_size = self.size.map(BoardFilter::Sides);
        let filter = GameFilter {
            board: of_level.or(of_size),
            shape: self.shape,
            since: self.since,
            until: self.until,
            outcome: self.won.then_some(Outcome::Won).or(self.lost.then_some(Outcome::Lost)),
            bbbv: self.bbbv.clone(),
            has_flags: self.no_flags.then_some(false),
            player: self.player.clone().map(PlayerFilter::NameContains),
        };
        Ok(filter.select(archive, &TimeZone::system()))
    }

    /// A selection by outcome has no win rate or streak.
    pub fn chooses_by_outcome(&self) -> bool {
        self.won || self.lost
    }

    /// The records of some selected games.
    pub fn records(&self, games: &[&PastGame]) -> Records {
        let mut records = Records::of(games.iter().copied());
        records.consistency.take_if(|_| self.chooses_by_outcome());
        records
    }

    /// What to say where no game is left: `usual`, unless the options are the cause.
    pub fn why_empty(&self, usual: String) -> String {
        match self.level {
            _ if *self == Self::default() => usual,
            Some(Preset::Beginner) => t!("history-no-match-on-9x9"),
            _ => t!("history-no-match"),
        }
    }
}
