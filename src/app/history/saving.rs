//! Storing games as they go. Several copies of the program may write, so each write is checked
//! against what is there: moves are only ever added, and a ranked result is written once.

use minesweeper::generate::Guesses;

use super::error::HistoryError;
use super::game_lock::Note;
use super::opening::{dailies_on, entries_on};
use super::service::History;
use super::sql::{Database, StoredPath};
use super::unwritten::Unwritten;
use crate::coach::PastGame;
use crate::failures;
use crate::session::{Change, Correction, DailyTry, Entry, GameKey, GameLog, Snapshot, Standing};
use crate::trainer::TrainingResult;

impl History {
    /// Takes a change, to be stored by the next [`Self::write`].
    pub fn queue(&mut self, change: Change) {
        match change {
            Change::Game(snapshot) => {
                // The note comes first, since the write may wait for a lock, or never happen.
                let key = snapshot.log.entry.key;
                self.locks.take_to_note(key);
                self.locks.write_note(key, Note::of(&snapshot.log));
                self.unwritten.add_snapshot(*snapshot);
            }
            Change::Clock(key, clock_ms) => {
                if let Some(mut note) = self.locks.note(key) {
                    note.clock_ms = clock_ms;
                    self.locks.write_note(key, note);
                }
                self.look_for_news_of(key);
            }
            Change::Released(key) => {
                if let Some(game) = self.unwritten.game(key) {
                    game.is_released = true;
                }
                self.unlock_released();
            }
            Change::LastKind(kind) if kind == self.last_kind => {}
            Change::LastKind(kind) => {
                self.last_kind = kind;
                self.unwritten.last_kind = Some(kind);
            }
        }
    }

    /// Has a game written again if another program has changed or lost it, so that its player hears.
    fn look_for_news_of(&mut self, key: GameKey) {
        let Ok(stored) = self.read(|db| db.game(key)) else { return };
        if let Some(game) = self.unwritten.game(key) {
            let standing = game.snapshot.log.entry.standing;
            game.is_written &= stored.is_some_and(|stored| stored.entry.standing == standing);
        }
    }

    pub fn queue_training(&mut self, result: TrainingResult) {
        self.unwritten.training.push(result);
    }

    pub fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Writes all that is queued or none of it, and returns what the sessions must be told. After a
    /// failure it stays queued, since a full disk may clear and a damaged file be moved away.
    pub fn write(&mut self) -> Result<Vec<Correction>, HistoryError> {
        if self.unwritten.is_empty() {
            return Ok(Vec::new());
        }
        let mut unwritten = std::mem::take(&mut self.unwritten);
        let write = || match self.limit_reached() {
            Some(bytes) => Err(HistoryError::AtLimit(bytes)),
            None => self.change(|history, db| history.write_all(db, &unwritten)),
        };
        let result = failures::catch(write).unwrap_or(Err(HistoryError::Crashed));
        // A limit never clears, so what waited for it would only fill the memory.
        let is_given_up = matches!(result, Err(HistoryError::AtLimit(_)));
        if result.is_ok() || is_given_up {
            let corrections = result.as_deref().unwrap_or_default();
            for game in unwritten.games.iter().filter(|game| !game.is_written) {
                let key = game.snapshot.log.entry.key;
                if !corrections.contains(&Correction::Overtaken(key)) {
                    self.locks.set_stored(key);
                }
            }
            unwritten.clear();
        }
        self.unwritten = unwritten;
        self.unlock_released();
        result
    }

    fn unlock_released(&mut self) {
        for key in self.unwritten.take_released() {
            self.locks.release(key);
        }
    }

    fn write_all(
        &mut self,
        db: &Database,
        unwritten: &Unwritten,
    ) -> Result<Vec<Correction>, HistoryError> {
        let mut corrections = Vec::new();
        for game in unwritten.games.iter().filter(|game| !game.is_written) {
            corrections.extend(self.write_game(db, &game.snapshot)?);
            // What is written after this game must find it abandoned, and no longer in play.
            if game.is_released {
                self.locks.begin_to_release(game.snapshot.log.entry.key);
            }
        }
        failures::panic_if_asked("saving");
        if let Some(kind) = unwritten.last_kind {
            db.put_last_kind(kind)?;
        }
        for result in &unwritten.training {
            write_training_result(db, result)?;
        }
        Ok(corrections)
    }

