//! A club as it serves: who is here, the tries under way, the results, and the open rooms.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use minesweeper::Move;

use super::daily::{DailyPlan, DayBoard, KeptTry, Try};
use super::happening::Happening;
use super::matches::{MatchBook, MatchRecord};
use super::roster::{Caller, ClubRefusal, Member, PassHash, Roster};
use super::table::{Finish, Period, TableRow};
use crate::room::{MatchView, MemberId, RoomEvent, Shared, SharedRoom};
use crate::session::{BoardKind, Now, Origin, PlayedGame, Setup};

pub const MOST_AT_ONCE: usize = 200;

pub type SharedClub = Shared<Club>;
/// Ends a member's visit, and tells them why.
pub type SendAway = Box<dyn Fn(ClubRefusal) + Send>;

/// All that a club starts from.
pub struct KeptClub {
    pub roster: Roster,
    /// The boards, and the tries at them, of the days since [`Club::oldest_board`].
    pub boards: Vec<DayBoard>,
    pub tries: Vec<KeptTry>,
    /// The finishes since [`Club::oldest_finish`].
    pub finishes: Vec<Finish>,
    /// Oldest first.
    pub matches: Vec<MatchRecord>,
}

struct Visit {
    number: u64,
    send_away: SendAway,
}

/// How a member has come in.
pub struct Entrance {
    pub member: Member,
    /// The number by which the visit is ended.
    pub visit: u64,
    pub is_new: bool,
    pub has_new_key: bool,
}

/// The tables that members see. They are worked out once for all of them.
pub struct Tables {
    pub date: Date,
    pub today: Vec<TableRow>,
    pub yesterday: Vec<TableRow>,
    pub week: Vec<TableRow>,
    pub last_week: Vec<TableRow>,
}

pub struct Club {
    pub roster: Roster,
    pub(super) plan: DailyPlan,
    boards: BTreeMap<Date, Arc<DayBoard>>,
    tries: BTreeMap<(MemberId, Date), Try>,
    /// Only those that the store has.
    finishes: Vec<Finish>,
    tables: Option<Arc<Tables>>,
    pub(super) matches: Arc<MatchBook>,
    visits: BTreeMap<MemberId, Visit>,
    visits_ever: u64,
    pub rooms: Vec<Arc<SharedRoom>>,
    /// Whether the store's last write failed.
    pub is_failing: bool,
    is_closed: bool,
    tell_store: Box<dyn Fn(Happening) + Send>,
}

impl Club {
    /// The oldest day whose board can still be played on or watched.
    pub fn oldest_board(today: Date) -> Date {
        today.saturating_sub(1.day())
    }

    /// The oldest day that is in any table on the screens.
    pub fn oldest_finish(today: Date) -> Date {
        *Period::Week(today.saturating_sub(1.week())).dates().start()
    }

    pub fn new(
        kept: KeptClub,
        plan: DailyPlan,
        tell_store: impl Fn(Happening) + Send + 'static,
        now: Now,
    ) -> Self {
        let mut matches = MatchBook::default();
        for record in kept.matches {
            matches.add(record);
        }
        let mut club = Self {
            roster: kept.roster,
            plan,
            boards: kept.boards.into_iter().map(|board| (board.date, Arc::new(board))).collect(),
            tries: BTreeMap::new(),
            finishes: kept.finishes,
            tables: None,
            matches: Arc::new(matches),
            visits: BTreeMap::new(),
            visits_ever: 0,
            rooms: Vec::new(),
            is_failing: false,
            is_closed: false,
            tell_store: Box::new(tell_store),
        };
        for kept in kept.tries {
            let KeptTry { member, date, .. } = kept;
            let Some(board) = club.boards.get(&date) else { continue };
            let mut resumed = Try::resume(board, kept, now);
            resumed.is_stored = true;
            club.tries.insert((member, date), resumed);
            // The server may have died between a try's last move and its result.
            if club.finish_of(member, date).is_none() {
                club.report_if_finished(member, date);
            }
        }
        club
    }

    pub fn tell(&self, happening: Happening) {
        (self.tell_store)(happening);
    }

