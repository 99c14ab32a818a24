//! Greedy ZiNi: an estimate of the fewest clicks when flags and chords are allowed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::Cell;
use super::layout::Layout;

impl Layout {
    /// Greedy ZiNi, as Minesweeper Arbiter computes it. It is a figure of square boards up to
    /// 256x256, and `None` on any other.
    ///
    /// The method repeatedly chords on the cell where that saves most clicks, the first in column order
    /// among equals, and makes a plain click where no chord breaks even.
    pub fn zini(&self) -> Option<usize> {
        let size = self.size();
        (size.is_square() && size.is_analysable()).then(|| GreedyZini::new(self).run())
    }

    /// The numbers on which greedy ZiNi chords.
    pub(super) fn zini_chords(&self) -> Vec<Cell> {
        let mut greedy = GreedyZini::new(self);
        greedy.run();
        greedy.chords
    }
}

struct GreedyZini<'a> {
    layout: &'a Layout,
    /// For each cell, the units of 3BV that opening it and chording on it would finish. A unit is
    /// an opening with its rim, or an isolated number.
    gains: Vec<Vec<usize>>,
    /// The cells of each unit; emptied when it is done.
    units: Vec<Vec<Cell>>,
    /// The unit that opening a cell finishes, for zeros and isolated numbers.
    unit_of: Vec<Option<usize>>,
    /// Whether each cell is open or, for a mine, flagged.
    done: Vec<bool>,
    /// The cells worth a chord, best first. One whose premium has changed since is skipped.
    queue: BinaryHeap<Candidate>,
    /// The cells that have been chorded on.
    chords: Vec<Cell>,
}

/// A cell to chord on. The fields are in the order in which they rank it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    premium: isize,
    col: Reverse<usize>,
    row: Reverse<usize>,
}

impl<'a> GreedyZini<'a> {
    fn new(layout: &'a Layout) -> Self {
        let size = layout.size();
        let mut greedy = Self {
            layout,
            gains: vec![Vec::new(); size.area()],
            units: Vec::new(),
            unit_of: vec![None; size.area()],
            done: vec![false; size.area()],
            queue: BinaryHeap::new(),
            chords: Vec::new(),
        };
        for cell in size.cells() {
            if layout.is_mine(cell) || greedy.unit_of[size.index(cell)].is_some() {
                continue;
            }
            if greedy.is_zero(cell) {
                greedy.add_opening(cell);
            } else if !size.neighbours(cell).any(|near| greedy.is_zero(near)) {
                greedy.add_isolated_number(cell);
            }
        }
        for cell in size.cells() {
            greedy.enqueue(cell);
        }
        greedy
    }

    fn is_zero(&self, cell: Cell) -> bool {
        self.layout.grid()[self.layout.size().index(cell)] == 0
    }

    fn add_isolated_number(&mut self, cell: Cell) {
        let size = self.layout.size();
        let unit = self.units.len();
        for near in size.block(cell) {
            self.gains[size.index(near)].push(unit);
        }
        self.unit_of[size.index(cell)] = Some(unit);
        self.units.push(vec![cell]);
    }

    fn add_opening(&mut self, zero: Cell) {
        let size = self.layout.size();
        let unit = self.units.len();
        let mut cells = Vec::new();
        let mut work = vec![zero];
        while let Some(cell) = work.pop() {
            let index = size.index(cell);
            if self.gains[index].contains(&unit) {
                continue;
            }
            self.gains[index].push(unit);
            cells.push(cell);
            if self.is_zero(cell) {
                self.unit_of[index] = Some(unit);
                work.extend(size.neighbours(cell));
            }
        }
        self.units.push(cells);
    }

    /// Clears the board, and returns the number of clicks.
    fn run(&mut self) -> usize {
        let size = self.layout.size();
        let mut clicks = self.chord_while_it_pays();
        for col in 0..size.width() {
            for row in 0..size.height() {
                let cell = Cell::new(row, col);
                let index = size.index(cell);
                if self.unit_of[index].is_some() && !self.done[index] {
                    self.finish(cell);
                    clicks += 1 + self.chord_while_it_pays();
                }
            }
        }
        clicks
    }

    /// Makes the best chord until none breaks even, and returns the number of clicks.
    fn chord_while_it_pays(&mut self) -> usize {
        let mut clicks = 0;
        while let Some(candidate) = self.queue.pop() {
            let cell = Cell::new(candidate.row.0, candidate.col.0);
            if candidate.premium == self.premium(cell) {
                clicks += self.cost(cell);
                self.chords.push(cell);
                for near in self.layout.size().block(cell) {
                    self.finish(near);
                }
            }
        }
        clicks
    }

    /// The clicks to open a cell, flag its mines and chord.
    fn cost(&self, cell: Cell) -> usize {
        let size = self.layout.size();
        let needed = |&near: &Cell| near == cell || self.layout.is_mine(near);
        1 + size.block(cell).filter(needed).filter(|&near| !self.done[size.index(near)]).count()
    }

    /// The 3BV that opening a cell and chording on it would finish.
    fn gain(&self, cell: Cell) -> usize {
        let gains = &self.gains[self.layout.size().index(cell)];
        gains.iter().filter(|&&unit| !self.units[unit].is_empty()).count()
    }

    /// The clicks that a chord on a cell saves over plain clicks.
    fn premium(&self, cell: Cell) -> isize {
        self.gain(cell) as isize - self.cost(cell) as isize
    }

    fn enqueue(&mut self, cell: Cell) {
        // Most cells have nothing to gain, and counting their cost is the slow part.
        if self.layout.is_mine(cell) || self.gain(cell) == 0 {
            return;
        }
        let premium = self.premium(cell);
        if premium >= 0 {
            self.queue.push(Candidate {
                premium,
                col: Reverse(cell.col()),
                row: Reverse(cell.row()),
            });
        }
    }

    /// Opens a safe cell, with its opening if it is a zero, or flags a mine.
    fn finish(&mut self, cell: Cell) {
        let size = self.layout.size();
        if self.done[size.index(cell)] {
            return;
        }
        let cells = match self.unit_of[size.index(cell)] {
            Some(unit) => std::mem::take(&mut self.units[unit]),
            None => vec![cell],
        };
        for &cell in &cells {
            self.done[size.index(cell)] = true;
        }
        for &cell in &cells {
            for near in size.block(cell) {
                self.enqueue(near);
            }
        }
    }
}
