//! The chance of winning from a position, as a small network estimates it.
//!
//! The network learnt on square boards and its features are drawings of that shape, so no other
//! shape may ask it.
//!
//! A position with its exact odds is laid out as an `OddsMap`, and cut into islands. Each cell that
//! matters gets features from the cells around it, and these make a `CellGraph`, which the
//! `Network` values. Start reading at `evaluator.rs`. `src/fit` tells how the network learns.

pub(crate) mod evaluator;
pub(crate) mod features;
mod fifty_fifty;
pub(crate) mod graph;
pub(crate) mod islands;
pub(crate) mod network;
mod odds_map;
