//! Fast paths for the square shape, which work a row at a time and so keep the largest board quick.
//!
//! Each is called only by the file of the same name one folder up, which holds the answer for any
//! shape. `shape/tests.rs` holds the two to the same results.

pub(super) mod block_sums;
pub(super) mod groups;
pub(super) mod reveal;
mod span;
