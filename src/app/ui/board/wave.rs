//! Animation: a ring of colour that spreads from a cell. It tints backgrounds and nothing else,
//! so it can hide no number and hold up no move.

use std::time::{Duration, Instant};

use minesweeper::Cell;

use crate::settings::Role;

pub const FRAME_TIME: Duration = Duration::from_millis(25);
/// In cells.
const THICKNESS: f32 = 2.5;

pub struct Wave {
    pub role: Role,
    origin: Cell,
    /// The cells that the wave crosses, sorted.
    cells: Vec<Cell>,
    reach: f32,
    started: Instant,
    length: Duration,
}

fn distance(a: Cell, b: Cell) -> f32 {
    (a.distance_squared(b) as f32).sqrt()
}

impl Wave {
    pub fn new(role: Role, origin: Cell, cells: Vec<Cell>, started: Instant) -> Self {
        let reach = cells.iter().map(|&cell| distance(cell, origin)).fold(0.0, f32::max);
        let millis = if role == Role::Ripple { (100.0 + 20.0 * reach).min(350.0) } else { 500.0 };
        Self { role, origin, cells, reach, started, length: Duration::from_millis(millis as u64) }
    }

    pub fn is_over(&self, now: Instant) -> bool {
        now >= self.started + self.length
    }

    pub fn covers(&self, cell: Cell, now: Instant) -> bool {
        let progress = now.saturating_duration_since(self.started).div_duration_f32(self.length);
        let front = progress * (self.reach + THICKNESS);
        (front - THICKNESS..front).contains(&distance(cell, self.origin))
            && self.cells.binary_search(&cell).is_ok()
    }
}