    fn write_game(
        &mut self,
        db: &Database,
        snapshot: &Snapshot,
    ) -> Result<Option<Correction>, HistoryError> {
        let log = &snapshot.log;
        let key = log.entry.key;
        let stored = db.game(key)?;
        let Some(stored_moves) = self.claim_to_write(db, log, stored.as_ref())? else {
            return Ok(Some(Correction::Overtaken(key)));
        };
        let entry = match &stored {
            Some(stored) => log.entry.written_over(&stored.entry),
            None => self.admit(db, snapshot)?,
        };
        let touched = snapshot.taken.as_millisecond().max(db.last_touched()? + 1);
        let number = db.put_entry(&entry, log.bookmark, touched)?;
        db.put_moves(number, &log.moves, stored_moves)?;
        if stored.is_none() || entry.kind.guesses != Guesses::Luck {
            db.put_layouts(number, log)?;
            db.set_bbbv(key, log.ranked_layout.as_ref().unwrap_or(&log.layout).bbbv() as u32)?;
        }
        if stored.is_some_and(|stored| !stored.entry.verdict().is_decided()) {
            db.forget_analysis(key)?;
        }
        db.put_path(number, &StoredPath::of(&log.path))?;
        db.put_pencil(number, &log.pencil)?;
        // Practice on a daily board gives that board away to a ranked try that is still open.
        if entry.standing == Standing::Practice
            && (snapshot.has_had_help || log.goes_past_the_start())
        {
            self.aid_the_live(db, &dailies_on(db, Some(&log.layout))?)?;
        }
        Ok(match entry.standing {
            standing if standing <= log.entry.standing => None,
            Standing::Aided => Some(Correction::Aided(key)),
            _ => Some(Correction::Practice(key)),
        })
    }

    /// Takes the right to add to a game, and tells how many of its moves are stored. `None` if
    /// another copy is playing it, has played on in it, or has given it up.
    fn claim_to_write(
        &mut self,
        db: &Database,
        log: &GameLog,
        stored: Option<&PastGame>,
    ) -> Result<Option<usize>, HistoryError> {
        let key = log.entry.key;
        if self.locks.is_noted_elsewhere(key) {
            return Ok(None);
        }
        let mut stored_moves = 0;
        if let Some(stored) = stored {
            let is_abandoned = stored.entry.verdict().is_at_stake() && !stored.entry.is_resumable;
            if is_abandoned && !self.locks.holds(key) {
                return Ok(None);
            }
            if let Some((index, last)) = db.last_move(stored.number)? {
                if log.moves.get(index) != Some(&last) {
                    return Ok(None);
                }
                stored_moves = index + 1;
            }
        }
        Ok(self.locks.take(key).then_some(stored_moves))
    }

    /// The row of a game that is new to the file.
    fn admit(&mut self, db: &Database, snapshot: &Snapshot) -> Result<Entry, HistoryError> {
        let mut entry = snapshot.log.entry.clone();
        if !snapshot.is_side_game {
            self.give_up_passed_over(db)?;
        }
        // Two copies may both think that they have the first try at a daily board.
        if entry.origin.daily_date().is_some() {
            let worth = DailyTry::after(entry.origin, &entries_on(db, Some(&snapshot.log.layout))?);
            entry.standing = entry.standing.max(worth.standing);
            entry.circumstances.was_seen_early = worth.was_seen_early;
        }
        Ok(entry)
    }

    fn give_up_passed_over(&mut self, db: &Database) -> Result<(), HistoryError> {
        for &(key, touched) in &self.passed_over {
            // A game that has been played since the launch is not ours to give up.
            if db.touched(key)? == Some(touched) && !self.locks.is_in_play(key) {
                db.set_abandoned(key)?;
            }
        }
        self.locks.sweep(&Vec::from_iter(db.resumable_games()?.iter().map(|game| game.entry.key)));
        Ok(())
    }
}

/// A result is applied to what the file holds now, so two copies cannot undo each other's work.
fn write_training_result(db: &Database, result: &TrainingResult) -> Result<(), HistoryError> {
    match *result {
        TrainingResult::Lesson { name, at } => db.put_lesson(name, at),
        TrainingResult::Puzzle(rated) => {
            let mut skills = db.skills()?;
            skills.record(rated);
            db.add_rating(rated.at, skills.overall.glicko.rating)?;
            db.put_skills(&skills)
        }
        TrainingResult::DailyPuzzle { date, is_solved } => db.add_daily_puzzle(date, is_solved),
        TrainingResult::Drill { ref drill, is_solved, at } => {
            db.put_drill(drill, db.schedule(&drill.puzzle)?.after(is_solved, at))
        }
        TrainingResult::Focus(ref group, weakness, at) => db.put_focus(group, weakness, at),
        TrainingResult::HabitDrill(ref habit, score, at) => db.add_habit_drill(habit, score, at),
        TrainingResult::Rush(score) => db.put_rush(score),
        TrainingResult::Riddle((ref identity, ref entry)) => db.put_riddle(identity, entry),
        TrainingResult::LeftOff(ref plan, ref left_off) => db.put_left_off(plan, left_off),
        TrainingResult::Sketch(ref name, ref sketch) => db.put_sketch(name, sketch),
    }
}
