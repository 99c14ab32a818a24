//! The config that `minesweeper config` prints: every default, under its sentence.

use strum::IntoEnumIterator;

use super::names;
use super::translate::t;
use crate::settings::{Action, Setting, SettingValue, Settings};

const COMMENT_WIDTH: usize = 96;

fn comment(text: &str) -> String {
    let options = textwrap::Options::new(COMMENT_WIDTH).initial_indent("# ");
    textwrap::fill(text, options.subsequent_indent("# ")) + "\n"
}

pub fn default_text(path: &str) -> String {
    let mut text = format!("# {}\n", t!("config-path", path));
    text += &comment(&t!("config-defaults"));
    let defaults = Settings::default();
    for setting in Setting::iter() {
        text += "\n";
        text += &comment(&names::about_setting(setting));
        let value = defaults.get(setting).to_toml();
        let choices = setting.choices(&[]);
        if !choices.is_empty() && !value.is_bool() {
            text += &comment(&Vec::from_iter(choices.iter().map(SettingValue::name)).join(", "));
        }
        text += &format!("{} = {value}\n", setting.name());
    }
    text += &format!("\n{}[keys]\n", comment(&t!("config-keys")));
    for action in Action::iter() {
        text += &format!("{} = {:?}\n", action.name(), action.default_keys());
    }
    text
}
