//! Choosing among the games of the history, and putting them in order. The screens and the commands
//! have this one set of filters.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::{FirstClick, Rules, Shape, Size};

use super::archive::Archive;
use super::measures::Metric;
use super::past::{Owner, PastGame};
use super::players::spelling;
use crate::session::{Outcome, Preset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardFilter {
    /// One size, shape and mine count, under either first-click rule.
    Exactly(Rules),
    /// A level on any shape.
    Level(Preset),
    /// This width and height on any shape.
    Sides(Size),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerFilter {
    /// Games played here, and imported ones under a name that the user has claimed.
    You,
    PlayedHere,
    Other(Arc<str>),
    /// Imported games of the players with this text in some spelling of their name.
    NameContains(String),
}

/// `None` lets every game through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameFilter {
    pub board: Option<BoardFilter>,
    pub shape: Option<Shape>,
    /// The first and the last local date.
    pub since: Option<Date>,
    pub until: Option<Date>,
    pub outcome: Option<Outcome>,
    pub bbbv: Option<RangeInclusive<u32>>,
    pub has_flags: Option<bool>,
    pub player: Option<PlayerFilter>,
}

impl BoardFilter {
    pub fn of(rules: Rules) -> Self {
        Self::Exactly(rules.with_first_click(FirstClick::default()))
    }

    fn admits(self, rules: Rules) -> bool {
        let size = rules.size();
        match self {
            Self::Exactly(_) => self == Self::of(rules),
            Self::Level(level) => {
                level.rules_on(size.shape()) == rules.with_first_click(FirstClick::default())
            }
            Self::Sides(sides) => (sides.width(), sides.height()) == (size.width(), size.height()),
        }
    }
}

impl GameFilter {
    /// The games that the filter lets through, oldest first. Its dates are those of `zone`.
    pub fn select<'a>(&self, archive: &'a Archive, zone: &TimeZone) -> Vec<&'a PastGame> {
        let start_of = |date: Date| zone.to_timestamp(date.into()).ok();
        let from = self.since.and_then(start_of).unwrap_or(Timestamp::MIN);
        let to =
            self.until.and_then(|last| start_of(last.tomorrow().ok()?)).unwrap_or(Timestamp::MAX);
        let mut names = HashSet::new();
        if let Some(PlayerFilter::NameContains(text)) = &self.player {
            for player in archive.players().iter().filter(|player| player.matches(text)) {
                names.extend(player.spellings.iter().map(String::as_str));
            }
        }
        let is_admitted = |game: &&PastGame| {
            (from..to).contains(&game.entry.started)
                && self.admits(game)
                && self.admits_player(game, &names)
        };
        archive.oldest_first().filter(is_admitted).collect()
    }

    fn admits(&self, game: &PastGame) -> bool {
        let has_flags = game.tally.map(|tally| tally.flags_placed > 0);
        self.board.is_none_or(|board| board.admits(game.entry.kind.rules))
            && self.shape.is_none_or(|shape| shape == game.entry.kind.shape())
            && self.outcome.is_none_or(|outcome| outcome == game.entry.outcome)
            && self
                .bbbv
                .as_ref()
                .is_none_or(|range| game.bbbv.is_some_and(|bbbv| range.contains(&bbbv)))
            && (self.has_flags.is_none() || self.has_flags == has_flags)
    }

    fn admits_player(&self, game: &PastGame, names: &HashSet<&str>) -> bool {
        match &self.player {
            None => true,
            Some(PlayerFilter::You) => game.owner == Owner::You,
            Some(PlayerFilter::PlayedHere) => !game.entry.is_imported(),
            Some(PlayerFilter::Other(name)) => game.owner.name() == Some(name),
            Some(PlayerFilter::NameContains(_)) => {
                game.entry.is_imported() && names.contains(spelling(game.entry.player.as_deref()))
            }
        }
    }
}

/// A range of 3BV as `LOW-HIGH`, with either end left open, or as one value.
pub fn parse_bbbv_range(text: &str) -> Option<RangeInclusive<u32>> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    let end = |text: &str, open: u32| match text.trim() {
        "" => Some(open),
        digits => digits.parse().ok(),
    };
    let range = end(low, 0)?..=end(high, u32::MAX)?;
    (!range.is_empty() && text.contains(|c: char| c.is_ascii_digit())).then_some(range)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameOrder {
    Oldest,
    Newest,
    /// The wins that measure best come first, and games that were not won come last.
    Best(Metric),
    /// The least 3BV comes first.
    Bbbv,
}

impl GameOrder {
    /// The games must come oldest first.
    pub fn sort(self, games: &mut [&PastGame]) {
        match self {
            Self::Oldest => {}
            Self::Newest => games.reverse(),
            Self::Bbbv => games.sort_by_cached_key(|game| (game.bbbv.is_none(), game.bbbv)),
            Self::Best(metric) => games.sort_by_cached_key(|game| {
                Reverse(metric.merit(game).map(|merit| (merit * 1e9) as i64))
            }),
        }
    }
}
