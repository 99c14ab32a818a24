//! A board in a match, where a mine does not end the game.

use std::collections::VecDeque;
use std::sync::Arc;

use minesweeper::{Cell, Game, Layout, Mark, Move, Tile};

use super::player::PlayerId;

/// For this long a player may not have seen what another has done, or had no time to react to it.
const UNSEEN_MS: u64 = 1000;

#[derive(Clone)]
struct RecentMove {
    player: PlayerId,
    action: Move,
    time_ms: u64,
    /// The steps that the game had before this one.
    steps_before: usize,
}

#[derive(Clone)]
pub struct Field {
    /// A mine that was hit stands in its log as the move, an undo and a flag, so a review shows it.
    pub game: Arc<Game>,
    /// Who made each step of the game. Nobody opens the start.
    pub movers: Vec<Option<PlayerId>>,
    /// The flag on a mine that was hit cannot be lifted.
    pub hit_mines: Vec<Cell>,
    /// The moves that changed the board within [`UNSEEN_MS`], oldest first.
    recent: VecDeque<RecentMove>,
}

/// The first mine that a move would open.
fn mine_hit_by(game: &Game, action: Move) -> Option<Cell> {
    let layout = game.layout()?;
    game.targets(action).into_iter().find(|&cell| layout.is_mine(cell))
}

impl Field {
    /// The board with its start open.
    pub fn new(layout: Layout) -> Self {
        let start = layout.start().unwrap_or(layout.size().centre());
        let mut game = Game::on(layout);
        game.apply(Move::Open(start), 0).ok();
        Self {
            movers: vec![None; game.steps().len()],
            game: Arc::new(game),
            hit_mines: Vec::new(),
            recent: VecDeque::new(),
        }
    }

    pub fn mine_hit_by(&self, action: Move) -> Option<Cell> {
        mine_hit_by(&self.game, action)
    }

    /// Whether a move must be dropped because another player has only just got there first: a mark
    /// on a cell that they marked, or a mine that it would not have hit but for their moves.
    pub fn is_overtaken(&mut self, player: PlayerId, action: Move, time_ms: u64) -> bool {
        self.recent.retain(|recent| recent.time_ms + UNSEEN_MS > time_ms);
        let mut others = self.recent.iter().filter(|recent| recent.player != player);
        if let Move::Mark(cell, _) = action {
            return others
                .any(|other| matches!(other.action, Move::Mark(marked, _) if marked == cell));
        }
        let Some(first) = others.next().filter(|_| self.mine_hit_by(action).is_some()) else {
            return false;
        };
        let mut seen = self.game.rewound(first.steps_before);
        for own in &self.recent {
            if own.player == player
                && own.steps_before > first.steps_before
                && mine_hit_by(&seen, own.action).is_none()
            {
                seen.apply(own.action, 0).ok();
            }
        }
        mine_hit_by(&seen, action).is_none()
    }

    pub fn apply(&mut self, player: PlayerId, action: Move, time_ms: u64) {
        let steps_before = self.game.steps().len();
        if Arc::make_mut(&mut self.game).apply(action, time_ms) == Ok(true) {
            self.recent.push_back(RecentMove { player, action, time_ms, steps_before });
        }
        self.movers.resize(self.game.steps().len(), Some(player));
    }

    /// Takes back the move that has just hit a mine, and flags that mine for good.
    pub fn flag_hit_mine(&mut self, mine: Cell, time_ms: u64) {
        let game = Arc::make_mut(&mut self.game);
        for action in [Move::Undo, Move::Mark(mine, Mark::Flag)] {
            game.apply(action, time_ms).ok();
        }
        self.movers.resize(self.game.steps().len(), self.movers.last().copied().flatten());
        self.hit_mines.push(mine);
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.game.tile(cell) == Tile::Covered(Mark::Flag)
    }
}
