//! The options that every command takes: the theme, the language and the config.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::error::BadOption;
use crate::settings::{Config, Language, Problem, Setting, SettingValue, Settings, config_file};

#[derive(clap::Args)]
pub struct Look {
    /// default, classic, light, high-contrast, colorblind, mono, ascii, or one of your own
    #[arg(long, global = true, value_name = "NAME")]
    pub theme: Option<String>,
    /// The language [default: the locale's]
    #[arg(
        long,
        global = true,
        ignore_case = true,
        hide_possible_values = true,
        value_name = "en|zh"
    )]
    pub lang: Option<Language>,
    /// Use this config file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl Look {
    /// The config, its settings with the options over them, and what is wrong in it.
    pub fn read_settings(&self) -> Result<(Config, Settings, Vec<Problem>)> {
        if let Some(path) = self.config.as_ref().filter(|path| !path.exists()) {
            let advice = "`minesweeper config` prints one to start from";
            bail!("{}: there is no such config file; {advice}", path.display());
        }
        let config = Config { path: self.config.clone().or_else(config_file) };
        let (mut settings, problems) = config.load();
        if let Some(typed) = &self.theme {
            let own_themes = config.own_theme_names();
            let Ok(theme) = Setting::Theme.read(std::slice::from_ref(typed), &own_themes) else {
                let choices = Setting::Theme.choices(&own_themes);
                let choices = Vec::from_iter(choices.iter().map(SettingValue::name)).join(", ");
                bail!(BadOption(format!("there is no theme '{typed}'; choose from {choices}")));
            };
            settings.set(theme);
        }
        settings.language = self.lang.or(settings.language);
        Ok((config, settings, problems))
    }
}
