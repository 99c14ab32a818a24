//! The figures of a game, and what the figures of many say of their player.

mod analysed;
mod archive;
mod budget;
mod clicks;
mod figures;
mod filter;
mod findings;
mod form;
mod graded;
mod group;
mod lost_clicks;
mod measures;
mod pace;
mod past;
mod players;
mod profile;
mod records;
mod returns;
mod sitting;
mod splits;
mod summary;
mod think_times;
mod trend;

pub use analysed::Analysed;
pub use archive::Archive;
pub use budget::{Part, TimeBudget, Weakness};
pub use clicks::{ClickKind, TimedClick};
pub use figures::Figures;
pub use filter::{BoardFilter, GameFilter, GameOrder, PlayerFilter, parse_bbbv_range};
pub use findings::{FEWEST_GAMES, Finding, findings};
pub use form::{Form, sum_of_bests};
pub use graded::{GradedMove, think_ms};
pub use group::{Group, Series};
pub use lost_clicks::{ClickUse, CostlyPlace, costliest_places};
pub use measures::{Metric, Month, best_by_bbbv, months};
pub use past::{Owner, PastGame, Tally, grade_name};
pub use players::{Player, name_contains, player_key, spelling};
pub use profile::{AnalysedGame, Period, Profile, RECENT_GAMES};
pub use records::{NewRecord, Records};
pub use sitting::Sitting;
pub use summary::{Pause, Summary};
pub use think_times::{Durations, ThinkTimes};
pub use trend::Trend;

#[cfg(test)]
mod budget_tests;
#[cfg(test)]
mod career_tests;
#[cfg(test)]
mod tests;
