//! The figures of a game, and what the figures of many say of their player.

mod analysed;
mod archive;
mod figures;
mod filter;
mod findings;
mod form;
mod graded;
mod group;
mod measures;
mod pages;
mod past;
mod players;
mod profile;
mod records;
mod summary;
mod supposition;
mod trend;

pub use analysed::{Analysed, Thought};
pub use archive::Archive;
pub use figures::Figures;
pub use filter::{BoardFilter, GameFilter, GameOrder, PlayerFilter, parse_bbbv_range};
pub use findings::{FEWEST_GAMES, Finding, Weakness, findings};
pub use form::Form;
pub use graded::{GradedMove, think_ms};
pub use group::{Group, Series};
pub use measures::{Metric, Month, best_by_bbbv, months};
pub use pages::{Hub, Page, pages, pages_of_step};
pub use past::{Owner, PastGame, Tally, grade_name, time_counts};
pub use players::{Player, name_contains, player_key, spelling};
pub use profile::{Durations, Profile, RECENT_GAMES};
pub use records::{NewRecord, Records};
pub use summary::{Pause, Summary};
pub use supposition::Supposition;
pub use trend::Trend;

#[cfg(test)]
mod career_tests;
#[cfg(test)]
mod tests;
