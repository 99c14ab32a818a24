//! The table of riddles.

use rusqlite::named_params;

use super::database::Database;
use super::rows::json;
use crate::history::error::HistoryError;
use crate::riddles::{RiddleEntry, RiddleOutcome, RiddleRecord};

impl Database {
    /// A try that makes no sense is passed over, so that riddle begins anew.
    pub fn riddles(&self) -> Result<RiddleRecord, HistoryError> {
        let entries = self.all_rows("SELECT * FROM riddles", |row| {
            let state: Option<String> = row.get("state")?;
            let entry = RiddleEntry {
                series: row.get::<_, String>("series")?.parse().unwrap_or_default(),
                outcome: RiddleOutcome::from_repr(row.get("outcome")?).unwrap_or_default(),
                kept: state.and_then(|state| serde_json::from_str(&state).ok()),
                text: row.get("text")?,
            };
            Ok((row.get("identity")?, entry))
        });
        Ok(RiddleRecord(entries?))
    }

    /// A better outcome stays, whichever copy of the program wrote it. So does a riddle's series,
    /// when it is played again from a file.
    pub fn put_riddle(&self, identity: &str, entry: &RiddleEntry) -> Result<(), HistoryError> {
        let query = "
            INSERT INTO riddles (identity, series, outcome, state, text)
            VALUES (:identity, :series, :outcome, :state, :text)
            ON CONFLICT DO UPDATE SET
                series = iif(:series = 'other', series, :series),
                outcome = max(outcome, :outcome),
                state = :state,
                text = :text";
        let params = named_params! {
            ":identity": identity,
            ":series": <&str>::from(entry.series),
            ":outcome": entry.outcome as u8,
            ":state": entry.kept.as_ref().map(json),
            ":text": entry.text,
        };
        self.execute(query, params)
    }
}
