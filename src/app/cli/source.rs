//! Reading a `SOURCE`: a file, standard input, a game ID, a link, or a game of the history.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jiff::tz::TimeZone;
use minesweeper::Layout;
use minesweeper::formats::{self, Format, FormatError, NameEncoding};

use super::batch::ProgressBar;
use super::error;
use crate::history::{History, IfLive, LockWait};
use crate::session::{GameKey, PlayedGame};
use crate::settings::{country, data_folder};
use crate::text::{describe, t};

const MAX_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "it is larger than the limit of 64 MiB";
const NO_HISTORY: &str = "the history is empty; play a game first";

pub struct Source {
    name: String,
    held: Held,
    /// Whether reading the source has made a ranked game aided.
    pub has_aided: bool,
}

/// What a source holds.
enum Held {
    Position,
    Board(Layout),
    Game(PlayedGame),
}

impl Source {
    pub fn played(&self) -> Option<&PlayedGame> {
        match &self.held {
            Held::Game(played) => Some(played),
            Held::Position | Held::Board(_) => None,
        }
    }

    pub fn layout(&self) -> Result<&Layout> {
        let layout = match &self.held {
            Held::Board(layout) => Some(layout),
            _ => self.played().and_then(|played| played.game.layout()),
        };
        let problem = "a position does not say where the mines are; try `solve`";
        layout.with_context(|| format!("{}: {problem}", self.name))
    }

    pub fn game(&self) -> Result<&PlayedGame> {
        let problem = "it has no moves; `--board` plays a board";
        self.played().with_context(|| format!("{}: {problem}", self.name))
    }
}

pub fn is_stdin(source: &Path) -> bool {
    source == Path::new("-")
}

/// What to call a source in a message.
pub fn name(source: &Path) -> String {
    let name = if is_stdin(source) { "standard input".into() } else { source.to_string_lossy() };
    let is_long = name.chars().count() > 200;
    if is_long { name.chars().take(40).chain("...".chars()).collect() } else { name.into_owned() }
}

pub fn format_named_by(file: &Path) -> Option<Format> {
    Format::from_extension(file.extension()?.to_str()?)
}

pub fn bytes(source: &Path) -> Result<Vec<u8>> {
    let reader: Box<dyn Read> =
        if is_stdin(source) { Box::new(io::stdin()) } else { Box::new(open(source)?) };
    let size = std::fs::metadata(source).map_or(0, |file| file.len().min(MAX_BYTES));
    let mut bytes = Vec::with_capacity(size as usize);
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, TOO_LARGE);
    Ok(bytes)
}

fn open(path: &Path) -> Result<File> {
    let text = path.to_string_lossy().to_lowercase();
    if !path.exists() && (text.contains("://") || text.starts_with("www.")) {
        bail!("it is a web address with no board in it; download the file, and give its path");
    }
    ensure!(!path.is_dir(), "it is a folder; name one file in it");
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= MAX_BYTES, TOO_LARGE);
    Ok(file)
}

/// The format of a file. `.txt` says nothing, since every text format is saved under it.
pub fn format_of(path: &Path, bytes: &[u8]) -> Format {
    let named = format_named_by(path).filter(|&format| format != Format::Text);
    named.unwrap_or_else(|| Format::detect(bytes))
}

/// How to read a name whose encoding its file does not state.
pub fn usual_name_encoding() -> NameEncoding {
    NameEncoding::for_country(&country().unwrap_or_default())
}

fn parse(name: String, bytes: &[u8], format: Format) -> Result<Source, FormatError> {
    let held = if format.holds_replays() {
        let replay = formats::read_replay_with(bytes, format, usual_name_encoding())?;
        PlayedGame::replay(replay, &TimeZone::system()).map(Held::Game)
    } else {
        formats::read(bytes, format)?.layout().cloned().map(Held::Board)
    };
    Ok(Source { name, held: held.unwrap_or(Held::Position), has_aided: false })
}

pub fn read(source: &Path) -> Result<Source> {
    let text = source.to_string_lossy();
    let is_file = is_stdin(source) || source.exists();
    // MBF in hex may be all digits too, but it is longer than the number of any game.
    if let Some(number) = text.parse::<u32>().ok().filter(|_| !is_file && text.len() < 8) {
        return stored(Some(number.into()));
    }
    let read_content = || -> Result<Source> {
        let format = Format::detect(text.as_bytes());
        let is_hex = text.len() >= 8 && text.chars().all(|c| c.is_ascii_hexdigit() || c == ' ');
        if !is_file && (is_hex || matches!(format, Format::Id | Format::Pttacg)) {
            return Ok(parse(name(source), text.as_bytes(), format)?);
        }
        let bytes = bytes(source)?;
        Ok(parse(name(source), &bytes, format_of(source, &bytes))?)
    };
    read_content().with_context(|| name(source))
}

/// For a file that has been read already, as standard input can be only once.
pub fn of_bytes(source: &Path, bytes: &[u8]) -> Result<Source> {
    parse(name(source), bytes, format_of(source, bytes)).with_context(|| name(source))
}

pub fn newest() -> Result<Source> {
    stored(None)
}

/// The game with this number, or the newest.
fn stored(number: Option<i64>) -> Result<Source> {
    let mut history = history();
    let newest = history.newest_key()?.context(NO_HISTORY)?;
    let key = match number {
        None => newest,
        Some(number) => history.key_of_number(number)?.with_context(|| {
            format!("there is no game {number}; `minesweeper history` lists them")
        })?,
    };
    let opened = history.open_game(key, IfLive::MakeItAided)?;
    tell_if_aided(&opened.aided);
    Ok(Source {
        name: format!("game {}", opened.number),
        held: Held::Game(opened.played),
        has_aided: !opened.aided.is_empty(),
    })
}

pub fn tell_if_aided(aided: &[GameKey]) {
    if !aided.is_empty() {
        error::note(&t!("made-aided"));
    }
}

/// The player's history, for a command that can wait for it.
pub fn history() -> History {
    let mut history = History::new(data_folder(), LockWait::LAUNCH);
    // Whatever is wrong with the file, the command itself will meet and tell.
    if let Some(news) = describe::split_names(&history.take_split_names().unwrap_or_default()) {
        error::note(&news);
    }
    history.set_lock_wait(LockWait::LAST_TRY);
    history
}

/// The player's history, once every game has been analysed.
pub fn analysed_history() -> Result<History> {
    let mut history = history();
    let waiting = history.unanalysed()?;
    let progress = ProgressBar::new(waiting.len() as u64)?;
    history.analyse_all(waiting, |games| progress.advance(games as u64))?;
    Ok(history)
}
