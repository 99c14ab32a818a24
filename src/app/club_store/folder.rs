//! What lies in a club's folder, who may use it, and copying it whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::store::ClubStore;
use crate::files::{HOST_KEY, create_private_folder};
use crate::history::{self, History, LockWait};
use crate::room::MemberId;

const STORE: &str = "club.sqlite";
const MEMBERS: &str = "members";
const CONFIG: &str = "config.toml";
/// A server holds the lock on this file.
const SERVING: &str = "serving.lock";
/// A server looks at the store when a command writes to this file.
const BELL: &str = "serving.bell";

#[derive(Clone)]
pub struct ClubFolder(pub PathBuf);

/// The right to serve a folder. The system drops it however the process ends.
pub struct ServingLock {
    _file: File,
}

/// Opens a file, after making it if there is none. Nobody else can read it, even in an open folder.
fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).truncate(false).write(true).open(path)
}

impl ClubFolder {
    pub fn of_member(&self, member: MemberId) -> PathBuf {
        self.0.join(MEMBERS).join(member.0.to_string())
    }

    pub fn config_of(&self, member: MemberId) -> PathBuf {
        self.of_member(member).join(CONFIG)
    }

    /// Makes the folder if need be. One that also has other things, such as a home, keeps its mode.
    fn prepare(&self) -> io::Result<()> {
        create_private_folder(&self.0)?;
        #[cfg(unix)]
        {
            let own = [STORE, MEMBERS, SERVING, BELL, HOST_KEY, "failures."];
            let is_own = |name: &str| own.iter().any(|own| name.starts_with(own));
            let mut entries = fs::read_dir(&self.0)?.flatten();
            if entries.all(|entry| is_own(&entry.file_name().to_string_lossy())) {
                fs::set_permissions(&self.0, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            }
        }
        create_private_folder(&self.0.join(MEMBERS))
    }

    /// The store of a club that has been started before.
    pub fn open(&self) -> Result<ClubStore> {
        let path = self.0.join(STORE);
        if fs::metadata(&path).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            bail!("{}: there is no club there; `minesweeper club` starts one", self.0.display());
        }
        ClubStore::open(&path).with_context(|| path.display().to_string())
    }

    /// The store for a server, which is made if there is none.
    pub fn open_to_serve(&self) -> Result<(ClubStore, ServingLock)> {
        let place = || self.0.display().to_string();
        self.prepare().with_context(place)?;
        let lock = private_file(&self.0.join(SERVING)).with_context(place)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("{}: another server is already running on this folder", place());
        }
        let path = self.0.join(STORE);
        if fs::metadata(&path).map_or(true, |file| file.len() == 0) {
            // A new store would give out the old members' numbers, and with them their histories.
            if fs::read_dir(self.0.join(MEMBERS))?.next().is_some() {
                bail!(
                    "{}: it is missing or empty, though there are members; restore a backup",
                    path.display()
                );
            }
            private_file(&path).with_context(place)?;
        }
        let store = self.open()?;
        store.check().with_context(|| path.display().to_string())?;
        Ok((store, ServingLock { _file: lock }))
    }

    /// Tells a server, if one is running, that a command has changed the store. It makes no file,
    /// which might be root's and so keep the server from starting.
    pub fn ring(&self) -> io::Result<()> {
        match File::options().write(true).open(self.0.join(BELL)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            bell => bell?.write_all(b"\n"),
        }
    }

    /// Calls `answer` at each [`Self::ring`], until the watcher is dropped.
    pub fn listen(&self, answer: impl Fn() + Send + 'static) -> Result<RecommendedWatcher> {
        let bell = self.0.join(BELL);
        private_file(&bell)?;
        let changes = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(move |_| answer(), changes)?;
        watcher.watch(&bell, RecursiveMode::NonRecursive)?;
        Ok(watcher)
    }

    /// Copies the club into a new folder, which a server can then be started on.
    pub fn back_up(&self, copy: &Self) -> Result<()> {
        let store = self.open()?;
        let place = || copy.0.display().to_string();
        if fs::read_dir(&copy.0).is_ok_and(|mut entries| entries.next().is_some()) {
            bail!("{}: that folder is not empty, and a backup replaces nothing", place());
        }
        copy.prepare().with_context(place)?;
        // The members are listed first, so that the store knows everybody whose folder is copied.
        let members = store.members()?.into_iter().map(|member| member.id).chain(store.removed()?);
        let unfinished = copy.0.join(format!("{STORE}.unfinished"));
        private_file(&unfinished).with_context(place)?;
        store.copy_to(&unfinished).with_context(place)?;
        fs::copy(self.0.join(HOST_KEY), copy.0.join(HOST_KEY)).with_context(place)?;
        for member in members {
            self.back_up_member(member, copy)
                .with_context(|| self.of_member(member).display().to_string())?;
        }
        // A backup that was cut short has no store, so it cannot be taken for a whole one.
        fs::rename(unfinished, copy.0.join(STORE)).with_context(place)
    }

    fn back_up_member(&self, member: MemberId, copy: &Self) -> Result<()> {
        create_private_folder(&copy.of_member(member))?;
        if self.config_of(member).exists() {
            fs::copy(self.config_of(member), copy.config_of(member))?;
        }
        let mut history = History::new(Some(self.of_member(member)), LockWait::LAST_TRY);
        if history.exists() {
            let path = copy.of_member(member).join(history::FILE_NAME);
            history
                .copy_to(&path)
                .map_err(|error| anyhow!("the history cannot be copied: {error}"))?;
        }
        Ok(())
    }
}
