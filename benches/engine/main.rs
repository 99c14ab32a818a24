//! The engine on one thread, beside Simon Tatham's Mines and ms_toollib, taking turns.
//!
//! Each subject is a file with a `run` function, which prints its own figures.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

mod archive;
mod easy;
mod grading;
mod guessing;
mod lattice;
mod least_clicks;
mod logic;
mod measure;
mod no_guess;
mod odds;
mod proofs;
mod puzzles;
mod redeal;
mod riddles;
mod shapes;

fn main() {
    no_guess::require_tatham();
    // The lattice runs first, so that the peak memory of the process is its own.
    lattice::run();
    odds::run();
    least_clicks::run();
    archive::run();
    no_guess::run();
    shapes::run();
    logic::run();
    easy::run();
    redeal::run();
    guessing::run();
    grading::run();
    proofs::run();
    puzzles::run();
    riddles::run();
}
