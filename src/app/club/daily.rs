//! A club's board of the day, and one member's try at it.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use minesweeper::{Layout, Move};

use super::table::Finish;
use crate::room::{Match, MatchView, MemberId, MoveOutcome, Name};
use crate::session::{BoardKind, Now, Origin, PlayedGame, Setup};

/// A try that was begun late in the day may go on past midnight, until it is this old.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

/// How a club's days come about.
pub struct DailyPlan {
    /// The setup of the first day.
    pub setup: Setup,
    pub founded: Date,
    /// The server's zone, whose midnight ends a day for every member.
    pub zone: TimeZone,
}

impl DailyPlan {
    pub fn today(&self, now: Now) -> Date {
        self.zone.to_datetime(now.timestamp).date()
    }

    pub fn setup_on(&self, date: Date) -> Setup {
        let days = date.duration_since(self.founded).as_hours() / 24;
        self.setup.later(days.cast_unsigned())
    }
}

/// Once a day's first try has begun, its board stands, whatever the server is restarted with.
#[derive(Clone, Debug, PartialEq)]
pub struct DayBoard {
    pub date: Date,
    pub kind: BoardKind,
    pub layout: Layout,
}

/// A try as the store has it.
pub struct KeptTry {
    pub date: Date,
    pub member: MemberId,
    pub name: Name,
    pub started: Timestamp,
    /// Each move with the time on the clock.
    pub moves: Vec<(Move, u64)>,
}

/// A try is a race of one, so a mine freezes as it does there.
pub(super) struct Try {
    pub date: Date,
    member: MemberId,
    started: Timestamp,
    race: Match,
    pub moves: usize,
    /// Its cells show only once the store has it, so that no crash gives a second try.
    pub is_stored: bool,
}

impl Try {
    /// The clock has run on since the try was started, whether or not the server has.
    pub fn resume(board: &DayBoard, kept: KeptTry, now: Now) -> Self {
        let KeptTry { date, member, name, started, moves } = kept;
        let elapsed_ms = now.timestamp.duration_since(started).as_millis().try_into().unwrap_or(0);
        let clock_ms = moves.last().map_or(0, |&(_, time_ms)| time_ms).max(elapsed_ms);
        let mut race = Match::alone(board.kind, board.layout.clone(), name, clock_ms, now);
        for &(action, time_ms) in &moves {
            race.play(Match::SOLOIST, action, time_ms);
        }
        Self { date, member, started, race, moves: moves.len(), is_stored: false }
    }

    pub fn is_open(&self, today: Date, now: Now) -> bool {
        self.date == today || now.timestamp.duration_since(self.started) < GRACE
    }

    /// Returns the time on the clock, if the move was made.
    pub fn play(&mut self, action: Move, now: Now) -> Option<u64> {
        let time_ms = self.race.clock_ms(now.instant);
        let is_made = self.race.play(Match::SOLOIST, action, time_ms) == MoveOutcome::Made;
        self.moves += usize::from(is_made);
        is_made.then_some(time_ms)
    }

    pub fn finish(&self) -> Option<Finish> {
        let score = self.race.scores().pop().filter(|score| score.won)?;
        Some(Finish {
            date: self.date,
            member: self.member,
            name: score.player.name,
            time_ms: score.time_ms,
            mines_hit: score.mines_hit,
        })
    }

    pub fn view(&self) -> Option<MatchView> {
        MatchView::of(&self.race, Match::SOLOIST, None)
    }

    /// The game, once it is finished.
    pub fn played(&self) -> Option<PlayedGame> {
        self.finish()?;
        let game = Arc::clone(&self.race.field(Match::SOLOIST)?.game);
        Some(PlayedGame::in_a_match(self.race.kind, Origin::Club(self.date), game, self.started))
    }
}
