//! Boards, times and results in words.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::formats::{self, Content, Format};
use minesweeper::{Error, Game, Layout, Level, State};

use crate::settings::words::t;
use crate::store::{Board, Entry, Group, Origin, Outcome, Records};

pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => t!("level-beginner"),
        Level::Intermediate => t!("level-intermediate"),
        Level::Expert => t!("level-expert"),
    }
}

fn dimensions(board: Board) -> String {
    board
        .rules
        .level()
        .map_or_else(|| format!("{}/{}", board.rules.size(), board.rules.mines()), level)
}

pub fn board(board: Board, origin: Origin) -> String {
    match origin {
        Origin::Daily(_) => t!("board-daily", board = dimensions(board)),
        _ if board.no_guess => t!("board-no-guess", board = dimensions(board)),
        _ => dimensions(board),
    }
}

pub fn group(group: Group) -> String {
    let origin = if group.is_daily { Origin::Daily(Default::default()) } else { Origin::Random };
    let name = board(group.board, origin);
    if group.board.rules.first_click() == Default::default() {
        name
    } else {
        t!("board-safe-start", board = name)
    }
}

/// Whole seconds, as `1:52`.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// To the millisecond, as `9.840` or `1:52.400`.
pub fn time(ms: u64) -> String {
    let whole = if ms < 60_000 { (ms / 1000).to_string() } else { clock(ms) };
    format!("{whole}.{:03}", ms % 1000)
}

/// A chance that is not certain never reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0, (chance * 1000.0).round() as u32) {
        (0.0, _) => "0%".into(),
        (100.0, _) => "100%".into(),
        (_, 0) => "<0.1%".into(),
        (_, 1000) => ">99.9%".into(),
        (_, tenths) if tenths % 10 == 0 => format!("{}%", tenths / 10),
        (percent, _) => format!("{percent:.1}%"),
    }
}

/// A date and time on the player's own clock.
pub fn when(moment: Timestamp) -> String {
    TimeZone::system().to_datetime(moment).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The errors that a player can meet in the middle of a game.
pub fn error(error: &Error) -> String {
    match error {
        Error::Size => t!("error-size"),
        Error::TooManyMines(size) => {
            t!("error-mines", size = size.to_string(), most = size.area() - 1)
        }
        Error::TooLargeForNoGuess => t!("error-no-guess-size"),
        Error::TooDenseForNoGuess(..) => t!("error-no-guess-density"),
        other => other.to_string(),
    }
}

pub fn records(records: &Records) -> [(String, String); 11] {
    let or_dash = |text: Option<String>| text.unwrap_or("-".into());
    [
        (t!("label-played"), records.played().to_string()),
        (t!("label-won"), records.wins.len().to_string()),
        (t!("label-win-rate"), or_dash(records.win_rate().map(percent))),
        (t!("label-lost-forced"), records.forced_losses.to_string()),
        (t!("label-lost-mistake"), records.mistaken_losses.to_string()),
        (t!("label-aided"), records.aided.to_string()),
        (t!("label-abandoned"), records.abandoned.to_string()),
        (t!("label-streak"), records.streak.to_string()),
        (t!("label-best-streak"), records.best_streak.to_string()),
        (t!("label-best-time"), or_dash(records.best_time_ms.map(time))),
        (t!("label-best-speed"), or_dash(records.best_speed.map(|speed| format!("{speed:.2}")))),
    ]
}

pub fn entry_headings() -> [String; 7] {
    [
        "#".into(),
        t!("label-started"),
        t!("label-board"),
        t!("label-result"),
        t!("label-time"),
        t!("label-bbbv"),
        String::new(),
    ]
}

pub fn entry(entry: &Entry) -> [String; 7] {
    let outcome = match entry.outcome {
        Outcome::Won => t!("outcome-won"),
        Outcome::Lost => t!("outcome-lost"),
        Outcome::Unfinished => t!("outcome-unfinished"),
    };
    let bbbv = entry.bbbv.map_or_else(String::new, |bbbv| bbbv.to_string());
    let standing = if entry.is_practice() { t!("practice") } else { String::new() };
    [
        entry.number.to_string(),
        when(entry.started),
        board(entry.board, entry.origin),
        outcome,
        time(entry.time_ms),
        bbbv,
        standing,
    ]
}

/// The game ID that lets anyone play the same board.
pub fn share_code(layout: &Layout) -> Option<String> {
    let bytes = formats::write(&Content::Layout(layout.clone()), Format::Id).ok()?;
    Some(String::from_utf8(bytes).ok()?.trim_end().to_owned())
}

/// The figures of a game, worked out once, since 3BV reads the whole board.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub state: State,
    pub time_ms: u64,
    pub bbbv: usize,
    pub solved: usize,
    pub clicks: usize,
    pub wasted: usize,
}

impl Figures {
    pub fn of(game: &Game) -> Self {
        let (state, clicks, bbbv) =
            (game.state(), game.clicks(), game.layout().map_or(0, Layout::bbbv));
        let solved = if state == State::Won { bbbv } else { game.solved_bbbv() };
        Self {
            state,
            time_ms: game.time_ms(),
            bbbv,
            solved,
            clicks: clicks.total(),
            wasted: clicks.total() - clicks.effective,
        }
    }

    /// 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| self.solved as f64 * 1000.0 / self.time_ms as f64)
    }

    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| self.solved as f64 / self.clicks as f64)
    }

    pub fn bbbv_text(&self) -> String {
        if self.solved == self.bbbv {
            self.bbbv.to_string()
        } else {
            format!("{}/{}", self.solved, self.bbbv)
        }
    }

    pub fn speed_text(&self) -> String {
        self.speed().map_or("-".into(), |speed| format!("{speed:.2}"))
    }

    pub fn efficiency_text(&self) -> String {
        self.efficiency().map_or("-".into(), |efficiency| format!("{:.0}%", efficiency * 100.0))
    }

    pub fn headline(&self) -> String {
        match self.state {
            State::Won => t!("result-won"),
            State::Lost => t!("result-lost"),
            State::Ready | State::Playing => t!("result-unfinished"),
        }
    }

    pub fn sentence(&self) -> String {
        let (time, bbbv) = (time(self.time_ms), self.bbbv_text());
        t!(
            if self.speed().is_some() { "result-figures" } else { "result-figures-instant" },
            time = time,
            bbbv = bbbv,
            speed = self.speed_text(),
            efficiency = self.efficiency_text()
        )
    }
}
