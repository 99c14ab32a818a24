//! Sending a member their history, to take home.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::house::House;
use crate::history::{FILE_NAME, History, HistoryError, LockWait};
use crate::locking::lock;
use crate::room::MemberId;
use crate::ssh::line::{Farewell, Line};
use crate::ssh::venue::Visit;
use crate::text::{self, errors, t};

const BYTES_AT_ONCE: u64 = 32 << 10;

/// A member's right to one download at a time, so that neither copies nor lines can pile up.
struct Download {
    house: Arc<House>,
    member: MemberId,
}

impl Drop for Download {
    fn drop(&mut self) {
        lock(&self.house.downloading).remove(&self.member);
    }
}

pub fn begin(house: Arc<House>, member: MemberId) -> Result<Visit, String> {
    if !lock(&house.downloading).insert(member) {
        return Err(t!("club-history-busy"));
    }
    let download = Download { house, member };
    Ok(Box::new(move |line| {
        text::activate(download.house.language);
        match download.send(&line) {
            Ok(()) => Farewell {
                text: String::new(),
                was_served: true,
                download: Some(Box::new(download)),
            },
            Err(error) => Farewell::refusal(errors::not_read(&error, Path::new(FILE_NAME))),
        }
    }))
}

impl Download {
    /// What is sent is a copy, since the member may be playing meanwhile.
    fn send(&self, line: &Line) -> Result<(), HistoryError> {
        let without_path = |error: io::Error| HistoryError::Other(error.kind().to_string());
        let folder = self.house.folder.of_member(self.member);
        let path = folder.join("download.sqlite");
        // A server that was killed may have left one.
        std::fs::remove_file(&path).ok();
        let copy = tempfile::TempPath::try_from_path(&path).map_err(without_path)?;
        let make = move || History::new(Some(folder), LockWait::LAST_TRY).copy_to(&path);
        self.house.pool.share().wait_for(make).ok_or(HistoryError::Crashed)??;
        let file = File::open(&copy).map_err(without_path)?;
        loop {
            let mut bytes = Vec::new();
            if (&file).take(BYTES_AT_ONCE).read_to_end(&mut bytes).map_err(without_path)? == 0 {
                return Ok(());
            }
            line.send(bytes).map_err(without_path)?;
        }
    }
}
