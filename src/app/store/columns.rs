//! Reading the rows of a query by the names of their columns.

use minesweeper::Cell;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Params, Row};

use super::error::StoreError;

/// Far beyond any game, and far short of what overflows a clock.
const MAX_MS: u64 = 1 << 48;

/// A row with its column names. rusqlite would ask SQLite for the names again at every value.
pub(super) struct Columns<'a> {
    row: &'a Row<'a>,
    names: &'a [String],
}

impl Columns<'_> {
    fn index(&self, name: &str) -> Result<usize, StoreError> {
        self.names.iter().position(|known| known == name).ok_or(StoreError::Damaged)
    }

    pub fn get<T: FromSql>(&self, name: &str) -> Result<T, StoreError> {
        Ok(self.row.get(self.index(name)?)?)
    }

    pub fn text(&self, name: &str) -> Result<&str, StoreError> {
        self.row.get_ref(self.index(name)?)?.as_str().or(Err(StoreError::Damaged))
    }

    pub fn blob(&self, name: &str) -> Result<&[u8], StoreError> {
        self.row.get_ref(self.index(name)?)?.as_blob().or(Err(StoreError::Damaged))
    }

    pub fn parsed<T: std::str::FromStr>(&self, name: &str) -> Result<T, StoreError> {
        self.text(name)?.parse().or(Err(StoreError::Damaged))
    }

    pub fn count(&self, name: &str) -> Result<usize, StoreError> {
        Ok(self.get::<u32>(name)? as usize)
    }

    pub fn millis(&self, name: &str) -> Result<u64, StoreError> {
        let ms = self.get::<i64>(name)?.cast_unsigned();
        if ms < MAX_MS { Ok(ms) } else { Err(StoreError::Damaged) }
    }

    pub fn cell(&self, row_name: &str, col_name: &str) -> Result<Cell, StoreError> {
        Ok(Cell::new(self.count(row_name)?, self.count(col_name)?))
    }
}

/// Gives each row of a query to `take`.
pub(super) fn for_each_row(
    db: &Connection,
    query: &str,
    params: impl Params,
    mut take: impl FnMut(&Columns) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    let mut statement = db.prepare_cached(query)?;
    let names: Vec<String> = statement.column_names().map(str::to_owned).collect();
    let mut rows = statement.query(params)?;
    while let Some(row) = rows.next()? {
        take(&Columns { row, names: &names })?;
    }
    Ok(())
}

/// Every row of a query, as `read` makes it.
pub(super) fn all_rows<T>(
    db: &Connection,
    query: &str,
    params: impl Params,
    read: impl Fn(&Columns) -> Result<T, StoreError>,
) -> Result<Vec<T>, StoreError> {
    let mut values = Vec::new();
    for_each_row(db, query, params, |row| {
        values.push(read(row)?);
        Ok(())
    })?;
    Ok(values)
}
