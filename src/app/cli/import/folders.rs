//! Waiting for files to change in some folders, which may go away and come back.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::text::{printable, t};

/// A path is looked at once it has been left alone for so long, so that a file is mostly read once.
const QUIET: Duration = Duration::from_millis(150);
/// Nothing tells of a drive that is mounted, so a folder that is missing is looked for this often.
const LOOK_AGAIN: Duration = Duration::from_secs(1);
/// A folder that is there and cannot be watched is looked through this often.
const WALK_AGAIN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
enum FolderState {
    Untried,
    Watched,
    Missing,
    Unwatchable,
}

pub struct Folders {
    watcher: RecommendedWatcher,
    /// On Linux a watch follows its folder, and is not told if one above that is renamed.
    parents_watcher: Option<RecommendedWatcher>,
    events: Receiver<notify::Result<notify::Event>>,
    states: BTreeMap<PathBuf, FolderState>,
    /// The paths to look at, each with when.
    due: BTreeMap<PathBuf, Instant>,
}

impl Folders {
    /// The paths must be absolute. Each counts as changed at first.
    pub fn new(paths: &[PathBuf]) -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        // Reading a file would be an event too.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let renames = Config::default().with_event_kinds(EventKindMask::MODIFY_NAME);
        let parents_watcher =
            cfg!(target_os = "linux").then(|| RecommendedWatcher::new(sender.clone(), renames));
        Ok(Self {
            parents_watcher: parents_watcher.transpose()?,
            watcher: RecommendedWatcher::new(sender, config)?,
            events,
            states: paths.iter().map(|path| (path.clone(), FolderState::Untried)).collect(),
            due: paths.iter().map(|path| (path.clone(), Instant::now())).collect(),
        })
    }

    /// Has a path count as changed after a while.
    pub fn look_again(&mut self, path: PathBuf, after: Duration) {
        self.due.entry(path).or_insert(Instant::now() + after);
    }

    /// Sleeps until some paths have changed, and returns them. `complain` is told of a folder that
    /// cannot be followed.
    pub fn wait(&mut self, complain: impl Fn(String)) -> Vec<PathBuf> {
        loop {
            self.watch_what_is_there(&complain);
            let now = Instant::now();
            let changed =
                Vec::from_iter(self.due.extract_if(.., |_, due| *due <= now).map(|(path, _)| path));
            if !changed.is_empty() {
                return changed;
            }
            let is_any_missing = self.states.values().any(|&state| state == FolderState::Missing);
            let waits = self.due.values().map(|&due| due - now);
            let wait = waits.chain(is_any_missing.then_some(LOOK_AGAIN)).min();
            if let Ok(first) = self.events.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                let events = Vec::from_iter([first].into_iter().chain(self.events.try_iter()));
                events.into_iter().for_each(|event| self.note(event));
            }
        }
    }

    fn note(&mut self, event: notify::Result<notify::Event>) {
        // After an error or an overflow, anything may have changed.
        let event = event.ok().filter(|event| !event.need_rescan());
        let may_have_gone = event.as_ref().is_none_or(|event| {
            event.kind.is_remove() || matches!(event.kind, EventKind::Modify(ModifyKind::Name(_)))
        });
        for path in event.map_or_else(|| self.states.keys().cloned().collect(), |event| event.paths)
        {
            // What stands there now may be another folder of the same name.
            for (folder, state) in &mut self.states {
                if may_have_gone && folder.starts_with(&path) {
                    self.watcher.unwatch(folder).ok();
                    *state = FolderState::Missing;
                }
            }
            if self.states.keys().any(|folder| path.starts_with(folder)) {
                self.due.insert(path, Instant::now() + QUIET);
            }
        }
    }

    fn watch_what_is_there(&mut self, complain: impl Fn(String)) {
        for (folder, state) in &mut self.states {
            let path = printable(folder.display());
            if !folder.exists() {
                match std::mem::replace(state, FolderState::Missing) {
                    FolderState::Untried => complain(t!("watch-missing", path)),
                    FolderState::Watched => drop(self.watcher.unwatch(folder)),
                    FolderState::Missing | FolderState::Unwatchable => {}
                }
            } else if *state == FolderState::Unwatchable {
                self.due.entry(folder.clone()).or_insert(Instant::now() + WALK_AGAIN);
            } else if *state != FolderState::Watched {
                *state = FolderState::Watched;
                if let Err(error) = self.watcher.watch(folder, RecursiveMode::Recursive) {
                    complain(t!("watch-unwatched", path, cause = printable(error)));
                    *state = FolderState::Unwatchable;
                }
                if let Some(watcher) = &mut self.parents_watcher {
                    for parent in folder.ancestors().skip(1) {
                        watcher.unwatch(parent).ok();
                        watcher.watch(parent, RecursiveMode::NonRecursive).ok();
                    }
                }
                self.due.insert(folder.clone(), Instant::now());
            }
        }
    }
}
