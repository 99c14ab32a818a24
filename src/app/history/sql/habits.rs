//! The tables of the focus, and of the drills for habits.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{OptionalExtension, named_params};

use super::database::Database;
use super::rows::{KIND_COLUMNS, KindParams, Values, read_kind};
use crate::coach::{Focus, Group, Habit, Owner, Score, Series, Weakness};
use crate::history::error::HistoryError;

/// A focus that is taken up again so soon goes on from its first start, so a slip of a key loses nothing.
const GRACE: SignedDuration = SignedDuration::from_hours(24);

const HABIT_VALUES: &str = "
    :width, :height, :shape, :mines, :first_click, :no_guess, :logic, :guesses, :is_daily, :weakness";

fn read_focus(values: &mut Values) -> Option<Focus> {
    let kind = read_kind(values)?;
    let series = if values.next()? { Series::Daily } else { Series::Ordinary };
    let weakness = Weakness::from_name(values.text()?)?;
    Some(Focus {
        habit: Habit { group: Group { kind, series, owner: Owner::You }, weakness },
        chosen: Timestamp::from_millisecond(values.next()?).ok()?,
        newest_game: Timestamp::from_millisecond(values.next()?).ok()?,
    })
}

impl Database {
    /// Runs a query that takes [`HABIT_VALUES`], and gives the ID in its row.
    fn habit_id_from(&self, query: &str, habit: &Habit) -> Result<Option<i64>, HistoryError> {
        let kind = KindParams::of(habit.group.kind);
        let is_daily = habit.group.series == Series::Daily;
        let rest = named_params! { ":is_daily": is_daily, ":weakness": habit.weakness.name() };
        Ok(self.db.query_row(query, kind.and(rest).as_slice(), |row| row.get(0)).optional()?)
    }

    fn habit_id(&self, habit: &Habit) -> Result<Option<i64>, HistoryError> {
        let columns = format!("{KIND_COLUMNS}, is_daily, weakness");
        self.habit_id_from(
            &format!("SELECT id FROM habits WHERE ({columns}) IS ({HABIT_VALUES})"),
            habit,
        )
    }

    fn add_habit_if_new(&self, habit: &Habit) -> Result<Option<i64>, HistoryError> {
        if let Some(id) = self.habit_id(habit)? {
            return Ok(Some(id));
        }
        let columns = format!("{KIND_COLUMNS}, is_daily, weakness");
        let query = format!("INSERT INTO habits ({columns}) VALUES ({HABIT_VALUES}) RETURNING id");
        self.habit_id_from(&query, habit)
    }

    /// Each board has one at most. The one that was chosen last comes first.
    pub fn focuses(&self) -> Result<Vec<Focus>, HistoryError> {
        let query = format!(
            "SELECT {KIND_COLUMNS}, is_daily, weakness, chosen, newest_game FROM habits
             WHERE chosen IS NOT NULL AND dropped IS NULL ORDER BY chosen DESC"
        );
        let focuses: Vec<_> = self.all_rows(&query, |row| Ok(read_focus(&mut Values::of(row))))?;
        Ok(focuses.into_iter().flatten().collect())
    }

    pub fn put_focus(
        &self,
        group: &Group,
        weakness: Option<Weakness>,
        at: Timestamp,
    ) -> Result<(), HistoryError> {
        let now = at.as_millisecond();
        for old in self.focuses()?.iter().filter(|old| old.habit.group == *group) {
            self.execute(
                "UPDATE habits SET dropped = ? WHERE id = ?",
                (now, self.habit_id(&old.habit)?),
            )?;
        }
        let Some(weakness) = weakness else { return Ok(()) };
        let id = self.add_habit_if_new(&Habit { group: group.clone(), weakness })?;
        let query = "
            UPDATE habits SET chosen = :now, newest_game = (
                SELECT coalesce(max(started), :now) FROM games
                WHERE (width, height, mines) = (habits.width, habits.height, habits.mines)
                    AND ranked AND outcome != 'unfinished' AND started <= :now
            ) WHERE id = :id AND (chosen IS NULL OR dropped < :now - :grace)";
        let grace = GRACE.as_millis() as i64;
        self.execute(query, named_params! { ":id": id, ":now": now, ":grace": grace })?;
        self.execute("UPDATE habits SET dropped = NULL WHERE id = ?", [id])
    }

    /// Oldest first.
    pub fn habit_drills(&self, habit: &Habit) -> Result<Vec<Score>, HistoryError> {
        let query = "SELECT amount, play FROM habit_drills WHERE habit = ? ORDER BY rowid";
        let mut statement = self.db.prepare(query)?;
        let scores = statement.query_map([self.habit_id(habit)?], |row| {
            Ok(Score { amount: row.get(0)?, play: row.get(1)? })
        })?;
        Ok(scores.collect::<Result<_, _>>()?)
    }

    pub fn add_habit_drill(
        &self,
        habit: &Habit,
        score: Score,
        at: Timestamp,
    ) -> Result<(), HistoryError> {
        let query = "INSERT INTO habit_drills (habit, at, amount, play) VALUES (?, ?, ?, ?)";
        let id = self.add_habit_if_new(habit)?;
        self.execute(query, (id, at.as_millisecond(), score.amount, score.play))
    }
}
