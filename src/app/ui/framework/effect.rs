//! What a screen can ask of the application, since it knows neither that nor any other screen.

use super::notice::Notice;
use super::route::Route;
use crate::history::HistoryJob;
use crate::settings::{Action, SettingValue};
use crate::trainer::TrainingResult;

/// Slow work, which begins once the frame has been drawn.
pub enum Job {
    Compute(Box<dyn FnOnce() + Send>),
    History(HistoryJob),
}

#[expect(clippy::large_enum_variant, reason = "an event makes a few at most, and none is kept")]
pub enum Effect {
    Open(Route),
    Close,
    /// Closes every screen above the game in play, and then perhaps does something there.
    BackToGame(Option<Action>),
    /// Does what a key for this action would.
    Act(Action),
    Tell(Notice),
    ChangeSetting(SettingValue),
    Start(Job),
    Record(TrainingResult),
    Copy(String),
}
