//! What the history says of the player: the records of the board in play, and whether they are new.

use crate::session::{Group, Records};
use crate::ui::framework::{Context, Reading};

/// Whenever any of this changes, the records may have.
#[derive(Clone, Copy, PartialEq)]
struct Occasion {
    round_key: i64,
    group: Group,
    is_at_stake: bool,
}

#[derive(Default)]
pub struct GroupRecords {
    occasion: Option<Occasion>,
    /// The answer is `None` where there is no history yet.
    reading: Reading<Option<(Records, bool)>>,
    records: Option<Records>,
    pub is_newcomer: bool,
    is_stale: bool,
}

impl GroupRecords {
    /// The launch tells whether the player is new, so that the first frame is already whole.
    pub fn new(is_newcomer: bool) -> Self {
        Self { is_newcomer, ..Self::default() }
    }

    /// Has them read again if the player is new, since a lesson elsewhere may change that.
    pub fn doubt_newcomer(&mut self) {
        self.is_stale |= self.is_newcomer;
    }

    pub fn get(&self) -> Option<&Records> {
        self.records.as_ref()
    }

    /// The records without the game in play, if that was still to be decided when last followed.
    pub fn at_stake(&self) -> Option<&Records> {
        self.get().filter(|_| self.occasion.is_some_and(|last| last.is_at_stake))
    }

    pub fn follow(&mut self, cx: &mut Context) {
        if let Some(read) = self.reading.take() {
            // The launch and the saver tell what is wrong with a history. Here it is only a dash.
            let read = read.ok().map(|read| read.unwrap_or((Records::default(), true)));
            self.is_newcomer = read.as_ref().is_some_and(|&(_, is_newcomer)| is_newcomer);
            self.records = read.map(|(records, _)| records);
        }
        let entry = cx.session.round().entry();
        let group = Group::of(entry);
        let occasion = Occasion { round_key: entry.key, group, is_at_stake: entry.is_at_stake() };
        let last = self.occasion.replace(occasion);
        if std::mem::take(&mut self.is_stale) || last != Some(occasion) {
            self.records.take_if(|_| last.is_some_and(|last| last.group != group));
            self.reading =
                cx.read(move |store| Ok(Some((store.records(group)?, store.is_newcomer()?))));
        }
    }
}