    /// Lets members see what the store now has.
    pub fn confirm(&mut self, stored: &Happening) {
        match stored {
            Happening::TryBegun { board, member, .. } => {
                if let Some(begun) = self.tries.get_mut(&(*member, board.date)) {
                    begun.is_stored = true;
                }
            }
            &Happening::NewPass(member, pass) => self.roster.set_pass(member, pass),
            Happening::TryFinished(finish) => {
                self.finishes.push(finish.clone());
                self.tables = None;
            }
            Happening::InARoom(RoomEvent::Finished(ended)) => {
                Arc::make_mut(&mut self.matches).add(MatchRecord::of(ended));
            }
            _ => {}
        }
    }

    // Coming and going

    /// Lets a caller in, and sends away their earlier line. `pass` is theirs if they are new.
    pub fn enter(
        &mut self,
        caller: Caller,
        key: Option<&str>,
        pass: PassHash,
        send_away: SendAway,
        now: Now,
    ) -> Result<Entrance, ClubRefusal> {
        let is_here = matches!(caller, Caller::Member(id) if self.visits.contains_key(&id));
        let is_new = matches!(caller, Caller::Invited(_));
        let id = match caller {
            _ if self.is_closed => return Err(ClubRefusal::Closed),
            Caller::Stranger | Caller::Invited(None) => return Err(ClubRefusal::NotKnown),
            _ if !is_here && self.visits.len() >= MOST_AT_ONCE => {
                return Err(ClubRefusal::TooManyHere);
            }
            Caller::Invited(Some(name)) => self.roster.add(name, pass, now.timestamp)?,
            Caller::Member(id) => id,
        };
        self.send_away(id, ClubRefusal::Replaced, now);
        let member = self.roster.members.get_mut(&id).ok_or(ClubRefusal::NotKnown)?;
        member.last_seen = now.timestamp;
        let has_new_key = key.is_some_and(|key| member.add_key(key));
        let member = member.clone();
        self.visits_ever += 1;
        self.visits.insert(id, Visit { number: self.visits_ever, send_away });
        self.tell(Happening::Joined { member: member.clone(), is_new });
        Ok(Entrance { member, visit: self.visits_ever, is_new, has_new_key })
    }

    /// Ends a visit, unless it has been ended already.
    pub fn leave(&mut self, id: MemberId, visit: u64, now: Now) {
        if self.visits.get(&id).is_some_and(|own| own.number == visit) {
            self.end_visit(id, now);
        }
    }

    fn end_visit(&mut self, id: MemberId, now: Now) -> Option<Visit> {
        let visit = self.visits.remove(&id)?;
        let member = self.roster.members.get_mut(&id)?;
        member.last_seen = now.timestamp;
        (self.tell_store)(Happening::Left(member.clone()));
        Some(visit)
    }

    fn send_away(&mut self, id: MemberId, why: ClubRefusal, now: Now) {
        if let Some(visit) = self.end_visit(id, now) {
            (visit.send_away)(why);
        }
    }

    pub fn close(&mut self, now: Now) {
        self.is_closed = true;
        for id in Vec::from_iter(self.visits.keys().copied()) {
            self.send_away(id, ClubRefusal::Closed, now);
        }
    }

    pub fn remove(&mut self, id: MemberId, now: Now) {
        self.send_away(id, ClubRefusal::Removed, now);
        self.roster.members.remove(&id);
    }

