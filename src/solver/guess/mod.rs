//! Choosing a cell when none is safe. Start reading at `policy.rs`.

mod endgame;
#[cfg(test)]
mod fitting;
mod layouts;
pub(crate) mod lookahead;
pub(crate) mod policy;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod training;
mod twins;
pub(crate) mod value;
