//! What the server does when a member's screen asks.

use std::sync::Arc;

use jiff::tz::{self, Offset, TimeZone};

use super::house::House;
use crate::club::{Happening, PassHash};
use crate::club_store::FrontDoor;
use crate::room::{MemberId, Refusal, RoomEvent, SharedRoom};
use crate::ssh::room_keeper;
use crate::system;
use crate::ui::ClubDesk;

pub struct Desk {
    pub house: Arc<House>,
    pub member: MemberId,
    pub door: FrontDoor,
}

impl ClubDesk for Desk {
    fn line(&self, user: &str) -> String {
        self.door.line(user)
    }

    fn secret_seed(&self) -> u64 {
        system::seed()
    }

    fn keep_room(&self, room: &Arc<SharedRoom>) -> Result<(), Refusal> {
        let house = Arc::clone(&self.house);
        self.house.club.lock().rooms.push(Arc::clone(room));
        let kept =
            room_keeper::start(room, house.pool.share(), move |room| follow_room(&house, room));
        kept.map_err(|_| {
            room_keeper::break_down(room);
            follow_room(&self.house, room);
            Refusal::Broken
        })
    }

    fn new_pass(&self) -> String {
        let pass = system::new_invitation().as_str().to_owned();
        self.house.club.lock().tell(Happening::NewPass(self.member, PassHash::of(&pass)));
        self.house.wait_until_stored();
        pass
    }

    fn find_zone(&self, typed: &str) -> Option<(String, TimeZone)> {
        find_zone(typed)
    }
}

/// Tells the club what has happened in one of its rooms.
fn follow_room(house: &House, shared: &Arc<SharedRoom>) {
    let mut room = shared.lock();
    let events = room.take_events();
    let is_closed = room.closed().is_some();
    drop(room);
    if events.is_empty() && !is_closed {
        return;
    }
    let has_result = events.iter().any(|event| matches!(event, RoomEvent::Finished(_)));
    let mut club = house.club.lock();
    club.rooms.retain(|open| !(is_closed && Arc::ptr_eq(open, shared)));
    for event in events {
        club.tell(Happening::InARoom(event));
    }
    if is_closed {
        club.tell(Happening::RoomClosed);
    }
    drop(club);
    if has_result {
        house.wait_until_stored();
        shared.change_for_all(|room| room.mark_saved());
    }
}

/// The zone of a name such as `Asia/Tokyo`, a city such as `new york`, or hours such as `+5:30`.
/// Only the names that the system lists are looked up, so the text is never a path.
pub fn find_zone(typed: &str) -> Option<(String, TimeZone)> {
    let wanted = typed.trim().replace(' ', "_").to_ascii_lowercase();
    let hours = wanted.trim_start_matches("utc").trim_start_matches("gmt").trim_start_matches('_');
    if let Some(digits) = hours.strip_prefix(['+', '-']) {
        let (whole, minutes) = digits.split_once(':').unwrap_or((digits, "0"));
        let whole = whole.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
        let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
        let seconds = 3600 * i32::from(whole) + 60 * i32::from(minutes);
        let offset =
            Offset::from_seconds(if hours.starts_with('-') { -seconds } else { seconds }).ok()?;
        return Some((hours.to_owned(), TimeZone::fixed(offset)));
    }
    if wanted == "utc" {
        return Some(("UTC".to_owned(), TimeZone::UTC));
    }
    let is_wanted = |name: &String| {
        let name = name.to_ascii_lowercase();
        name == wanted || name.ends_with(&format!("/{wanted}"))
    };
    let name = tz::db().available().map(|name| name.to_string()).find(is_wanted)?;
    Some((name.clone(), TimeZone::get(&name).ok()?))
}

#[cfg(test)]
#[test]
fn a_zone_is_found_by_its_hours_and_never_by_a_path() {
    let hours = |typed| Some(find_zone(typed)?.1.to_fixed_offset().ok()?.seconds() as f64 / 3600.0);
    assert_eq!(["+8", " UTC-3:30", "gmt +1", "utc"].map(hours), [8.0, -3.5, 1.0, 0.0].map(Some));
    for typed in ["", "+15", "+1:60", "/etc/localtime", "../zoneinfo/UTC", "Nowhere"] {
        assert!(find_zone(typed).is_none(), "{typed}");
    }
}
