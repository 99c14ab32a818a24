//! The log of what went wrong inside the program, and going on after a panic.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::files::create_private_folder;
use crate::locking::lock;

/// A log that is longer than this takes the place of the old one, and a new one is begun.
const MOST_BYTES: u64 = 128 << 10;

static FOLDER: Mutex<Option<PathBuf>> = Mutex::new(None);

/// From now on, a panic on any thread goes to a log in this folder. The first failure makes the file.
pub fn log_in(folder: Option<PathBuf>) {
    *lock(&FOLDER) = folder;
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log_panic(panic);
        print(panic);
    }));
}

/// A club keeps its log with the rest of it.
#[cfg(feature = "host")]
pub fn move_log_to(folder: PathBuf) {
    *lock(&FOLDER) = Some(folder);
}

pub fn log(cause: impl Display) {
    let folder = lock(&FOLDER).clone();
    if let Some(folder) = &folder {
        // A cause may quote what a guest typed.
        append(folder, &cause.to_string().replace(char::is_control, " ")).ok();
    }
}

pub fn log_panic(panic: &PanicHookInfo) {
    log(format!("thread {} {panic}", std::thread::current().name().unwrap_or("without a name")));
}

fn append(folder: &Path, cause: &str) -> io::Result<()> {
    create_private_folder(folder)?;
    let path = folder.join("failures.log");
    if fs::metadata(&path).is_ok_and(|file| file.len() > MOST_BYTES) {
        fs::rename(&path, folder.join("failures.old.log"))?;
    }
    let line = format!("{:.0} {} {cause}\n", jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"));
    File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}

/// `None` if the work panics. The log then has the cause, and the caller must tell the player.
pub fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// Lets a test of a debug build make one place panic, once, by naming it in `MINESWEEPER_PANIC_IN`.
pub fn panic_if_asked(place: &str) {
    static ONCE: std::sync::Once = std::sync::Once::new();
    if cfg!(debug_assertions)
        && std::env::var("MINESWEEPER_PANIC_IN").is_ok_and(|name| name == place)
    {
        ONCE.call_once_force(|state| assert!(state.is_poisoned(), "asked to panic in {place}"));
    }
}
