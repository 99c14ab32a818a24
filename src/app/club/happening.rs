//! What a club tells its store and its log.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use minesweeper::Move;

use super::daily::DayBoard;
use super::roster::{Member, PassHash};
use super::table::Finish;
use crate::room::{MemberId, Name, RoomEvent};

pub enum Happening {
    Joined {
        member: Member,
        is_new: bool,
    },
    Left(Member),
    /// A member has other keys or another zone.
    Changed(Member),
    /// It counts once it is stored, since a command may change a pass too.
    NewPass(MemberId, PassHash),
    TryBegun {
        board: Arc<DayBoard>,
        member: MemberId,
        name: Name,
        started: Timestamp,
    },
    /// `number` counts the moves of the try from 1.
    TryMove {
        date: Date,
        member: MemberId,
        number: usize,
        action: Move,
        time_ms: u64,
    },
    TryFinished(Finish),
    InARoom(RoomEvent),
    RoomClosed,
}
