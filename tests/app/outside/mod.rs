//! Checks against other people's replays and boards, which are not ours to ship. Each test is
//! ignored, and reads the folder or file that a variable names.

use std::path::PathBuf;

mod archive;
mod cases;
mod commands;
mod least_clicks;
mod real_replays;
mod riddles;

fn named_by(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}
