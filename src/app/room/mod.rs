//! Several players' match: who is in the room, the rules of a race and of co-op, and the score.

mod field;
mod invitation;
mod lobby;
mod matches;
mod name;
mod player;
mod seat;
mod shared;
mod view;

pub use invitation::{Credential, Invitation, MemberId};
pub use lobby::{COUNTDOWN, Refusal, Room, RoomEvent};
pub use matches::{Match, MatchMode, MoveOutcome, Score};
pub use name::Name;
pub use player::{Player, PlayerId};
pub use seat::{Pass, Seat};
pub use shared::{Shared, SharedRoom, Watch};
pub use view::{MatchView, RoomNotice, RoomView};

#[cfg(test)]
mod storing_tests;
#[cfg(test)]
pub mod tests;
