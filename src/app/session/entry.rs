//! What the history says of a game, apart from its mines and moves.

use jiff::Timestamp;
use minesweeper::solver::Grade;
use minesweeper::{Cell, State};

use super::kind::BoardKind;
use super::setup::Origin;

/// Whether a game counts for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ranked,
    /// It began ranked, and had help before its end. It sets no record, and ends the streak.
    Aided,
    /// It never counted.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

impl From<State> for Outcome {
    fn from(state: State) -> Self {
        match state {
            State::Won => Self::Won,
            State::Lost => Self::Lost,
            State::Ready | State::Playing => Self::Unfinished,
        }
    }
}

/// What analysis found in a game's moves, up to its outcome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub wasted_clicks: u32,
    /// An estimate of the time that the wasted clicks took.
    pub wasted_ms: u32,
    pub used_flags: bool,
    /// The grade of the fatal move.
    pub loss: Option<Grade>,
}

/// Whether a fatal move of this grade counts as bad luck, and not as a mistake.
pub fn is_bad_luck(grade: Grade) -> bool {
    grade == Grade::ForcedGuess
}

/// The name that JSON and the history use.
pub fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Proved => "proved",
        Grade::ForcedGuess => "forced-guess",
        Grade::NeedlessGuess => "needless-guess",
        Grade::Blunder => "blunder",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its place in the history, known only when read from there.
    pub number: i64,
    /// A random name, which a game has before it is saved.
    pub key: i64,
    pub started: Timestamp,
    pub kind: BoardKind,
    pub origin: Origin,
    pub standing: Standing,
    pub hints: u32,
    /// The forced guesses that the rules made safe.
    pub saved_guesses: u32,
    /// For a ranked game, how it first ended.
    pub outcome: Outcome,
    /// The time at that outcome.
    pub time_ms: u64,
    /// Worked out as the game is stored, like `is_forced_loss`.
    pub bbbv: Option<u32>,
    pub is_forced_loss: Option<bool>,
    pub is_resumable: bool,
    pub clock_ms: u64,
    pub cursor: Cell,
    /// Who played an imported game, if its file says.
    pub player: Option<String>,
    /// `None` until the game has been analysed.
    pub tally: Option<Tally>,
}

impl Entry {
    /// A game that has no move yet.
    pub(super) fn new(key: i64, kind: BoardKind, origin: Origin, standing: Standing) -> Self {
        Self {
            number: 0,
            key,
            started: Timestamp::now(),
            kind,
            origin,
            standing,
            hints: 0,
            saved_guesses: 0,
            outcome: Outcome::Unfinished,
            time_ms: 0,
            bbbv: None,
            is_forced_loss: None,
            is_resumable: true,
            clock_ms: 0,
            cursor: kind.rules.size().centre(),
            player: None,
            tally: None,
        }
    }

    pub fn is_imported(&self) -> bool {
        self.origin == Origin::Imported
    }

    /// The 3BV that was solved. That of a win is known before any analysis.
    fn solved_bbbv(&self) -> Option<u32> {
        let whole = self.bbbv.filter(|_| self.outcome == Outcome::Won);
        whole.or(self.tally.map(|tally| tally.solved_bbbv))
    }

    /// 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        let solved = self.solved_bbbv().filter(|_| self.time_ms > 0)?;
        Some(f64::from(solved) * 1000.0 / self.time_ms as f64)
    }

    pub fn efficiency(&self) -> Option<f64> {
        let tally = self.tally.filter(|tally| tally.clicks > 0)?;
        Some(f64::from(tally.solved_bbbv) / f64::from(tally.clicks))
    }

    pub fn loss(&self) -> Option<Grade> {
        self.tally?.loss
    }

    /// Whether help would now cost the player a ranked result.
    pub fn is_at_stake(&self) -> bool {
        self.standing == Standing::Ranked && self.outcome == Outcome::Unfinished
    }

    pub fn is_practice(&self) -> bool {
        self.standing != Standing::Ranked
    }

    /// Whether both are tries at one daily board.
    pub fn is_same_daily(&self, other: &Self) -> bool {
        self.origin.daily_date().is_some() && self.origin == other.origin && self.kind == other.kind
    }
}
