//! What a screen can ask of the application, since it knows neither that nor any other screen.

use minesweeper::Rules;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;

use super::notice::Notice;
use crate::session::{PlayedGame, Round};
use crate::settings::{Action, Setting};
use crate::store::{GameLock, StoreJob};
use crate::trainer::TrainingResult;

/// A screen to open, with all that it starts from.
pub enum Route {
    Menu {
        shows_odds: bool,
    },
    Boards,
    Custom(Rules),
    Help(HelpTopic),
    Settings,
    Progress,
    History,
    Review(PlayedGame),
    /// Practice that leaves the game in play as it is.
    SideGame(Box<Round>),
    /// A side game against a replay of its board.
    Race(PlayedGame),
    /// The side game of a lesson.
    LessonGame,
    Trainer,
    Course,
    /// By its index in the course.
    Lesson(usize),
    /// Of one technique, or of any.
    Puzzles(Option<Technique>),
    Drills(Mistakes),
    Rush,
}

/// Which mistakes to go through.
pub enum Mistakes {
    Due,
    OfGame(PlayedGame),
    OfRush(Vec<Puzzle>),
}

/// The part of the help that comes first.
#[derive(Clone, Copy, PartialEq)]
pub enum HelpTopic {
    Playing,
    Reviewing,
}

/// Slow work, which begins once the frame has been drawn.
pub enum Job {
    Compute(Box<dyn FnOnce() + Send>),
    /// It is given the history, if there is one, after all that is unsaved has been written.
    Read(StoreJob),
}

pub enum Effect {
    Open(Route),
    Close,
    /// Closes every screen above the game in play, and then perhaps does something there.
    BackToGame(Option<Action>),
    /// Does what a key for this action would.
    Act(Action),
    Tell(Notice),
    ChangeSetting(Setting, String),
    Start(Job),
    /// Keeps other copies off a game that has been resumed.
    Hold(GameLock),
    Record(TrainingResult),
    Copy(String),
}

impl Route {
    /// The screen that an action opens from anywhere, if it opens one.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Help => Some(Self::Help(HelpTopic::Playing)),
            Action::Boards => Some(Self::Boards),
            Action::Train => Some(Self::Trainer),
            Action::Lesson => Some(Self::Course),
            Action::Settings => Some(Self::Settings),
            Action::Statistics => Some(Self::Progress),
            Action::History => Some(Self::History),
            _ => None,
        }
    }

    /// Whether a second screen of this kind would show nothing that the first does not.
    pub fn is_single(&self) -> bool {
        !matches!(self, Self::Review(_) | Self::SideGame(_) | Self::Race(_) | Self::Lesson(_))
    }
}
