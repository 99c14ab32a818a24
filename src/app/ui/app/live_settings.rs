//! The settings in force, with the theme and the language that follow from them.

use std::time::Instant;

use crate::settings::{
    Charset, Config, Language, Problem, Role, Setting, SettingValue, Settings, TerminalAbilities,
    Theme,
};
use crate::text::{self, errors, t};
use crate::ui::framework::{Effect, Notice, Task, compute};

pub struct LiveSettings {
    pub config: Config,
    pub settings: Settings,
    pub theme: Theme,
    pub terminal: TerminalAbilities,
    /// What was wrong with the files at the launch.
    pub problems: Vec<Problem>,
    next_theme: Task<(Theme, Vec<Problem>)>,
}

impl LiveSettings {
    pub fn new(
        config: Config,
        settings: Settings,
        terminal: TerminalAbilities,
        mut problems: Vec<Problem>,
    ) -> Self {
        let (theme, theme_problems) = Theme::load(&settings, &config, terminal);
        problems.extend(theme_problems);
        let live =
            Self { config, settings, theme, terminal, problems, next_theme: Task::default() };
        live.activate_language();
        live
    }

    pub fn language(&self) -> Language {
        match self.settings.language {
            _ if self.theme.charset == Charset::Ascii => Language::En,
            Some(chosen) => chosen,
            None if self.terminal.has_chinese => Language::of_system(),
            None => Language::En,
        }
    }

    fn activate_language(&self) {
        text::activate(self.language());
    }

    pub fn warning(&self, now: Instant) -> Option<Notice> {
        let first = errors::problem(self.problems.first()?);
        let text = t!("config-problems", first = first, more = self.problems.len() - 1);
        Some(Notice::news(Role::Bad, text, now))
    }

    /// A theme is read from the disk, so it follows a moment later, in [`Self::update`].
    pub fn change(&mut self, value: SettingValue, effects: &mut Vec<Effect>) {
        let setting = value.setting();
        self.settings.set(value);
        if matches!(setting, Setting::Theme | Setting::Language) {
            let settings = self.settings.clone();
            let config = self.config.clone();
            let terminal = self.terminal;
            self.next_theme = compute(effects, move |_| Theme::load(&settings, &config, terminal));
        }
    }

    pub fn update(&mut self, effects: &mut Vec<Effect>) {
        let Some((theme, problems)) = self.next_theme.take() else { return };
        self.theme = theme;
        self.activate_language();
        if let Some(problem) = problems.first() {
            effects.push(Effect::Tell(Notice::remark(errors::problem(problem))));
        }
    }
}
