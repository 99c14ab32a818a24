//! The languages of the game, and which of them the system asks for.

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr, strum::EnumString,
)]
#[strum(serialize_all = "snake_case")]
pub enum Language {
    /// English
    En,
    /// Simplified Chinese
    Zh,
}

/// The value of an environment variable, unless it is empty.
pub(super) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale for a category such as `LC_MESSAGES`, by the order of POSIX.
pub(super) fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// The locale that the system's messages are in.
fn system_locale() -> Option<String> {
    let locale = locale("LC_MESSAGES");
    // These two have a language of their own where no variable names one.
    #[cfg(any(windows, target_os = "macos"))]
    let locale = locale.or_else(sys_locale::get_locale);
    locale
}

/// The country of the system's locale, as in `zh_CN.UTF-8`.
pub fn country() -> Option<String> {
    let locale = system_locale()?;
    let name = locale.split(['.', '@']).next()?;
    Some(name.rsplit_once(['_', '-'])?.1.to_owned())
}

impl Language {
    pub fn of_system() -> Self {
        Self::as_gettext_chooses(system_locale().as_deref(), variable("LANGUAGE").as_deref())
    }

    /// `LANGUAGE` is a list of wishes. It comes before the locale, unless that is the C locale.
    pub(super) fn as_gettext_chooses(locale: Option<&str>, wishes: Option<&str>) -> Self {
        let locale = locale.unwrap_or("C");
        if Self::base_name(locale) == "C" || locale == "POSIX" {
            return Self::En;
        }
        let mut names = wishes.unwrap_or(locale).split(':').map(Self::base_name);
        names.find_map(|name| name.parse().ok()).unwrap_or(Self::En)
    }

    fn base_name(locale: &str) -> &str {
        locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
    }
}
