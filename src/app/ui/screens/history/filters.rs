//! The controls above the history, which choose its games and their order.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::Rules;

use crate::coach::{
    Archive, BoardFilter, GameFilter, GameOrder, Metric, PlayerFilter, parse_bbbv_range,
};
use crate::session::Outcome;
use crate::text::{describe, printable, t};
use crate::ui::widgets::list;

const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Won), Some(Outcome::Lost), Some(Outcome::Unfinished)];
const ORDERS: [GameOrder; 6] = [
    GameOrder::Newest,
    GameOrder::Best(Metric::Time),
    GameOrder::Best(Metric::Speed),
    GameOrder::Best(Metric::Efficiency),
    GameOrder::Bbbv,
    GameOrder::Oldest,
];
/// The width of the ranges of 3BV that left and right go through.
const BBBV_STEP: u32 = 10;
/// As long as a whole date.
const MOST_TYPED: usize = 10;

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
pub enum Control {
    Board,
    Outcome,
    Player,
    Dates,
    Bbbv,
    Flags,
    Order,
}

impl Control {
    pub fn takes_digits(self) -> bool {
        matches!(self, Self::Dates | Self::Bbbv)
    }
}

/// The first and the last date, or `None` for all.
type Dates = Option<(Date, Date)>;

pub struct Controls {
    pub filter: GameFilter,
    pub order: GameOrder,
    pub focus: Control,
    /// What has been typed into the control that has the focus.
    typed: String,
}

/// A year, a month or a day.
fn parse_dates(text: &str) -> Dates {
    match text.len() {
        4 => format!("{text}-01-01").parse().ok().map(|first: Date| (first, first.last_of_year())),
        7 => format!("{text}-01").parse().ok().map(|first: Date| (first, first.last_of_month())),
        10 => text.parse().ok().map(|day| (day, day)),
        _ => None,
    }
}

impl Controls {
    pub fn new(filter: GameFilter, order: GameOrder) -> Self {
        Self { filter, order, focus: Control::Board, typed: String::new() }
    }

    pub fn set_focus(&mut self, control: Control) {
        self.focus = control;
        self.typed.clear();
    }

    fn dates(&self) -> Dates {
        self.filter.since.zip(self.filter.until)
    }

    fn set_dates(&mut self, dates: Dates) {
        (self.filter.since, self.filter.until) = dates.unzip();
    }

    /// Takes a digit or a dash, or with `None` a backspace. What is typed counts once it is whole.
    pub fn type_in(&mut self, typed: Option<char>) {
        match typed {
            Some(typed) if self.typed.len() < MOST_TYPED => self.typed.push(typed),
            Some(_) => {}
            None => drop(self.typed.pop()),
        }
        if self.focus == Control::Bbbv {
            self.filter.bbbv = parse_bbbv_range(&self.typed);
        } else if self.typed.is_empty() || parse_dates(&self.typed).is_some() {
            self.set_dates(parse_dates(&self.typed));
        }
    }

    /// Changes the control that has the focus to its value before or after the present one.
    pub fn adjust(&mut self, by: isize, archive: &Archive, today: Date, zone: &TimeZone) {
        self.typed.clear();
        let filter = &mut self.filter;
        match self.focus {
            Control::Board => filter.board = list::next(filter.board, by, &boards(archive)),
            Control::Outcome => filter.outcome = list::next(filter.outcome, by, &OUTCOMES),
            Control::Player => {
                filter.player = list::next(filter.player.take(), by, &players(archive))
            }
            Control::Dates => {
                self.set_dates(list::next(self.dates(), by, &periods(archive, today, zone)))
            }
            Control::Bbbv => {
                let present = filter.bbbv.take();
                filter.bbbv = list::next(present, by, &bbbv_ranges(archive, filter, zone));
            }
            Control::Flags => {
                filter.has_flags =
                    list::next(filter.has_flags, by, &[None, Some(false), Some(true)]);
            }
            Control::Order => self.order = list::next(self.order, by, &ORDERS),
        }
    }

