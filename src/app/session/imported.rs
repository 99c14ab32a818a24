//! Other programs' replays as games of the history.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use minesweeper::formats::{PlayedAt, Replay};
use minesweeper::{Game, Layout, Move, State, Step};
use sha1::{Digest, Sha1};

use super::company::Mover;
use super::entry::{Entry, GameKey};
use super::log::{Bookmark, GameLog, LoggedMove};
use super::marks::Marks;
use super::remark::Provenance;
use super::setup::Origin;

/// When a replay was played. A time without a zone is taken to be in `zone`.
pub fn played_at(replay: &Replay, zone: &TimeZone) -> Option<Timestamp> {
    match replay.played_at? {
        PlayedAt::UnixMs(ms) => Timestamp::from_millisecond(ms).ok(),
        PlayedAt::Local(at) => {
            let nanos = i32::from(at.millisecond) * 1_000_000;
            let civil =
                DateTime::new(at.year, at.month, at.day, at.hour, at.minute, at.second, nanos);
            zone.to_timestamp(civil.ok()?).ok()
        }
    }
}

impl GameLog {
    /// A replay as a game of the history. `None` if no cell was ever opened in it.
    pub fn imported(replay: &Replay, started: Timestamp, is_from_bundle: bool) -> Option<Self> {
        let game = &replay.game;
        let layout = game.layout().filter(|_| game.state() != State::Ready)?;
        let Provenance { verdict, daily, company } = Provenance::of(replay)?;
        let mover = Mover::in_a_replay(company.as_ref());
        let mut entry = Entry {
            key: content_key(layout, game),
            started,
            kind: verdict.kind,
            origin: Origin::Imported { is_from_bundle, daily },
            standing: verdict.standing,
            outcome: game.state().into(),
            time_ms: game.time_ms(),
            circumstances: verdict.circumstances,
            is_resumable: false,
            player: replay.player.clone(),
            company: None,
        };
        entry.set_company(company.map(Arc::new));
        let cursor = game.size().centre();
        let bookmark = Bookmark { clock_ms: game.time_ms(), cursor, hints: 0, saved_guesses: 0 };
        let mut moves = Vec::new();
        for &Step { action, time_ms, .. } in game.steps() {
            moves.push(LoggedMove { action, time_ms, continues_turn: false, mover });
        }
        let path = replay.path.clone();
        Some(Self {
            entry,
            bookmark,
            layout: layout.clone(),
            ranked_layout: None,
            moves,
            path,
            pencil: Marks::default(),
        })
    }
}

/// A hash of the mines and of the timed moves that opened cells, so that a game has one key under
/// any file name. It is stored, so it must never change.
fn content_key(layout: &Layout, game: &Game) -> GameKey {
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
    GameKey(u64::from_le_bytes(std::array::from_fn(|index| digest[index])))
}
