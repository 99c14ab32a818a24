//! A game's long jumps, which a review goes through.

use std::collections::HashMap;

use minesweeper::{Cell, Game, Step, Tile};

use super::clicks::{ClickKind, TimedClick};
use crate::session::{Mover, Movers};

/// A click this many cells or more from the last is a long jump.
const LONG_JUMP_CELLS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub step: usize,
    /// In cells.
    pub distance: f64,
    pub time_ms: u64,
    /// Whether the jump goes back to a cell that could have been settled on an earlier visit.
    pub is_return: bool,
}

pub fn is_long_jump(from: Cell, to: Cell) -> bool {
    from.distance_squared(to) >= LONG_JUMP_CELLS.pow(2)
}

/// Where several played on the board, a jump is between two clicks of one player.
pub fn long_jumps(game: &Game, clicks: &[TimedClick], movers: &Movers) -> Vec<Jump> {
    let mut trail = Trail::new(game);
    let mut last_clicks: HashMap<Mover, (Cell, u64)> = HashMap::new();
    let mut jumps = Vec::new();
    for (index, (step, click)) in game.steps().iter().zip(clicks).enumerate() {
        let mover = movers.of(index);
        if let Some(cell) = step.action.cell().filter(|_| mover != Mover::Unknown)
            && let Some((from, left_ms)) = last_clicks.insert(mover, (cell, step.time_ms))
            && is_long_jump(from, cell)
        {
            let is_sure = matches!(click.kind, ClickKind::Proved { .. } | ClickKind::RightFlag);
            jumps.push(Jump {
                step: index,
                distance: (from.distance_squared(cell) as f64).sqrt(),
                time_ms: step.time_ms - left_ms,
                is_return: is_sure && !movers.are_several() && trail.left_behind(cell),
            });
        }
        trail.add(step);
    }
    jumps
}

/// Follows a game step by step. Steps count from 1 here, so that 0 means never.
struct Trail {
    replay: Game,
    /// For each cell, the step that opened it.
    opened_at: Vec<u32>,
    /// For each cell, the last step that clicked it.
    clicked_at: Vec<u32>,
}

impl Trail {
    fn new(game: &Game) -> Self {
        let area = game.size().area();
        Self { replay: game.rewound(0), opened_at: vec![0; area], clicked_at: vec![0; area] }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.replay.size().width() + cell.col()
    }

    fn add(&mut self, step: &Step) {
        let mut unstamped = self.replay.targets(step.action);
        self.replay.apply(step.action, step.time_ms).ok();
        let now = self.replay.steps().len() as u32;
        if let Some(cell) = step.action.cell() {
            let index = self.index(cell);
            self.clicked_at[index] = now;
        }
        while let Some(cell) = unstamped.pop() {
            let index = self.index(cell);
            if self.opened_at[index] == 0 {
                self.opened_at[index] = now;
                if self.replay.tile(cell) == Tile::Open(0) {
                    unstamped.extend(self.replay.size().neighbours(cell));
                }
            }
        }
    }

    /// Whether the player has clicked within two cells of this one, and nothing has opened within
    /// two cells of it since. Then all that shows there now showed then.
    fn left_behind(&self, cell: Cell) -> bool {
        let size = self.replay.size();
        let mut last_click = 0;
        let mut last_opening = 0;
        for near in size.neighbours(cell).flat_map(|near| size.neighbours(near).chain([near])) {
            last_click = last_click.max(self.clicked_at[self.index(near)]);
            last_opening = last_opening.max(self.opened_at[self.index(near)]);
        }
        last_click > 0 && last_opening <= last_click
    }
}
