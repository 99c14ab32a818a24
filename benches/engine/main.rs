//! The engine on one thread, beside Simon Tatham's Mines and ms_toollib, taking turns.
//!
//! Each subject is a file with a `run` function, which prints its own figures. An argument picks
//! the subjects whose name contains it.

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
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    // The lattice runs first, so that the peak memory of the process is its own.
    let subjects: [(&str, fn()); 14] = [
        ("lattice", lattice::run),
        ("odds", odds::run),
        ("least_clicks", least_clicks::run),
        ("archive", archive::run),
        ("no_guess", no_guess::run),
        ("shapes", shapes::run),
        ("logic", logic::run),
        ("easy", easy::run),
        ("redeal", redeal::run),
        ("guessing", guessing::run),
        ("grading", grading::run),
        ("proofs", proofs::run),
        ("puzzles", puzzles::run),
        ("riddles", riddles::run),
    ];
    for (name, run) in subjects {
        if name.contains(&wanted) {
            run();
        }
    }
}
