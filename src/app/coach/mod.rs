//! The figures of a game, and what the figures of many say of their player.

mod analysed;
mod figures;
mod findings;
mod form;
mod graded;
mod pages;
mod profile;
mod summary;
mod supposition;
mod trend;

pub use analysed::{Analysed, Thought};
pub use figures::Figures;
pub use findings::{FEWEST_GAMES, Finding, Weakness, findings};
pub use form::{Form, LAST_GAMES};
pub use graded::{GradedMove, think_ms};
pub use pages::{Hub, Page, pages, pages_of_step};
pub use profile::{Durations, Profile, RECENT_GAMES};
pub use summary::{Pause, Summary};
pub use supposition::Supposition;
pub use trend::{Metric, Month, best_by_bbbv, months};

#[cfg(test)]
mod tests;
