//! From the club's rows to its types.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use minesweeper::generate::Logic;
use minesweeper::{Cell, Layout, Move, Rules, Shape, Size};
use rusqlite::{Params, Row, params};

use super::store::{ClubStore, FrontDoor, move_kinds};
use crate::club::{
    Club, DayBoard, Finish, KeptClub, KeptTry, MatchRecord, MatchResult, Member, PassHash, Roster,
};
use crate::room::{Invitation, MatchMode, MemberId, Name};
use crate::session::{BoardKind, Dealing, first_click_named};

const DAMAGED: &str = "it is damaged; restore a backup";

fn count(row: &Row, column: &str) -> Result<usize> {
    Ok(row.get::<_, u32>(column)? as usize)
}

fn millis(row: &Row) -> Result<u64> {
    Ok(row.get::<_, i64>("time_ms")?.try_into()?)
}

fn moment(row: &Row, column: &str) -> Result<Timestamp> {
    Ok(Timestamp::from_millisecond(row.get(column)?)?)
}

fn date(row: &Row, column: &str) -> Result<Date> {
    Ok(row.get::<_, String>(column)?.parse()?)
}

fn name(row: &Row) -> Result<Name> {
    Name::new(&row.get::<_, String>("name")?).context(DAMAGED)
}

fn day_board(row: &Row) -> Result<DayBoard> {
    let shape = Shape::from_name(&row.get::<_, String>("shape")?).context(DAMAGED)?;
    let size = Size::new(count(row, "width")?, count(row, "height")?)?.with_shape(shape)?;
    let start = Cell::new(count(row, "start_row")?, count(row, "start_col")?);
    let layout = Layout::from_bitmap(size, &row.get::<_, Vec<u8>>("bitmap")?)?.with_start(start)?;
    let first_click = first_click_named(&row.get::<_, String>("first_click")?);
    let rules = Rules::new(size, layout.mines())?.with_first_click(first_click);
    let logic = row.get::<_, Option<String>>("logic")?.as_deref().and_then(Logic::from_name);
    let kind = BoardKind { dealing: Dealing::new(true, logic), ..BoardKind::classic(rules) };
    Ok(DayBoard { date: date(row, "date")?, kind, layout })
}

fn timed_move(row: &Row) -> Result<(Move, u64)> {
    let kinds = move_kinds(Cell::new(count(row, "row")?, count(row, "col")?));
    Ok((*kinds.get(count(row, "kind")?).context(DAMAGED)?, millis(row)?))
}

fn match_result(row: &Row) -> Result<MatchResult> {
    Ok(MatchResult {
        member: MemberId(row.get("member")?),
        name: name(row)?,
        won: row.get("won")?,
        time_ms: millis(row)?,
        opened: count(row, "opened")?,
        mines_hit: count(row, "mines_hit")?,
    })
}

impl ClubStore {
    fn rows<T>(
        &self,
        query: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.db.prepare_cached(query)?.query_and_then(params, read)?.collect()
    }

    fn of_the_club<T>(&self, read: impl FnMut(&Row) -> Result<T>) -> Result<T> {
        self.rows("SELECT * FROM club", [], read)?.pop().context("the club has never been started")
    }

    pub fn founded(&self) -> Result<Date> {
        self.of_the_club(|row| date(row, "founded"))
    }

    /// The zone whose midnight ends the club's day.
    pub fn zone(&self) -> Result<TimeZone> {
        self.of_the_club(|row| {
            let named =
                row.get::<_, Option<String>>("zone")?.and_then(|name| TimeZone::get(&name).ok());
            Ok(named.unwrap_or(TimeZone::fixed(Offset::from_seconds(row.get("utc_offset")?)?)))
        })
    }

    pub fn invitation(&self) -> Result<Invitation> {
        self.of_the_club(|row| {
            Invitation::kept(&row.get::<_, String>("invitation")?).context(DAMAGED)
        })
    }

    pub fn front_door(&self) -> Result<FrontDoor> {
        self.of_the_club(|row| {
            Ok(FrontDoor { address: row.get("address")?, port: row.get("port")? })
        })
    }

    /// In the order in which they joined.
    pub fn members(&self) -> Result<Vec<Member>> {
        self.rows("SELECT * FROM members WHERE removed IS NULL ORDER BY id", [], |row| {
            let id = MemberId(row.get("id")?);
            let keys = "SELECT fingerprint FROM keys WHERE member = ? ORDER BY rowid";
            Ok(Member {
                id,
                name: name(row)?,
                pass: PassHash(row.get("pass_hash")?),
                keys: self.rows(keys, [id.0], |row| Ok(row.get(0)?))?,
                joined: moment(row, "joined")?,
                last_seen: moment(row, "last_seen")?,
                zone: row.get("zone")?,
            })
        })
    }

    pub fn removed(&self) -> Result<Vec<MemberId>> {
        self.rows("SELECT id FROM members WHERE removed IS NOT NULL", [], |row| {
            Ok(MemberId(row.get(0)?))
        })
    }

    pub fn finishes(&self, dates: RangeInclusive<Date>) -> Result<Vec<Finish>> {
        let query = "SELECT * FROM tries JOIN members ON member = id
                     WHERE date BETWEEN ? AND ? AND time_ms IS NOT NULL";
        self.rows(query, [dates.start().to_string(), dates.end().to_string()], |row| {
            Ok(Finish {
                date: date(row, "date")?,
                member: MemberId(row.get("member")?),
                name: name(row)?,
                time_ms: millis(row)?,
                mines_hit: count(row, "mines_hit")?,
            })
        })
    }

    fn tries_since(&self, first: Date) -> Result<Vec<KeptTry>> {
        let query = "SELECT * FROM tries JOIN members ON member = id WHERE date >= ?";
        self.rows(query, [first.to_string()], |row| {
            let date = date(row, "date")?;
            let member = MemberId(row.get("member")?);
            let moves = "SELECT * FROM moves WHERE date = ? AND member = ? ORDER BY number";
            let moves = self.rows(moves, params![date.to_string(), member.0], timed_move)?;
            Ok(KeptTry { date, member, name: name(row)?, started: moment(row, "started")?, moves })
        })
    }

    fn matches(&self) -> Result<Vec<MatchRecord>> {
        self.rows("SELECT * FROM matches ORDER BY id", [], |row| {
            let results = "SELECT * FROM results JOIN members ON member = id WHERE match_id = ? ORDER BY place";
            Ok(MatchRecord {
                started: moment(row, "started")?,
                mode: if row.get("is_coop")? { MatchMode::Coop } else { MatchMode::Race },
                results: self.rows(results, [row.get::<_, i64>("id")?], match_result)?,
            })
        })
    }

    /// All that a server holds in memory.
    pub fn load(&self, today: Date) -> Result<KeptClub> {
        let members =
            BTreeMap::from_iter(self.members()?.into_iter().map(|member| (member.id, member)));
        let ids = members.keys().copied().chain(self.removed()?);
        let last_id = ids.max().unwrap_or(MemberId(0));
        let oldest = Club::oldest_board(today);
        Ok(KeptClub {
            roster: Roster { invitation: self.invitation()?, members, last_id },
            boards: self.rows(
                "SELECT * FROM days WHERE date >= ?",
                [oldest.to_string()],
                day_board,
            )?,
            tries: self.tries_since(oldest)?,
            finishes: self.finishes(Club::oldest_finish(today)..=Date::MAX)?,
            matches: self.matches()?,
        })
    }
}
