//! Where themes come from: `assets/themes`, and the player's own files.

use std::fs;
use std::path::{Path, PathBuf};

const BUILT_IN: [(&str, &str); 7] = [
    ("default", include_str!("../../../assets/themes/default.toml")),
    ("classic", include_str!("../../../assets/themes/classic.toml")),
    ("light", include_str!("../../../assets/themes/light.toml")),
    ("high-contrast", include_str!("../../../assets/themes/high-contrast.toml")),
    ("colorblind", include_str!("../../../assets/themes/colorblind.toml")),
    ("mono", include_str!("../../../assets/themes/mono.toml")),
    ("ascii", include_str!("../../../assets/themes/ascii.toml")),
];

/// What every coloured theme becomes in 16 colours, where the nearest to each shade is unreadable.
pub(super) const SIXTEEN_COLOURS: &str =
    include_str!("../../../assets/themes/sixteen-colours.toml");

pub(super) fn built_in_names<'a>() -> impl Iterator<Item = &'a str> {
    BUILT_IN.iter().map(|&(name, _)| name)
}

/// The text of a built-in theme, or else of the default one.
pub(super) fn built_in_text(name: &str) -> &'static str {
    BUILT_IN.iter().find(|&&(known, _)| known == name).unwrap_or(&BUILT_IN[0]).1
}

/// The player's themes by name: the other `.toml` files beside the config, or in `themes` there.
pub(super) fn own_themes(config: Option<&Path>) -> Vec<(String, PathBuf)> {
    let Some(config) = config else { return Vec::new() };
    let mut themes = Vec::new();
    for folder in [config.with_file_name("."), config.with_file_name("themes")] {
        let Ok(entries) = fs::read_dir(folder) else { continue };
        for file in entries.flatten().map(|entry| entry.path()) {
            let is_toml = file.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"));
            if is_toml
                && file.file_name() != config.file_name()
                && let Some(name) = file.file_stem().and_then(|stem| stem.to_str())
            {
                themes.push((name.to_owned(), file));
            }
        }
    }
    themes.sort();
    themes
}
