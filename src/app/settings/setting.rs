//! The settings, as values and as the named choices that the config and the screen share.

use std::path::PathBuf;

use minesweeper::generate::{Guesses, Logic};
use minesweeper::{FirstClick, Shape};

use super::keymap::Keymap;
use super::language::Language;
use super::theme_files::built_in_names;
use crate::session::{Dealing, Habits, Preference, first_click_name, first_click_named};

/// A cell size's place in this list is its height in rows, and 0 stands for `auto`.
const CELL_SIZES: [&str; 5] = ["auto", "small", "medium", "large", "huge"];

/// `None` leaves a choice to the terminal, the system or the last game.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: Option<String>,
    pub language: Option<Language>,
    /// The rows that a cell takes.
    pub cell_size: Option<u16>,
    pub shape: Option<Shape>,
    pub first_click: Option<FirstClick>,
    pub no_guess: Option<bool>,
    /// A logic makes boards no-guess, whatever `no_guess` says.
    pub logic: Option<Logic>,
    pub guesses: Option<Guesses>,
    pub autopilot: bool,
    pub count_down: bool,
    pub wrap_cursor: bool,
    pub flag_around_on_right_click: bool,
    pub chord_on_left_click: bool,
    pub question_marks: bool,
    pub dim_finished: bool,
    pub follow_pointer: bool,
    pub pause_on_focus_loss: bool,
    pub animation: bool,
    pub hide_clock: bool,
    pub light_neighbours: bool,
    pub show_today: bool,
    pub show_clicks: bool,
    /// The name on exported games. It is free text, so only the config can set it.
    pub player: Option<String>,
    /// The address and the port on which a room listens, as typed in the config.
    pub listen: Option<String>,
    /// Where the export key writes. It is the working folder, except in tests.
    pub export_folder: PathBuf,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            cell_size: None,
            shape: None,
            first_click: None,
            no_guess: None,
            logic: None,
            guesses: None,
            autopilot: false,
            count_down: false,
            wrap_cursor: false,
            flag_around_on_right_click: false,
            chord_on_left_click: true,
            question_marks: false,
            dim_finished: false,
            follow_pointer: true,
            pause_on_focus_loss: true,
            animation: true,
            hide_clock: false,
            light_neighbours: false,
            show_today: false,
            show_clicks: false,
            player: None,
            listen: None,
            export_folder: PathBuf::new(),
            keys: Keymap::default(),
        }
    }
}

/// The names in snake case are those of the config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Theme,
    Language,
    CellSize,
    Shape,
    FirstClick,
    NoGuess,
    Logic,
    Guesses,
    Autopilot,
    CountDown,
    WrapCursor,
    FlagAroundOnRightClick,
    ChordOnLeftClick,
    QuestionMarks,
    DimFinished,
    FollowPointer,
    PauseOnFocusLoss,
    Animation,
    LightNeighbours,
    ShowToday,
    ShowClicks,
    HideClock,
}

impl Setting {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its values; `own_themes` are the player's.
    pub fn choices(self, own_themes: &[String]) -> Vec<&str> {
        match self {
            Self::Theme => {
                let own = own_themes.iter().map(String::as_str);
                ["auto"].into_iter().chain(built_in_names()).chain(own).collect()
            }
            Self::Language => vec!["auto", "en", "zh"],
            Self::CellSize => CELL_SIZES.to_vec(),
            Self::Shape => Shape::ALL.map(Shape::name).to_vec(),
            Self::FirstClick => vec!["opening", "safe"],
            Self::Logic => ["any"].into_iter().chain(Logic::ALL.map(Logic::name)).collect(),
            Self::Guesses => Guesses::ALL.map(Guesses::name).to_vec(),
            _ => vec!["false", "true"],
        }
    }
}

impl Settings {
    /// The present one of the setting's [`choices`](Setting::choices).
    pub fn get(&self, setting: Setting) -> &str {
        let switch = |is_on| if is_on { "true" } else { "false" };
        match setting {
            Setting::Theme => self.theme.as_deref().unwrap_or("auto"),
            Setting::Language => self.language.map_or("auto", Into::into),
            Setting::CellSize => CELL_SIZES[usize::from(self.cell_size.unwrap_or(0))],
            Setting::Shape => self.shape.unwrap_or_default().name(),
            Setting::FirstClick => first_click_name(self.first_click.unwrap_or_default()),
            Setting::NoGuess => switch(self.dealing().is_no_guess()),
            Setting::Logic => self.logic.map_or("any", Logic::name),
            Setting::Guesses => self.guesses.unwrap_or_default().name(),
            Setting::Autopilot => switch(self.autopilot),
            Setting::CountDown => switch(self.count_down),
            Setting::WrapCursor => switch(self.wrap_cursor),
            Setting::FlagAroundOnRightClick => switch(self.flag_around_on_right_click),
            Setting::ChordOnLeftClick => switch(self.chord_on_left_click),
            Setting::QuestionMarks => switch(self.question_marks),
            Setting::DimFinished => switch(self.dim_finished),
            Setting::FollowPointer => switch(self.follow_pointer),
            Setting::PauseOnFocusLoss => switch(self.pause_on_focus_loss),
            Setting::Animation => switch(self.animation),
            Setting::LightNeighbours => switch(self.light_neighbours),
            Setting::ShowToday => switch(self.show_today),
            Setting::ShowClicks => switch(self.show_clicks),
            Setting::HideClock => switch(self.hide_clock),
        }
    }

