//! A club: its members, its daily board with the tables, and its rooms. It is held in memory, and
//! tells a store of each [`Happening`]. A result shows only once the store has confirmed it.

mod daily;
mod happening;
mod matches;
mod roster;
mod state;
mod table;
mod view;

pub use daily::{DailyPlan, DayBoard, KeptTry};
pub use happening::Happening;
pub use matches::{MatchRecord, MatchResult};
pub use roster::{Caller, ClubRefusal, MOST_MEMBERS, Member, PassHash, Roster};
pub use state::{Club, Entrance, KeptClub, MOST_AT_ONCE, SharedClub};
pub use table::{Finish, Period, TableRow};
pub use view::{ClubView, Rivalry, TryStatus};

/// The longest side of a member's board.
pub const LONGEST_SIDE: usize = 100;

#[cfg(test)]
pub mod tests;
