//! Whether the terminal's own background is light.

use std::env;
use std::time::Duration;

use terminal_colorsaurus::{QueryOptions, ThemeMode, theme_mode};

/// Terminals answer at once, even if only that they do not know. These bound the wait for one that
/// is silent. An answer that came later would be read as keys, so a distant one gets longer.
const LOCAL_PATIENCE: Duration = Duration::from_millis(100);
const DISTANT_PATIENCE: Duration = Duration::from_secs(1);

pub fn is_light() -> bool {
    // Some terminals name their colours here, which saves asking. 7 and 15 are the two whites.
    if let Ok(colours) = env::var("COLORFGBG") {
        return matches!(colours.rsplit(';').next(), Some("7" | "15"));
    }
    let mut options = QueryOptions::default();
    options.timeout =
        if env::var_os("SSH_TTY").is_some() { DISTANT_PATIENCE } else { LOCAL_PATIENCE };
    theme_mode(options).is_ok_and(|mode| mode == ThemeMode::Light)
}
