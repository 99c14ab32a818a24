//! The real binary, through pipes and in a pseudo-terminal.

// Tests need files, clocks and threads, which `clippy.toml` keeps out of the engine.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

mod boards;
mod coach;
mod commands;
mod line_mode;
mod outside;
mod promises;
mod riddles;
mod support;

#[cfg(unix)]
mod aids;
#[cfg(all(unix, feature = "host"))]
mod club;
#[cfg(all(unix, debug_assertions))]
mod failures;
#[cfg(unix)]
mod following;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminal;
#[cfg(all(unix, feature = "host"))]
mod together;
#[cfg(unix)]
mod training;
