//! The types that a setting can have, and how each is spelt in the config.

use std::path::PathBuf;

use minesweeper::generate::{Guesses, Logic};
use minesweeper::{FirstClick, Shape};

use super::language::Language;
use super::problem::ConfigFault;
use super::theme_files::built_in_names;
use super::typing::normalise;
use crate::session::first_click_name;

/// A cell size's place in this list is its height in rows, and 0 stands for `auto`.
const CELL_SIZES: [&str; 5] = ["auto", "small", "medium", "large", "huge"];

#[derive(Clone, Debug, PartialEq)]
pub struct ThemeName(pub String);

/// When results come with 3BV and the other figures of speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShowFigures {
    /// Once the player has a use for them.
    Auto,
    Always,
    Never,
}

pub trait Value: Sized {
    /// The values to choose from. Free text has none.
    fn choices(own_themes: &[String]) -> Vec<Self>;

    fn name(&self) -> &str;

    fn read(typed: &str, own_themes: &[String]) -> Result<Self, ConfigFault> {
        let wanted = normalise(typed);
        let alias = match wanted.as_str() {
            "on" | "yes" | "1" => "true",
            "off" | "no" | "0" => "false",
            other => other,
        };
        let mut choices = Self::choices(own_themes);
        let is_meant = |choice: &Self| [&wanted, alias].contains(&&*normalise(choice.name()));
        match choices.iter().position(is_meant) {
            Some(index) => Ok(choices.swap_remove(index)),
            None => Err(ConfigFault::bad_value(typed, choices.iter().map(Self::name))),
        }
    }

    /// For most settings a list is only words.
    fn read_list(typed: &[String], own_themes: &[String]) -> Result<Self, ConfigFault> {
        Self::read(&typed.join(" "), own_themes)
    }

    fn to_toml(&self) -> toml_edit::Value {
        self.name().parse::<bool>().map_or_else(|_| self.name().into(), Into::into)
    }
}

impl Value for bool {
    fn choices(_: &[String]) -> Vec<Self> {
        vec![false, true]
    }

    fn name(&self) -> &str {
        if *self { "true" } else { "false" }
    }
}

impl Value for ShowFigures {
    fn choices(_: &[String]) -> Vec<Self> {
        vec![Self::Auto, Self::Always, Self::Never]
    }

    fn name(&self) -> &str {
        match self {
            Self::Auto => "auto",
            Self::Always => "true",
            Self::Never => "false",
        }
    }
}

impl Value for Option<ThemeName> {
    fn choices(own_themes: &[String]) -> Vec<Self> {
        let names = built_in_names().chain(own_themes.iter().map(String::as_str));
        [None].into_iter().chain(names.map(|name| Some(ThemeName(name.to_owned())))).collect()
    }

    fn name(&self) -> &str {
        self.as_ref().map_or("auto", |name| &name.0)
    }
}

impl Value for Option<String> {
    fn choices(_: &[String]) -> Vec<Self> {
        Vec::new()
    }

    fn name(&self) -> &str {
        self.as_deref().unwrap_or_default()
    }

    fn read(typed: &str, _: &[String]) -> Result<Self, ConfigFault> {
        Ok(Some(typed.trim().to_owned()).filter(|text| !text.is_empty()))
    }
}

impl Value for Vec<PathBuf> {
    fn choices(_: &[String]) -> Vec<Self> {
        Vec::new()
    }

    /// No screen offers a list as a choice.
    fn name(&self) -> &str {
        ""
    }

    fn read_list(typed: &[String], _: &[String]) -> Result<Self, ConfigFault> {
        let paths = typed.iter().map(|path| path.trim()).filter(|path| !path.is_empty());
        Ok(paths.map(PathBuf::from).collect())
    }

    fn to_toml(&self) -> toml_edit::Value {
        self.iter().map(|path| path.to_string_lossy().into_owned()).collect()
    }
}

/// Makes a [`Value`] of a type that has a fixed list of choices.
macro_rules! one_of {
    ($type:ty, $choices:expr, $name:expr) => {
        impl Value for Option<$type> {
            fn choices(_: &[String]) -> Vec<Self> {
                $choices.into_iter().collect()
            }

            fn name(&self) -> &str {
                let name: fn(Self) -> &'static str = $name;
                name(*self)
            }
        }
    };
}

one_of!(bool, [Some(false), Some(true)], |on| if on == Some(true) { "true" } else { "false" });
one_of!(u16, [None, Some(1), Some(2), Some(3), Some(4)], |rows| {
    CELL_SIZES[usize::from(rows.unwrap_or(0))]
});
one_of!(Language, [None, Some(Language::En), Some(Language::Zh)], |language| {
    language.map_or("auto", Into::into)
});
one_of!(Shape, Shape::ALL.map(Some), |shape| shape.unwrap_or_default().name());
one_of!(Guesses, Guesses::ALL.map(Some), |guesses| guesses.unwrap_or_default().name());
one_of!(Logic, [None].into_iter().chain(Logic::ALL.map(Some)), |logic| {
    logic.map_or("any", Logic::name)
});
one_of!(FirstClick, [Some(FirstClick::Opening), Some(FirstClick::Safe)], |rule| {
    first_click_name(rule.unwrap_or_default())
});
