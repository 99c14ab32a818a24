//! The log of what went wrong inside the program, and going on after a panic.

use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::PathBuf;

use crate::files::create_private_folder;

/// A log that is longer than this takes the place of the old one, and a new one is begun.
const MOST_BYTES: u64 = 128 << 10;

/// The file is made at the first failure, so a player who has had none has no log.
struct FailureLog {
    folder: PathBuf,
}

impl FailureLog {
    fn append(&self, cause: &str) -> io::Result<()> {
        create_private_folder(&self.folder)?;
        let path = self.folder.join("failures.log");
        if fs::metadata(&path).is_ok_and(|file| file.len() > MOST_BYTES) {
            fs::rename(&path, self.folder.join("failures.old.log"))?;
        }
        let version = env!("CARGO_PKG_VERSION");
        // A cause may quote what a guest typed.
        let cause = cause.replace(char::is_control, " ");
        let line = format!("{:.0} {version} {cause}\n", jiff::Timestamp::now());
        File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
    }
}

impl log::Log for FailureLog {
    /// Other crates log what strangers send to a room, which is no failure of ours.
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            self.append(&record.args().to_string()).ok();
        }
    }

    fn flush(&self) {}
}

/// From now on, `log::error!` and a panic on any thread go to a log in this folder.
pub fn log_in(folder: PathBuf) {
    log::set_boxed_logger(Box::new(FailureLog { folder })).ok();
    log::set_max_level(log::LevelFilter::Error);
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log_panic(panic);
        print(panic);
    }));
}

pub fn log_panic(panic: &PanicHookInfo) {
    log::error!("thread {} {panic}", std::thread::current().name().unwrap_or("without a name"));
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
