//! The search as a whole: one sweep of the board if the budget allows, and otherwise many of its
//! parts.

use super::budget::{Halt, SearchBudget};
use super::chords::Chords;
use super::front::Front;
use super::problem::{Candidate, Problem};
use super::sweep;
use crate::game::grid::Cell;
use crate::game::layout::Layout;

/// The steps that each part of the search may take.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub exact_steps: u64,
    pub strip_steps: u64,
}

impl Limits {
    pub const DEFAULT: Self = Self { exact_steps: 2_500_000_000, strip_steps: 1_000_000_000 };
}

/// The rows or columns in a strip. So few are swept quickly however dense the board.
const STRIP_WIDTH: usize = 8;

// What it costs to set up a problem, in steps for each cell of the board and of the part.
const BOARD_CELL_STEPS: usize = 40;
const PART_CELL_STEPS: usize = 4000;

pub(super) struct Best<'a> {
    pub chords: Chords<'a>,
    pub is_exact: bool,
}

/// The cheapest chords that were found, or `None` if the caller stopped the search.
pub(super) fn best_chords<'a>(
    layout: &'a Layout,
    limits: Limits,
    should_stop: &dyn Fn() -> bool,
) -> Option<Best<'a>> {
    if should_stop() {
        return None;
    }
    let mut chords = Chords::none(layout);
    let cells: Vec<_> = layout.size().cells().collect();
    match improve(&mut chords, &cells, &mut SearchBudget::new(limits.exact_steps, should_stop)) {
        Ok(()) => return Some(Best { chords, is_exact: true }),
        Err(Halt::Stopped) => return None,
        Err(Halt::TooHard) => {}
    }

    // No strip makes the set dearer, so the result is never worse than ZiNi.
    chords.set(&layout.zini_chords(), true);
    let mut budget = SearchBudget::new(limits.strip_steps, should_stop);
    for offset in [0, STRIP_WIDTH / 2, STRIP_WIDTH / 4, STRIP_WIDTH * 3 / 4] {
        for line_of in [Cell::row, Cell::col] {
            let strip_of = |&cell: &Cell| (line_of(cell) + offset) / STRIP_WIDTH;
            let mut cells = cells.clone();
            cells.sort_by_key(strip_of);
            for strip in cells.chunk_by(|one, other| strip_of(one) == strip_of(other)) {
                if improve(&mut chords, strip, &mut budget) == Err(Halt::Stopped) {
                    return None;
                }
            }
        }
    }
    Some(Best { chords, is_exact: false })
}

/// Makes the chords among `cells` the cheapest that go with the rest. If it halts, none changes.
fn improve(chords: &mut Chords, cells: &[Cell], budget: &mut SearchBudget) -> Result<(), Halt> {
    budget.spend(BOARD_CELL_STEPS * chords.layout.size().area() + PART_CELL_STEPS * cells.len())?;
    let mut settled = chords.clone();
    settled.set(cells, false);
    let problem = Problem::new(&settled, cells);
    let order = narrowest_order(&problem, cells).ok_or(Halt::TooHard)?;
    settled.set(&sweep::cheapest(&problem, &order, budget)?, true);
    *chords = settled;
    Ok(())
}

/// The candidates by rows or by columns, from whichever corner promises the fewest states.
fn narrowest_order<'a>(problem: &'a Problem, cells: &[Cell]) -> Option<Vec<&'a Candidate>> {
    let keys: [fn(Cell) -> (usize, usize); 4] = [
        |cell| (cell.col(), cell.row()),
        |cell| (cell.col(), usize::MAX - cell.row()),
        |cell| (cell.row(), cell.col()),
        |cell| (cell.row(), usize::MAX - cell.col()),
    ];
    let mut candidates: Vec<_> = cells.iter().filter_map(|&cell| problem.candidate(cell)).collect();
    let orders = keys.into_iter().filter_map(|key| {
        candidates.sort_unstable_by_key(|candidate| key(candidate.cell));
        Some((expected_work(problem, &candidates)?, candidates.clone()))
    });
    orders.min_by_key(|&(work, _)| work).map(|(_, order)| order)
}

/// A rough measure of a sweep's work, or `None` if its front gets too wide.
fn expected_work(problem: &Problem, order: &[&Candidate]) -> Option<u64> {
    let mut front = Front::new(problem, order);
    let mut work = 0;
    for candidate in order {
        front.advance(candidate).ok()?;
        work += 1 << (front.width() / 2);
    }
    Some(work)
}
