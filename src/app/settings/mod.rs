//! What a player can make their own: settings, keys, themes and language.

mod action;
mod appearance;
mod config;
mod config_edit;
mod document;
mod key;
mod keyboard_layouts;
mod keymap;
mod language;
mod paths;
mod problem;
mod roles;
mod setting;
mod terminal;
mod theme;
mod theme_files;
mod typing;
mod value;

pub use action::{Action, Motion};
pub use appearance::Appearance;
pub use config::Config;
pub use config_edit::replace_file;
pub use key::Key;
pub use keymap::Keymap;
pub use language::{Language, country};
pub use paths::{config_file, data_folder};
pub use problem::{ConfigFault, Problem};
pub use roles::{Glyph, Role};
pub use setting::{Section, Setting, SettingValue, Settings};
pub use terminal::{Charset, TerminalAbilities};
pub use theme::Theme;
pub use typing::narrow;
pub use value::ShowFigures;
#[cfg(any(test, feature = "host"))]
pub use value::ThemeName;

#[cfg(test)]
mod tests;
