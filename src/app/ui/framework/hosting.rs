//! A room that this program has opened to guests. A front opens it, and the screens only show it.

use std::sync::Arc;

use crate::room::{Invitation, MatchMode, Seat};
use crate::session::Setup;
use crate::settings::Settings;

#[cfg_attr(not(feature = "host"), allow(dead_code))]
pub struct RoomRequest {
    pub mode: MatchMode,
    pub setup: Setup,
    /// Guests get the theme and the language of these, and the room listens where they say.
    pub settings: Settings,
}

pub struct Hosting {
    /// The host's own way into the room.
    pub seat: Arc<Seat>,
    /// The addresses at which a guest may reach the room. There is at least one.
    pub addresses: Vec<String>,
    pub port: u16,
    pub fingerprint: String,
    pub new_invitation: fn() -> Invitation,
    /// Dropping the server sends the guests away and closes the port.
    pub _server: Box<dyn Send>,
}

impl Hosting {
    /// The line to send to a friend, with the address of this index.
    pub fn command(&self, address: usize) -> String {
        let room = self.seat.room.lock();
        format!("ssh -p {} {}@{}", self.port, room.invitation(), self.addresses[address])
    }
}
