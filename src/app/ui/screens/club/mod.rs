//! The screens of a club: its first one, the daily board, the results, and a member's own page.

mod daily;
mod home;
mod membership;
mod naming;
mod results;
mod tables;

pub use daily::DailyScreen;
pub use home::ClubScreen;
pub use membership::MembershipScreen;
pub use naming::{JoinAs, NamingScreen};
pub use results::ResultsScreen;
