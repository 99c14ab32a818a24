//! From what happens in a club to its rows. A command changes the invitation, a pass or `removed`,
//! and the server never writes those from memory, so it cannot undo a command.

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Params, params};

use super::store::{ClubStore, FrontDoor, move_kinds};
use crate::club::{DayBoard, Happening, MatchRecord, Member, PassHash};
use crate::room::{Invitation, MatchMode, MemberId, RoomEvent};
use crate::session::first_click_name;

impl ClubStore {
    fn execute(&self, query: &str, params: impl Params) -> Result<()> {
        self.db.prepare_cached(query)?.execute(params)?;
        Ok(())
    }

    /// Notes where the club now serves, and in which zone. The invitation counts only if the club is new.
    pub fn start_serving(
        &self,
        door: &FrontDoor,
        zone: &TimeZone,
        now: Timestamp,
        invitation: &Invitation,
    ) -> Result<()> {
        let found =
            "INSERT INTO club SELECT ?, ?, '', 0, NULL, 0 WHERE NOT EXISTS (SELECT * FROM club)";
        self.execute(
            found,
            params![zone.to_datetime(now).date().to_string(), invitation.as_str()],
        )?;
        let values =
            params![door.address, door.port, zone.iana_name(), zone.to_offset(now).seconds()];
        self.execute("UPDATE club SET address = ?, port = ?, zone = ?, utc_offset = ?", values)
    }

    pub fn change_invitation(&self, invitation: &Invitation) -> Result<()> {
        self.execute("UPDATE club SET invitation = ?", [invitation.as_str()])
    }

    pub fn change_pass(&self, member: MemberId, pass: PassHash) -> Result<()> {
        self.execute("UPDATE members SET pass_hash = ? WHERE id = ?", params![pass.0, member.0])
    }

    pub fn remove(&self, member: MemberId, now: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE members SET removed = ? WHERE id = ?",
            [now.as_millisecond(), member.0],
        )
    }

    /// Writes all of some happenings or none.
    pub fn write<'a>(&self, happenings: impl IntoIterator<Item = &'a Happening>) -> Result<()> {
        let transaction = self.db.unchecked_transaction()?;
        for happening in happenings {
            self.write_one(happening)?;
        }
        Ok(transaction.commit()?)
    }

    fn write_one(&self, happening: &Happening) -> Result<()> {
        match happening {
            Happening::Joined { member, .. }
            | Happening::Left(member)
            | Happening::Changed(member) => self.put_member(member),
            &Happening::NewPass(member, pass) => self.change_pass(member, pass),
            Happening::TryBegun { board, member, started, .. } => {
                self.put_day(board)?;
                let values = params![board.date.to_string(), member.0, started.as_millisecond()];
                self.execute(
                    "INSERT OR IGNORE INTO tries (date, member, started) VALUES (?, ?, ?)",
                    values,
                )
            }
            &Happening::TryMove { date, member, number, action, time_ms } => {
                let Some(cell) = action.cell() else { return Ok(()) };
                let Some(kind) = move_kinds(cell).iter().position(|&kind| kind == action) else {
                    return Ok(());
                };
                let [number, row, col, kind] =
                    [number, cell.row(), cell.col(), kind].map(|count| count as i64);
                let values =
                    params![date.to_string(), member.0, number, time_ms as i64, row, col, kind];
                self.execute("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", values)
            }
            Happening::TryFinished(finish) => {
                // Not even a server whose date has been set back writes a result twice.
                let query = "UPDATE tries SET time_ms = ?, mines_hit = ?
                             WHERE date = ? AND member = ? AND time_ms IS NULL";
                let date = finish.date.to_string();
                self.execute(
                    query,
                    params![finish.time_ms as i64, finish.mines_hit as i64, date, finish.member.0],
                )
            }
            Happening::InARoom(RoomEvent::Finished(ended)) => {
                self.add_match(&MatchRecord::of(ended))
            }
            Happening::InARoom(_) | Happening::RoomClosed => Ok(()),
        }
    }

    fn put_member(&self, member: &Member) -> Result<()> {
        let query = "INSERT INTO members VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL)
                     ON CONFLICT DO UPDATE SET last_seen = ?5, zone = ?6";
        let Member { id, name, pass, keys, joined, last_seen, zone } = member;
        let [joined, last_seen] = [joined, last_seen].map(|moment| moment.as_millisecond());
        self.execute(query, params![id.0, name.as_str(), pass.0, joined, last_seen, zone])?;
        self.execute("DELETE FROM keys WHERE member = ?", [id.0])?;
        for key in keys {
            self.execute("INSERT INTO keys VALUES (?, ?)", params![id.0, key])?;
        }
        Ok(())
    }

    fn put_day(&self, DayBoard { date, kind, layout }: &DayBoard) -> Result<()> {
        let size = layout.size();
        let start = layout.start().unwrap_or(size.centre());
        let values = params![
            date.to_string(),
            size.width() as i64,
            size.height() as i64,
            size.shape().name(),
            first_click_name(kind.rules.first_click()),
            kind.dealing.logic().map(|logic| logic.name()),
            start.row() as i64,
            start.col() as i64,
            layout.bitmap(),
        ];
        self.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        self.execute("DELETE FROM moves WHERE date < date(?, '-7 days')", [date.to_string()])
    }

    fn add_match(&self, record: &MatchRecord) -> Result<()> {
        let values = params![record.started.as_millisecond(), record.mode == MatchMode::Coop];
        self.execute("INSERT INTO matches (started, is_coop) VALUES (?, ?)", values)?;
        let id = self.db.last_insert_rowid();
        for (result, place) in record.results.iter().zip(1..) {
            let values = params![
                id,
                place,
                result.member.0,
                result.won,
                result.time_ms as i64,
                result.opened as i64,
                result.mines_hit as i64,
            ];
            self.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", values)?;
        }
        Ok(())
    }
}
