//! Reading a `SOURCE`: a file, standard input, a game ID, a link, or a game of the history.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use minesweeper::formats::{self, Content, Format, FormatError, Mode};
use minesweeper::{Game, Layout};

use super::batch::Progress;
use crate::session::{Credit, Entry, PlayedGame, played_at};
use crate::settings::data_folder;
use crate::store::{Patience, Store, StoreError};

const MAX_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "it is larger than the limit of 64 MiB";
const NO_HISTORY: &str = "the history is empty; play a game first";

pub struct Source {
    name: String,
    pub content: Content,
    pub mode: Mode,
    pub credit: Credit,
    /// Present for a game of the history.
    pub entry: Option<Entry>,
}

impl Source {
    pub fn layout(&self) -> Result<&Layout> {
        let problem = "a position does not say where the mines are; try `solve`";
        self.content.layout().with_context(|| format!("{}: {problem}", self.name))
    }

    pub fn game(&self) -> Option<&Game> {
        if let Content::Game(game) = &self.content { Some(game) } else { None }
    }

    pub fn into_played(self) -> Result<PlayedGame> {
        let played = match (self.content, &self.entry) {
            (Content::Game(game), Some(entry)) => Some(PlayedGame::stored(entry, game)),
            (Content::Game(game), None) => PlayedGame::replay(game, self.credit),
            _ => None,
        };
        played.with_context(|| format!("{}: it has no moves; `--board` plays a board", self.name))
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
    let mut bytes = Vec::new();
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

fn parse(name: String, bytes: &[u8], format: Format) -> Result<Source, FormatError> {
    if !format.holds_replays() {
        let content = formats::read(bytes, format)?;
        return Ok(Source {
            name,
            content,
            mode: Mode::Classic,
            credit: Credit::default(),
            entry: None,
        });
    }
    let replay = formats::read_replay(bytes, format)?;
    let credit = Credit { started: played_at(&replay), player: replay.player };
    Ok(Source { name, content: Content::Game(replay.game), mode: replay.mode, credit, entry: None })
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

pub fn newest() -> Result<Source> {
    stored(None)
}

/// The game with this number, or the newest.
fn stored(number: Option<i64>) -> Result<Source> {
    let store =
        Store::existing(data_folder().as_deref(), Patience::LastTry)?.context(NO_HISTORY)?;
    let entry = match number {
        None => store.newest()?.context(NO_HISTORY)?,
        Some(number) => store.entry(number)?.with_context(|| {
            format!("there is no game {number}; `minesweeper history` lists them")
        })?,
    };
    let content = Content::Game(store.game(&entry)?);
    Ok(Source {
        name: format!("game {}", entry.number),
        content,
        mode: entry.export_mode(),
        credit: entry.credit(),
        entry: Some(entry),
    })
}

/// Asks the history something. Where there is none yet, the answer is the default.
pub fn read_history<T: Default>(query: impl FnOnce(&Store) -> Result<T, StoreError>) -> Result<T> {
    match Store::existing(data_folder().as_deref(), Patience::LastTry)? {
        Some(store) => Ok(query(&store)?),
        None => Ok(T::default()),
    }
}

/// The same, once every game has been analysed.
pub fn read_analysed<T: Default>(query: impl FnOnce(&Store) -> Result<T, StoreError>) -> Result<T> {
    let Some(mut store) = Store::existing(data_folder().as_deref(), Patience::LastTry)? else {
        return Ok(T::default());
    };
    let progress = Progress::new(store.unanalysed()? as u64)?;
    store.analyse_all(|games| progress.advance(games as u64))?;
    Ok(query(&store)?)
}
