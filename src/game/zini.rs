//! Greedy ZiNi: an estimate of the fewest clicks when flags and chords are allowed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, Layout};

impl Layout {
    /// Greedy ZiNi, as Minesweeper Arbiter computes it, or `None` past 256x256.
    ///
    /// It repeatedly chords on the cell where that saves most clicks, the first in column order
    /// among equals, and makes a plain click where no chord breaks even.
    pub fn zini(&self) -> Option<usize> {
        self.size().is_analysable().then(|| Greedy::new(self).run())
    }
}

struct Greedy<'a> {
    layout: &'a Layout,
    /// For each cell, the units of 3BV that opening it and chording on it would finish. A unit is
    /// an opening with its rim, or an isolated number.
    gains: Vec<Vec<usize>>,
    /// The cells of each unit; emptied when it is done.
    units: Vec<Vec<Cell>>,
    /// The unit that opening a cell finishes, for zeros and isolated numbers.
    unit_of: Vec<Option<usize>>,
    /// Open, or for a mine flagged.
    done: Vec<bool>,
    /// Cells by premium, then column order. Premiums that have changed since are skipped.
    queue: BinaryHeap<(isize, Reverse<(usize, usize)>)>,
}

impl<'a> Greedy<'a> {
    fn new(layout: &'a Layout) -> Self {
        let size = layout.size();
        let mut greedy = Self {
            layout,
            gains: vec![Vec::new(); size.area()],
            units: Vec::new(),
            unit_of: vec![None; size.area()],
            done: vec![false; size.area()],
            queue: BinaryHeap::new(),
        };
        let is_zero = |cell| layout.grid()[size.index(cell)] == 0;
        for cell in size.cells().filter(|&cell| !layout.is_mine(cell)) {
            let unit = greedy.units.len();
            if !size.block(cell).any(is_zero) {
                size.block(cell).for_each(|near| greedy.gains[size.index(near)].push(unit));
                greedy.unit_of[size.index(cell)] = Some(unit);
                greedy.units.push(vec![cell]);
            } else if is_zero(cell) && greedy.unit_of[size.index(cell)].is_none() {
                let (mut cells, mut work) = (Vec::new(), vec![cell]);
                while let Some(cell) = work.pop() {
                    let gains = &mut greedy.gains[size.index(cell)];
                    if !gains.contains(&unit) {
                        gains.push(unit);
                        cells.push(cell);
                        if is_zero(cell) {
                            greedy.unit_of[size.index(cell)] = Some(unit);
                            work.extend(size.neighbours(cell));
                        }
                    }
                }
                greedy.units.push(cells);
            }
        }
        size.cells().for_each(|cell| greedy.enqueue(cell));
        greedy
    }

    fn run(mut self) -> usize {
        let size = self.layout.size();
        let mut scan = (0..size.width())
            .flat_map(|col| (0..size.height()).map(move |row| Cell::new(row, col)));
        let mut clicks = 0;
        loop {
            if let Some((premium, Reverse((col, row)))) = self.queue.pop() {
                let cell = Cell::new(row, col);
                if premium == self.premium(cell) {
                    clicks += self.cost(cell);
                    size.block(cell).for_each(|near| self.finish(near));
                }
            } else if let Some(cell) = scan.find(|&cell| {
                self.unit_of[size.index(cell)].is_some() && !self.done[size.index(cell)]
            }) {
                clicks += 1;
                self.finish(cell);
            } else {
                return clicks;
            }
        }
    }

    /// The clicks to open a cell, flag its mines and chord.
    fn cost(&self, cell: Cell) -> usize {
        let size = self.layout.size();
        let needed = |&near: &Cell| near == cell || self.layout.is_mine(near);
        1 + size.block(cell).filter(needed).filter(|&near| !self.done[size.index(near)]).count()
    }

    fn premium(&self, cell: Cell) -> isize {
        let gains = &self.gains[self.layout.size().index(cell)];
        let gain = gains.iter().filter(|&&unit| !self.units[unit].is_empty()).count();
        gain as isize - self.cost(cell) as isize
    }

    fn enqueue(&mut self, cell: Cell) {
        let premium = self.premium(cell);
        if premium >= 0 && !self.layout.is_mine(cell) {
            self.queue.push((premium, Reverse((cell.col(), cell.row()))));
        }
    }

    /// Opens a safe cell, with its opening if it is a zero, or flags a mine.
    fn finish(&mut self, cell: Cell) {
        let size = self.layout.size();
        if self.done[size.index(cell)] {
            return;
        }
        let unit = self.unit_of[size.index(cell)];
        let cells = unit.map_or_else(|| vec![cell], |unit| std::mem::take(&mut self.units[unit]));
        cells.iter().for_each(|&cell| self.done[size.index(cell)] = true);
        cells.iter().flat_map(|&cell| size.block(cell)).for_each(|near| self.enqueue(near));
    }
}
