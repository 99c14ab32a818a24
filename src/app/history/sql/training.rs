//! The trainer's tables: lessons, ratings, drills and rushes.

use std::collections::BTreeSet;

use jiff::Timestamp;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use rusqlite::{OptionalExtension, Row, named_params};
use skillratings::glicko2::Glicko2Rating;

use super::database::Database;
use crate::history::error::HistoryError;
use crate::trainer::{Schedule, Score, Skill, Skills, TriedDrill};

const OVERALL: &str = "overall";

fn puzzle_text(puzzle: &Puzzle) -> String {
    puzzle.rows().join(" ")
}

fn read_schedule(row: &Row) -> rusqlite::Result<Schedule> {
    let due: Option<i64> = row.get("due")?;
    Ok(Schedule {
        due: due.and_then(|ms| Timestamp::from_millisecond(ms).ok()),
        tries: row.get("tries")?,
        solved: row.get("solved")?,
    })
}

impl Database {
    pub fn finished_lessons(&self) -> Result<BTreeSet<String>, HistoryError> {
        let mut statement = self.db.prepare("SELECT name FROM lessons")?;
        Ok(statement.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    pub fn put_lesson(&self, name: &str, finished: Timestamp) -> Result<(), HistoryError> {
        let query = "INSERT OR IGNORE INTO lessons (name, finished) VALUES (?, ?)";
        self.db.execute(query, (name, finished.as_millisecond()))?;
        Ok(())
    }

    pub fn best_rush(&self) -> Result<Option<u32>, HistoryError> {
        Ok(self.db.query_row("SELECT max(solved) FROM rushes", [], |row| row.get(0))?)
    }

    pub fn put_rush(&self, score: Score) -> Result<(), HistoryError> {
        let query = "REPLACE INTO rushes (started, solved, missed) VALUES (?, ?, ?)";
        self.db.execute(query, (score.started.as_millisecond(), score.solved, score.missed))?;
        Ok(())
    }

    pub fn skills(&self) -> Result<Skills, HistoryError> {
        let mut skills = Skills::default();
        let mut statement = self.db.prepare("SELECT * FROM ratings")?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let glicko = Glicko2Rating {
                rating: row.get("rating")?,
                deviation: row.get("deviation")?,
                volatility: row.get("volatility")?,
            };
            let skill = Skill { glicko, solved: row.get("solved")?, missed: row.get("missed")? };
            let name: String = row.get("name")?;
            if let Some(technique) = Technique::from_name(&name) {
                skills.techniques.insert(technique, skill);
            } else if name == OVERALL {
                skills.overall = skill;
            }
        }
        Ok(skills)
    }

    pub fn put_skills(&self, skills: &Skills) -> Result<(), HistoryError> {
        let query = "REPLACE INTO ratings (name, rating, deviation, volatility, solved, missed)
                     VALUES (:name, :rating, :deviation, :volatility, :solved, :missed)";
        let techniques =
            skills.techniques.iter().map(|(technique, skill)| (technique.name(), skill));
        for (name, skill) in techniques.chain([(OVERALL, &skills.overall)]) {
            self.db.prepare_cached(query)?.execute(named_params! {
                ":name": name,
                ":rating": skill.glicko.rating,
                ":deviation": skill.glicko.deviation,
                ":volatility": skill.glicko.volatility,
                ":solved": skill.solved,
                ":missed": skill.missed,
            })?;
        }
        Ok(())
    }

    /// The one that is due soonest comes first.
    pub fn tried_drills(&self) -> Result<Vec<TriedDrill>, HistoryError> {
        let mut statement = self.db.prepare("SELECT * FROM drills ORDER BY due")?;
        let drills = statement.query_map([], |row| {
            Ok(TriedDrill {
                rows: row.get::<_, String>("puzzle")?.split(' ').map(str::to_owned).collect(),
                mines_left: row.get::<_, Option<u32>>("mines_left")?.map(|mines| mines as usize),
                schedule: read_schedule(row)?,
            })
        })?;
        Ok(drills.collect::<Result<_, _>>()?)
    }

    pub fn schedule(&self, puzzle: &Puzzle) -> Result<Schedule, HistoryError> {
        let query = "SELECT * FROM drills WHERE puzzle = ?";
        let schedule = self.db.query_row(query, [puzzle_text(puzzle)], read_schedule);
        Ok(schedule.optional()?.unwrap_or_default())
    }

    pub fn put_drill(&self, puzzle: &Puzzle, schedule: Schedule) -> Result<(), HistoryError> {
        let query = "REPLACE INTO drills (puzzle, mines_left, due, tries, solved)
                     VALUES (:puzzle, :mines_left, :due, :tries, :solved)";
        let params = named_params! {
            ":puzzle": puzzle_text(puzzle),
            ":mines_left": puzzle.mines_left().map(|mines| mines as u32),
            ":due": schedule.due.map(Timestamp::as_millisecond),
            ":tries": schedule.tries,
            ":solved": schedule.solved,
        };
        self.db.execute(query, params)?;
        Ok(())
    }
}
