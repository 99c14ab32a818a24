//! Following the folders where another program saves its replays, on a thread of its own.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;

use super::files::{self, Candidate, is_named_as_a_replay};
use super::folders::Folders;
use super::importer::{ImportChoice, Importer};
use crate::cli::error;
use crate::coach::{Arrival, PastGame};
use crate::failures;
use crate::history::{FileStamp, History, LockWait};
use crate::session::GameKey;
use crate::settings::{Language, data_folder};
use crate::text::{self, printable, t};
use crate::ui::{Event, ReplayNews};

/// A file that does not hold a finished game is taken as it is once it has been left for so long.
const PATIENCE: Duration = Duration::from_secs(60);
/// The first frame has the disk and the cores to itself for so long.
const HEAD_START: Duration = Duration::from_millis(100);
/// How long after a failed write the next is tried.
const RETRY_TIME: Duration = Duration::from_secs(3);
/// Of more games at once than these, only the newest have their focus and budget worked out.
const MOST_TOLD_IN_FULL: usize = 10;

pub struct Follower {
    paths: Vec<PathBuf>,
    choice: ImportChoice,
    language: Language,
}

/// What a follower's thread holds. It has its own connection, as a second copy of the game would.
struct Following<'a> {
    follower: &'a Follower,
    events: &'a Sender<Event>,
    history: History,
    folders: Folders,
    /// `None` until the history has been read.
    seen: Option<HashSet<FileStamp>>,
    /// The games that are stored, and that the player has not been told of.
    untold: Vec<GameKey>,
    has_caught_up: bool,
    /// The last failure of the history, which is told once.
    failure: Option<String>,
}

impl Follower {
    pub(super) fn new(paths: Vec<PathBuf>, choice: ImportChoice, language: Language) -> Self {
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
        Self { paths: paths.into_iter().map(absolute).collect(), choice, language }
    }

    /// A follower that takes everybody's games, and claims none.
    pub fn of_folders(paths: Vec<PathBuf>, language: Language) -> Self {
        Self::new(paths, ImportChoice::default(), language)
    }

    /// The thread lasts as long as the process. Whatever it is writing then is rolled back.
    pub fn start(self, events: Sender<Event>) {
        if self.paths.is_empty() {
            return;
        }
        let follow = move || {
            std::thread::sleep(HEAD_START);
            text::activate(self.language);
            match failures::catch(|| self.follow(&events)) {
                Some(Ok(())) => {}
                Some(Err(cause)) => {
                    let text = t!("watch-failed", cause = printable(cause));
                    events.send(Event::Replays(ReplayNews::Stopped(text))).ok();
                }
                None => drop(events.send(Event::Crashed)),
            }
        };
        std::thread::Builder::new()
            .name("replays".into())
            .spawn(follow)
            .expect("a thread can be started");
    }

    fn follow(&self, events: &Sender<Event>) -> notify::Result<()> {
        let mut following = Following {
            follower: self,
            events,
            history: History::new(data_folder(), LockWait::LAST_TRY),
            folders: Folders::new(&self.paths)?,
            seen: None,
            untold: Vec::new(),
            has_caught_up: false,
            failure: None,
        };
        loop {
            following.take_the_next_change();
        }
    }
}

impl Following<'_> {
    fn tell(&self, news: ReplayNews) {
        self.events.send(Event::Replays(news)).ok();
    }

    fn take_the_next_change(&mut self) {
        let complain = |text| drop(self.events.send(Event::Replays(ReplayNews::Trouble(text))));
        let changed = self.folders.wait(complain);
        match self.import(&changed).and_then(|()| self.tell_of_new_games()) {
            Ok(()) => self.failure = None,
            Err(failure) => {
                let cause = error::message(&failure);
                if self.failure.replace(cause.clone()) != self.failure {
                    self.tell(ReplayNews::Trouble(t!("watch-not-stored", cause)));
                }
                for path in changed {
                    self.folders.look_again(path, RETRY_TIME);
                }
            }
        }
    }

    /// The files at or under some paths that are new, or have changed since they were read.
    fn unseen_files(&mut self, paths: &[PathBuf]) -> Result<Vec<Candidate>> {
        if self.seen.is_none() {
            // Only reading a file tells whose name it has.
            let must_claim = self.follower.choice.mine
                && self.history.archive()?.players().iter().any(|player| !player.is_claimed);
            self.seen =
                Some(if must_claim { HashSet::new() } else { self.history.seen_files()? });
        }
        let seen = self.seen.get_or_insert_default();
        let own_folder = data_folder();
        let mut listed = HashSet::new();
        let mut unseen = Vec::new();
        // A path that cannot be listed has mostly just been renamed or removed.
        for file in files::candidates(paths, &self.follower.paths).into_iter().flatten() {
            // Each import writes the history, which would then be a changed file for ever.
            let is_ours = own_folder.as_ref().is_some_and(|folder| file.path.starts_with(folder));
            let stamp = file.stamp();
            if (!is_ours || is_named_as_a_replay(&file.path))
                && !seen.contains(&stamp)
                && listed.insert(stamp)
            {
                unseen.push(file);
            }
        }
        Ok(unseen)
    }

    fn import(&mut self, paths: &[PathBuf]) -> Result<()> {
        let files = self.unseen_files(paths)?;
        let mut importer = Importer::new(&self.follower.choice, &mut self.history);
        importer.fresh_since = Timestamp::now().checked_sub(PATIENCE).ok();
        let result = importer.take_all(&files, drop).and_then(|()| importer.players_found());
        let Importer { summary, added, held_back, .. } = importer;
        self.untold.extend(added);
        result?;
        for file in files {
            if held_back.contains(&file.path) {
                self.folders.look_again(file.path, PATIENCE);
            } else {
                self.seen.get_or_insert_default().insert(file.stamp());
            }
        }
        for failure in summary.failed {
            self.tell(ReplayNews::Trouble(failure.sentence()));
        }
        Ok(())
    }

    fn tell_of_new_games(&mut self) -> Result<()> {
        let mut games: Vec<PastGame> = Vec::new();
        if !self.untold.is_empty() {
            let untold: HashSet<GameKey> = self.untold.iter().copied().collect();
            let archive = self.history.archive()?;
            games.extend(
                archive.oldest_first().filter(|game| untold.contains(&game.entry.key)).cloned(),
            );
        }
        if !self.has_caught_up {
            self.has_caught_up = true;
            self.tell(ReplayNews::CaughtUp(games));
        } else {
            let told_briefly = games.len().saturating_sub(MOST_TOLD_IN_FULL);
            let mut arrivals = Vec::new();
            for (index, game) in games.into_iter().enumerate() {
                let is_brief = index < told_briefly;
                arrivals.push(if is_brief {
                    let is_best = Arrival::is_best(&game, &*self.history.archive()?);
                    Arrival { game, is_best, budget: None, focus: None }
                } else {
                    self.history.arrival(&game)?
                });
            }
            for arrival in arrivals {
                self.tell(ReplayNews::Arrived(Box::new(arrival)));
            }
        }
        self.untold.clear();
        Ok(())
    }
}
