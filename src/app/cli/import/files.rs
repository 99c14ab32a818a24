//! Finding replays among files and folders, and reading them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use minesweeper::formats::{self, Format, Replay};
use walkdir::WalkDir;

use crate::cli::source;

/// In a folder, a file whose name does not say that it is a replay is looked into only up to this
/// size, so that videos and the like cost nothing.
const UNNAMED_BYTES: u64 = 4 << 20;

pub struct Candidate {
    pub path: PathBuf,
    pub bytes: u64,
    /// Whether it was named, or has a replay's extension, so that a failure must be told.
    pub is_expected: bool,
    /// The date for a replay that has none.
    pub modified: Timestamp,
}

pub enum Found {
    Replay(Box<Replay>),
    /// The bytes of a bundle.
    Bundle(Vec<u8>),
}

/// Every file at or under the paths that may be a replay, in order of name. What cannot be listed
/// comes as its path and the reason.
pub fn candidates(paths: &[PathBuf]) -> impl Iterator<Item = Result<Candidate, (PathBuf, String)>> {
    let walks =
        paths.iter().flat_map(|path| WalkDir::new(path).follow_links(true).sort_by_file_name());
    walks.filter_map(|entry| match entry.and_then(|entry| Ok((entry.metadata()?, entry))) {
        Ok((metadata, entry)) => {
            let is_replay =
                source::format_named_by(entry.path()).is_some_and(Format::holds_replays);
            let is_expected = is_replay || entry.depth() == 0;
            let is_worth_a_look =
                metadata.is_file() && (is_expected || metadata.len() <= UNNAMED_BYTES);
            let modified = metadata.modified().ok().and_then(|time| time.try_into().ok());
            let modified = modified.unwrap_or_else(Timestamp::now);
            is_worth_a_look.then(|| {
                Ok(Candidate {
                    path: entry.into_path(),
                    bytes: metadata.len(),
                    is_expected,
                    modified,
                })
            })
        }
        // A link that leads back up has nothing in it that is not found anyway.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => {
            let path = error.path().map(Path::to_owned).unwrap_or_default();
            Some(Err((
                path,
                error.io_error().map_or_else(|| error.to_string(), ToString::to_string),
            )))
        }
    })
}

pub fn read(path: &Path) -> Result<Found> {
    let bytes = source::bytes(path)?;
    match source::format_of(path, &bytes) {
        Format::Evfs => {
            formats::read_bundle(&bytes).context("it is not a whole bundle")?;
            Ok(Found::Bundle(bytes))
        }
        format if format.holds_replays() => {
            Ok(Found::Replay(Box::new(formats::read_replay(&bytes, format)?)))
        }
        _ => bail!("it is not a replay; AVF, RMV, EVF, EVFS and RAWVF files can be imported"),
    }
}
