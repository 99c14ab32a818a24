//! Writing a game to a file in the working folder, to send to a friend.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use minesweeper::formats::Format;

use crate::session::PlayedGame;
use crate::text::{printable, t};
use crate::ui::framework::{Context, Task};

/// Its answer is the file, or what went wrong.
#[derive(Default)]
pub struct Exporter(Task<Result<PathBuf, String>>);

impl Exporter {
    pub fn export(&mut self, played: PlayedGame, cx: &mut Context) {
        let own_name = cx.settings.player.clone();
        let started = played.credit.started.unwrap_or(cx.now.timestamp);
        let stem = TimeZone::system().to_datetime(started).strftime("minesweeper-%Y-%m-%d-%H%M%S");
        let stem = stem.to_string();
        let folder = cx.settings.export_folder.clone();
        self.0 = cx.compute(move |_| {
            let bytes = played
                .export(Format::Evf, own_name.as_deref())
                .map_err(|error| error.to_string())?;
            write_new(&folder, &stem, &bytes).map_err(|error| error.to_string())
        });
    }

    pub fn update(&mut self, cx: &mut Context) {
        match self.0.take() {
            Some(Ok(path)) => cx.tell(t!("exported", file = printable(&path.to_string_lossy()))),
            Some(Err(cause)) => cx.warn(t!("export-failed", cause = printable(&cause))),
            None => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_pending()
    }
}

/// It replaces no file, and writes no second copy of the same bytes.
fn write_new(folder: &Path, stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut name = folder.join(format!("{stem}.evf"));
    for copy in 2.. {
        match File::create_new(&name) {
            Ok(mut file) => {
                file.write_all(bytes)?;
                break;
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if std::fs::read(&name).is_ok_and(|old| old == bytes) => break,
            Err(_) => name = folder.join(format!("{stem}-{copy}.evf")),
        }
    }
    std::path::absolute(name)
}
