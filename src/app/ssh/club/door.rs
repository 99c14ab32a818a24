//! Who may come into a club, and for what.

use std::sync::Arc;

use super::house::House;
use super::{download, visit};
use crate::club::{Caller, ClubRefusal};
use crate::settings::Language;
use crate::ssh::venue::{Request, Venue, Visit};
use crate::text::{club, t};

/// A whole office may log in at once.
const MOST_STRANGERS: usize = 256;

impl Venue for House {
    fn language(&self) -> Language {
        self.language
    }

    fn most_strangers(&self) -> usize {
        MOST_STRANGERS
    }

    fn knows(&self, user: &str) -> bool {
        self.club.lock().roster.knows(user)
    }

    /// Even a pass is asked for a key, which then becomes the member's.
    fn asks_for_a_key(&self, user: &str) -> bool {
        self.knows(user)
    }

    fn admits(&self, user: &str, key: Option<&str>) -> bool {
        self.club.lock().roster.recognise(user, key) != Caller::Stranger
    }

    fn receive(self: Arc<Self>, request: Request) -> Result<Visit, String> {
        let visitor = &request.visitor;
        let caller = self.club.lock().roster.recognise(&visitor.user, visitor.key.as_deref());
        match (caller, request.command.as_deref().map(str::trim)) {
            (Caller::Stranger, _) | (Caller::Invited(_), Some("history")) => {
                Err(club::refusal(ClubRefusal::NotKnown))
            }
            (Caller::Member(_), Some("history")) if request.size.is_some() => {
                Err(t!("club-history-needs-file"))
            }
            (Caller::Member(member), Some("history")) => download::begin(self, member),
            (_, Some(_)) => Err(t!("club-only-history")),
            (caller, None) => {
                let size = request.window()?;
                let naming = (caller == Caller::Invited(None))
                    .then(|| Arc::clone(&self.naming).try_acquire_owned());
                let naming = naming.transpose().map_err(|_| t!("club-too-many-joining"))?;
                Ok(Box::new(move |line| visit::run(&self, &request, size, naming, &line)))
            }
        }
    }
}
