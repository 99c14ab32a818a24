//! The history as one copy of the program sees it.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::error::HistoryError;
use super::file::{HistoryFile, LockWait};
use super::game_lock::GameLocks;
use super::sql::{Database, Revision};
use super::unwritten::Unwritten;
use crate::coach::{Archive, PastGame};
use crate::session::{BoardKind, GameKey};
use crate::workers::Workers;

/// The games as they were last read. Every question about many games is answered from them.
struct Cache {
    revision: Revision,
    archive: Arc<Archive>,
    /// The games that this copy has written since. `None` if it has written nothing.
    changed_games: Option<HashSet<GameKey>>,
}

/// A history opens nothing until it is asked something.
pub struct History {
    pub(super) file: HistoryFile,
    pub(super) locks: GameLocks,
    pub(super) unwritten: Unwritten,
    /// The kind of board that the file has as the last, or soon will.
    pub(super) last_kind: BoardKind,
    /// The waiting games that the launch did not resume, each with when it was last written. The
    /// first new game gives them up.
    pub(super) passed_over: Vec<(GameKey, i64)>,
    pub(super) allowance: Option<Allowance>,
    cache: Option<Cache>,
}

/// What one of many histories on a server may take.
pub struct Allowance {
    /// Past this size, no more games are saved.
    pub most_bytes: u64,
    /// Games are analysed on these, and not on all cores.
    pub workers: Workers,
}

impl History {
    pub fn new(folder: Option<PathBuf>, lock_wait: LockWait) -> Self {
        Self {
            file: HistoryFile::new(folder.clone(), lock_wait),
            locks: GameLocks::new(folder),
            unwritten: Unwritten::default(),
            last_kind: BoardKind::default(),
            passed_over: Vec::new(),
            allowance: None,
            cache: None,
        }
    }

    #[cfg(any(feature = "host", test))]
    pub fn within(self, allowance: Allowance) -> Self {
        Self { allowance: Some(allowance), ..self }
    }

    /// Writes a whole copy as a new file, even while the history is being played into.
    #[cfg(feature = "host")]
    pub fn copy_to(&mut self, path: &std::path::Path) -> Result<(), HistoryError> {
        match self.file.for_reading()? {
            Some(db) => db.copy_to(path),
            None => self.file.for_writing()?.copy_to(path),
        }
    }

    /// The limit, if the file has reached it.
    pub(super) fn limit_reached(&self) -> Option<u64> {
        let most_bytes = self.allowance.as_ref()?.most_bytes;
        let bytes = self.file.path().ok()?.metadata().ok()?.len();
        (bytes >= most_bytes).then_some(most_bytes)
    }

    /// Whether there is a file yet.
    pub fn exists(&self) -> bool {
        self.file.path().is_ok_and(|path| path.exists())
    }

    pub fn set_lock_wait(&mut self, lock_wait: LockWait) {
        self.file.lock_wait = lock_wait;
    }

    /// Asks the file something. Where there is none yet, the answer is the default.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&Database) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        let Some(db) = self.file.for_reading()? else { return Ok(T::default()) };
        let answer = query(&db)?;
        self.file.done_reading(db);
        Ok(answer)
    }

    /// Has a few quick questions share one connection. Each new one parses the whole schema, which
    /// was a fifth of the work of a launch.
    pub fn in_one_burst<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.file.set_in_a_burst(true);
        let answer = ask(self);
        self.file.set_in_a_burst(false);
        answer
    }

    /// Makes all of some changes to the file or none.
    pub(super) fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Self, &Database) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        let result = self.file.for_writing().and_then(|db| self.change_in(&db, change));
        self.file.note_write(result.is_ok());
        result
    }

    pub(super) fn change_in<T>(
        &mut self,
        db: &Database,
        change: impl FnOnce(&mut Self, &Database) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        let (value, written) = db.transaction(|db| change(self, db))?;
        if let Some(cache) = self.cache.as_mut().filter(|cache| cache.revision == written.before) {
            cache.revision = written.after;
            cache.changed_games.get_or_insert_default().extend(written.games);
        }
        Ok(value)
    }

    fn with_notes(&self, mut games: Vec<PastGame>) -> Vec<PastGame> {
        for game in games.iter_mut().filter(|game| game.entry.is_resumable) {
            if let Some(note) = self.locks.note(game.entry.key) {
                note.amend(&mut game.entry);
            }
        }
        games
    }

    /// Every game. Only the rows that this copy has written are read again, unless another has
    /// written too.
    pub fn archive(&mut self) -> Result<Arc<Archive>, HistoryError> {
        let Some(db) = self.file.for_reading()? else { return Ok(Arc::default()) };
        let revision = db.revision()?;
        let archive = match self.cache.take().filter(|cache| cache.revision == revision) {
            None => Arc::new(Archive::new(self.with_notes(db.all_games()?), &db.claims()?)),
            Some(Cache { archive, changed_games: None, .. }) => archive,
            Some(Cache { archive, changed_games: Some(changed), .. }) => {
                let mut games = Arc::unwrap_or_clone(archive).into_games();
                games.retain(|game| !changed.contains(&game.entry.key));
                for key in changed {
                    games.extend(db.game(key)?);
                }
                games.sort_by_key(|game| game.number);
                Arc::new(Archive::new(games, &db.claims()?))
            }
        };
        self.cache = Some(Cache { revision, archive: Arc::clone(&archive), changed_games: None });
        Ok(archive)
    }
}
