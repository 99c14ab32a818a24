//! A room that this program has opened to guests. A front opens it, and the screens only show it.

use std::any::Any;
use std::sync::Arc;

use crate::room::{Invitation, MatchMode, SharedRoom};
use crate::session::Setup;
use crate::settings::{Config, Settings};

#[cfg_attr(not(feature = "host"), allow(dead_code))]
pub struct RoomRequest<'a> {
    pub mode: MatchMode,
    pub setup: Setup,
    /// Guests get the theme and the language of these, and the room listens where they say.
    pub settings: &'a Settings,
    pub config: &'a Config,
}

/// It fails with a sentence for the player.
pub type OpenRoom = fn(RoomRequest) -> Result<Hosting, String>;

pub struct Hosting {
    pub room: Arc<SharedRoom>,
    /// The addresses at which a guest may reach it. There is at least one.
    pub addresses: Vec<String>,
    pub port: u16,
    pub fingerprint: String,
    pub new_invitation: fn() -> Invitation,
    /// Dropping it sends the guests away and closes the port.
    pub _server: Box<dyn Any>,
}

impl Hosting {
    /// The line to send to a friend, with the address of this index.
    pub fn command(&self, address: usize) -> String {
        let room = self.room.lock();
        format!("ssh -p {} {}@{}", self.port, room.invitation().as_str(), self.addresses[address])
    }
}
