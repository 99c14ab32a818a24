//! Telling whether a click goes back to a cell that the player had been beside, and left.

use minesweeper::{Cell, Game, Step, Tile};

/// Follows a game step by step. Steps count from 1 here, so that 0 means never.
pub(super) struct Trail {
    replay: Game,
    /// For each cell, the step that opened it.
    opened_at: Vec<u32>,
    /// For each cell, the last step that clicked it.
    clicked_at: Vec<u32>,
}

impl Trail {
    pub fn new(game: &Game) -> Self {
        let area = game.size().area();
        Self { replay: game.rewound(0), opened_at: vec![0; area], clicked_at: vec![0; area] }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.replay.size().width() + cell.col()
    }

    pub fn add(&mut self, step: &Step) {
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
    pub fn left_behind(&self, cell: Cell) -> bool {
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
