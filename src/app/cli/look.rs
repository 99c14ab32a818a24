//! The options that every command takes: the theme, the language and the config.

use std::path::PathBuf;

use crate::settings::Language;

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
