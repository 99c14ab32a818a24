//! The trainer's progress: lessons, ratings, drills and rushes.

use std::collections::BTreeSet;

use jiff::Timestamp;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use rusqlite::{Connection, named_params};
use skillratings::glicko2::Glicko2Rating;

use super::columns::{Columns, all_rows, for_each_row};
use super::error::StoreError;
use super::file::Store;
use super::games::entries;
use crate::trainer::{
    self, DrillSources, Schedule, Skill, Skills, TrainingRecord, TrainingResult, TriedDrill,
};

const OVERALL: &str = "overall";

impl Store {
    pub fn training_record(&self) -> Result<TrainingRecord, StoreError> {
        Ok(TrainingRecord {
            lessons: self.finished_lessons()?,
            skills: read_skills(&self.db)?,
            best_rush: self.db.query_row("SELECT max(solved) FROM rushes", [], |row| row.get(0))?,
        })
    }

    pub fn is_newcomer(&self) -> Result<bool, StoreError> {
        let count = trainer::GAMES_TO_KNOW_THE_RULES as u32;
        let latest = entries(&self.db, "ORDER BY number DESC LIMIT ?", [count])?;
        Ok(trainer::is_newcomer(&latest, &self.finished_lessons()?))
    }

    fn finished_lessons(&self) -> Result<BTreeSet<String>, StoreError> {
        let names = all_rows(&self.db, "SELECT name FROM lessons", [], |row| row.get("name"))?;
        Ok(names.into_iter().collect())
    }

    pub fn drill_sources(&self) -> Result<DrillSources, StoreError> {
        let tried = all_rows(&self.db, "SELECT * FROM drills ORDER BY due", [], |row| {
            Ok(TriedDrill {
                rows: row.text("puzzle")?.split(' ').map(str::to_owned).collect(),
                mines_left: row.get::<Option<u32>>("mines_left")?.map(|mines| mines as usize),
                schedule: read_schedule(row)?,
            })
        })?;
        let filter = "WHERE outcome != 'unfinished' AND NOT resumable AND width * height <= ?
                      ORDER BY started DESC LIMIT ?";
        let limits = [trainer::MOST_DRILLED_CELLS as u32, trainer::DRILLED_GAMES as u32];
        let mut games = Vec::new();
        for entry in entries(&self.db, filter, limits)? {
            games.extend(self.game_unless_damaged(&entry)?);
        }
        Ok(DrillSources { tried, games })
    }
}

fn read_skills(db: &Connection) -> Result<Skills, StoreError> {
    let mut skills = Skills::default();
    for_each_row(db, "SELECT * FROM ratings", [], |row| {
        let glicko = Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        };
        let skill = Skill { glicko, solved: row.get("solved")?, missed: row.get("missed")? };
        let name = row.text("name")?;
        if name == OVERALL {
            skills.overall = skill;
        }
        skills.techniques.extend(Technique::from_name(name).map(|technique| (technique, skill)));
        Ok(())
    })?;
    Ok(skills)
}

fn puzzle_text(puzzle: &Puzzle) -> String {
    puzzle.rows().join(" ")
}

fn read_schedule(row: &Columns) -> Result<Schedule, StoreError> {
    let due = row.get::<Option<i64>>("due")?.map(Timestamp::from_millisecond);
    Ok(Schedule {
        due: due.transpose().or(Err(StoreError::Damaged))?,
        tries: row.get("tries")?,
        solved: row.get("solved")?,
    })
}

fn schedule_of(db: &Connection, puzzle: &Puzzle) -> Result<Schedule, StoreError> {
    let query = "SELECT * FROM drills WHERE puzzle = ?";
    Ok(all_rows(db, query, [puzzle_text(puzzle)], read_schedule)?.pop().unwrap_or_default())
}

pub(super) fn write_training_result(
    db: &Connection,
    result: &TrainingResult,
) -> Result<(), StoreError> {
    match *result {
        TrainingResult::Lesson { name, at } => {
            let query = "INSERT OR IGNORE INTO lessons (name, finished) VALUES (?, ?)";
            db.execute(query, (name, at.as_millisecond()))?;
        }
        TrainingResult::Puzzle { technique, rating, is_solved } => {
            let mut skills = read_skills(db)?;
            skills.record(technique, rating, is_solved);
            write_skill(db, OVERALL, &skills.overall)?;
            write_skill(db, technique.name(), &skills.techniques[&technique])?;
        }
        TrainingResult::Drill { ref puzzle, is_solved, at } => {
            write_drill(db, puzzle, schedule_of(db, puzzle)?.after(is_solved, at))?;
        }
        TrainingResult::Rush(score) => {
            let query = "REPLACE INTO rushes (started, solved, missed) VALUES (?, ?, ?)";
            db.execute(query, (score.started.as_millisecond(), score.solved, score.missed))?;
        }
    }
    Ok(())
}

fn write_skill(db: &Connection, name: &str, skill: &Skill) -> Result<(), StoreError> {
    let query = "REPLACE INTO ratings (name, rating, deviation, volatility, solved, missed)
                 VALUES (:name, :rating, :deviation, :volatility, :solved, :missed)";
    let params = named_params! {
        ":name": name,
        ":rating": skill.glicko.rating,
        ":deviation": skill.glicko.deviation,
        ":volatility": skill.glicko.volatility,
        ":solved": skill.solved,
        ":missed": skill.missed,
    };
    db.execute(query, params)?;
    Ok(())
}

fn write_drill(db: &Connection, puzzle: &Puzzle, schedule: Schedule) -> Result<(), StoreError> {
    let query = "REPLACE INTO drills (puzzle, mines_left, due, tries, solved)
                 VALUES (:puzzle, :mines_left, :due, :tries, :solved)";
    let params = named_params! {
        ":puzzle": puzzle_text(puzzle),
        ":mines_left": puzzle.mines_left().map(|mines| mines as u32),
        ":due": schedule.due.map(Timestamp::as_millisecond),
        ":tries": schedule.tries,
        ":solved": schedule.solved,
    };
    db.execute(query, params)?;
    Ok(())
}
