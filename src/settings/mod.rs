//! What a player can make their own: settings, keys, themes and language.

mod action;
mod config;
mod document;
mod keys;
mod paths;
mod setting;
pub mod theme;
pub mod words;

pub use action::Action;
pub use config::{Config, default_text};
pub use document::Problem;
pub use keys::{Key, Keys};
pub use paths::{config_file, data_folder};
pub use setting::{Setting, Settings, first_click_name, first_click_named};

#[cfg(test)]
mod tests;
