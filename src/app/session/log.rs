//! A whole game as the history keeps it.

use minesweeper::formats::PointerPath;
use minesweeper::{Cell, Error, Game, Layout, Move};

use super::company::{Mover, Movers};
use super::entry::Entry;
use super::marks::Marks;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoggedMove {
    pub action: Move,
    pub time_ms: u64,
    /// Whether undo takes it back together with the change before it.
    pub continues_turn: bool,
    pub mover: Mover,
}

/// What it takes, beside the moves, to go on with a game where it was left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bookmark {
    pub clock_ms: u64,
    pub cursor: Cell,
    pub hints: u32,
    /// The forced guesses that the rules made safe.
    pub saved_guesses: u32,
}

/// How the history is to keep a game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keeping {
    /// The player may come back to it, unless it is over.
    Resumable,
    Left,
    /// Practice beside the player's own game, which goes on waiting.
    SideGame,
}

#[derive(Clone, Debug)]
pub struct GameLog {
    pub entry: Entry,
    pub bookmark: Bookmark,
    pub layout: Layout,
    /// The mines at the end of a ranked game, if they have moved in the practice after it.
    pub ranked_layout: Option<Layout>,
    pub moves: Vec<LoggedMove>,
    pub path: PointerPath,
    pub pencil: Marks,
}

impl GameLog {
    /// The game with all its moves, as it is resumed.
    pub fn whole_game(&self) -> Result<Game, Error> {
        self.replay(&self.layout, false)
    }

    /// The game that its entry tells of: a ranked one stops at its first end.
    pub fn counted_game(&self) -> Result<Game, Error> {
        if !self.entry.verdict().is_decided() {
            return self.whole_game();
        }
        self.replay(self.ranked_layout.as_ref().unwrap_or(&self.layout), true)
    }

    fn replay(&self, layout: &Layout, stops_at_first_end: bool) -> Result<Game, Error> {
        let mut game = Game::on(layout.clone());
        for logged in &self.moves {
            if stops_at_first_end && game.state().is_over() {
                break;
            }
            game.apply(logged.action, logged.time_ms)?;
        }
        game.wait_until(self.bookmark.clock_ms);
        Ok(game)
    }

    pub fn movers(&self) -> Movers {
        self.moves.iter().map(|logged| logged.mover).collect()
    }

    /// Whether the player has tried to open anything but the start cell.
    pub fn goes_past_the_start(&self) -> bool {
        self.moves.iter().any(|logged| match logged.action {
            Move::Open(cell) | Move::Chord(cell) => Some(cell) != self.layout.start(),
            _ => false,
        })
    }
}
