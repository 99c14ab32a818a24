//! The mathematics of `examples/fit_weights.rs`, the program that fits the solver's weights.
//!
//! The fitting needs the solver's insides, so it lives in the library, behind the feature
//! `fit-weights`. It is no part of the stable interface. Like the rest of the library it is pure:
//! the program owns the threads and the files.

mod backpropagation;
mod descent;
mod evaluation;
mod self_play;
#[cfg(test)]
mod tests;
mod trainer;
mod weights;

pub use evaluation::expected_wins;
pub use trainer::{Gradient, Trainer};
pub use weights::Weights;
