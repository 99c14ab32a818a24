//! The screens that can be opened.

use std::sync::Arc;

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use minesweeper::{Cell, LeastClicks, Rules};

use super::hosting::Hosting;
use super::membership::Membership;
use super::task::Promise;
use crate::coach::{Finding, GameFilter, GameOrder, Habit, Summary};
use crate::riddles::RiddleChoice;
use crate::room::Seat;
use crate::session::{GameKey, PlayedGame, Round};
use crate::settings::Action;
use crate::trainer::Sketch;

/// A screen to open, with all that it starts from.
pub enum Route {
    Menu {
        shows_odds: bool,
    },
    Boards,
    Custom(Rules),
    /// One page about a screen.
    Help(HelpTopic),
    /// Every key and every figure.
    Reference,
    Settings,
    /// The texts that the screen under it had to cut.
    WholeText(Vec<String>),
    Progress,
    /// The newest sitting.
    Sitting,
    /// A focus that has shrunk enough is no finding any more.
    Finding(Habit, Option<Finding>),
    History(GameFilter, GameOrder),
    Review(PlayedGame, ReviewStart),
    /// Where the time of one game went.
    GameReport(PlayedGame, Summary),
    /// A won game beside the least clicks for its board.
    LostClicks(PlayedGame, LeastClicks),
    /// Practice that leaves the game in play as it is.
    SideGame(Box<Round>),
    /// A side game against a replay of its board.
    GhostRace(PlayedGame),
    /// The side game of a lesson, which promises to tell whether it was won.
    LessonGame(Promise<bool>),
    /// A side game that drills a habit.
    Habit(Habit),
    /// With the cell to put the cursor on.
    Analysis(Sketch, Option<Cell>),
    Trainer,
    Course,
    /// By its index in the course.
    Lesson(usize),
    /// Of one technique, or of any.
    Puzzles(Option<Technique>),
    DailyPuzzle,
    Drills(Mistakes),
    Rush,
    /// The map of the riddles.
    Campaign,
    Riddle(RiddleChoice),
    HostedRoom(Hosting),
    /// A member who has just come in is taken on to a clock that is running for them.
    Club {
        member: Arc<Membership>,
        is_arrival: bool,
    },
    ClubDaily(Arc<Membership>),
    ClubResults(Arc<Membership>),
    ClubRoom(Arc<Seat>),
    Membership(Arc<Membership>),
}

/// What a review shows first.
#[derive(Clone, Copy, PartialEq)]
pub enum ReviewStart {
    /// The fatal move of a lost game, and the first move of any other.
    Usual,
    /// The usual move, with its explanation.
    Explained,
    LeastClicks,
    /// The game from its beginning, already playing.
    Playing,
    /// The move with this index.
    At(usize),
}

pub enum Mistakes {
    Due,
    OfGame(Box<PlayedGame>),
    /// The mistakes at these steps of stored games.
    AtMoments(Vec<(GameKey, usize)>),
    OfRush(Vec<Puzzle>),
}

/// What a page of the help is about. Its name is that of its text in the locales.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpTopic {
    Playing,
    AfterAGame,
    Menu,
    Racing,
    Boards,
    Settings,
    Progress,
    Sitting,
    History,
    Review,
    GameReport,
    LeastClicks,
    Analysis,
    Learning,
    Lesson,
    Puzzle,
    Campaign,
    Riddle,
    Room,
    Club,
    ClubDaily,
}

/// What the keys that work anywhere may do over a screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Anything,
    /// Training never touches the game in play, so the keys that begin a game do nothing.
    Training,
    /// Nothing but the room is in reach, from any screen over it too.
    Room,
}

impl Route {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Analysis(..)
            | Self::Trainer
            | Self::Course
            | Self::Lesson(_)
            | Self::Puzzles(_)
            | Self::DailyPuzzle
            | Self::Drills(_)
            | Self::Campaign
            | Self::Riddle(_)
            | Self::Rush => Scope::Training,
            Self::HostedRoom(_) | Self::ClubRoom(_) | Self::ClubDaily(_) => Scope::Room,
            _ => Scope::Anything,
        }
    }

    /// The page of help about the screen that this opens, unless that is help itself.
    pub fn help_topic(&self) -> Option<HelpTopic> {
        Some(match self {
            Self::Help(_) | Self::Reference | Self::WholeText(_) => return None,
            Self::Menu { .. } => HelpTopic::Menu,
            Self::SideGame(_) | Self::LessonGame(_) | Self::Habit(_) => HelpTopic::Playing,
            Self::GhostRace(_) => HelpTopic::Racing,
            Self::Boards | Self::Custom(_) => HelpTopic::Boards,
            Self::Settings => HelpTopic::Settings,
            Self::Progress | Self::Finding(..) => HelpTopic::Progress,
            Self::Sitting => HelpTopic::Sitting,
            Self::History(..) => HelpTopic::History,
            Self::Review(..) => HelpTopic::Review,
            Self::GameReport(..) => HelpTopic::GameReport,
            Self::LostClicks(..) => HelpTopic::LeastClicks,
            Self::Analysis(..) => HelpTopic::Analysis,
            Self::Trainer | Self::Course => HelpTopic::Learning,
            Self::Lesson(_) => HelpTopic::Lesson,
            Self::Puzzles(_) | Self::DailyPuzzle | Self::Drills(_) | Self::Rush => {
                HelpTopic::Puzzle
            }
            Self::Campaign => HelpTopic::Campaign,
            Self::Riddle(_) => HelpTopic::Riddle,
            Self::HostedRoom(_) | Self::ClubRoom(_) => HelpTopic::Room,
            Self::ClubDaily(_) => HelpTopic::ClubDaily,
            Self::Club { .. } | Self::ClubResults(_) | Self::Membership(_) => HelpTopic::Club,
        })
    }

    /// The screen that an action opens from anywhere, if it opens one.
    pub fn of(action: Action, club: Option<&Arc<Membership>>) -> Option<Self> {
        match action {
            Action::Club => Some(Self::Club { member: Arc::clone(club?), is_arrival: false }),
            Action::Boards => Some(Self::Boards),
            Action::Train => Some(Self::Trainer),
            Action::Lesson => Some(Self::Course),
            Action::Settings => Some(Self::Settings),
            Action::Statistics => Some(Self::Progress),
            Action::Sitting => Some(Self::Sitting),
            Action::History => Some(Self::History(GameFilter::default(), GameOrder::Newest)),
            _ => None,
        }
    }

    /// Whether a second screen of this kind would show nothing that the first does not.
    pub fn is_single(&self) -> bool {
        !matches!(self, Self::Review(..) | Self::SideGame(_) | Self::GhostRace(_) | Self::Lesson(_))
    }
}
