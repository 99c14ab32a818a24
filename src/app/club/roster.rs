//! Who belongs to a club, and how each is known.

use std::collections::BTreeMap;

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use crate::room::{Invitation, MemberId, Name};

pub const MOST_MEMBERS: usize = 1000;
/// Past this many, a member's oldest key is forgotten.
const MOST_KEYS: usize = 16;

/// Why somebody cannot come into a club, or stay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClubRefusal {
    NotKnown,
    NameInUse,
    TooManyMembers,
    TooManyHere,
    Removed,
    /// The member has come in again by another line.
    Replaced,
    Idle,
    Closed,
}

/// All that is kept of a pass. A pass is 80 random bits, so its hash needs neither salt nor slowness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PassHash(pub [u8; 32]);

impl PassHash {
    pub fn of(pass: &str) -> Self {
        Self(Sha256::digest(pass.to_ascii_lowercase()).into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    pub pass: PassHash,
    /// The fingerprints of their ssh keys, oldest first.
    pub keys: Vec<String>,
    pub joined: Timestamp,
    pub last_seen: Timestamp,
    /// The name of the time zone that they have chosen.
    pub zone: Option<String>,
}

impl Member {
    /// Tells whether the key is new to the member.
    pub(super) fn add_key(&mut self, key: &str) -> bool {
        if self.keys.iter().any(|own| own == key) {
            return false;
        }
        if self.keys.len() >= MOST_KEYS {
            self.keys.remove(0);
        }
        self.keys.push(key.to_owned());
        true
    }
}

/// Whom a login turns out to be.
#[derive(Debug, PartialEq)]
pub enum Caller {
    Member(MemberId),
    /// Somebody new who has the invitation, and may have given a name.
    Invited(Option<Name>),
    Stranger,
}

pub struct Roster {
    pub invitation: Invitation,
    pub members: BTreeMap<MemberId, Member>,
    /// The highest number that any member has had, a removed one included.
    pub last_id: MemberId,
}

impl Roster {
    /// `user` is ssh's user name: `INVITATION+NAME`, a pass, or a name. `key` must have signed.
    pub fn recognise(&self, user: &str, key: Option<&str>) -> Caller {
        let (word, typed_name) = user.split_once('+').unwrap_or((user, ""));
        let has_key = |member: &&Member| member.keys.iter().any(|own| Some(own.as_str()) == key);
        let holders = self.members.values().filter(has_key);
        if self.invitation.admits(word) {
            // People come back by the line that they were sent.
            let name = Name::new(typed_name);
            let own = holders
                .filter(|member| name.as_ref().is_none_or(|name| name.is_same_as(&member.name)));
            let latest = own.max_by_key(|member| member.last_seen);
            return latest.map_or(Caller::Invited(name), |member| Caller::Member(member.id));
        }
        let pass = PassHash::of(word);
        let by_pass = self.members.values().find(|member| member.pass == pass);
        let by_key = Name::new(user).and_then(|name| {
            let alike = holders.filter(|member| member.name.login() == name.login());
            alike.max_by_key(|member| member.name.is_same_as(&name))
        });
        by_pass.or(by_key).map_or(Caller::Stranger, |member| Caller::Member(member.id))
    }

    /// Whether a user name lets somebody in, with the right key or with none.
    pub fn knows(&self, user: &str) -> bool {
        let login = Name::new(user).map(|name| name.login());
        self.recognise(user, None) != Caller::Stranger
            || self.members.values().any(|member| Some(member.name.login()) == login)
    }

    pub fn set_pass(&mut self, member: MemberId, pass: PassHash) {
        if let Some(member) = self.members.get_mut(&member) {
            member.pass = pass;
        }
    }

    fn named(&self, name: &Name) -> Option<&Member> {
        self.members.values().find(|member| member.name.is_same_as(name))
    }

    pub(super) fn add(
        &mut self,
        name: Name,
        pass: PassHash,
        now: Timestamp,
    ) -> Result<MemberId, ClubRefusal> {
        if self.named(&name).is_some() {
            return Err(ClubRefusal::NameInUse);
        }
        if self.members.len() >= MOST_MEMBERS {
            return Err(ClubRefusal::TooManyMembers);
        }
        self.last_id.0 += 1;
        let id = self.last_id;
        let member =
            Member { id, name, pass, keys: Vec::new(), joined: now, last_seen: now, zone: None };
        self.members.insert(id, member);
        Ok(id)
    }
}