    pub fn change_member(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.roster.members.get_mut(&id) {
            change(member);
            (self.tell_store)(Happening::Changed(member.clone()));
        }
    }

    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.visits.keys().filter_map(|id| self.roster.members.get(id))
    }

    // The daily board

    /// The kind of board that a day has, or will have.
    pub fn kind_on(&self, date: Date) -> BoardKind {
        self.boards.get(&date).map_or(self.plan.setup.kind, |board| board.kind)
    }

    /// Today's date, and the setup of its board. Dealing can be slow, so the club leaves it to others.
    pub fn todays_setup(&self, now: Now) -> (Date, Setup) {
        let today = self.plan.today(now);
        let setup = match self.boards.get(&today) {
            Some(board) => Setup::that_dealt(board.kind, Origin::Given, Some(&board.layout)),
            None => self.plan.setup_on(today),
        };
        (today, setup)
    }

    /// Starts a member's clock. `dealt` becomes the day's board only if it has none yet. Nothing
    /// happens if they have had their try, or if its day is over.
    pub fn begin_try(&mut self, member: MemberId, dealt: DayBoard, now: Now) {
        let date = dealt.date;
        let Some(name) = self.roster.members.get(&member).map(|member| member.name.clone()) else {
            return;
        };
        if date != self.plan.today(now) || self.has_tried(member, date) {
            return;
        }
        self.forget_old_days(date);
        let board = Arc::clone(self.boards.entry(date).or_insert_with(|| Arc::new(dealt)));
        let started = now.timestamp;
        let begun = KeptTry { date, member, name: name.clone(), started, moves: Vec::new() };
        self.tries.insert((member, date), Try::resume(&board, begun, now));
        self.tell(Happening::TryBegun { board, member, name, started });
        self.report_if_finished(member, date);
    }

    fn forget_old_days(&mut self, today: Date) {
        let oldest_board = Self::oldest_board(today);
        let oldest_finish = Self::oldest_finish(today);
        self.boards.retain(|&day, _| day >= oldest_board);
        self.tries.retain(|&(_, day), _| day >= oldest_board);
        self.finishes.retain(|finish| finish.date >= oldest_finish);
    }

    /// The date of the try that a member can go on with.
    pub fn open_try(&self, member: MemberId, now: Now) -> Option<Date> {
        let today = self.plan.today(now);
        let mut own = self.tries.range((member, Date::MIN)..=(member, today)).map(|(_, own)| own);
        Some(own.find(|own| own.is_open(today, now) && own.finish().is_none())?.date)
    }

    pub fn has_tried(&self, member: MemberId, date: Date) -> bool {
        self.tries.contains_key(&(member, date))
    }

    /// A member's own try. A store that fails must not keep it from them while their clock runs.
    pub fn view_of_try(&self, member: MemberId, date: Date) -> Option<MatchView> {
        self.tries.get(&(member, date)).filter(|own| own.is_stored || self.is_failing)?.view()
    }

    pub fn play(&mut self, member: MemberId, action: Move, now: Now) {
        let Some(date) = self.open_try(member, now) else { return };
        let Some(own) = self.tries.get_mut(&(member, date)) else { return };
        if let Some(time_ms) = own.play(action, now) {
            let number = own.moves;
            self.tell(Happening::TryMove { date, member, number, action, time_ms });
            self.report_if_finished(member, date);
        }
    }

    fn report_if_finished(&self, member: MemberId, date: Date) {
        if let Some(finish) = self.tries.get(&(member, date)).and_then(Try::finish) {
            self.tell(Happening::TryFinished(finish));
        }
    }

    fn finish_of(&self, member: MemberId, date: Date) -> Option<&Finish> {
        self.finishes.iter().find(|finish| finish.member == member && finish.date == date)
    }

    /// Anybody's finished game of a day, but only for a member who has finished that day too.
    pub fn game_for(&self, viewer: MemberId, player: MemberId, date: Date) -> Option<PlayedGame> {
        self.tries.get(&(viewer, date))?.finish()?;
        let theirs = self.tries.get(&(player, date))?;
        let mut played = theirs.played()?;
        let name = theirs.finish()?.name;
        played.credit.player = (player != viewer).then(|| name.as_str().to_owned());
        Some(played)
    }

    pub fn tables(&mut self, now: Now) -> Arc<Tables> {
        let date = self.plan.today(now);
        self.tables.take_if(|tables| tables.date != date);
        let table = |period: Period| period.table(&self.finishes);
        Arc::clone(self.tables.get_or_insert_with(|| {
            Arc::new(Tables {
                date,
                today: table(Period::Day(date)),
                yesterday: table(Period::Day(date.saturating_sub(1.day()))),
                week: table(Period::Week(date)),
                last_week: table(Period::Week(date.saturating_sub(1.week()))),
            })
        }))
    }
}
