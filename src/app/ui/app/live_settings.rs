//! Changing a setting while the game runs: a new theme is read, and the config is written.

use std::io;

use crate::settings::{Config, Problem, Setting, SettingValue, Theme};
use crate::text::{self, errors, printable, t};
use crate::ui::framework::{Environment, Task};

#[derive(Default)]
pub struct LiveSettings {
    /// A theme is read from the disk, so it follows a moment after its setting.
    next_theme: Task<(Theme, Vec<Problem>)>,
    /// One write at a time is under way, so that the last change is the last to be written.
    saving: Task<io::Result<()>>,
    unsaved: Vec<SettingValue>,
}

impl LiveSettings {
    pub fn change(&mut self, value: SettingValue, environment: &mut Environment) {
        environment.appearance.settings.set(value.clone());
        if matches!(value.setting(), Setting::Theme | Setting::Language) {
            let settings = environment.appearance.settings.clone();
            let terminal = environment.appearance.terminal;
            let load = move |config: &Config| Theme::load(&settings, config, terminal);
            self.next_theme = environment.context(None).with_config(load);
        }
        self.unsaved.push(value);
    }

    pub fn update(&mut self, environment: &mut Environment) {
        if let Some((theme, problems)) = self.next_theme.take() {
            environment.appearance.theme = theme;
            text::activate(environment.appearance.language());
            if let Some(problem) = problems.first() {
                environment.context(None).tell(errors::problem(problem));
            }
        }
        let cx = &mut environment.context(None);
        if let Some(Err(error)) = self.saving.take() {
            cx.warn(not_saved(&error));
        }
        if !self.saving.is_pending() && !self.unsaved.is_empty() {
            let unsaved = std::mem::take(&mut self.unsaved);
            self.saving = cx.with_config(move |config| save_all(config, &unsaved));
        }
    }

    /// Waits until every change has been written, and says so if one could not be.
    pub fn flush(&mut self, config: &Config) -> Option<String> {
        let earlier = std::mem::take(&mut self.saving).wait().unwrap_or(Ok(()));
        let rest = save_all(config, &std::mem::take(&mut self.unsaved));
        earlier.and(rest).err().as_ref().map(not_saved)
    }
}

fn save_all(config: &Config, values: &[SettingValue]) -> io::Result<()> {
    values.iter().try_for_each(|value| config.save(value))
}

fn not_saved(error: &io::Error) -> String {
    t!("config-unsaved", cause = printable(error))
}
