//! Where the player's files live.

use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

pub fn config_file() -> Option<PathBuf> {
    Some(folder("XDG_CONFIG_HOME", |base| base.config_dir())?.join("config.toml"))
}

pub fn data_folder() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", |base| base.data_dir())
}

/// The variable counts on every platform, so that tests never touch a player's own files.
fn folder(variable: &str, usual: fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    let base = match std::env::var_os(variable).map(PathBuf::from) {
        Some(chosen) if chosen.is_absolute() => chosen,
        _ => usual(&choose_base_strategy().ok()?),
    };
    Some(base.join("minesweeper"))
}
