//! What the full screen and line mode share: which boards to deal, a game with its clock and its
//! standing in the records, and the sentences that describe it.

mod clock;
pub mod describe;
pub mod explain;
mod round;
mod setup;
mod summary;

pub use clock::Clock;
pub use round::Round;
pub use setup::Setup;
pub use summary::Summary;
