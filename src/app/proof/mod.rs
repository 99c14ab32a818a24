//! A proof cut into the pages that a player is shown. A page says one thing.

mod claim;
mod clues;
mod page;
mod paging;
mod sides;
#[cfg(test)]
pub mod tests;

pub use claim::{Claim, Settled};
pub use clues::CluePlace;
pub use page::{ProofPage, Thought};
pub use paging::{pages, pages_of_links, pages_of_riddle, pages_of_steps};
pub use sides::{Colour, Side, Sides};