    pub fn label(&self, control: Control, today: Date) -> String {
        let filter = &self.filter;
        match control {
            _ if control == self.focus && !self.typed.is_empty() => format!("{}_", self.typed),
            Control::Board => match filter.board {
                None => t!("filter-all-boards"),
                Some(BoardFilter::Exactly(rules)) => describe::boards(rules),
                Some(BoardFilter::Level(level)) => describe::level(level),
                Some(BoardFilter::Sides(size)) => size.to_string(),
            },
            Control::Outcome => {
                filter.outcome.map_or_else(|| t!("filter-all-results"), describe::outcome)
            }
            Control::Player => match &filter.player {
                None => t!("filter-all-players"),
                Some(PlayerFilter::You) => t!("filter-yours"),
                Some(PlayerFilter::PlayedHere) => t!("source-here"),
                Some(PlayerFilter::Other(name)) => printable(name),
                Some(PlayerFilter::NameContains(text)) => printable(text),
            },
            Control::Dates => dates_label(self.dates(), today),
            Control::Bbbv => match filter.bbbv.clone().map(RangeInclusive::into_inner) {
                None => t!("filter-any-bbbv"),
                Some((low, u32::MAX)) => t!("progress-bbbv", bbbv = format!("{low}+")),
                Some((low, high)) => t!("progress-bbbv", bbbv = format!("{low}-{high}")),
            },
            Control::Flags => match filter.has_flags {
                None => t!("filter-any-flags"),
                Some(false) => t!("filter-no-flags"),
                Some(true) => t!("filter-with-flags"),
            },
            Control::Order => match self.order {
                GameOrder::Newest => t!("sort-newest"),
                GameOrder::Oldest => t!("sort-oldest"),
                GameOrder::Best(Metric::Time) => t!("sort-fastest"),
                GameOrder::Best(Metric::Speed) => t!("sort-speed"),
                GameOrder::Best(Metric::Efficiency) => t!("sort-efficiency"),
                GameOrder::Bbbv => t!("sort-bbbv"),
            },
        }
    }
}

fn dates_label(dates: Dates, today: Date) -> String {
    match dates {
        None => t!("filter-any-date"),
        Some((first, last)) if first == last && last == today => t!("filter-today"),
        Some((first, last)) if first == last => first.to_string(),
        Some((first, last)) if (first, last) == (first.first_of_month(), first.last_of_month()) => {
            first.strftime("%Y-%m").to_string()
        }
        Some((first, last)) if (first, last) == (first.first_of_year(), first.last_of_year()) => {
            first.year().to_string()
        }
        Some((first, _)) => t!("filter-since", date = first.to_string()),
    }
}

fn with_none_first<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some)).collect()
}

fn boards(archive: &Archive) -> Vec<Option<BoardFilter>> {
    let all: HashSet<Rules> =
        archive.by_number().iter().map(|game| game.entry.kind.rules).collect();
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|rules| {
        let size = rules.size();
        (!size.shape().is_classic(), size.shape().name(), size.area(), rules.mines(), size.width())
    });
    let mut boards = Vec::from_iter(all.into_iter().map(BoardFilter::of));
    boards.dedup();
    with_none_first(boards)
}

fn players(archive: &Archive) -> Vec<Option<PlayerFilter>> {
    let others = archive.players().iter().filter(|player| !player.is_claimed);
    let others = others.map(|player| PlayerFilter::Other(Arc::clone(&player.name)));
    with_none_first([PlayerFilter::You, PlayerFilter::PlayedHere].into_iter().chain(others))
}

/// Today, the last week, and each month that has a game, newest first.
fn periods(archive: &Archive, today: Date, zone: &TimeZone) -> Vec<Dates> {
    let mut months = BTreeSet::new();
    for game in archive.by_number() {
        months.insert(zone.to_datetime(game.entry.started).date().first_of_month());
    }
    let months = months.into_iter().rev().map(|first| (first, first.last_of_month()));
    let week = (today.saturating_sub(6.days()), today);
    with_none_first([(today, today), week].into_iter().chain(months))
}

/// The ranges that have a game which the other filters let through.
fn bbbv_ranges(
    archive: &Archive,
    others: &GameFilter,
    zone: &TimeZone,
) -> Vec<Option<RangeInclusive<u32>>> {
    let games = others.select(archive, zone);
    let lows: BTreeSet<u32> =
        games.iter().filter_map(|game| Some(game.bbbv? / BBBV_STEP * BBBV_STEP)).collect();
    with_none_first(lows.into_iter().map(|low| low..=low + BBBV_STEP - 1))
}
