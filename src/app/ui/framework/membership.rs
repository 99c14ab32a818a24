//! One member's way into a club, which their front and their screens share.

use std::sync::{Arc, Mutex, MutexGuard};

use jiff::tz::TimeZone;

use crate::club::{Club, ClubView, SharedClub};
use crate::locking::lock;
use crate::room::{MatchMode, MemberId, Name, Pass, Refusal, Room, Seat, SharedRoom, Watch};
use crate::session::{BoardKind, Now, Setup};

/// What only the server can do for a member.
pub trait ClubDesk: Send + Sync {
    /// The command that logs in under a user name.
    fn line(&self, user: &str) -> String;

    /// A seed that follows from nothing that a member has seen.
    fn secret_seed(&self) -> u64;

    /// Lists a new room, and keeps its time until it closes.
    fn keep_room(&self, room: &Arc<SharedRoom>) -> Result<(), Refusal>;

    /// Replaces the member's pass, and waits until that is stored.
    fn new_pass(&self) -> String;

    /// The zone of a city or an offset, with the name under which it is found again.
    fn find_zone(&self, typed: &str) -> Option<(String, TimeZone)>;
}

pub struct Membership {
    pub me: MemberId,
    pub name: Name,
    /// The fingerprint of the key that this visit came by.
    pub key: Option<String>,
    pub desk: Box<dyn ClubDesk>,
    /// The member's pass, if it was made during this visit. Nobody knows it otherwise.
    pub pass: Mutex<Option<String>>,
    club: Arc<SharedClub>,
    watch: Arc<Watch>,
    wake: Arc<dyn Fn() + Send + Sync>,
    seat: Mutex<Option<Arc<Seat>>>,
}

#[cfg_attr(not(feature = "host"), allow(dead_code))]
impl Membership {
    /// `wake` is called when the club has changed, or the room that the member is in.
    pub fn new(
        club: Arc<SharedClub>,
        (me, name): (MemberId, Name),
        key: Option<String>,
        desk: Box<dyn ClubDesk>,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> Self {
        let watch = club.watch(wake.clone());
        let wake = Arc::new(wake);
        Self {
            me,
            name,
            key,
            desk,
            pass: Mutex::default(),
            club,
            watch,
            wake,
            seat: Mutex::default(),
        }
    }

    /// The club, whose next change will wake this member.
    pub fn club(&self) -> MutexGuard<'_, Club> {
        self.club.look(&self.watch)
    }

    pub fn view(&self, now: Now) -> ClubView {
        self.club().view(self.me, now)
    }

    /// The command that comes back by the member's key.
    pub fn own_line(&self) -> String {
        self.desk.line(&self.name.login())
    }

    /// The command that comes back by the pass, while that is known.
    pub fn pass_line(&self) -> Option<String> {
        lock(&self.pass).as_ref().map(|pass| self.desk.line(pass))
    }

    pub fn walk_into(&self, room: Arc<SharedRoom>, now: Now) -> Result<Arc<Seat>, Refusal> {
        let wake = Arc::clone(&self.wake);
        let seat = Seat::new(room, Pass::Member(self.me), move || wake());
        seat.join(self.name.clone(), now)?;
        *lock(&self.seat) = Some(Arc::clone(&seat));
        Ok(seat)
    }

    pub fn open_room(&self, kind: BoardKind, now: Now) -> Result<Arc<Seat>, Refusal> {
        let room = SharedRoom::new(Room::in_a_club(MatchMode::Race, Setup::fresh(kind, None)));
        let seat = self.walk_into(room, now)?;
        self.desk.keep_room(&seat.room)?;
        Ok(seat)
    }

    pub fn leave_room(&self, now: Now) {
        let seat = lock(&self.seat).take();
        if let Some(seat) = seat {
            seat.leave(now);
        }
    }

    /// How many are in the room that the member is in.
    pub fn company(&self) -> Option<usize> {
        Some(lock(&self.seat).as_ref()?.room.lock().present().count())
    }
}
