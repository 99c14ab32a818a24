//! Which game a player gets on asking for one: a game left in the history, or a new one.

use super::entry::Entry;
use super::log::GameLog;
use super::round::Round;
use super::setup::Setup;

#[derive(Clone)]
pub enum GameRequest {
    /// Whatever was left last; failing that, this.
    Anything(Setup),
    /// This setup, whether it was begun before or not.
    Exactly(Setup),
}

impl GameRequest {
    pub fn setup(&self) -> &Setup {
        let (Self::Anything(setup) | Self::Exactly(setup)) = self;
        setup
    }

    /// Whether a game that was left may be the one. It `is_overtaken` if another was played since.
    pub fn may_resume(&self, left: &Entry, is_overtaken: bool) -> bool {
        match self {
            // A daily waits through other games, but only for those who ask for it.
            Self::Anything(_) => left.origin.daily_date().is_none() || !is_overtaken,
            Self::Exactly(setup) => {
                let is_same_setup = setup.kind == left.kind && setup.origin() == left.origin;
                is_same_setup || setup.is_same_daily(left.kind, left.origin)
            }
        }
    }

    /// The round that goes on with such a game, unless it proves to be on another board.
    pub fn resume(&self, log: GameLog) -> Option<Round> {
        if self.setup().fixed_layout().is_some_and(|wanted| *wanted != log.layout) {
            return None;
        }
        Round::resumed(log).ok().filter(|round| !round.game().state().is_over())
    }
}
