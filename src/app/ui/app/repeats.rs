//! Telling a press that the player meant from a held key or a doubled click.
//!
//! A terminal reports all of them alike, so only the timing can tell. The first repeat of a held key
//! comes as late as a second press would, and is known only by the repeat that follows it.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::settings::Key;

/// A key repeats, or bounces, faster than this.
const ECHO: Duration = Duration::from_millis(150);
/// A held key begins to repeat within this time.
const FIRST_REPEAT: Duration = Duration::from_secs(1);
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Deliberate,
    /// The press is deliberate unless an echo follows it.
    Doubtful,
    Echo,
}

#[derive(Default)]
pub struct Repeats {
    last_key: Option<(Key, Instant)>,
    last_click: Option<(Position, Instant)>,
    /// A doubtful key, and when it will be known to be deliberate.
    held_back: Option<(Key, Instant)>,
}

impl Repeats {
    pub fn judge_key(&mut self, key: Key, at: Instant) -> Press {
        let last = self.last_key.replace((key, at)).filter(|&(last, _)| last == key);
        match last.map(|(_, then)| at.saturating_duration_since(then)) {
            Some(gap) if gap < ECHO => {
                self.held_back = None;
                Press::Echo
            }
            Some(gap) if gap < FIRST_REPEAT => Press::Doubtful,
            _ => Press::Deliberate,
        }
    }

    /// A hand may slip by a column between the two halves of a double click.
    pub fn judge_click(&mut self, place: Position, at: Instant) -> Press {
        let is_double = self.last_click.replace((place, at)).is_some_and(|(last, then)| {
            let is_same_place = last.y == place.y && last.x.abs_diff(place.x) <= 1;
            is_same_place && at.saturating_duration_since(then) < DOUBLE_CLICK
        });
        if is_double { Press::Echo } else { Press::Deliberate }
    }

    pub fn hold_back(&mut self, key: Key, at: Instant) {
        self.held_back = Some((key, at + ECHO));
    }

    /// When the key that is held back will be known to be deliberate.
    pub fn deadline(&self) -> Option<Instant> {
        self.held_back.map(|(_, due)| due)
    }

    pub fn release(&mut self) -> Option<Key> {
        self.held_back.take().map(|(key, _)| key)
    }
}
