//! Minesweeper in the terminal. The engine is the library; these modules are the shell around it.

// The engine is held to purity by `clippy.toml`. The shell is where files, clocks and threads live.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

mod cli;
mod play;
mod settings;
mod store;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
