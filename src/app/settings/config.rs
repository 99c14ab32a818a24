//! Reading `config.toml` over the defaults.

use std::path::PathBuf;

use strum::IntoEnumIterator;

use super::action::Action;
use super::document::{self, Assignment};
use super::key::Key;
use super::problem::{ConfigFault, Problem};
use super::setting::{Setting, Settings};
use super::theme_files;
use super::typing::normalise;

const PLAYER: &str = "player";
const LISTEN: &str = "listen";

/// A config file, which need not exist, and the player's themes beside it.
#[derive(Clone, Default)]
pub struct Config {
    pub path: Option<PathBuf>,
}

/// The defaults as a config file that says where it belongs.
pub fn default_text(path: &str) -> String {
    let mut text = include_str!("../../../assets/config.toml").replace("{path}", path);
    for action in Action::iter() {
        text += &format!("{} = {:?}\n", action.name(), action.default_keys());
    }
    text
}

impl Config {
    /// The settings, and what was wrong with the entries that they leave out.
    pub fn load(&self) -> (Settings, Vec<Problem>) {
        let mut settings = Settings::default();
        let Some(path) = self.path.as_deref().filter(|path| path.exists()) else {
            return (settings, Vec::new());
        };
        let problems = document::visit_file(path, |assignment| match assignment.table.as_str() {
            "" if assignment.name == PLAYER => {
                let name = assignment.value().trim().to_owned();
                settings.player = Some(name).filter(|name| !name.is_empty());
                Ok(())
            }
            "" if assignment.name == LISTEN => {
                let address = assignment.value().trim().to_owned();
                settings.listen = Some(address).filter(|address| !address.is_empty());
                Ok(())
            }
            "" => self.take_setting(&mut settings, assignment),
            "keys" => take_binding(&mut settings, assignment),
            table => Err(ConfigFault::unknown_name(table, ["keys"])),
        });
        (settings, problems)
    }

    fn take_setting(&self, settings: &mut Settings, entry: &Assignment) -> Result<(), ConfigFault> {
        let Some(setting) = Setting::iter().find(|setting| setting.name() == entry.name) else {
            let names = Setting::iter().map(Setting::name).chain([PLAYER, LISTEN]);
            return Err(ConfigFault::unknown_name(&entry.name, names));
        };
        settings.set(setting, &self.choice(setting, &entry.value())?);
        Ok(())
    }

    /// The choice that a typed value means.
    fn choice(&self, setting: Setting, typed: &str) -> Result<String, ConfigFault> {
        let themes = if setting == Setting::Theme { self.own_theme_names() } else { Vec::new() };
        let choices = setting.choices(&themes);
        let wanted = normalise(typed);
        let alias = match wanted.as_str() {
            "on" | "yes" | "1" => "true",
            "off" | "no" | "0" => "false",
            other => other,
        };
        for choice in &choices {
            if [wanted.as_str(), alias].contains(&normalise(choice).as_str()) {
                return Ok((*choice).to_owned());
            }
        }
        Err(ConfigFault::bad_value(typed, choices))
    }

    /// The theme that a typed name means, if there is one.
    pub fn theme_named(&self, typed: &str) -> Option<String> {
        self.choice(Setting::Theme, typed).ok()
    }

    /// The player's themes, but for those that only change a built-in one of the same name.
    pub fn own_theme_names(&self) -> Vec<String> {
        let names = theme_files::own_themes(self.path.as_deref()).into_iter().map(|(name, _)| name);
        names.filter(|name| theme_files::built_in_names().all(|known| known != name)).collect()
    }
}

fn take_binding(settings: &mut Settings, entry: &Assignment) -> Result<(), ConfigFault> {
    let Some(action) = Action::iter().find(|action| action.name() == entry.name) else {
        return Err(ConfigFault::unknown_name(&entry.name, Action::iter().map(Action::name)));
    };
    let keys: Result<Vec<Key>, _> = entry.values.iter().map(|name| Key::parse(name)).collect();
    settings.keys.bind(action, &keys?)
}
