//! The table of the files that an import has read.

use std::collections::HashSet;

use super::database::Database;
use crate::history::error::HistoryError;

/// One version of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileStamp(pub i64);

impl Database {
    pub fn seen_files(&self) -> Result<HashSet<FileStamp>, HistoryError> {
        self.all_rows("SELECT stamp FROM seen_files", |row| row.get(0).map(FileStamp))
    }

    pub fn add_seen_files(&self, files: &[FileStamp]) -> Result<(), HistoryError> {
        files.iter().try_for_each(|file| {
            self.execute("INSERT OR IGNORE INTO seen_files VALUES (?)", [file.0])
        })
    }
}
