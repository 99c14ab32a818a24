//! Drawing easy boards quickly enough to stay uniform.
//!
//! Only one Expert board in 800 is easy, so each must be tried in a microsecond or two. With the
//! mines in hand the one-clue rule needs no counting: an open cell frees its neighbours when it
//! touches no unproved mine, and proves them mines when it touches no covered safe cell. With a
//! row in a word, that is a few shifts for the whole row.
//!
//! This is the only copy of [the rule](crate::solver::one_clue_rule) besides the solver's, and
//! `benches/engine/easy.rs` measures what it gains.

use super::budget::DealingBudget;
use crate::game::Random;
use crate::{Cell, Layout, Rules, Size};

/// A bit for each cell of a row.
type Row = u64;

const MAX_WIDTH: usize = Row::BITS as usize;

/// Whether [`draw_easy`] can deal this board. Shifting rows finds neighbours only on a square one.
pub(super) fn fits_in_bits(size: Size) -> bool {
    size.is_square() && size.width() <= MAX_WIDTH
}

/// A uniform draw from the layouts that the one-clue rule clears, if the budget finds one.
pub(super) fn draw_easy(
    rules: Rules,
    start: Cell,
    random: &mut Random,
    budget: &mut DealingBudget,
) -> Option<Layout> {
    let size = rules.size();
    let spared = rules.spared(start);
    let mut free_cells: Vec<_> =
        size.cells().filter(|&cell| !spared.contains(&size.index(cell))).collect();
    let mut mines = vec![0; size.height() + 2];
    let mut board = BitBoard::new(size.width(), size.height());
    loop {
        budget.spend_board(size)?;
        mines.fill(0);
        for nth in 0..rules.mines() {
            let chosen = nth + random.below(free_cells.len() - nth);
            free_cells.swap(nth, chosen);
            mines[free_cells[nth].row() + 1] |= 1 << free_cells[nth].col();
        }
        if board.clears(&mines, start) {
            let layout = Layout::new(size, |cell| mines[cell.row() + 1] >> cell.col() & 1 == 1);
            return layout.ok()?.with_start(start).ok();
        }
    }
}

/// Sets of cells, each with an empty row above the board and another below it.
struct BitBoard {
    whole_row: Row,
    covered_safe: Vec<Row>,
    unproved_mines: Vec<Row>,
    /// The open cells that prove all their unknown neighbours, whether safe or mines.
    deciding: Vec<Row>,
}

impl BitBoard {
    fn new(width: usize, height: usize) -> Self {
        Self {
            whole_row: Row::MAX >> (MAX_WIDTH - width),
            covered_safe: vec![0; height + 2],
            unproved_mines: vec![0; height + 2],
            deciding: vec![0; height + 2],
        }
    }

    fn clears(&mut self, mines: &[Row], start: Cell) -> bool {
        let rows = 1..mines.len() - 1;
        for row in rows.clone() {
            self.covered_safe[row] = self.whole_row & !mines[row];
        }
        self.covered_safe[start.row() + 1] &= !(1 << start.col());
        self.unproved_mines.copy_from_slice(mines);
        loop {
            for row in rows.clone() {
                let open = self.whole_row & !mines[row] & !self.covered_safe[row];
                let undecided =
                    touching(&self.covered_safe, row) & touching(&self.unproved_mines, row);
                self.deciding[row] = open & !undecided;
            }
            let mut newly_proved = 0;
            for row in rows.clone() {
                let proved = touching(&self.deciding, row);
                newly_proved |= proved & (self.covered_safe[row] | self.unproved_mines[row]);
                self.covered_safe[row] &= !proved;
                self.unproved_mines[row] &= !proved;
            }
            if newly_proved == 0 {
                return is_empty(&self.covered_safe) || is_empty(&self.unproved_mines);
            }
        }
    }
}

/// The cells of a row that are in a set, or next to a cell of it.
fn touching(cells: &[Row], row: usize) -> Row {
    let columns = cells[row - 1] | cells[row] | cells[row + 1];
    columns << 1 | columns | columns >> 1
}

fn is_empty(cells: &[Row]) -> bool {
    cells.iter().all(|&row| row == 0)
}
