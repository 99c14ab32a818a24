//! Choosing a cell when none is safe. Start reading at `policy.rs`.

mod endgame;
mod layouts;
pub(crate) mod lookahead;
pub(crate) mod policy;
#[cfg(test)]
pub(crate) mod tests;
mod twins;
pub(crate) mod value;
