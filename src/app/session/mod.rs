//! What is being played, and every rule about it: dealing, restarts, aids, standing, and what is
//! to be saved. The full screen and line mode share it.

mod aids;
mod autopilot;
mod clock;
mod company;
mod confirmation;
mod current;
mod daily;
mod entry;
mod gesture;
mod ghost;
mod imported;
mod kind;
mod log;
mod marks;
mod now;
mod pending;
mod playback;
mod played;
mod preset;
mod remark;
mod request;
mod round;
mod setup;
mod turns;
mod unfinished;
mod unsaved;
mod verdict;

pub use aids::{Aid, FatalMove, HintAnswer, HintQuestion, Judged, last_position};
pub use autopilot::one_clue_moves;
pub use clock::Clock;
pub use company::{Company, Mover, Movers};
pub use confirmation::Confirmation;
pub use current::{Habits, HintReply, Purpose, Session, Undone};
pub use daily::{DailyRecord, DailyTry};
pub use entry::{Circumstances, Entry, GameKey, Outcome, Standing};
pub use gesture::Gesture;
pub use ghost::Ghost;
pub use imported::played_at;
pub use kind::{BoardKind, Dealing, Preference, TooLargeFor, first_click_name, first_click_named};
pub use log::{Bookmark, GameLog, LoggedMove};
pub use marks::Marks;
pub use now::Now;
pub use pending::{PreparedMove, Ruled};
pub use playback::Playback;
pub use played::{Credit, IDEAL_GAP_MS, PlayedGame};
pub use preset::Preset;
pub use request::GameRequest;
pub use round::Round;
pub use setup::{Origin, Setup};
pub use turns::MoveResult;
pub use unfinished::{Direction, next_unfinished};
pub use unsaved::{Change, Correction, Snapshot};
pub use verdict::{Caveat, League, NoBest};

#[cfg(test)]
pub mod tests;
