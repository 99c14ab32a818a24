//! The settings. Each is described once, in the table below.

use std::path::PathBuf;

use minesweeper::generate::{Guesses, Logic};
use minesweeper::{FirstClick, Shape};

use super::keymap::Keymap;
use super::language::Language;
use super::problem::ConfigFault;
use super::value::{ShowFigures, ThemeName, Value};
use crate::session::{BoardKind, Dealing, GameRequest, Habits, Preference, Setup};

/// Where a player finds a setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Look,
    Play,
    Mouse,
    /// On the screen of boards, since the setting decides the kind of board.
    Board,
    /// Free text, which no screen has a way to type.
    ConfigOnly,
}

macro_rules! settings {
    ($($(#[$note:meta])* $variant:ident, $field:ident: $type:ty = $default:expr, $section:ident;)*) => {
        /// `None` leaves a choice to the terminal, the system or the last game.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$note])* pub $field: $type,)*
            pub keys: Keymap,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* keys: Keymap::default() }
            }
        }

        impl Settings {
            pub fn get(&self, setting: Setting) -> SettingValue {
                match setting {
                    $(Setting::$variant => SettingValue::$variant(Clone::clone(&self.$field)),)*
                }
            }

            pub fn set(&mut self, value: SettingValue) {
                match value {
                    $(SettingValue::$variant(value) => self.$field = value,)*
                }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
        pub enum Setting {
            $($variant,)*
        }

        impl Setting {
            /// The setting's key in the config.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($field),)*
                }
            }

            pub fn section(self) -> Section {
                match self {
                    $(Self::$variant => Section::$section,)*
                }
            }

            /// The values to choose from, given the names of the player's own themes.
            pub fn choices(self, own_themes: &[String]) -> Vec<SettingValue> {
                match self {
                    $(Self::$variant => {
                        <$type>::choices(own_themes).into_iter().map(SettingValue::$variant).collect()
                    })*
                }
            }

            /// The value that a player has typed for this setting, which may be a list.
            pub fn read(self, typed: &[String], own_themes: &[String]) -> Result<SettingValue, ConfigFault> {
                match self {
                    $(Self::$variant => Value::read_list(typed, own_themes).map(SettingValue::$variant),)*
                }
            }
        }

        /// A setting with a value of its own type.
        #[derive(Clone, Debug, PartialEq)]
        pub enum SettingValue {
            $($variant($type),)*
        }

        impl SettingValue {
            pub fn setting(&self) -> Setting {
                match self {
                    $(Self::$variant(_) => Setting::$variant,)*
                }
            }

            /// The value as the config spells it.
            pub fn name(&self) -> &str {
                match self {
                    $(Self::$variant(value) => value.name(),)*
                }
            }

            pub fn to_toml(&self) -> toml_edit::Value {
                match self {
                    $(Self::$variant(value) => value.to_toml(),)*
                }
            }
        }
    };
}

// The screens and the printed config list them in this order. A setting's sentence is `about-FIELD`
// in the locales, and its label `setting-FIELD`.
settings! {
    Theme, theme: Option<ThemeName> = None, Look;
    Language, language: Option<Language> = None, Look;
    /// The rows that a cell takes.
    CellSize, cell_size: Option<u16> = None, Look;
    Animation, animation: bool = true, Look;
    DimFinished, dim_finished: bool = false, Look;
    CountDown, count_down: bool = false, Look;
    LightNeighbours, light_neighbours: bool = false, Look;
    HideClock, hide_clock: bool = false, Look;
    Figures, figures: ShowFigures = ShowFigures::Auto, Look;
    ShowClicks, show_clicks: bool = false, Look;
    ShowToday, show_today: bool = false, Look;

    QuestionMarks, question_marks: bool = false, Play;
    WrapCursor, wrap_cursor: bool = false, Play;
    Autopilot, autopilot: bool = false, Play;
    PauseOnFocusLoss, pause_on_focus_loss: bool = true, Play;

    ChordOnLeftClick, chord_on_left_click: bool = true, Mouse;
    FlagAroundOnRightClick, flag_around_on_right_click: bool = false, Mouse;
    FollowPointer, follow_pointer: bool = true, Mouse;

    Shape, shape: Option<Shape> = None, Board;
    NoGuess, no_guess: Option<bool> = None, Board;
    /// A logic makes boards no-guess, whatever `no_guess` says.
    Logic, logic: Option<Logic> = None, Board;
    Guesses, guesses: Option<Guesses> = None, Board;
    FirstClick, first_click: Option<FirstClick> = None, Board;

    Player, player: Option<String> = None, ConfigOnly;
    Listen, listen: Option<String> = None, ConfigOnly;
    ReplayFolders, replay_folders: Vec<PathBuf> = Vec::new(), ConfigOnly;
}

impl Settings {
    /// The value that holds, which for `no_guess` follows from `logic` too.
    pub fn in_force(&self, setting: Setting) -> SettingValue {
        match setting {
            Setting::NoGuess => SettingValue::NoGuess(Some(self.dealing().is_no_guess())),
            _ => self.get(setting),
        }
    }

    /// The changes that a choice comes to. Switching no-guess off takes the logic with it.
    pub fn changes_for(&self, choice: SettingValue) -> Vec<SettingValue> {
        if choice == SettingValue::NoGuess(Some(false)) && self.logic.is_some() {
            vec![SettingValue::Logic(None), choice]
        } else {
            vec![choice]
        }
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

    /// What a player who asks for nothing gets: the game that they left, or one like the last.
    pub fn usual_request(&self, last: Option<BoardKind>) -> GameRequest {
        let last = last.unwrap_or_default();
        let kind = self.preference().going_on_with(last).applied_to(last);
        GameRequest::Anything(Setup::fresh(kind, None))
    }

    /// The part of [`Self::preference`] that one setting decides.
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
