//! Drawing a new layout under a game, so that a move has a wanted outcome.

use crate::game::Random;
use crate::solver::deducer::Deducer;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::sample::{choose_weighted, draw_mines};
use crate::{Cell, Layout};

/// Why no layout was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoRedeal {
    /// No layout that fits has the outcome.
    Impossible,
    /// The layouts could not be counted within the solver's budget.
    OutOfBudget,
}

/// All that a game has ever shown, which every new layout must keep.
pub(super) struct ShownCells<'a> {
    layout: &'a Layout,
    known: Knowledge,
}

impl<'a> ShownCells<'a> {
    /// The shown cells of a layout. `ever_open` tells, row by row, which have been open.
    pub fn new(layout: &'a Layout, ever_open: &[bool]) -> Self {
        let mut known = Knowledge::all_covered(layout.size(), layout.mines());
        for (index, cell) in layout.size().cells().enumerate() {
            match layout.grid()[index] {
                _ if !ever_open[index] => {}
                Layout::MINE => known.settle(known.index(cell), Fact::Mine),
                number => known.open(known.index(cell), number),
            }
        }
        Self { layout, known }
    }

    /// A uniform draw from the layouts in which all these cells are safe.
    pub fn with_all_safe(&self, cells: &[Cell], random: &mut Random) -> Result<Layout, NoRedeal> {
        Ok(self.draw(&self.count(cells, None)?, random))
    }

    /// Whether [`with_all_safe`](Self::with_all_safe) finds a layout for this one cell.
    pub fn can_be_safe(&self, cell: Cell) -> bool {
        self.count(&[cell], None).is_ok()
    }

    /// A uniform draw from the layouts in which at least one of these cells is a mine.
    ///
    /// Drawing until one is could take for ever, so the first of them to be a mine is chosen by
    /// its exact chance of being that, at the cost of a count for each.
    pub fn with_a_mine(&self, cells: &[Cell], random: &mut Random) -> Result<Layout, NoRedeal> {
        let mut chances = Vec::new();
        let mut all_safe_so_far = 1.0;
        for (nth, &cell) in cells.iter().enumerate() {
            let risk = self.count(&cells[..nth], None)?.risk(self.known.index(cell));
            chances.push(all_safe_so_far * risk);
            all_safe_so_far *= 1.0 - risk;
            if risk == 1.0 {
                break;
            }
        }
        if chances.iter().all(|&chance| chance == 0.0) {
            return Err(NoRedeal::Impossible);
        }
        let first = choose_weighted(chances.into_iter(), random);
        Ok(self.draw(&self.count(&cells[..first], Some(cells[first]))?, random))
    }

    /// The chance that each cell is a mine, if the layouts can be counted.
    pub fn risks(&self) -> Option<impl Fn(Cell) -> f64> {
        let deducer = self.count(&[], None).ok()?;
        Some(move |cell| deducer.risk(deducer.known.index(cell)))
    }

    /// Counts the layouts that also have these safe cells and this mine.
    fn count(&self, safe: &[Cell], mine: Option<Cell>) -> Result<Deducer, NoRedeal> {
        let mut known = self.known.clone();
        for &cell in safe.iter().chain(&mine) {
            let at = known.index(cell);
            let is_mine = Some(cell) == mine;
            match known.fact(at) {
                Fact::Unknown => known.settle(at, if is_mine { Fact::Mine } else { Fact::Safe }),
                fact if (fact == Fact::Mine) == is_mine => {}
                _ => return Err(NoRedeal::Impossible),
            }
        }
        if known.mines_left < 0 {
            return Err(NoRedeal::Impossible);
        }
        let mut deducer = Deducer::new(known);
        deducer.complete().map_err(|_| NoRedeal::Impossible)?;
        if deducer.counter.exact { Ok(deducer) } else { Err(NoRedeal::OutOfBudget) }
    }

    fn draw(&self, deducer: &Deducer, random: &mut Random) -> Layout {
        let size = self.layout.size();
        let mut grid = vec![0; size.area()];
        for at in draw_mines(deducer, random) {
            grid[size.index(deducer.known.cell(at))] = Layout::MINE;
        }
        Layout::from_grid(size, self.layout.mines(), grid, self.layout.start())
    }
}
