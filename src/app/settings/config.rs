//! Reading `config.toml` over the defaults.

use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;

use super::action::Action;
use super::document::{self, Assignment};
use super::key::Key;
use super::problem::{ConfigFault, Problem};
use super::setting::{Setting, Settings};
use super::theme_files;

/// A config file, which need not exist, and the player's themes beside it.
#[derive(Clone, Default)]
pub struct Config {
    pub path: Option<PathBuf>,
}

impl Config {
    /// The settings, and what was wrong with the entries that they leave out.
    pub fn load(&self) -> (Settings, Vec<Problem>) {
        let mut settings = Settings::default();
        let Some(path) = self.path.as_deref().filter(|path| path.exists()) else {
            return (settings, Vec::new());
        };
        let problems = document::visit_file(path, |assignment| match assignment.table.as_str() {
            "" => self.take_setting(&mut settings, assignment),
            "keys" => take_binding(&mut settings, assignment),
            table => Err(ConfigFault::unknown_name(table, ["keys"])),
        });
        (settings, problems)
    }

    fn take_setting(&self, settings: &mut Settings, entry: &Assignment) -> Result<(), ConfigFault> {
        let Some(setting) = Setting::iter().find(|setting| setting.name() == entry.name) else {
            return Err(ConfigFault::unknown_name(&entry.name, Setting::iter().map(Setting::name)));
        };
        let themes = if setting == Setting::Theme { self.own_theme_names() } else { Vec::new() };
        settings.set(setting.read(&entry.values, &themes)?);
        Ok(())
    }

    /// Paths as the config means them: `~` is the home folder, and a relative one begins at the
    /// config's own folder.
    pub fn resolve(&self, paths: &[PathBuf]) -> Vec<PathBuf> {
        let own_folder = self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let resolve = |path: &PathBuf| match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(in_the_home), Some(home)) => home.join(in_the_home),
            _ => own_folder.join(path),
        };
        paths.iter().map(resolve).collect()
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
