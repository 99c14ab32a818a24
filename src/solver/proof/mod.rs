//! Proofs that a person can follow, made of comparisons and suppositions.
//!
//! `link.rs` says what a proof is. A `Sheet` holds the few clues of one step, `comparisons.rs` and
//! `packing.rs` find the comparisons that apply to it, and `prover.rs` strings them together.

mod comparisons;
mod consequences;
mod effort;
mod link;
mod of_step;
mod packing;
mod prover;
mod sheet;

pub use consequences::Consequences;
pub(crate) use effort::Effort;
pub(crate) use link::Source;
pub use link::{ClueSource, Comparison, Link, Proof, ProofClue, Supposition};
pub(crate) use of_step::{Known, prove};
