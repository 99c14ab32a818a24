//! What a player can make their own: settings, keys, themes and language.

mod action;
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

pub use action::{Action, Motion};
pub use config::{Config, default_text};
pub use config_edit::replace_file;
pub use key::Key;
pub use keymap::Keymap;
pub use language::{Language, country};
pub use paths::{config_file, data_folder};
pub use problem::{ConfigFault, Problem};
pub use roles::{Glyph, Role};
pub use setting::{Setting, Settings};
pub use terminal::{Charset, TerminalAbilities};
pub use theme::Theme;
pub use typing::narrow;

#[cfg(test)]
mod tests;
