//! The one way to look at a stored game. Its mines are an aid to a ranked game that is still live.

use minesweeper::Layout;

use super::error::HistoryError;
use super::service::History;
use super::sql::Database;
use crate::session::{Entry, GameKey, PlayedGame, Setup, Standing};

/// What to do where a game's mines would give away a game that can still be played for a record.
#[derive(Clone, Copy, PartialEq)]
pub enum IfLive {
    Refuse,
    MakeItAided,
}

pub struct OpenedGame {
    pub number: i64,
    pub played: PlayedGame,
    /// The live games that opening it has made aided.
    pub aided: Vec<GameKey>,
}

/// The stored games on a small board, however they came there.
pub(super) fn entries_on(
    db: &Database,
    layout: Option<&Layout>,
) -> Result<Vec<Entry>, HistoryError> {
    let games = layout.map(|layout| db.games_on(layout)).transpose()?.unwrap_or_default();
    Ok(games.into_iter().map(|game| game.entry).collect())
}

/// The stored tries at a daily that has this board.
pub(super) fn dailies_on(
    db: &Database,
    layout: Option<&Layout>,
) -> Result<Vec<Entry>, HistoryError> {
    let mut entries = entries_on(db, layout)?;
    entries.retain(|entry| entry.origin.daily_date().is_some());
    Ok(entries)
}

impl History {
    pub fn key_of_number(&mut self, number: i64) -> Result<Option<GameKey>, HistoryError> {
        Ok(self.read(|db| db.game_numbered(number))?.map(|game| game.entry.key))
    }

    /// The last game played here, or if there is none, the last imported.
    pub fn newest_key(&mut self) -> Result<Option<GameKey>, HistoryError> {
        let games =
            self.read(|db| Ok([db.latest_played_here(1)?, db.latest_added(1)?].concat()))?;
        Ok(games.first().map(|game| game.entry.key))
    }

    /// A ranked game comes as it stood at its first end.
    pub fn open_game(&mut self, key: GameKey, if_live: IfLive) -> Result<OpenedGame, HistoryError> {
        let db = self.file.for_reading()?.ok_or(HistoryError::NoSuchGame)?;
        let game = db.game(key)?.ok_or(HistoryError::NoSuchGame)?;
        let mut log = db.log(&game)?.ok_or(HistoryError::UnreadableGame)?;
        let mut on_its_board = dailies_on(&db, Some(&log.layout))?;
        if !on_its_board.contains(&game.entry) {
            on_its_board.push(game.entry.clone());
        }
        let aided = self.aid_if_live(&on_its_board, if_live)?;
        if aided.contains(&key) {
            log.entry.standing = Standing::Aided;
        }
        let played = PlayedGame::stored(log).or(Err(HistoryError::UnreadableGame))?;
        Ok(OpenedGame { number: game.number, played, aided })
    }

    /// For a command that is about to show a daily board without storing a game of it. It returns
    /// the live games that this has made aided.
    pub fn show_daily(&mut self, setup: &Setup) -> Result<Vec<GameKey>, HistoryError> {
        let tries = self.read(|db| dailies_on(db, setup.fixed_layout()))?;
        self.aid_if_live(&tries, IfLive::MakeItAided)
    }

    fn aid_if_live(
        &mut self,
        entries: &[Entry],
        if_live: IfLive,
    ) -> Result<Vec<GameKey>, HistoryError> {
        if !entries.iter().any(|entry| self.is_live(entry)) {
            return Ok(Vec::new());
        }
        if if_live == IfLive::Refuse {
            return Err(HistoryError::GameIsLive);
        }
        self.change(|history, db| {
            // A game may have ended in the meantime, and then its result stands.
            let mut current = Vec::new();
            for entry in entries {
                current.extend(db.game(entry.key)?.map(|game| game.entry));
            }
            history.aid_the_live(db, &current)
        })
    }

    pub(super) fn aid_the_live(
        &mut self,
        db: &Database,
        entries: &[Entry],
    ) -> Result<Vec<GameKey>, HistoryError> {
        let mut aided = Vec::new();
        for entry in entries {
            if self.is_live(entry) {
                db.set_aided(entry.key)?;
                aided.push(entry.key);
            }
        }
        Ok(aided)
    }

    /// Whether a game can still be played for a record: it waits, or some copy has it in play.
    fn is_live(&mut self, entry: &Entry) -> bool {
        entry.verdict().is_at_stake() && (entry.is_resumable || self.locks.is_in_play(entry.key))
    }
}
