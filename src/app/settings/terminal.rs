//! The colours and characters that the terminal has.

use termprofile::{DetectorSettings, EnvVarSource, IsTerminal, TermProfile, TermVars};

/// The characters that may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// ASCII with the boxes and blocks that the font of a text console has.
    Console,
    Ascii,
}

#[derive(Clone, Copy, Debug)]
pub struct TerminalAbilities {
    /// Whether or not the player wants them.
    pub colours: TermProfile,
    pub charset: Charset,
    pub has_chinese: bool,
    /// `NO_COLOR` is set.
    pub prefers_no_colour: bool,
    /// Whether `COLORFGBG` names one of the two whites as the background.
    pub is_light: bool,
}

impl TerminalAbilities {
    pub fn detect() -> Self {
        let mut abilities = Self::from_variables(&termprofile::Env, &std::io::stdout());
        if cfg!(windows) && is_unnamed(&termprofile::Env) {
            // This is Windows' old console. It has true colour, but only one font, with few symbols.
            abilities.charset = Charset::Console;
        }
        abilities
    }

    /// The abilities of a terminal elsewhere, from the variables that it has sent.
    #[cfg(feature = "host")]
    pub fn of_guest(variables: &std::collections::HashMap<String, String>) -> Self {
        struct AnyTerminal;
        impl IsTerminal for AnyTerminal {
            fn is_terminal(&self) -> bool {
                true
            }
        }
        Self::from_variables(variables, &AnyTerminal)
    }

    fn from_variables(source: &impl EnvVarSource, output: &impl IsTerminal) -> Self {
        let variable = |name: &str| source.var(name).filter(|value| !value.is_empty());
        let term = variable("TERM");
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        // Asking tmux costs more than all the rest of a launch.
        let detector = DetectorSettings::new().enable_tmux_info(false);
        let mut variables = TermVars::from_source(source, output, detector);
        variables.overrides.no_color = Default::default();
        variables.special = Default::default();
        let mut colours = TermProfile::detect_with_vars(variables);
        if term.is_none() {
            // A terminal that does not name itself is a modern one, not a monochrome one.
            colours = colours.max(TermProfile::Ansi16);
        }
        let is_console = term.is_some_and(|term| term.starts_with("linux"));
        let charset = if locale.is_some_and(|locale| names_other_encoding(&locale)) {
            Charset::Ascii
        } else if is_console || colours == TermProfile::Ansi16 {
            Charset::Console
        } else {
            Charset::Unicode
        };
        // The terminal is never asked, since an answer that came late would be read as keys.
        let background = variable("COLORFGBG").unwrap_or_default();
        let is_light = matches!(background.rsplit(';').next(), Some("7" | "15"));
        Self {
            colours,
            charset,
            has_chinese: !is_console && charset != Charset::Ascii,
            is_light: colours >= TermProfile::Ansi256 && is_light,
            prefers_no_colour: variable("NO_COLOR").is_some(),
        }
    }
}

/// Whether a terminal sets none of the variables by which the newer ones make themselves known.
fn is_unnamed(source: &impl EnvVarSource) -> bool {
    ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().all(|name| source.var(name).is_none())
}

/// A locale that names no encoding, such as `C`, is taken for UTF-8: it is mostly one that nobody
/// set, in a terminal that has it.
fn names_other_encoding(locale: &str) -> bool {
    let Some((_, encoding)) = locale.split_once('.') else { return false };
    !encoding.to_lowercase().replace('-', "").starts_with("utf8")
}
