//! The rows of the menu, and when each applies.

use minesweeper::State;

use crate::session::Aid;
use crate::settings::Action;
use crate::text::t;
use crate::ui::framework::PlayerView;

#[derive(Clone, Copy, PartialEq)]
pub enum MenuPage {
    Main,
    Today,
    YourResults,
    ThisGame,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Back,
    Page(MenuPage),
    Campaign,
    DailyBoard,
    DailyPuzzle,
    DailyRiddle,
    /// Done on the game, which the menu closes to show.
    OnBoard(Action),
    Elsewhere(Action),
}

impl MenuPage {
    fn all_choices(self) -> &'static [Choice] {
        match self {
            Self::Main => &[
                Choice::Back,
                Choice::Elsewhere(Action::Boards),
                Choice::Campaign,
                Choice::Page(Self::Today),
                Choice::Elsewhere(Action::PlayTogether),
                Choice::Elsewhere(Action::Club),
                Choice::Elsewhere(Action::Train),
                Choice::Page(Self::ThisGame),
                Choice::Page(Self::YourResults),
                Choice::Elsewhere(Action::Settings),
            ],
            Self::Today => &[Choice::DailyBoard, Choice::DailyPuzzle, Choice::DailyRiddle],
            Self::YourResults => &[
                Choice::Elsewhere(Action::Statistics),
                Choice::Elsewhere(Action::Sitting),
                Choice::Elsewhere(Action::History),
            ],
            Self::ThisGame => &[
                Choice::OnBoard(Action::Hint),
                Choice::OnBoard(Action::Review),
                Choice::OnBoard(Action::Undo),
                Choice::OnBoard(Action::Odds),
                Choice::OnBoard(Action::Analyse),
                Choice::OnBoard(Action::Autoplay),
                Choice::OnBoard(Action::Retry),
            ],
        }
    }

    /// The choices that apply to a player just now.
    pub fn choices(self, player: PlayerView) -> Vec<Choice> {
        self.all_choices().iter().copied().filter(|choice| choice.applies(player)).collect()
    }

    pub fn title(self) -> String {
        match self {
            Self::Main => t!("title"),
            Self::Today => t!("menu-today"),
            Self::YourResults => t!("menu-your-results"),
            Self::ThisGame => t!("menu-this-game"),
        }
    }
}

impl Choice {
    fn applies(self, player: PlayerView) -> bool {
        let Some(round) = player.game.map(|session| session.round()) else { return false };
        let is_over = round.game().state().is_over();
        match self {
            Self::Back => true,
            Self::Page(MenuPage::YourResults) => {
                player.has_history() && player.experience.has_played
            }
            Self::Page(page) => !page.choices(player).is_empty(),
            Self::Campaign | Self::DailyBoard | Self::DailyPuzzle | Self::DailyRiddle => {
                player.has_history()
            }
            Self::OnBoard(Action::Hint | Action::Autoplay) => !is_over,
            Self::OnBoard(Action::Review) => is_over,
            Self::OnBoard(Action::Odds) => round.game().state() == State::Playing,
            Self::OnBoard(Action::Undo) => round.is_begun() && round.game().can_undo(),
            Self::OnBoard(_) => round.is_begun(),
            Self::Elsewhere(action) => player.may(action),
        }
    }

    /// What the choice is, where that does not depend on how the player stands.
    pub fn about(self) -> String {
        match self {
            Self::Page(MenuPage::Today) => t!("menu-about-today"),
            Self::Page(MenuPage::YourResults) => t!("menu-about-your-results"),
            Self::Page(MenuPage::ThisGame) => t!("menu-about-this-game"),
            Self::Campaign => t!("menu-about-campaign"),
            Self::DailyBoard => t!("menu-about-daily"),
            Self::DailyPuzzle => t!("menu-about-daily-puzzle"),
            Self::DailyRiddle => t!("map-about-daily"),
            Self::Elsewhere(Action::Boards) => t!("menu-about-boards"),
            Self::Elsewhere(Action::PlayTogether) => t!("menu-about-together"),
            Self::Elsewhere(Action::Club) => t!("menu-about-club"),
            Self::Elsewhere(Action::Train) => t!("menu-about-learn"),
            Self::Elsewhere(Action::Statistics) => t!("menu-about-progress"),
            Self::Elsewhere(Action::Sitting) => t!("menu-about-sitting"),
            Self::Elsewhere(Action::History) => t!("menu-about-history"),
            Self::Elsewhere(Action::Settings) => t!("menu-about-settings"),
            Self::OnBoard(Action::Analyse) => t!("menu-about-analysis"),
            Self::OnBoard(Action::Autoplay) => t!("menu-about-autoplay"),
            Self::OnBoard(Action::Retry) => t!("menu-about-retry"),
            Self::OnBoard(Action::Undo) => t!("menu-about-undo"),
            Self::OnBoard(Action::Hint) => t!("menu-about-hint"),
            Self::OnBoard(Action::Odds) => t!("menu-about-odds"),
            Self::OnBoard(Action::Review) => t!("menu-about-review"),
            Self::Back | Self::Page(MenuPage::Main) | Self::OnBoard(_) | Self::Elsewhere(_) => {
                t!("menu-about-back")
            }
        }
    }
}

pub fn aid_of(action: Action) -> Option<Aid> {
    match action {
        Action::Undo => Some(Aid::Undo),
        Action::Hint => Some(Aid::Hint),
        Action::Odds => Some(Aid::Odds),
        Action::Analyse => Some(Aid::Analysis),
        Action::Autoplay => Some(Aid::Autoplay),
        _ => None,
    }
}
