//! One comparison of a proof in words, for someone who has not solved the position.
//!
//! Each is told in the same order: what the one side needs, what the other allows, and what follows.

use minesweeper::Cell;
use minesweeper::solver::{ClueSource, Comparison, ProofClue};

use super::explain::{Pointing, place};
use super::tint::tinted;
use super::translate::t;
use crate::settings::Role;

/// A side with more numbers than this is told as a sum.
const MOST_NAMED: usize = 3;

/// The numbers of a comparison in the order of their colours and letters.
pub fn numbers_of(comparison: &Comparison) -> Vec<(Cell, u8, &ProofClue)> {
    let mut numbers = Vec::new();
    for clue in comparison.more.iter().chain(&comparison.less) {
        if let ClueSource::Number { cell, number } = clue.source {
            numbers.push((cell, number, clue));
        }
    }
    numbers
}

pub fn letter(index: usize) -> char {
    char::from(b'a' + (index % 26) as u8)
}

/// A small count as a word, so that it is not taken for a number on the board.
pub(super) fn words(count: usize) -> String {
    t!("count-word", count)
}

fn need_of(side: &[ProofClue]) -> usize {
    side.iter().map(|clue| clue.need).sum::<isize>().max(0) as usize
}

fn is_count(side: &[ProofClue]) -> bool {
    side.iter().any(|clue| clue.source == ClueSource::MineCount)
}

fn joined(names: Vec<String>) -> String {
    let Some((last, others @ [_, ..])) = names.split_last() else { return names.concat() };
    t!("list-and", others = others.join(&t!("name-separator")), last)
}

/// Chinese joins clauses otherwise than names.
fn joined_clauses(clauses: Vec<String>) -> String {
    let Some((last, others @ [_, ..])) = clauses.split_last() else { return clauses.concat() };
    t!("clauses-and", others = others.join(&t!("list-separator")), last)
}

pub(super) struct Teller<'a> {
    pub comparison: &'a Comparison,
    pub pointing: Pointing,
}

