//! One comparison of a proof in words, for someone who has not solved the position.
//!
//! Each is told in the same order: what the one side needs, what the other allows, and what follows.

use minesweeper::Cell;

use super::explain::{Pointing, clue_by_ear, listed};
use super::tint::tinted;
use super::translate::t;
use crate::proof::{Claim, Colour, Side, Sides};
use crate::settings::Role;

/// A longer sum is given only by its total.
const MOST_TERMS: usize = 10;
/// A sample of the stripes on the cells that both sides count.
pub const STRIPES: &str = "▌▌";
/// The letters of the shared cells and of the supposed one, where colours have no names.
pub const SHARED_LETTER: char = '&';
pub const SUPPOSED_LETTER: char = 's';

pub fn letter(colour: Colour) -> char {
    match colour {
        Colour::Blue => 'a',
        Colour::Orange => 'b',
    }
}

pub fn role_of_numbers(colour: Colour) -> Role {
    match colour {
        Colour::Blue => Role::Clue,
        Colour::Orange => Role::ClueTwo,
    }
}

pub fn role_of_cells(colour: Colour) -> Role {
    match colour {
        Colour::Blue => Role::Seen,
        Colour::Orange => Role::SeenTwo,
    }
}

fn colour_name(colour: Colour) -> String {
    match colour {
        Colour::Blue => t!("colour-blue"),
        Colour::Orange => t!("colour-orange"),
    }
}

/// A small count as a word, so that it is not taken for a number on the board.
pub(super) fn words(count: usize) -> String {
    t!("count-word", count)
}

fn joined(names: Vec<String>) -> String {
    let Some((last, others @ [_, ..])) = names.split_last() else { return names.concat() };
    t!("list-and", others = others.join(&t!("name-separator")), last)
}

/// The needs of a side, as in `1 + 2`, unless it has one number or too many.
fn terms(side: &Side) -> Option<String> {
    let terms = Vec::from_iter(side.clues.iter().map(|clue| clue.need.to_string()));
    (2..=MOST_TERMS).contains(&terms.len()).then(|| terms.join(" + "))
}

/// The numbers of a side, as a whole.
fn name(side: &Side, colour: Colour, pointing: Pointing) -> String {
    let numbers = side.numbers();
    let count = numbers.len();
    let number = numbers.first().map_or(0, |&(_, number)| number);
    match pointing {
        Pointing::Highlight => tinted(
            role_of_numbers(colour),
            &t!("side-coloured", count, number, colour = colour_name(colour)),
        ),
        Pointing::Letters => {
            t!("side-lettered", count, number, letter = letter(colour).to_string())
        }
        Pointing::Coordinates => {
            let name = |(place, number)| clue_by_ear(place, number);
            joined(numbers.into_iter().map(name).collect())
        }
    }
}

/// The cells that only one side counts.
fn name_of_cells(cells: &[Cell], colour: Colour, pointing: Pointing) -> String {
    let count = cells.len();
    let words = words(count);
    match pointing {
        Pointing::Highlight => tinted(
            role_of_cells(colour),
            &t!("cells-coloured", count, words, colour = colour_name(colour)),
        ),
        Pointing::Letters => {
            t!("cells-lettered", count, words, letter = letter(colour).to_string())
        }
        Pointing::Coordinates => t!("cells-at", count, words, places = listed(cells)),
    }
}

/// What one side adds up to.
pub(super) fn sum(side: &Side, colour: Colour, pointing: Pointing) -> Vec<String> {
    let count = side.need();
    let total = terms(side).map_or_else(|| count.to_string(), |terms| format!("{terms} = {count}"));
    let name = name(side, colour, pointing);
    let needs = if side.has_some_mines() {
        t!("link-sum-more", side = name, total)
    } else {
        t!("link-sum", side = name, total)
    };
    let cells = name_of_cells(&side.cells(), colour, pointing);
    vec![needs, t!("link-sum-holds", cells, count, words = words(count))]
}

pub(super) struct Teller<'a> {
    pub sides: &'a Sides,
    pub pointing: Pointing,
}

