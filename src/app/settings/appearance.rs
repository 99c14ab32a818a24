//! A player's settings, with the theme and the language that follow from them on their terminal.

use super::config::Config;
use super::language::Language;
use super::problem::Problem;
use super::setting::Settings;
use super::terminal::{Charset, TerminalAbilities};
use super::theme::Theme;

pub struct Appearance {
    pub settings: Settings,
    pub theme: Theme,
    pub terminal: TerminalAbilities,
    /// The language for a player who has chosen none.
    pub usual_language: Language,
    /// What is wrong with the config and the theme's file.
    pub problems: Vec<Problem>,
}

impl Appearance {
    /// The config is where a theme that is not built in is looked for.
    pub fn load(
        settings: Settings,
        config: &Config,
        terminal: TerminalAbilities,
        usual_language: Language,
    ) -> Self {
        let (theme, problems) = Theme::load(&settings, config, terminal);
        Self { settings, theme, terminal, usual_language, problems }
    }

    pub fn language(&self) -> Language {
        match self.settings.language {
            _ if self.theme.charset == Charset::Ascii => Language::En,
            Some(chosen) => chosen,
            None if self.terminal.has_chinese => self.usual_language,
            None => Language::En,
        }
    }
}
