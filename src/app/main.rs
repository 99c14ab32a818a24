//! Minesweeper in the terminal. The engine is the library; these modules are the application.

// The engine is held to purity by `clippy.toml`. Files, clocks and threads live here.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

mod cancel;
mod cli;
#[cfg_attr(not(feature = "host"), allow(dead_code, unused_imports))]
mod club;
#[cfg(feature = "host")]
mod club_store;
mod coach;
mod failures;
mod files;
mod history;
mod locking;
mod proof;
mod riddles;
#[cfg_attr(not(feature = "host"), allow(dead_code, unused_imports))]
mod room;
mod session;
mod settings;
#[cfg(feature = "host")]
mod ssh;
#[cfg(test)]
mod structure;
mod system;
mod terminal;
mod text;
mod trainer;
mod ui;
mod workers;

fn main() -> std::process::ExitCode {
    cli::run()
}
