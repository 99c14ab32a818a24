//! The trainer's progress: lessons, ratings, drills and rushes.

use jiff::Timestamp;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use rusqlite::{Connection, named_params};
use skillratings::glicko2::Glicko2Rating;

use super::columns::{Columns, all_rows, for_each_row};
use super::error::StoreError;
use super::file::Store;
use super::games::entries;
use crate::trainer::{self, Drill, Practice, Schedule, Skill, Skills, TrainingRecord};

const OVERALL: &str = "overall";
/// Looking for mistakes on a larger board would hold up the saving of games.
const MOST_DRILLED_CELLS: u32 = 10_000;

impl Store {
    pub fn training_record(&self) -> Result<TrainingRecord, StoreError> {
        let lessons = all_rows(&self.db, "SELECT name FROM lessons", [], |row| row.get("name"))?;
        Ok(TrainingRecord {
            lessons: lessons.into_iter().collect(),
            skills: read_skills(&self.db)?,
            best_rush: self.db.query_row("SELECT max(solved) FROM rushes", [], |row| row.get(0))?,
        })
    }

    pub fn is_newcomer(&self) -> Result<bool, StoreError> {
        let count = trainer::GAMES_TO_KNOW_THE_RULES as u32;
        let latest = entries(&self.db, "ORDER BY number DESC LIMIT ?", [count])?;
        Ok(trainer::is_newcomer(&latest, &self.training_record()?.lessons))
    }

    /// The drills that are due, longest due first, and then the untried mistakes of recent games.
    pub fn waiting_drills(&self, now: Timestamp) -> Result<Vec<Drill>, StoreError> {
        let query = "SELECT * FROM drills WHERE due <= ? ORDER BY due";
        let mut drills = all_rows(&self.db, query, [now.as_millisecond()], |row| {
            let rows: Vec<&str> = row.text("puzzle")?.split(' ').collect();
            let mines_left = row.get::<Option<u32>>("mines_left")?.map(|mines| mines as usize);
            let puzzle = Puzzle::parse(&rows, mines_left).or(Err(StoreError::Damaged))?;
            Ok(Drill { puzzle, schedule: read_schedule(row)? })
        })?;
        let filter = "WHERE outcome != 'unfinished' AND NOT resumable AND width * height <= ?
                      ORDER BY started DESC LIMIT ?";
        for entry in entries(&self.db, filter, [MOST_DRILLED_CELLS, trainer::RECENT_GAMES as u32])?
        {
            for puzzle in trainer::worst_mistakes(&self.game(&entry)?) {
                let drill = Drill { schedule: schedule_of(&self.db, &puzzle)?, puzzle };
                if drill.schedule.tries == 0 && !drills.contains(&drill) {
                    drills.push(drill);
                }
            }
        }
        Ok(drills)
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

pub(super) fn write_practice(db: &Connection, practice: &Practice) -> Result<(), StoreError> {
    match *practice {
        Practice::Lesson { name, at } => {
            let query = "INSERT OR IGNORE INTO lessons (name, finished) VALUES (?, ?)";
            db.execute(query, (name, at.as_millisecond()))?;
        }
        Practice::Puzzle { technique, rating, is_solved } => {
            let mut skills = read_skills(db)?;
            skills.record(technique, rating, is_solved);
            write_skill(db, OVERALL, &skills.overall)?;
            write_skill(db, technique.name(), &skills.techniques[&technique])?;
        }
        Practice::Drill { ref puzzle, is_solved, at } => {
            write_drill(db, puzzle, schedule_of(db, puzzle)?.after(is_solved, at))?;
        }
        Practice::Rush(score) => {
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
