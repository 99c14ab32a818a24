//! Which game a player gets on asking for one: a game left in the history, or a new one.

use minesweeper::Game;

use super::entry::{Entry, Standing};
use super::round::Round;
use super::setup::Setup;

#[derive(Clone)]
pub enum Wish {
    /// Whatever was left last; failing that, this.
    Anything(Setup),
    /// This setup, whether it was begun before or not.
    Exactly(Setup),
}

impl Wish {
    pub fn setup(&self) -> &Setup {
        let (Self::Anything(setup) | Self::Exactly(setup)) = self;
        setup
    }

    /// Whether a game that was left may be the one. It `is_overtaken` if another was begun since.
    pub fn may_resume(&self, left: &Entry, is_overtaken: bool) -> bool {
        match self {
            // A daily waits through other games, but only for those who ask for it.
            Self::Anything(_) => left.origin.daily_date().is_none() || !is_overtaken,
            Self::Exactly(setup) => setup.kind == left.kind && setup.origin() == left.origin,
        }
    }

    /// The round that goes on with such a game, unless it proves to be on another board.
    pub fn resume(&self, entry: Entry, game: Game) -> Option<Round> {
        let wanted = self.setup().fixed_layout();
        let is_on_wanted_board = wanted.is_none() || wanted == game.layout();
        (is_on_wanted_board && !game.state().is_over()).then(|| Round::resumed(entry, game))
    }

    /// A new round. Only the first try at a daily is ranked, so it takes the games of that day.
    pub fn begin(&self, same_day: &[Entry]) -> Round {
        let mut round = Round::new(self.setup().clone());
        if same_day.iter().any(|earlier| earlier.is_same_daily(round.entry())) {
            round.entry.standing = Standing::Practice;
        }
        round
    }
}
