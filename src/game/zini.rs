//! Greedy ZiNi: an estimate of the fewest clicks when flags and chords are allowed.

use std::collections::BinaryHeap;

use super::grid::{Cell, Size};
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

/// What a cell is to 3BV, whose *units* are the openings with their rims, and the isolated numbers.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Mine,
    Zero,
    Rim,
    Isolated,
}

/// All the lists are by the index of a cell.
struct GreedyZini {
    size: Size,
    roles: Vec<Role>,
    /// The clicks that opening a cell, flagging its mines and chording on it would save: the units
    /// that this would finish, less those clicks. It is kept up to date as the board is cleared.
    premiums: Vec<i8>,
    /// Whether each cell is open or, for a mine, flagged.
    is_done: Vec<bool>,
    /// The last walk over an opening that reached each cell, and how many walks there have been.
    reached_by: Vec<u32>,
    walks: u32,
    /// Every cell that is worth a chord is here, with at least its premium.
    queue: BinaryHeap<Candidate>,
    /// The cells that have been chorded on.
    chords: Vec<Cell>,
}

/// A cell to chord on, as one number that is greatest for the best: its premium, and then its place
/// in column order, counted from the end.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u32);

impl Candidate {
    /// No side of a board that has a ZiNi is longer than a byte can count.
    fn new(cell: Cell, premium: i8) -> Self {
        Self(u32::from_be_bytes([0, premium as u8, !(cell.col() as u8), !(cell.row() as u8)]))
    }

    fn cell_and_premium(self) -> (Cell, i8) {
        let [_, premium, col, row] = self.0.to_be_bytes();
        (Cell::new((!row).into(), (!col).into()), premium as i8)
    }
}

impl GreedyZini {
    fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let mut greedy = Self {
            size,
            roles: Vec::with_capacity(size.area()),
            premiums: Vec::with_capacity(size.area()),
            is_done: vec![false; size.area()],
            reached_by: vec![0; size.area()],
            walks: 0,
            queue: BinaryHeap::new(),
            chords: Vec::new(),
        };
        layout.visit_isolated_rows(|row, isolated| {
            for (&number, &is_isolated) in layout.grid()[size.row(row)].iter().zip(isolated) {
                // A chord takes an open, a flag for each mine, and its own click.
                let (role, premium) = match number {
                    Layout::MINE => (Role::Mine, i8::MIN / 2),
                    0 => (Role::Zero, -2),
                    _ if is_isolated => (Role::Isolated, -2 - number as i8),
                    _ => (Role::Rim, -2 - number as i8),
                };
                greedy.roles.push(role);
                greedy.premiums.push(premium);
            }
        });
        for cell in size.cells() {
            let index = size.index(cell);
            if greedy.roles[index] == Role::Isolated {
                size.block(cell).for_each(|near| greedy.raise(near));
            } else if greedy.roles[index] == Role::Zero && greedy.reached_by[index] == 0 {
                greedy.walk_opening(cell, Self::raise);
            }
        }
        greedy
    }

    /// Visits each cell of an opening and its rim once.
    fn walk_opening(&mut self, zero: Cell, visit: impl Fn(&mut Self, Cell)) {
        let size = self.size;
        self.walks += 1;
        let mut zeros = vec![zero];
        while let Some(zero) = zeros.pop() {
            size.block(zero).for_each(|cell| {
                let index = size.index(cell);
                if std::mem::replace(&mut self.reached_by[index], self.walks) != self.walks {
                    visit(self, cell);
                    if self.roles[index] == Role::Zero && cell != zero {
                        zeros.push(cell);
                    }
                }
            });
        }
    }

    fn raise(&mut self, cell: Cell) {
        let premium = &mut self.premiums[self.size.index(cell)];
        *premium += 1;
        if *premium >= 0 {
            self.queue.push(Candidate::new(cell, *premium));
        }
    }

    /// Clears the board, and returns the number of clicks.
    fn run(&mut self) -> usize {
        let mut clicks = self.chord_while_it_pays();
        for col in 0..self.size.width() {
            for row in 0..self.size.height() {
                let cell = Cell::new(row, col);
                let index = self.size.index(cell);
                if matches!(self.roles[index], Role::Zero | Role::Isolated) && !self.is_done[index]
                {
                    self.finish(cell);
                    clicks += 1 + self.chord_while_it_pays();
                }
            }
        }
        clicks
    }

    /// Makes the best chord until none breaks even, and returns the number of clicks.
    fn chord_while_it_pays(&mut self) -> usize {
        let size = self.size;
        let mut clicks = 0;
        while let Some(candidate) = self.queue.pop() {
            let (cell, queued_premium) = candidate.cell_and_premium();
            let premium = self.premiums[size.index(cell)];
            if premium == queued_premium {
                self.chords.push(cell);
                clicks += 1;
                for near in size.block(cell) {
                    let index = size.index(near);
                    let takes_a_click = near == cell || self.roles[index] == Role::Mine;
                    clicks += usize::from(takes_a_click && !self.is_done[index]);
                    self.finish(near);
                }
            } else if (0..queued_premium).contains(&premium) {
                self.queue.push(Candidate::new(cell, premium));
            }
        }
        clicks
    }

    /// Opens a safe cell, with its opening if it is a zero, or flags a mine.
    fn finish(&mut self, cell: Cell) {
        let size = self.size;
        let index = size.index(cell);
        match self.roles[index] {
            _ if self.is_done[index] => {}
            Role::Mine => {
                self.is_done[index] = true;
                size.neighbours(cell).for_each(|near| self.raise(near));
            }
            // Each cell loses the unit, and one that was covered is spared its open.
            Role::Zero => self.walk_opening(cell, |greedy, cell| {
                let index = size.index(cell);
                let was_open = std::mem::replace(&mut greedy.is_done[index], true);
                greedy.premiums[index] -= i8::from(was_open);
            }),
            Role::Isolated => {
                self.is_done[index] = true;
                size.neighbours(cell).for_each(|near| self.premiums[size.index(near)] -= 1);
            }
            Role::Rim => {
                self.is_done[index] = true;
                self.raise(cell);
            }
        }
    }
}
