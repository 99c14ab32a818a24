//! The figures of a game, and what the figures of many say of their player.

mod account;
mod analysed;
mod archive;
mod budget;
mod clicks;
mod evidence;
mod false_start;
mod figures;
mod filter;
mod findings;
mod form;
mod graded;
mod group;
mod jumps;
mod lost_clicks;
mod measures;
mod pace;
mod past;
mod players;
mod profile;
mod records;
mod sitting;
mod splits;
mod summary;
mod think_times;
mod trend;
mod weakness;

pub use account::Moment;
pub use analysed::Analysed;
pub use archive::Archive;
pub use budget::{Part, TimeBudget};
pub use clicks::{ClickKind, TimedClick};
pub use evidence::{AnalysedGame, Basis, Evidence, Example, FEWEST_GAMES};
pub use false_start::{is_false_start, is_in_the_start};
pub use figures::Figures;
pub use filter::{BoardFilter, GameFilter, GameOrder, PlayerFilter, parse_bbbv_range};
pub use findings::{Advice, Finding, Gain};
pub use form::{Form, sum_of_bests};
pub use graded::{GradedMove, think_ms};
pub use group::{Group, Series};
pub use jumps::is_long_jump;
pub use lost_clicks::{ClickUse, CostlyPlace, costliest_places};
pub use measures::{Metric, Month, best_by_bbbv, months};
pub use past::{Owner, PastGame, Tally, grade_name};
pub use players::{Player, name_contains, player_key, spelling};
pub use profile::{Period, Profile, RECENT_GAMES};
pub use records::{NewRecord, Records};
pub use sitting::Sitting;
pub use summary::{Pause, Summary};
pub use think_times::{Durations, ThinkTimes};
pub use trend::Trend;
pub use weakness::Weakness;

#[cfg(test)]
pub mod tests;
