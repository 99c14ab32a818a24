//! Finding the game that a player asks for.

use jiff::civil::Date;

use super::error::HistoryError;
use super::game_lock::Note;
use super::opening::entries_on;
use super::service::History;
use super::sql::Database;
use crate::coach::PastGame;
use crate::session::{BoardKind, GameKey, GameRequest, Round, Setup, Standing};

pub enum Recalled {
    /// This copy now holds the game, until a session releases it.
    Resumed(Round),
    New(Round),
}

impl Recalled {
    pub fn into_round(self) -> Round {
        let (Self::Resumed(round) | Self::New(round)) = self;
        round
    }
}

impl History {
    pub fn last_kind(&mut self) -> Result<Option<BoardKind>, HistoryError> {
        let kind = self.read(Database::last_kind)?;
        self.last_kind = kind.unwrap_or_default();
        Ok(kind)
    }

    /// The game to begin a launch with. If that is a new one, the player has chosen it over those
    /// that are waiting now, so beginning it gives them up. Only today's dailies wait on.
    pub fn recall_at_launch(
        &mut self,
        request: &GameRequest,
        key: GameKey,
        today: Date,
    ) -> Result<Recalled, HistoryError> {
        let recalled = self.recall(request, key)?;
        let is_new = matches!(recalled, Recalled::New(_));
        self.passed_over = self.read(|db| {
            let mut passed_over = Vec::new();
            for PastGame { entry, .. } in db.resumable_games()? {
                let is_given_up = match entry.origin.daily_date() {
                    Some(date) => date < today || entry.standing == Standing::Practice,
                    None => is_new,
                };
                if let Some(touched) = db.touched(entry.key)?.filter(|_| is_given_up) {
                    passed_over.push((entry.key, touched));
                }
            }
            Ok(passed_over)
        })?;
        Ok(recalled)
    }

    /// The game last left that the request accepts and no other copy is playing, or else a new one
    /// with this key.
    pub fn recall(
        &mut self,
        request: &GameRequest,
        key: GameKey,
    ) -> Result<Recalled, HistoryError> {
        // A file that has missed this copy's latest games cannot say which of them still wait.
        if !self.unwritten.games.iter().all(|game| game.is_written) {
            return Err(HistoryError::Busy);
        }
        if let Some(db) = self.file.for_reading()? {
            let resumed = self.resume(&db, request)?;
            self.file.done_reading(db);
            if let Some(round) = resumed {
                return Ok(Recalled::Resumed(round));
            }
        }
        Ok(Recalled::New(self.new_round(request.setup().clone(), key)?))
    }

    /// A new round, which for a daily is ranked if this is the first try.
    pub fn new_round(&mut self, setup: Setup, key: GameKey) -> Result<Round, HistoryError> {
        let daily = setup.fixed_layout().filter(|_| setup.origin().daily_date().is_some());
        let earlier = self.read(|db| entries_on(db, daily))?;
        if daily.is_some_and(|layout| self.locks.has_tried(&layout.bitmap())) {
            return Ok(Round::new(setup, key));
        }
        Ok(Round::after_tries(setup, &earlier, key))
    }

    /// Lets other copies have a resumed game that no session has taken.
    pub fn put_back(&mut self, key: GameKey) {
        self.locks.release(key);
    }

    fn resume(
        &mut self,
        db: &Database,
        request: &GameRequest,
    ) -> Result<Option<Round>, HistoryError> {
        let newest = db.latest_played_here(1)?.pop();
        let newest_touched = newest.map(|game| db.touched(game.entry.key)).transpose()?.flatten();
        let mut waiting = db.resumable_games()?;
        if let GameRequest::Exactly(_) = request {
            // The try that counts comes before any practice on the same board.
            waiting.sort_by_key(|game| game.entry.standing);
        }
        for PastGame { entry, .. } in waiting {
            let is_overtaken = db.touched(entry.key)? < newest_touched;
            let is_wanted = request.may_resume(&entry, is_overtaken);
            if !is_wanted || self.locks.holds(entry.key) || !self.locks.take(entry.key) {
                continue;
            }
            let round = self.resume_held(db, entry.key, request);
            if !matches!(round, Ok(Some(_))) {
                self.locks.release(entry.key);
            }
            if let Some(round) = round? {
                return Ok(Some(round));
            }
        }
        Ok(None)
    }

    /// The game is read again, since the copy that had it may have moved on just before letting go.
    fn resume_held(
        &mut self,
        db: &Database,
        key: GameKey,
        request: &GameRequest,
    ) -> Result<Option<Round>, HistoryError> {
        let Some(game) = db.game(key)?.filter(|game| game.entry.is_resumable) else {
            return Ok(None);
        };
        let Some(mut log) = db.log(&game)? else { return Ok(None) };
        if let Some(note) = self.locks.note(key) {
            note.amend(&mut log.entry);
            log.bookmark.clock_ms = log.bookmark.clock_ms.max(note.clock_ms);
        }
        let note = Note::of(&log);
        let Some(round) = request.resume(log) else { return Ok(None) };
        // Where not even a note can be kept, the game could be lost and then come back ranked.
        if !self.locks.write_note(key, note) && round.verdict().is_at_stake() {
            return Err(HistoryError::ReadOnly);
        }
        Ok(Some(round))
    }
}
