//! The part of a board that has been decided, and draws of the rest.

use crate::game::Random;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::player::Player;
use crate::{Cell, Layout, Rules};

/// A game played by logic up to some point. The cells that it has proved, and those that its
/// numbers count, are *fixed*. However the other mines lie, the game begins in this same way.
pub(super) struct Beginning {
    pub rules: Rules,
    pub start: Cell,
    /// The stalls that the game has passed.
    pub stalls: usize,
    /// What has been proved, with the safe cells that are to open next.
    known: Knowledge,
    /// Whether each cell is fixed, by index in the knowledge.
    is_fixed: Vec<bool>,
    /// A layout's grid with only the fixed mines in it.
    fixed_grid: Vec<u8>,
    /// The cells that are not fixed, by index in the grid, and the mines that they share.
    free_cells: Vec<usize>,
    free_mines: usize,
}

impl Beginning {
    /// The beginning before the first click, when only what the first-click rule spares is fixed.
    pub fn new(rules: Rules, start: Cell) -> Self {
        let size = rules.size();
        let mut known = Knowledge::all_covered(size, rules.mines());
        known.settle(known.index(start), Fact::Safe);
        let mut is_fixed = vec![false; known.states.len()];
        for index in rules.spared(start) {
            is_fixed[known.index(size.cell(index))] = true;
        }
        Self::with_fixed_cells(rules, start, known, is_fixed, |_| false)
    }

    /// The longer beginning that a player from [`resume`](Self::resume) has reached, through
    /// `stalls` more stalls.
    pub fn extended(&self, player: &Player, stalls: usize) -> Self {
        let known = player.deducer.known.clone();
        let mut is_fixed = self.is_fixed.clone();
        for (at, state) in known.states.iter().enumerate() {
            is_fixed[at] |= state.fact != Fact::Unknown;
            if state.fact == Fact::Clue {
                for near in known.unknown_around(at) {
                    is_fixed[near] = true;
                }
            }
        }
        let longer = Self::with_fixed_cells(self.rules, self.start, known, is_fixed, |at| {
            player.is_mine(at)
        });
        Self { stalls: self.stalls + stalls, ..longer }
    }

    fn with_fixed_cells(
        rules: Rules,
        start: Cell,
        known: Knowledge,
        is_fixed: Vec<bool>,
        is_mine: impl Fn(usize) -> bool,
    ) -> Self {
        let mut fixed_grid = vec![0; rules.size().area()];
        let mut free_cells = Vec::with_capacity(fixed_grid.len());
        let mut free_mines = rules.mines();
        for (index, cell) in rules.size().cells().enumerate() {
            let at = known.index(cell);
            if !is_fixed[at] {
                free_cells.push(index);
            } else if is_mine(at) {
                fixed_grid[index] = Layout::MINE;
                free_mines -= 1;
            }
        }
        Self { rules, start, stalls: 0, known, is_fixed, fixed_grid, free_cells, free_mines }
    }

    pub fn is_fixed(&self, at: usize) -> bool {
        self.is_fixed[at]
    }

    /// A uniform draw from the layouts that keep the fixed cells, by Floyd's sampling.
    pub fn draw(&self, random: &mut Random) -> Layout {
        let mut grid = self.fixed_grid.clone();
        for last in self.free_cells.len() - self.free_mines..self.free_cells.len() {
            let mut index = self.free_cells[random.below(last + 1)];
            if grid[index] == Layout::MINE {
                index = self.free_cells[last];
            }
            grid[index] = Layout::MINE;
        }
        Layout::from_grid(self.rules.size(), self.rules.mines(), grid, Some(self.start))
    }

    /// Whether the fixed cells would need a guess even if every other cell were open. No draw and
    /// no repair can mend that.
    pub fn holds_a_guess(&self) -> bool {
        let size = self.rules.size();
        let fixed_mines = self.rules.mines() - self.free_mines;
        let layout = Layout::from_grid(size, fixed_mines, self.fixed_grid.clone(), None);
        let mut player = self.resume(&layout);
        player.deducer.known.mines_left -= self.free_mines as isize;
        for &index in &self.free_cells {
            player.open(player.index(size.cell(index)));
        }
        !player.follow_logic()
    }

    /// A player who has come this far on a layout that keeps the fixed cells.
    pub fn resume(&self, layout: &Layout) -> Player {
        Player::knowing(layout, self.known.clone())
    }
}
