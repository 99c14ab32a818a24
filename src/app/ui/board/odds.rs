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
    asked: Option<Asked>,
    /// The solver is asked about one position at a time, so that quick moves cannot pile work up.
    analysis: Task<Option<Analysis>>,
}

impl Odds {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn show(&mut self, is_shown: bool) {
        *self = Self { is_shown, ..Self::default() };
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.found()
    }

    /// Takes the odds that have come, and asks for new ones if they are stale. The `revision`
    /// changes whenever the board does.
    pub fn follow(&mut self, game: &Game, revision: u64, cursor: Cell, cx: &mut Context) {
        self.analysis.poll();
        if game.state().is_over() {
            self.show(self.is_shown);
            return;
        }
        let is_current = self.asked.is_some_and(|asked| {
            let is_near = asked.centre.distance_squared(cursor) <= DRIFT * DRIFT;
            asked.revision == revision && (is_near || game.size().is_analysable())
        });
        if !self.is_shown || is_current || self.analysis.is_pending() {
            return;
        }
        self.asked = Some(Asked { revision, centre: cursor });
        let position = Position::near(game, cursor);
        self.analysis.refresh(cx.compute(move |_| Analysis::of(&position).ok()));
    }
}
