//! What a server is given: who may come in, and what they get.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;

use super::line::{Farewell, Line};
use crate::settings::Language;
use crate::text::t;

/// These cannot move the cursor as the game needs.
const BAD_TERMINALS: [&str; 4] = ["dumb", "unknown", "tty33", "vt52"];

/// Who has logged in.
#[derive(Default)]
pub struct Visitor {
    /// The user name that they gave to ssh.
    pub user: String,
    /// The fingerprint of a key that they have proved to hold.
    pub key: Option<String>,
}

/// What a visitor has said by the time that they ask for a shell or a command.
pub struct Request {
    pub visitor: Visitor,
    pub variables: HashMap<String, String>,
    /// The size of their terminal, if they have one.
    pub size: Option<(u32, u32)>,
    /// What they asked for in place of a shell. Nothing is ever run.
    pub command: Option<String>,
    /// Where they have reached the server.
    pub address: SocketAddr,
}

impl Request {
    /// The size of a terminal that can show the game, or the sentence that refuses the visitor.
    pub fn window(&self) -> Result<(u32, u32), String> {
        let size = self.size.filter(|_| self.command.is_none());
        match self.variables.get("TERM").filter(|term| BAD_TERMINALS.contains(&term.as_str())) {
            Some(term) if size.is_some() => Err(t!("room-bad-terminal", term)),
            _ => size.ok_or_else(|| t!("room-needs-terminal")),
        }
    }
}

/// All that a visitor is served, on a thread of its own.
pub type Visit = Box<dyn FnOnce(Line) -> Farewell + Send>;

/// Its methods run on the thread of all connections, so none may wait.
pub trait Venue: Send + Sync {
    /// The language of the sentences that refuse a visitor.
    fn language(&self) -> Language;

    /// How many connections may be waiting to log in.
    fn most_strangers(&self) -> usize;

    /// Whether a user name can let anybody in. A try with one that cannot is slowed.
    fn knows(&self, user: &str) -> bool;

    fn asks_for_a_key(&self, user: &str) -> bool;

    /// Whether somebody would be let in. `key` counts as if it had signed.
    fn admits(&self, user: &str, key: Option<&str>) -> bool;

    /// The visit, or the sentence that refuses it.
    fn receive(self: Arc<Self>, request: Request) -> Result<Visit, String>;
}
