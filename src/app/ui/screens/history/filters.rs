//! Which games the history lists, and in what order.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::coach::Metric;
use crate::session::{BoardKind, Entry, Group, Outcome, Series};
use crate::text::{describe, t};
use crate::ui::widgets::list::cycled;

const OUTCOMES: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Unfinished];
const ORDERS: [Order; 5] = [
    Order::Newest,
    Order::Best(Metric::Time),
    Order::Best(Metric::Speed),
    Order::Best(Metric::Efficiency),
    Order::Board,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Board,
    Outcome,
    Source,
    Order,
}

impl Control {
    pub const ALL: [Self; 4] = [Self::Board, Self::Outcome, Self::Source, Self::Order];
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Newest,
    Best(Metric),
    Board,
}

/// `None` lets every game through.
#[derive(Default)]
pub struct Filters {
    board: Option<Group>,
    outcome: Option<Outcome>,
    is_imported: Option<bool>,
    order: Order,
}

/// The board of a game, whoever played it and under whichever rule for the first click.
fn board_of(entry: &Entry) -> Group {
    let rules = entry.kind.rules.with_first_click(Default::default());
    let series = if entry.origin.daily_date().is_some() { Series::Daily } else { Series::Ordinary };
    Group { kind: BoardKind { rules, ..entry.kind }, series }
}

/// The value before or after the present one, going round.
fn next<T: Copy + PartialEq>(present: T, by: isize, values: &[T]) -> T {
    let index = values.iter().position(|&value| value == present).unwrap_or(0);
    values[cycled(index, by, values.len())]
}

fn next_or_all<T: Copy + PartialEq>(present: Option<T>, by: isize, values: &[T]) -> Option<T> {
    let choices: Vec<Option<T>> =
        [None].into_iter().chain(values.iter().copied().map(Some)).collect();
    next(present, by, &choices)
}

impl Filters {
    pub fn adjust(&mut self, control: Control, by: isize, entries: &[Entry]) {
        match control {
            Control::Board => {
                let boards: HashSet<Group> = entries.iter().map(board_of).collect();
                let mut boards = Vec::from_iter(boards);
                boards.sort_by_key(|board| (board.order(), board.kind.rules.size().width()));
                self.board = next_or_all(self.board, by, &boards);
            }
            Control::Outcome => self.outcome = next_or_all(self.outcome, by, &OUTCOMES),
            Control::Source => self.is_imported = next_or_all(self.is_imported, by, &[false, true]),
            Control::Order => self.order = next(self.order, by, &ORDERS),
        }
    }

    pub fn label(&self, control: Control) -> String {
        match control {
            Control::Board => self.board.map_or_else(|| t!("filter-all-boards"), describe::group),
            Control::Outcome => {
                self.outcome.map_or_else(|| t!("filter-all-results"), describe::outcome)
            }
            Control::Source => match self.is_imported {
                None => t!("filter-all-sources"),
                Some(false) => t!("source-here"),
                Some(true) => t!("source-imported"),
            },
            Control::Order => match self.order {
                Order::Newest => t!("sort-newest"),
                Order::Best(Metric::Time) => t!("sort-fastest"),
                Order::Best(Metric::Speed) => t!("sort-speed"),
                Order::Best(Metric::Efficiency) => t!("sort-efficiency"),
                Order::Board => t!("sort-board"),
            },
        }
    }

    fn admits(&self, entry: &Entry) -> bool {
        self.board.is_none_or(|board| board == board_of(entry))
            && self.outcome.is_none_or(|outcome| outcome == entry.outcome)
            && self.is_imported.is_none_or(|is_imported| is_imported == entry.is_imported())
    }

    /// The indices of the games to list, in order. The games must come newest first.
    pub fn listed(&self, entries: &[Entry]) -> Vec<usize> {
        let mut listed: Vec<usize> =
            (0..entries.len()).filter(|&index| self.admits(&entries[index])).collect();
        match self.order {
            Order::Newest => {}
            Order::Board => listed.sort_by_cached_key(|&index| board_of(&entries[index]).order()),
            // Games that were not won have no measure, and come last.
            Order::Best(metric) => listed.sort_by_cached_key(|&index| {
                Reverse(metric.merit(&entries[index]).map(|merit| (merit * 1e6) as i64))
            }),
        }
        listed
    }
}
