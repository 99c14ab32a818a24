//! The engine on one thread, beside Simon Tatham's Mines and ms_toollib, taking turns.
//!
//! Each subject is a file with a `run` function, which prints its own figures.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

mod guessing;
mod lattice;
mod logic;
mod measure;
mod no_guess;
mod odds;
mod redeal;

fn main() {
    no_guess::require_tatham();
    // The lattice runs first, so that the peak memory of the process is its own.
    lattice::run();
    odds::run();
    no_guess::run();
    logic::run();
    redeal::run();
    guessing::run();
}
