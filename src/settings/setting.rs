//! The settings, as values and as the named choices that the config and the screen share.

use minesweeper::FirstClick;

use super::words::Language;
use super::{Keys, theme};

const CELL_SIZES: [&str; 5] = ["auto", "small", "medium", "large", "huge"];

/// `None` leaves a choice to the terminal, the system or the last game.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: Option<String>,
    pub language: Option<Language>,
    /// The rows that a cell takes.
    pub cell_size: Option<u16>,
    pub first_click: Option<FirstClick>,
    pub no_guess: Option<bool>,
    pub chord_on_left_click: bool,
    pub question_marks: bool,
    pub dim_finished: bool,
    pub follow_pointer: bool,
    pub pause_on_focus_loss: bool,
    pub animation: bool,
    pub hide_clock: bool,
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            cell_size: None,
            first_click: None,
            no_guess: None,
            chord_on_left_click: true,
            question_marks: false,
            dim_finished: false,
            follow_pointer: true,
            pause_on_focus_loss: true,
            animation: true,
            hide_clock: false,
            keys: Keys::default(),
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
    FirstClick,
    NoGuess,
    ChordOnLeftClick,
    QuestionMarks,
    DimFinished,
    FollowPointer,
    PauseOnFocusLoss,
    Animation,
    HideClock,
}

pub fn first_click_name(rule: FirstClick) -> &'static str {
    if rule == FirstClick::Safe { "safe" } else { "opening" }
}

pub fn first_click_named(name: &str) -> FirstClick {
    if name == "safe" { FirstClick::Safe } else { FirstClick::Opening }
}

impl Setting {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its values; `own_themes` are the player's.
    pub fn choices(self, own_themes: &[String]) -> Vec<&str> {
        match self {
            Self::Theme => ["auto"]
                .into_iter()
                .chain(theme::built_in())
                .chain(own_themes.iter().map(String::as_str))
                .collect(),
            Self::Language => vec!["auto", "en", "zh"],
            Self::CellSize => CELL_SIZES.to_vec(),
            Self::FirstClick => vec!["opening", "safe"],
            _ => vec!["false", "true"],
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> &str {
        let on = match setting {
            Setting::Theme => return self.theme.as_deref().unwrap_or("auto"),
            Setting::Language => {
                return setting.choices(&[])
                    [self.language.map_or(0, |language| language as usize + 1)];
            }
            Setting::CellSize => return CELL_SIZES[usize::from(self.cell_size.unwrap_or(0))],
            Setting::FirstClick => return first_click_name(self.first_click.unwrap_or_default()),
            Setting::NoGuess => self.no_guess == Some(true),
            Setting::ChordOnLeftClick => self.chord_on_left_click,
            Setting::QuestionMarks => self.question_marks,
            Setting::DimFinished => self.dim_finished,
            Setting::FollowPointer => self.follow_pointer,
            Setting::PauseOnFocusLoss => self.pause_on_focus_loss,
            Setting::Animation => self.animation,
            Setting::HideClock => self.hide_clock,
        };
        if on { "true" } else { "false" }
    }

    /// Takes one of the setting's [`choices`](Setting::choices).
    pub fn set(&mut self, setting: Setting, choice: &str) {
        let (on, chosen) = (choice == "true", Some(choice).filter(|&choice| choice != "auto"));
        match setting {
            Setting::Theme => self.theme = chosen.map(str::to_owned),
            Setting::Language => {
                self.language =
                    chosen.map(|name| if name == "zh" { Language::Zh } else { Language::En })
            }
            Setting::CellSize => {
                self.cell_size = (0..)
                    .zip(CELL_SIZES)
                    .find(|&(_, name)| Some(name) == chosen)
                    .map(|(rows, _)| rows)
            }
            Setting::FirstClick => self.first_click = Some(first_click_named(choice)),
            Setting::NoGuess => self.no_guess = Some(on),
            Setting::ChordOnLeftClick => self.chord_on_left_click = on,
            Setting::QuestionMarks => self.question_marks = on,
            Setting::DimFinished => self.dim_finished = on,
            Setting::FollowPointer => self.follow_pointer = on,
            Setting::PauseOnFocusLoss => self.pause_on_focus_loss = on,
            Setting::Animation => self.animation = on,
            Setting::HideClock => self.hide_clock = on,
        }
    }
}