impl Teller<'_> {
    /// Why the cells that only `more` has are mines.
    pub fn mines(&self) -> Vec<String> {
        let Sides { more, less, .. } = self.sides;
        let count = self.sides.own_cells(Claim::Mine).len();
        let words = words(count);
        if more.is_count() && less.is_empty() {
            return vec![t!("link-count-all", count)];
        }
        if more.is_count() {
            return vec![
                self.mines_left(more),
                self.hold(less),
                t!("link-count-rest", count, words),
            ];
        }
        let cells = self.own_cells(Claim::Mine);
        if less.is_empty() {
            let all_mines = t!("link-all-mines", needs = self.needs(more), cells, count);
            return vec![all_mines];
        }
        let needs = t!("sentence", text = self.needs(more));
        vec![needs, self.allows(), t!("link-mines", count, words, cells)]
    }

    /// Why the cells that only `less` has are safe.
    pub fn safe_cells(&self) -> Vec<String> {
        let Sides { more, less, .. } = self.sides;
        if less.is_count() && more.is_empty() {
            return vec![t!("link-count-none")];
        }
        if less.is_count() {
            let count = less.need();
            return vec![self.hold(more), t!("link-count-used", count, words = words(count))];
        }
        let count = self.sides.own_cells(Claim::Safe).len();
        let cells = self.own_cells(Claim::Safe);
        let side = self.name(less);
        if more.is_empty() {
            let number = less.total();
            return vec![t!("link-all-safe", side, number, cells, count)];
        }
        let numbers = less.clues.len();
        let enough = t!(
            "link-enough",
            side,
            numbers,
            more = usize::from(less.has_some_mines()),
            sum = self.sum_in_passing(less),
            cells,
            count
        );
        let needs = self.needs(more);
        let shared = self.shared_cells();
        let room = self.sides.own_cells(Claim::Mine).len();
        if room == 0 {
            return vec![t!("link-inside", needs, count = more.need(), shared), enough];
        }
        let own = self.own_cells(Claim::Mine);
        let words = words(less.need());
        let forced = if self.sides.are_mines_shown {
            t!("link-forced-rest", own, count = room, words, shared)
        } else {
            t!("link-forced", own, room = self::words(room), words, shared)
        };
        vec![t!("sentence", text = needs), forced, enough]
    }

    /// Why the clues cannot be met.
    pub fn broken(&self) -> Vec<String> {
        let Sides { more, less, .. } = self.sides;
        let room = self.sides.own_cells(Claim::Mine).len();
        let lacking = words(more.need().saturating_sub(less.need()));
        let too_few = t!("link-too-few-cells", lacking, room, words = words(room));
        if more.is_count() {
            let hold = (!less.is_empty()).then(|| self.hold(less));
            return [self.mines_left(more)].into_iter().chain(hold).chain([too_few]).collect();
        }
        match (more.is_empty(), less.is_empty()) {
            (true, _) if less.is_count() => vec![t!("link-count-passed")],
            (true, _) => {
                vec![self.has_too_many(less)]
            }
            (_, true) => {
                vec![t!("link-no-room", needs = self.needs(more), room, words = words(room))]
            }
            _ if less.is_count() => {
                vec![self.hold(more), t!("link-count-short", count = less.need())]
            }
            _ => vec![t!("sentence", text = self.needs(more)), self.allows(), too_few],
        }
    }

    fn colour(&self, side: &Side) -> Colour {
        let coloured = self.sides.coloured().into_iter().find(|&(other, _)| other == side);
        coloured.map_or(Colour::Blue, |(_, colour)| colour)
    }

    fn name(&self, side: &Side) -> String {
        name(side, self.colour(side), self.pointing)
    }

    fn own_cells(&self, claim: Claim) -> String {
        let side = if claim == Claim::Mine { &self.sides.more } else { &self.sides.less };
        name_of_cells(&self.sides.own_cells(claim), self.colour(side), self.pointing)
    }

    fn shared_cells(&self) -> String {
        let count = self.sides.shared_cells().len();
        match self.pointing {
            Pointing::Highlight => {
                t!("shared-striped", count, stripes = tinted(Role::Shared, STRIPES))
            }
            Pointing::Letters => t!("shared-lettered", count, letter = SHARED_LETTER.to_string()),
            Pointing::Coordinates => t!("shared-by-ear", count),
        }
    }

    /// The terms of a side's need in brackets, unless a page of their own has given them.
    fn sum_in_passing(&self, side: &Side) -> String {
        let terms = terms(side).filter(|_| !self.sides.is_wide());
        terms.map_or_else(String::new, |terms| t!("link-terms", terms))
    }

    /// "the blue 2 needs two mines", or "one more mine" where some of its mines are known.
    fn needs(&self, side: &Side) -> String {
        let count = side.need();
        t!(
            "link-needs",
            side = self.name(side),
            numbers = side.clues.len(),
            more = usize::from(side.has_some_mines()),
            count,
            words = words(count),
            sum = self.sum_in_passing(side)
        )
    }

    /// What the side `less` lets the shared cells hold.
    fn allows(&self) -> String {
        let less = &self.sides.less;
        t!(
            "link-allows",
            side = self.name(less),
            numbers = less.clues.len(),
            more = usize::from(less.has_some_mines()),
            words = words(less.need()),
            sum = self.sum_in_passing(less),
            shared = self.shared_cells()
        )
    }

    /// What the numbers that stand against the count of mines take from it.
    fn hold(&self, side: &Side) -> String {
        let cells = name_of_cells(&side.cells(), Colour::Blue, self.pointing);
        t!("link-hold", needs = self.needs(side), cells)
    }

    fn has_too_many(&self, side: &Side) -> String {
        let excess = side.clues.iter().map(|clue| clue.need).sum::<isize>().unsigned_abs();
        let count = side.total() + excess;
        t!("link-too-many", side = self.name(side), count, words = words(count))
    }

    fn mines_left(&self, side: &Side) -> String {
        let count = side.need();
        t!("link-count", count, words = words(count))
    }
}
