//! Queries.

use jiff::civil::Date;
use minesweeper::{Cell, Game, Layout};
use rusqlite::{Params, Row};

use super::entry::{BOARD_COLUMNS, ENTRY_COLUMNS, count, millis, move_kinds};
use super::{Board, Claim, Entry, Group, Records, Store, Trouble};

impl Store {
    fn each(
        &self,
        query: &str,
        params: impl Params,
        mut take: impl FnMut(&Row) -> Result<(), Trouble>,
    ) -> Result<(), Trouble> {
        let mut statement = self.db.prepare_cached(query)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            take(row)?;
        }
        Ok(())
    }

    fn each_entry(
        &self,
        filter: &str,
        params: impl Params,
        mut take: impl FnMut(Entry),
    ) -> Result<(), Trouble> {
        let query = format!("SELECT {BOARD_COLUMNS}, {ENTRY_COLUMNS} FROM games {filter}");
        self.each(&query, params, |row| Entry::read(row).map(&mut take))
    }

    fn entries(&self, filter: &str, params: impl Params) -> Result<Vec<Entry>, Trouble> {
        let mut entries = Vec::new();
        self.each_entry(filter, params, |entry| entries.push(entry))?;
        Ok(entries)
    }

    /// Every game, oldest first.
    pub fn history(&self) -> Result<Vec<Entry>, Trouble> {
        self.entries("ORDER BY number", [])
    }

    pub fn entry(&self, number: i64) -> Result<Option<Entry>, Trouble> {
        Ok(self.entries("WHERE number = ?", [number])?.pop())
    }

    pub fn newest(&self) -> Result<Option<Entry>, Trouble> {
        Ok(self.entries("ORDER BY number DESC LIMIT 1", [])?.pop())
    }

    /// The games that were left to be resumed, the last left first.
    pub fn resumable(&self) -> Result<Vec<Entry>, Trouble> {
        self.entries("WHERE resumable ORDER BY touched DESC", [])
    }

    /// Claims a game, and reads it again in case the copy that had it has just moved on.
    pub fn claim(&self, entry: &Entry) -> Result<Option<(Entry, Claim)>, Trouble> {
        let Some(claim) = Claim::take(entry.key) else { return Ok(None) };
        Ok(self.entry(entry.number)?.filter(|entry| entry.resumable).map(|entry| (entry, claim)))
    }

    /// Whether another game was begun after this one was last played.
    pub fn is_overtaken(&self, entry: &Entry) -> Result<bool, Trouble> {
        let query = "SELECT (SELECT started FROM games ORDER BY number DESC LIMIT 1) > touched FROM games WHERE number = ?";
        Ok(self.db.query_row(query, [entry.number], |row| row.get(0))?)
    }

    /// Whether this day's board has had its first try.
    pub fn has_daily(&self, date: Date, board: Board) -> Result<bool, Trouble> {
        Ok(self
            .entries("WHERE daily = ?", [date.to_string()])?
            .iter()
            .any(|entry| entry.board == board))
    }

    pub fn last_board(&self) -> Result<Option<Board>, Trouble> {
        let mut board = None;
        self.each(&format!("SELECT {BOARD_COLUMNS} FROM last_board"), [], |row| {
            Board::read(row).map(|read| board = Some(read))
        })?;
        Ok(board)
    }

    /// Plays an entry's moves again.
    pub fn game(&self, entry: &Entry) -> Result<Game, Trouble> {
        let mut game = Game::new(entry.board.rules);
        self.each(
            "SELECT start_row, start_col, bitmap FROM layouts WHERE game = ?",
            [entry.number],
            |row| {
                let mut layout = Layout::from_bitmap(
                    game.size(),
                    row.get_ref(2)?.as_blob().or(Err(Trouble::Damaged))?,
                )?;
                if row.get::<_, Option<u32>>(0)?.is_some() {
                    layout = layout.with_start(Cell::new(count(row, 0)?, count(row, 1)?))?;
                }
                Ok(game.deal(layout)?)
            },
        )?;
        self.each(
            "SELECT time_ms, kind, row, col FROM moves WHERE game = ? ORDER BY step",
            [entry.number],
            |row| {
                let kinds = move_kinds(Cell::new(count(row, 2)?, count(row, 3)?));
                game.apply(*kinds.get(count(row, 1)?).ok_or(Trouble::Damaged)?, millis(row, 0)?)?;
                Ok(())
            },
        )?;
        game.wait_until(entry.clock_ms);
        game.layout().ok_or(Trouble::Damaged)?;
        Ok(game)
    }

    pub fn records(&self, group: Group) -> Result<Records, Trouble> {
        let (board, mut records) = (group.board.numbers(), Records::default());
        self.each_entry(
            "WHERE ranked AND width = ? AND height = ? AND mines = ? ORDER BY number",
            board,
            |entry| {
                if Group::of(&entry) == group {
                    records.add(&entry);
                }
            },
        )?;
        Ok(records)
    }

    /// The records of every group that has a ranked game, smallest board first.
    pub fn all_records(&self) -> Result<Vec<(Group, Records)>, Trouble> {
        let mut all: Vec<(Group, Records)> = Vec::new();
        self.each_entry("WHERE +ranked ORDER BY number", [], |entry| {
            let group = Group::of(&entry);
            let at = all.iter().position(|(known, _)| *known == group).unwrap_or(all.len());
            all.resize_with(all.len().max(at + 1), || (group, Records::default()));
            all[at].1.add(&entry);
        })?;
        all.retain(|(_, records)| records.played() > 0);
        all.sort_by_key(|(group, _)| {
            (
                group.board.rules.size().area(),
                group.board.rules.mines(),
                group.is_daily,
                group.board.no_guess,
            )
        });
        Ok(all)
    }
}
