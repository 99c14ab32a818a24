//! A replay that has just come in from another program.

use super::archive::Archive;
use super::budget::TimeBudget;
use super::focus::FocusNote;
use super::group::Group;
use super::past::PastGame;
use super::sitting::record_time_ms;

#[derive(Clone, Debug)]
pub struct Arrival {
    pub game: PastGame,
    pub is_best: bool,
    pub budget: Option<TimeBudget>,
    pub focus: Option<FocusNote>,
}

impl Arrival {
    /// Whether a game is faster than every other of its record group, of which there must be some.
    pub fn is_best(game: &PastGame, archive: &Archive) -> bool {
        let group = Group::by_career(game);
        let others =
            archive.oldest_first().filter(|other| other.number != game.number && other.is_won());
        let best_ms = others
            .filter(|other| Group::by_career(other) == group)
            .filter_map(record_time_ms)
            .min();
        record_time_ms(game).zip(best_ms).is_some_and(|(own_ms, best_ms)| own_ms < best_ms)
    }
}
