//! Other programs' replays as games of the history.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use minesweeper::formats::{Mode, PlayedAt, Replay};
use minesweeper::generate::Guesses;
use minesweeper::{FirstClick, Game, Layout, Move};
use sha1::{Digest, Sha1};

use super::entry::{Entry, Standing};
use super::kind::{BoardKind, Dealing};
use super::setup::Origin;

/// When a replay was played. A time without a zone is taken to be on this computer's clock.
pub fn played_at(replay: &Replay) -> Option<Timestamp> {
    match replay.played_at? {
        PlayedAt::UnixMs(ms) => Timestamp::from_millisecond(ms).ok(),
        PlayedAt::Local(at) => {
            let nanos = i32::from(at.millisecond) * 1_000_000;
            let civil =
                DateTime::new(at.year, at.month, at.day, at.hour, at.minute, at.second, nanos);
            TimeZone::system().to_timestamp(civil.ok()?).ok()
        }
    }
}

impl Entry {
    /// The entry of a replay, which is dated `undated` if it has no date of its own. `None` if no
    /// cell was ever opened in it.
    pub fn imported(replay: &Replay, undated: Timestamp) -> Option<Self> {
        let game = &replay.game;
        let layout = game.layout()?;
        let (dealing, guesses) = match replay.mode {
            Mode::NoGuess => (Dealing::NoGuess, Guesses::Luck),
            Mode::StrictNoGuess => (Dealing::NoGuess, Guesses::Strict),
            Mode::Fair => (Dealing::Classic, Guesses::Fair),
            Mode::Strict => (Dealing::Classic, Guesses::Strict),
            _ => (Dealing::Classic, Guesses::Luck),
        };
        // Replays do not say, and this is the rule of the programs that make them.
        let rules = layout.rules().with_first_click(FirstClick::Safe);
        let kind = BoardKind { rules, dealing, guesses };
        let standing =
            if replay.mode == Mode::Practice { Standing::Practice } else { Standing::Ranked };
        Some(Self {
            started: played_at(replay).unwrap_or(undated),
            outcome: game.state().into(),
            time_ms: game.time_ms(),
            clock_ms: game.time_ms(),
            bbbv: Some(layout.bbbv() as u32),
            is_resumable: false,
            player: replay.player.clone(),
            ..Self::new(content_key(layout, game), kind, Origin::Imported, standing)
        })
    }
}

/// A hash of the mines and of the timed moves that opened cells, so that a game has one key under
/// any file name. It is stored, so it must never change.
fn content_key(layout: &Layout, game: &Game) -> i64 {
    let mut hash = Sha1::new();
    hash.update((layout.size().width() as u64).to_le_bytes());
    hash.update(layout.bitmap());
    for step in game.steps().iter().filter(|step| step.changed) {
        if let Move::Open(cell) | Move::Chord(cell) = step.action {
            for value in [cell.row() as u64, cell.col() as u64, step.time_ms] {
                hash.update(value.to_le_bytes());
            }
        }
    }
    let digest = hash.finalize();
    i64::from_le_bytes(std::array::from_fn(|index| digest[index]))
}
