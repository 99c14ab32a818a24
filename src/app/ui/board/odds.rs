//! The overlay of each covered cell's chance of a mine.

use minesweeper::solver::{Analysis, Position};
use minesweeper::{Cell, Game};

use crate::ui::framework::{Context, Task};

/// On a board too large to analyse whole, how far the cursor goes before the odds follow it.
const DRIFT: usize = 40;

/// The position that odds were asked for.
#[derive(Clone, Copy)]
struct Asked {
    revision: u64,
    centre: Cell,
}

#[derive(Default)]
pub struct Odds {
    is_shown: bool,
    /// The last odds stay up until new ones come, a moment later, so the board does not flicker.
    analysis: Option<Analysis>,
    asked: Option<Asked>,
    /// One at a time, so that quick moves cannot pile work up.
    analysing: Task<Option<Analysis>>,
}

impl Odds {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn show(&mut self, is_shown: bool) {
        *self = Self { is_shown, ..Self::default() };
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// Takes the odds that have come, and tells which position to ask about next, if any. The
    /// `revision` changes whenever the board does.
    pub fn follow(&mut self, game: &Game, revision: u64, cursor: Cell) -> Option<Position> {
        if let Some(analysis) = self.analysing.take() {
            self.analysis = analysis;
        }
        if game.state().is_over() {
            self.show(self.is_shown);
            return None;
        }
        let is_current = self.asked.is_some_and(|asked| {
            let is_near = asked.centre.distance_squared(cursor) <= DRIFT * DRIFT;
            asked.revision == revision && (is_near || game.size().is_analysable())
        });
        if !self.is_shown || is_current || self.analysing.is_pending() {
            return None;
        }
        self.asked = Some(Asked { revision, centre: cursor });
        Some(Position::near(game, cursor))
    }

    pub fn analyse(&mut self, position: Position, cx: &mut Context) {
        self.analysing = cx.compute(move |_| Analysis::of(&position).ok());
    }
}
