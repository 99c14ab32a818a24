//! A replay that has just come in from another program.

use super::budget::TimeBudget;
use super::focus::FocusNote;
use super::past::PastGame;

#[derive(Clone, Debug)]
pub struct Arrival {
    pub game: PastGame,
    pub budget: Option<TimeBudget>,
    pub focus: Option<FocusNote>,
}
