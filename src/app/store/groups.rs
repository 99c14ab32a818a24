//! Reading the ranked games of each record group.

use rusqlite::named_params;

use super::columns::{Columns, all_rows, for_each_row};
use super::error::StoreError;
use super::file::Store;
use super::rows::{KindParams, read_entry, read_kind};
use super::thoughts;
use crate::coach::{Form, LAST_GAMES, Profile};
use crate::session::{Entry, Group, RECENT_WINS, Records, Series};

const IN_GROUP: &str = "
    ranked AND width = :width AND height = :height AND mines = :mines
    AND first_click = :first_click AND no_guess = :no_guess AND logic IS :logic
    AND guesses = :guesses AND origin = :origin";
const FINISHED: &str = "NOT aided AND outcome != 'unfinished'";
const OLDEST_FIRST: &str = "ORDER BY started, number";
const NEWEST_FIRST: &str = "ORDER BY started DESC, number DESC";

/// The origin of the ranked games of each series.
const ORIGINS: [(Series, &str); 3] =
    [(Series::Ordinary, "random"), (Series::Daily, "daily"), (Series::Imported, "imported")];

impl Store {
    /// Gives `take` each row of a query that has [`IN_GROUP`] in it.
    fn for_each_in_group(
        &self,
        group: Group,
        query: &str,
        take: impl FnMut(&Columns) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let origin =
            ORIGINS.iter().find(|(series, _)| *series == group.series).map(|(_, name)| name);
        let kind = KindParams::of(group.kind);
        for_each_row(
            &self.db,
            query,
            kind.and(named_params! { ":origin": origin }).as_slice(),
            take,
        )
    }

    pub fn records(&self, group: Group) -> Result<Records, StoreError> {
        let mut records = Records::default();
        let query = format!("SELECT * FROM games WHERE {IN_GROUP} {OLDEST_FIRST}");
        self.for_each_in_group(group, &query, |row| {
            records.add(&read_entry(row)?);
            Ok(())
        })?;
        Ok(records)
    }

    /// The records of every group that has a ranked game, smallest board first.
    pub fn all_records(&self) -> Result<Vec<(Group, Records)>, StoreError> {
        let mut all = Vec::new();
        for form in self.totals()? {
            all.push((form.group, self.records(form.group)?));
        }
        all.retain(|(_, records)| records.played() > 0);
        Ok(all)
    }

    /// For each group, smallest board first, the part of its form that is about all its games.
    fn totals(&self) -> Result<Vec<Form>, StoreError> {
        let query = format!(
            "
            SELECT width, height, mines, first_click, no_guess, logic, guesses, origin,
                sum({FINISHED}) AS games,
                sum(NOT aided AND outcome = 'won') AS wins,
                min(CASE WHEN NOT aided AND outcome = 'won' THEN time_ms END) AS best_ms
            FROM games WHERE ranked
            GROUP BY width, height, mines, first_click, no_guess, logic, guesses, origin"
        );
        let mut forms = all_rows(&self.db, &query, [], |row| {
            let origin = row.text("origin")?;
            let series =
                ORIGINS.iter().find(|(_, name)| *name == origin).ok_or(StoreError::Damaged)?;
            Ok(Form {
                group: Group { kind: read_kind(row)?, series: series.0 },
                games: row.count("games")?,
                wins: row.count("wins")?,
                best_ms: row.get::<Option<i64>>("best_ms")?.map(i64::cast_unsigned),
                latest_wins_ms: Vec::new(),
                wins_of_last: 0,
            })
        })?;
        forms.sort_by_key(|form| form.group.order());
        Ok(forms)
    }

    /// The form of every group that has a finished game, smallest board first.
    pub fn forms(&self) -> Result<Vec<Form>, StoreError> {
        let latest_wins = format!(
            "SELECT time_ms FROM games WHERE {IN_GROUP} AND {FINISHED} AND outcome = 'won'
             {NEWEST_FIRST} LIMIT {}",
            2 * RECENT_WINS
        );
        let last_games = format!(
            "SELECT outcome FROM games WHERE {IN_GROUP} AND {FINISHED}
             {NEWEST_FIRST} LIMIT {LAST_GAMES}"
        );
        let mut forms = self.totals()?;
        forms.retain(|form| form.games > 0);
        for form in &mut forms {
            self.for_each_in_group(form.group, &latest_wins, |row| {
                form.latest_wins_ms.push(row.millis("time_ms")?);
                Ok(())
            })?;
            self.for_each_in_group(form.group, &last_games, |row| {
                form.wins_of_last += usize::from(row.text("outcome")? == "won");
                Ok(())
            })?;
        }
        Ok(forms)
    }

    /// The games of a group that were played to the end without aid, oldest first.
    pub fn finished_games(&self, group: Group) -> Result<Vec<Entry>, StoreError> {
        let mut games = Vec::new();
        let query = format!("SELECT * FROM games WHERE {IN_GROUP} AND {FINISHED} {OLDEST_FIRST}");
        self.for_each_in_group(group, &query, |row| {
            games.push(read_entry(row)?);
            Ok(())
        })?;
        Ok(games)
    }

    /// The profile of the newest of those that have been analysed.
    pub fn profile(&self, group: Group, most_games: usize) -> Result<Profile, StoreError> {
        let mut profile = Profile::default();
        let query = format!(
            "SELECT * FROM games JOIN thoughts ON game = number WHERE {IN_GROUP} AND {FINISHED}
             {NEWEST_FIRST} LIMIT {most_games}"
        );
        self.for_each_in_group(group, &query, |row| {
            profile.add(&read_entry(row)?, thoughts::decode(row.blob("moves")?));
            Ok(())
        })?;
        Ok(profile)
    }
}
