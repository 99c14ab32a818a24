//! Riddles: small boards with few clues, which thought alone clears.
//!
//! Every clue says that a set of cells holds exactly so many mines. A [`Riddle`] is always fair: it
//! is read from a file or made by a [`RiddleRequest`], and either fails if rounds do not clear it.
//!
//! ```
//! use minesweeper::generate::Logic;
//! use minesweeper::riddle::{Riddle, RiddleRequest, Sight};
//! use minesweeper::Size;
//!
//! let riddle = RiddleRequest::new(Size::new(5, 5)?, Logic::Medium).make(7)?;
//! assert_eq!(Riddle::read(riddle.to_text().as_bytes())?.identity(), riddle.identity());
//!
//! // A hint proves cells from the clues that are in sight.
//! let mut sight = Sight::at_the_start(&riddle);
//! while let Some(hint) = riddle.hint(&sight) {
//!     for (cell, _) in hint.links.iter().flat_map(|link| link.proved()) {
//!         sight.reveal(&riddle, cell);
//!     }
//! }
//! assert!(sight.has_cleared(&riddle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell_set;
mod clue;
mod counterexample;
mod draft;
mod error;
mod fair;
mod hint;
mod read;
mod reasoner;
mod request;
mod rounds;
mod search;
mod sight;
#[cfg(test)]
mod tests;
mod write;

pub use clue::{ClueKind, RiddleClue};
pub use draft::RiddleTile;
pub use error::RiddleError;
pub use fair::Riddle;
pub use hint::RiddleHint;
pub use request::{Feature, RiddleRequest};
pub use rounds::Rounds;
pub use sight::Sight;