impl Teller<'_> {
    /// The sentences of a comparison that proves cells.
    pub fn proving(&self) -> Vec<String> {
        let Comparison { more, less, safe, mined, .. } = self.comparison;
        let need = need_of(more);
        if more.is_empty() {
            return less.iter().map(|clue| self.has_all_its_mines(clue)).collect();
        }
        if less.is_empty() {
            return more.iter().map(|clue| self.needs_all_its_cells(clue)).collect();
        }
        if is_count(less) {
            return vec![
                self.needs(more),
                t!("link-count-used", count = need, words = words(need)),
            ];
        }
        if is_count(more) {
            let rest = t!("link-count-rest", count = mined.len(), words = words(mined.len()));
            return vec![self.needs(less), self.mines_left(need), rest];
        }
        let others = self.names(less);
        let mut sentences = vec![self.needs(more)];
        if mined.is_empty() {
            sentences.push(t!("link-inside", count = more.len(), others));
            sentences.push(self.needs_just(less));
            sentences.push(t!("link-inside-safe", count = less.len(), safe = safe.len()));
            return sentences;
        }
        sentences.push(self.allows());
        sentences.push(t!(
            "link-mines",
            clues = self.names(more),
            count = mined.len(),
            words = words(mined.len())
        ));
        if !safe.is_empty() {
            sentences.push(t!("link-then-safe", others, safe = safe.len()));
        }
        sentences
    }

    /// The sentences of one that cannot be met.
    pub fn broken(&self) -> Vec<String> {
        let Comparison { more, less, .. } = self.comparison;
        let is_own = |cell: &&Cell| less.iter().all(|other| !other.cells.contains(cell));
        let own = more.iter().flat_map(|clue| &clue.cells).filter(is_own).count();
        let room = t!(
            "link-too-few-cells",
            count = own,
            words = words(own),
            shared = usize::from(!less.is_empty())
        );
        match (&more[..], &less[..]) {
            ([], _) if is_count(less) => vec![t!("link-count-passed")],
            ([], _) => vec![t!("link-too-many", clues = self.names(less), count = less.len())],
            (_, []) if is_count(more) => vec![self.mines_left(need_of(more)), room],
            (_, []) => vec![self.needs(more), room],
            _ if is_count(less) => {
                vec![self.needs(more), t!("link-count-short", count = need_of(less))]
            }
            _ if is_count(more) => vec![self.needs(less), self.mines_left(need_of(more)), room],
            _ => vec![self.needs(more), self.allows(), room],
        }
    }

    fn mines_left(&self, count: usize) -> String {
        t!("link-count", count, words = words(count))
    }

    fn has_all_its_mines(&self, clue: &ProofClue) -> String {
        let ClueSource::Number { number, .. } = clue.source else { return t!("link-count-none") };
        t!("link-all-safe", clue = self.name(clue), number, safe = clue.cells.len())
    }

    fn needs_all_its_cells(&self, clue: &ProofClue) -> String {
        let count = clue.cells.len();
        if clue.source == ClueSource::MineCount {
            return t!("link-count-all", count);
        }
        t!("link-all-mines", needs = self.one_needs(clue), count, words = words(count))
    }

    /// "the 2 needs two mines", or "one more" where some of its mines are known.
    fn one_needs(&self, clue: &ProofClue) -> String {
        let count = clue.need.max(0) as usize;
        match clue.source {
            ClueSource::Number { number, .. } if count < number.into() => {
                t!("link-needs-more", clue = self.name(clue), count, words = words(count))
            }
            _ => {
                t!("link-needs-mines", clue = self.name(clue), count, words = words(count))
            }
        }
    }

    fn needs(&self, side: &[ProofClue]) -> String {
        let total = words(need_of(side));
        match side {
            [only] => t!("sentence", text = self.one_needs(only)),
            _ if side.len() > MOST_NAMED => {
                t!("link-needs-sum", clues = self.names(side), sum = self.sum(side), total)
            }
            _ => {
                let each = joined_clauses(side.iter().map(|clue| self.one_needs(clue)).collect());
                t!("link-needs-each", each, total)
            }
        }
    }

    fn needs_just(&self, side: &[ProofClue]) -> String {
        let total = words(need_of(side));
        match side {
            [only] => t!("link-needs-just", clue = self.name(only), total),
            _ => t!("link-need-just", sum = self.sum(side), total),
        }
    }

    /// What the side `less` lets the shared cells hold.
    fn allows(&self) -> String {
        let less = &self.comparison.less;
        let total = words(need_of(less));
        if let [only] = &less[..] {
            let shared = self.tinted_if_coloured(Role::Shared, t!("link-shared-cells"));
            let shared =
                if self.comparison.more.len() == 1 { shared } else { t!("link-shared-cells") };
            return t!("link-allows", clue = self.name(only), total, shared);
        }
        let each = less.iter().map(|clue| {
            t!("link-allows-one", clue = self.name(clue), words = words(clue.need.max(0) as usize))
        });
        let clues = self.names(&self.comparison.more);
        t!("link-allows-each", clues, each = joined_clauses(each.collect()), total)
    }

    /// The needs of a side, as in `1 + 2`.
    fn sum(&self, side: &[ProofClue]) -> String {
        let term =
            |clue: &ProofClue| self.tinted_if_coloured(self.colour(clue), clue.need.to_string());
        Vec::from_iter(side.iter().map(term)).join(" + ")
    }

    fn names(&self, side: &[ProofClue]) -> String {
        let is_whole = side.len() == numbers_of(self.comparison).len();
        if side.len() > MOST_NAMED && is_whole && self.pointing != Pointing::Coordinates {
            return t!("clues-highlighted", words = words(side.len()));
        }
        joined(side.iter().map(|clue| self.name(clue)).collect())
    }

    fn index(&self, clue: &ProofClue) -> usize {
        numbers_of(self.comparison)
            .iter()
            .position(|other| other.2.source == clue.source)
            .unwrap_or(0)
    }

    fn colour(&self, clue: &ProofClue) -> Role {
        Role::CLUES[self.index(clue) % Role::CLUES.len()]
    }

    fn tinted_if_coloured(&self, role: Role, text: String) -> String {
        if self.pointing == Pointing::Highlight { tinted(role, &text) } else { text }
    }

    /// A number, told apart from any other that is alike.
    fn name(&self, clue: &ProofClue) -> String {
        let ClueSource::Number { cell, number } = clue.source else { return t!("clue-count") };
        let numbers = numbers_of(self.comparison).into_iter();
        let twins = Vec::from_iter(numbers.filter(|other| other.1 == number && other.0 != cell));
        let name = match twins[..] {
            _ if self.pointing != Pointing::Highlight => t!("clue-plain", number),
            [(twin, ..)] if cell.row() < twin.row() => t!("clue-upper", number),
            [(twin, ..)] if cell.row() > twin.row() => t!("clue-lower", number),
            [(twin, ..)] if cell.col() < twin.col() => t!("clue-left", number),
            [_] => t!("clue-right", number),
            _ => t!("clue-plain", number),
        };
        match self.pointing {
            Pointing::Highlight => tinted(self.colour(clue), &name),
            Pointing::Letters => format!("{name}{}", letter(self.index(clue))),
            Pointing::Coordinates => t!("clue-at", clue = name, place = place(cell)),
        }
    }
}
