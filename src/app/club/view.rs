//! The club as one member may see it. It is a copy, and has no cell of any board.

use std::sync::Arc;

use jiff::Timestamp;

use super::matches::MatchBook;
use super::state::{Club, Tables};
use crate::room::{MemberId, Name, RoomNotice, SharedRoom};
use crate::session::{BoardKind, Now};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TryStatus {
    Untried,
    Running,
    Finished,
}

pub struct ClubView {
    pub me: MemberId,
    /// The kind of today's board.
    pub kind: BoardKind,
    pub status: TryStatus,
    /// When the club's day ends.
    pub midnight: Option<Timestamp>,
    pub tables: Arc<Tables>,
    pub here: Vec<Name>,
    pub rooms: Vec<(Arc<SharedRoom>, RoomNotice)>,
    pub matches: Arc<MatchBook>,
    pub is_failing: bool,
}

/// The races between a member and one other.
pub struct Rivalry {
    pub name: Name,
    pub won: usize,
    pub lost: usize,
}

impl Club {
    pub fn view(&mut self, me: MemberId, now: Now) -> ClubView {
        let tables = self.tables(now);
        let status = match self.open_try(me, now) {
            Some(_) => TryStatus::Running,
            None if self.has_tried(me, tables.date) => TryStatus::Finished,
            None => TryStatus::Untried,
        };
        let tomorrow =
            tables.date.tomorrow().and_then(|date| date.to_zoned_datetime(self.plan.zone.clone()));
        ClubView {
            me,
            kind: self.kind_on(tables.date),
            status,
            midnight: tomorrow.ok().map(|midnight| midnight.timestamp()),
            tables,
            here: self.present().map(|member| member.name.clone()).collect(),
            rooms: self.rooms.iter().map(|room| (Arc::clone(room), room.lock().notice())).collect(),
            matches: Arc::clone(&self.matches),
            is_failing: self.is_failing,
        }
    }

    /// Everybody whom a member has raced, the most often raced first.
    pub fn rivalries(&self, me: MemberId) -> Vec<Rivalry> {
        let mut rivalries = Vec::new();
        for other in self.roster.members.values() {
            let [won, lost] = self.matches.score(me, other.id);
            if won + lost > 0 {
                rivalries.push(Rivalry { name: other.name.clone(), won, lost });
            }
        }
        rivalries.sort_by_key(|rivalry| std::cmp::Reverse(rivalry.won + rivalry.lost));
        rivalries
    }
}