    /// Takes one of the setting's [`choices`](Setting::choices).
    pub fn set(&mut self, setting: Setting, choice: &str) {
        let is_on = choice == "true";
        match setting {
            Setting::Theme => self.theme = (choice != "auto").then(|| choice.to_owned()),
            Setting::Language => self.language = choice.parse().ok(),
            Setting::CellSize => {
                let rows = CELL_SIZES.iter().position(|&name| name == choice);
                self.cell_size = rows.filter(|&rows| rows > 0).map(|rows| rows as u16);
            }
            Setting::Shape => self.shape = Shape::from_name(choice),
            Setting::FirstClick => self.first_click = Some(first_click_named(choice)),
            Setting::NoGuess => self.no_guess = Some(is_on),
            Setting::Logic => self.logic = Logic::from_name(choice),
            Setting::Guesses => self.guesses = Guesses::from_name(choice),
            Setting::Autopilot => self.autopilot = is_on,
            Setting::CountDown => self.count_down = is_on,
            Setting::WrapCursor => self.wrap_cursor = is_on,
            Setting::FlagAroundOnRightClick => self.flag_around_on_right_click = is_on,
            Setting::ChordOnLeftClick => self.chord_on_left_click = is_on,
            Setting::QuestionMarks => self.question_marks = is_on,
            Setting::DimFinished => self.dim_finished = is_on,
            Setting::FollowPointer => self.follow_pointer = is_on,
            Setting::PauseOnFocusLoss => self.pause_on_focus_loss = is_on,
            Setting::Animation => self.animation = is_on,
            Setting::LightNeighbours => self.light_neighbours = is_on,
            Setting::ShowToday => self.show_today = is_on,
            Setting::ShowClicks => self.show_clicks = is_on,
            Setting::HideClock => self.hide_clock = is_on,
        }
    }

    /// The changes that a choice comes to. Switching no-guess off takes the logic with it.
    pub fn changes_for<'a>(&self, setting: Setting, choice: &'a str) -> Vec<(Setting, &'a str)> {
        let drops_logic = setting == Setting::NoGuess && choice == "false" && self.logic.is_some();
        let mut changes = Vec::from_iter(drops_logic.then_some((Setting::Logic, "any")));
        changes.push((setting, choice));
        changes
    }

    pub fn habits(&self) -> Habits {
        Habits { question_marks: self.question_marks, autopilot: self.autopilot }
    }

    fn dealing(&self) -> Dealing {
        Dealing::new(self.no_guess == Some(true), self.logic)
    }

    /// What the settings say about the kind of board.
    pub fn preference(&self) -> Preference {
        let has_dealing = self.no_guess.is_some() || self.logic.is_some();
        Preference {
            shape: self.shape,
            first_click: self.first_click,
            dealing: has_dealing.then(|| self.dealing()),
            guesses: self.guesses,
        }
    }

    /// The part of that which one setting decides.
    pub fn preference_in(&self, setting: Setting) -> Preference {
        let nothing = Preference::default();
        match setting {
            Setting::Shape => Preference { shape: self.shape, ..nothing },
            Setting::FirstClick => Preference { first_click: self.first_click, ..nothing },
            Setting::NoGuess | Setting::Logic => {
                Preference { dealing: Some(self.dealing()), ..nothing }
            }
            Setting::Guesses => Preference { guesses: self.guesses, ..nothing },
            _ => nothing,
        }
    }

    /// Takes from a preference what the config leaves open, and nothing that it has chosen.
    pub fn fill_in(&mut self, preference: Preference) {
        let whole = self.preference().or(preference);
        self.shape = whole.shape;
        self.first_click = whole.first_click;
        self.no_guess = whole.dealing.map(Dealing::is_no_guess);
        self.logic = whole.dealing.and_then(Dealing::logic);
        self.guesses = whole.guesses;
    }
}
