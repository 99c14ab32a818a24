//! Reading a `SOURCE`: a file, standard input, a game ID, a link, or a game of the history.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use minesweeper::formats::{self, Content, Format};
use minesweeper::{Game, Layout};

use crate::store::Store;

const MAX_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "it is larger than the limit of 64 MiB";

pub fn is_stdin(source: &Path) -> bool {
    source == Path::new("-")
}

/// What to call a source in a message.
pub fn name(source: &Path) -> String {
    let name = if is_stdin(source) { "standard input".into() } else { source.to_string_lossy() };
    let is_long = name.chars().count() > 200;
    if is_long { name.chars().take(40).chain("...".chars()).collect() } else { name.into_owned() }
}

pub fn bytes(source: &Path) -> Result<Vec<u8>> {
    let reader: Box<dyn Read> = if is_stdin(source) {
        Box::new(io::stdin())
    } else {
        let file = File::open(source)?;
        ensure!(file.metadata()?.len() <= MAX_BYTES, TOO_LARGE);
        Box::new(file)
    };
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, TOO_LARGE);
    Ok(bytes)
}

pub fn content(source: &Path) -> Result<Content> {
    let text = source.to_string_lossy();
    let is_file = is_stdin(source) || source.exists();
    if let Some(number) = text.parse().ok().filter(|_| !is_file) {
        return stored(Some(number)).map(Content::Game);
    }
    let read = || match Format::detect(text.as_bytes()) {
        format @ (Format::Id | Format::Pttacg) if !is_file => {
            Ok(formats::read(text.as_bytes(), format)?)
        }
        _ => {
            let bytes = bytes(source)?;
            // `.txt` says nothing: every text format is saved under it.
            let named = source
                .extension()
                .and_then(|extension| Format::from_extension(extension.to_str()?));
            let format = named
                .filter(|&format| format != Format::Text)
                .unwrap_or_else(|| Format::detect(&bytes));
            Ok::<_, anyhow::Error>(formats::read(&bytes, format)?)
        }
    };
    read().with_context(|| name(source))
}

pub fn layout_of<'a>(content: &'a Content, source: &Path) -> Result<&'a Layout> {
    content.layout().ok_or_else(|| {
        anyhow!("{}: a position does not say where the mines are; try `solve`", name(source))
    })
}

pub fn layout(source: &Path) -> Result<Layout> {
    layout_of(&content(source)?, source).cloned()
}

/// The game with this number, or the newest.
pub fn stored(number: Option<i64>) -> Result<Game> {
    let store = Store::existing()?.context("the history is empty; play a game first")?;
    match (number.map_or_else(|| store.newest(), |number| store.entry(number))?, number) {
        (Some(entry), _) => Ok(store.game(&entry)?),
        (None, Some(number)) => {
            bail!("there is no game {number}; `minesweeper history` lists them")
        }
        (None, None) => bail!("the history is empty; play a game first"),
    }
}
