//! What is being played, and every rule about it: dealing, restarts, aids, standing, and what is
//! to be saved. It knows no terminal, SQL or thread, so the full screen and line mode share it.

mod aids;
mod chores;
mod clock;
mod current;
mod daily;
mod entry;
mod ghost;
mod imported;
mod kind;
mod pending;
mod playback;
mod played;
mod preset;
mod records;
mod resume;
mod round;
mod setup;
mod snapshot;

pub use aids::{Aid, FatalMove, HintAnswer, HintQuestion, Judged};
pub use clock::Clock;
pub use current::{Habits, HintReply, MoveResult, Purpose, Session, Undone};
pub use daily::DailyRecord;
pub use entry::{Entry, Outcome, Standing, Tally, grade_name, is_bad_luck};
pub use ghost::Ghost;
pub use imported::played_at;
pub use kind::{BoardKind, Dealing, Preference, TooLargeFor, first_click_name, first_click_named};
pub use pending::{PreparedMove, Ruled};
pub use playback::Playback;
pub use played::{Credit, PlayedGame};
pub use preset::Preset;
pub use records::{Group, NewRecord, RECENT_WINS, Records, Series, median};
pub use resume::Wish;
pub use round::Round;
pub use setup::{Origin, Setup, today};
pub use snapshot::{Snapshot, Unsaved};

#[cfg(test)]
pub mod tests;
