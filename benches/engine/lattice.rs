//! The worst case for counting: a lattice of clues that makes the whole board one wide region.

use minesweeper::solver::{Analysis, Position};
use minesweeper::{Cell, Layout, Rules, Size};

use crate::measure::{percentile, timed};

pub fn run() {
    let times = [2000, 3500, 5000].map(|mines| {
        let position = lattice(mines);
        timed(|| Analysis::of(&position).unwrap().best_move()).millis
    });
    let slowest = percentile(&times, 1.0);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!("A lattice of clues across 100x100: {slowest:.0} ms at worst; peak memory {peak}");
}

fn lattice(mines: usize) -> Position {
    let size = Size::new(100, 100).unwrap();
    let dealt = Rules::new(size, mines).unwrap().deal(1, size.centre()).unwrap();
    let is_clue = |cell: Cell| cell.row() % 2 == 1 && cell.col() % 2 == 1;
    let layout = Layout::new(size, |cell| dealt.is_mine(cell) && !is_clue(cell)).unwrap();
    let number = |cell| size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8;
    Position::new(size, layout.mines(), |cell| is_clue(cell).then(|| number(cell))).unwrap()
}
