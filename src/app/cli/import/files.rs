//! Finding replays among files and folders, and reading them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;
use minesweeper::formats::{self, Format, NameEncoding, Unsupported};
use sha1::{Digest, Sha1};
use walkdir::{DirEntry, WalkDir};

use crate::cli::source;
use crate::history::{FileStamp, PackedReplay};

/// In a folder, a file whose name does not say that it is a replay is looked into only up to this
/// size, so that videos and the like cost nothing.
const UNNAMED_BYTES: u64 = 4 << 20;

pub struct Candidate {
    pub path: PathBuf,
    pub bytes: u64,
    /// Whether the file was named, or has a replay's extension, so that a failure must be told.
    pub is_expected: bool,
    /// The date for a replay that has none.
    pub modified: Timestamp,
}

impl Candidate {
    pub fn stamp(&self) -> FileStamp {
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        let mut hash = Sha1::new();
        hash.update(path.as_os_str().as_encoded_bytes());
        hash.update(self.bytes.to_le_bytes());
        hash.update(self.modified.as_nanosecond().to_le_bytes());
        let digest = hash.finalize();
        FileStamp(i64::from_le_bytes(std::array::from_fn(|index| digest[index])))
    }
}

pub fn is_named_as_a_replay(path: &Path) -> bool {
    source::format_named_by(path).is_some_and(Format::holds_replays)
}

/// A path that cannot be listed, and why.
pub type Unlisted = (PathBuf, String);

pub enum Found {
    Replay(Box<PackedReplay>),
    /// The bytes of a bundle.
    Bundle(Vec<u8>),
    /// A board, a position or some other text.
    NoReplay,
    /// One of the files that macOS leaves beside others.
    Litter,
}

impl Found {
    /// Whether more of the file may be to come. A replay that is cut short can read as a game that
    /// was given up, and Arbiter's as one without its player, whose name comes last.
    pub fn may_be_cut_short(&self, path: &Path) -> bool {
        match self {
            Self::Replay(packed) => {
                let replay = &packed.replay;
                let is_nameless =
                    replay.player.is_none() && source::format_named_by(path) == Some(Format::Avf);
                !replay.game.state().is_over() || is_nameless
            }
            Self::Bundle(bytes) => formats::read_bundle(bytes)
                .is_ok_and(|mut members| members.any(|member| member.replay.is_err())),
            Self::NoReplay => true,
            Self::Litter => false,
        }
    }
}

/// Every file at or under the paths that may be a replay, in order of name. Those that the player
/// has `named` are expected to be replays, whatever they are called.
pub fn candidates(paths: &[PathBuf], named: &[PathBuf]) -> Vec<Result<Candidate, Unlisted>> {
    // Links can lead to one folder in a great many ways, and it is walked only once.
    let mut walked = HashSet::new();
    let mut is_new = |entry: &DirEntry| {
        !entry.file_type().is_dir() || walked.insert(entry.path().canonicalize().ok())
    };
    let mut found = Vec::new();
    for path in paths {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(&mut is_new) {
            match entry.and_then(|entry| candidate(entry, named)) {
                Ok(candidate) => found.extend(candidate.map(Ok)),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    let cause =
                        error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    found.push(Err((error.path().unwrap_or(path).to_owned(), cause)));
                }
            }
        }
    }
    found
}

/// `None` if the entry is not worth a look.
fn candidate(entry: DirEntry, named: &[PathBuf]) -> walkdir::Result<Option<Candidate>> {
    let metadata = entry.metadata()?;
    let is_expected = is_named_as_a_replay(entry.path())
        || (entry.depth() == 0 && named.iter().any(|path| path == entry.path()));
    if !metadata.is_file() || (!is_expected && metadata.len() > UNNAMED_BYTES) {
        return Ok(None);
    }
    let modified = metadata.modified().ok().and_then(|time| time.try_into().ok());
    let modified = modified.unwrap_or_else(Timestamp::now);
    Ok(Some(Candidate { path: entry.into_path(), bytes: metadata.len(), is_expected, modified }))
}

pub fn read(path: &Path, name_encoding: NameEncoding) -> Result<Found> {
    let bytes = source::bytes(path)?;
    let found = match source::format_of(path, &bytes) {
        Format::Evfs => formats::read_bundle(&bytes).map(drop).map(|()| Found::Bundle(bytes)),
        format if format.holds_replays() || matches!(format, Format::Unsupported(_)) => {
            let replay = formats::read_replay_with(&bytes, format, name_encoding);
            replay.map(|replay| Found::Replay(Box::new(PackedReplay::of(replay))))
        }
        _ => Ok(Found::NoReplay),
    };
    match found {
        Err(error) if error.format() == Format::Unsupported(Unsupported::MacMetadata) => {
            Ok(Found::Litter)
        }
        found => Ok(found?),
    }
}
