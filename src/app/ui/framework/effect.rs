//! What a screen can ask of the application, since it knows neither that nor any other screen.

use jiff::tz::TimeZone;
use minesweeper::Rules;

use super::notice::Notice;
use super::route::{ReviewStart, Route};
use crate::history::History;
use crate::session::{Aid, Change, GameKey, PlayedGame, Preference, Preset};
use crate::settings::{Action, SettingValue};
use crate::trainer::{Experience, TrainingResult};
use crate::workers::Work;

/// Slow work, which begins once the frame has been drawn.
pub enum Job {
    Compute(Work),
    History(Box<dyn FnOnce(&mut History) + Send>),
}

/// What a game of the history is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum OpenFor {
    Review(ReviewStart),
    GhostRace,
    Retry,
    Export,
}

/// An effect does nothing if the player was not handed what it needs.
#[expect(clippy::large_enum_variant, reason = "an event makes a few at most, and none is kept")]
pub enum Effect {
    Open(Route),
    Close,
    /// Closes every screen above the game in play.
    BackToGame,
    /// Begins a random board in place of the game in play, and goes back to that.
    NewBoard(Rules, Preference),
    PlayDaily(Preset),
    OpenStoredGame(GameKey, OpenFor),
    /// The player has confirmed an aid, which the next action asks for.
    AcceptAid(Aid),
    /// Does what a key for this action would.
    Act(Action),
    Tell(Notice),
    ChangeSetting(SettingValue),
    ChangeZone(TimeZone),
    /// The player has come further than the launch found.
    NoteExperience(Experience),
    Start(Job),
    Save(Vec<Change>),
    Record(TrainingResult),
    Export(PlayedGame),
    /// Saves the text of a riddle as a file.
    ExportRiddle(String),
    Copy(String),
}
