//! The trainer's tables: lessons, ratings, drills and rushes.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use minesweeper::{Cell, Shape};
use rusqlite::{OptionalExtension, Row, named_params};
use skillratings::glicko2::Glicko2Rating;

use super::database::Database;
use super::rows::{Values, grade_named, json};
use crate::coach::grade_name;
use crate::history::error::HistoryError;
use crate::trainer::{
    Drill, DrillSource, KeptSketch, LeftOff, Schedule, Score, Skill, Skills, TriedDrill,
};

const KEPT_SKETCHES: u32 = 100;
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

fn moment(ms: i64) -> Timestamp {
    Timestamp::from_millisecond(ms).unwrap_or_default()
}

fn read_source(row: &Row) -> Option<DrillSource> {
    let count = |column: &str| Some(row.get::<_, u32>(column).ok()? as usize);
    let started = row.get("game_started").ok().and_then(|ms| Timestamp::from_millisecond(ms).ok());
    Some(DrillSource {
        game: row.get("game").ok().zip(started),
        step: count("step")?,
        cell: Cell::new(count("row")?, count("col")?),
        grade: grade_named(&row.get::<_, String>("grade").ok()?)?,
    })
}

impl Database {
    pub fn finished_lessons(&self) -> Result<BTreeSet<String>, HistoryError> {
        self.all_rows("SELECT name FROM lessons", |row| row.get(0))
    }

    pub fn put_lesson(&self, name: &str, finished: Timestamp) -> Result<(), HistoryError> {
        let query = "INSERT OR IGNORE INTO lessons (name, finished) VALUES (?, ?)";
        self.execute(query, (name, finished.as_millisecond()))
    }

    /// What makes no sense is passed over, so that plan begins anew.
    pub fn left_off(&self) -> Result<BTreeMap<String, LeftOff>, HistoryError> {
        let rows: Vec<_> = self.all_rows("SELECT plan, state FROM left_off", |row| {
            let mut values = Values::of(row);
            Ok(values.next().zip(values.json()))
        })?;
        Ok(rows.into_iter().flatten().collect())
    }

    pub fn put_left_off(&self, plan: &str, left_off: &LeftOff) -> Result<(), HistoryError> {
        if *left_off == LeftOff::default() {
            return self.execute("DELETE FROM left_off WHERE plan = ?", [plan]);
        }
        self.execute("REPLACE INTO left_off (plan, state) VALUES (?, ?)", (plan, json(left_off)))
    }

    pub fn sketch(&self, name: &str) -> Result<Option<KeptSketch>, HistoryError> {
        let query = "SELECT state FROM sketches WHERE name = ?";
        Ok(self.db.query_row(query, [name], |row| Ok(Values::of(row).json())).optional()?.flatten())
    }

    pub fn put_sketch(&self, name: &str, sketch: &KeptSketch) -> Result<(), HistoryError> {
        self.execute("REPLACE INTO sketches (name, state) VALUES (?, ?)", (name, json(sketch)))?;
        let query = "DELETE FROM sketches WHERE name != ''
                     AND rowid NOT IN (SELECT rowid FROM sketches ORDER BY rowid DESC LIMIT ?)";
        self.execute(query, [KEPT_SKETCHES])
    }

    pub fn rushes(&self) -> Result<Vec<Score>, HistoryError> {
        self.all_rows("SELECT started, solved, missed FROM rushes ORDER BY started", |row| {
            Ok(Score { started: moment(row.get(0)?), solved: row.get(1)?, missed: row.get(2)? })
        })
    }

    pub fn ratings(&self) -> Result<Vec<(Timestamp, f64)>, HistoryError> {
        let query = "SELECT at, rating FROM rating_log ORDER BY rowid";
        self.all_rows(query, |row| Ok((moment(row.get(0)?), row.get(1)?)))
    }

    pub fn add_rating(&self, at: Timestamp, rating: f64) -> Result<(), HistoryError> {
        let query = "INSERT INTO rating_log (at, rating) VALUES (?, ?)";
        self.execute(query, (at.as_millisecond(), rating))
    }

    pub fn daily_puzzles(&self) -> Result<BTreeMap<Date, bool>, HistoryError> {
        let mut statement = self.db.prepare("SELECT date, solved FROM daily_puzzles")?;
        let mut puzzles = BTreeMap::new();
        for row in statement.query_map([], |row| <(String, bool)>::try_from(row))? {
            let (date, is_solved) = row?;
            puzzles.extend(date.parse().map(|date| (date, is_solved)));
        }
        Ok(puzzles)
    }

    pub fn add_daily_puzzle(&self, date: Date, is_solved: bool) -> Result<(), HistoryError> {
        let query = "INSERT OR IGNORE INTO daily_puzzles (date, solved) VALUES (?, ?)";
        self.execute(query, (date.to_string(), is_solved))
    }

    pub fn put_rush(&self, score: Score) -> Result<(), HistoryError> {
        let query = "REPLACE INTO rushes (started, solved, missed) VALUES (?, ?, ?)";
        self.execute(query, (score.started.as_millisecond(), score.solved, score.missed))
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
            let skill = Skill {
                glicko,
                solved: row.get("solved")?,
                missed: row.get("missed")?,
                last_played: row.get::<_, Option<i64>>("played")?.map(moment),
            };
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
        let query =
            "REPLACE INTO ratings (name, rating, deviation, volatility, solved, missed, played)
                     VALUES (:name, :rating, :deviation, :volatility, :solved, :missed, :played)";
        let techniques =
            skills.techniques.iter().map(|(technique, skill)| (technique.name(), skill));
        for (name, skill) in techniques.chain([(OVERALL, &skills.overall)]) {
            let params = named_params! {
                ":name": name,
                ":rating": skill.glicko.rating,
                ":deviation": skill.glicko.deviation,
                ":volatility": skill.glicko.volatility,
                ":solved": skill.solved,
                ":missed": skill.missed,
                ":played": skill.last_played.map(Timestamp::as_millisecond),
            };
            self.execute(query, params)?;
        }
        Ok(())
    }

    /// The one that is due soonest comes first.
    pub fn tried_drills(&self) -> Result<Vec<TriedDrill>, HistoryError> {
        self.all_rows("SELECT * FROM drills ORDER BY due", |row| {
            Ok(TriedDrill {
                rows: row.get::<_, String>("puzzle")?.split(' ').map(str::to_owned).collect(),
                mines_left: row.get::<_, Option<u32>>("mines_left")?.map(|mines| mines as usize),
                shape: Shape::from_name(&row.get::<_, String>("shape")?).unwrap_or_default(),
                source: read_source(row),
                schedule: read_schedule(row)?,
            })
        })
    }

    pub fn schedule(&self, puzzle: &Puzzle) -> Result<Schedule, HistoryError> {
        let query = "SELECT * FROM drills WHERE puzzle = ?";
        let schedule = self.db.query_row(query, [puzzle_text(puzzle)], read_schedule);
        Ok(schedule.optional()?.unwrap_or_default())
    }

    pub fn put_drill(&self, drill: &Drill, schedule: Schedule) -> Result<(), HistoryError> {
        let query = "
            REPLACE INTO drills (
                puzzle, shape, mines_left, due, tries, solved, game, game_started, step, row, col, grade
            ) VALUES (
                :puzzle, :shape, :mines_left, :due, :tries, :solved, :game, :game_started, :step, :row, :col,
                :grade
            )";
        let Drill { puzzle, source, .. } = drill;
        let (game, started) = source.and_then(|source| source.game).unzip();
        let params = named_params! {
            ":shape": puzzle.size().shape().name(),
            ":game": game,
            ":game_started": started.map(Timestamp::as_millisecond),
            ":step": source.map(|source| source.step as u32),
            ":row": source.map(|source| source.cell.row() as u32),
            ":col": source.map(|source| source.cell.col() as u32),
            ":grade": source.map(|source| grade_name(source.grade)),
            ":puzzle": puzzle_text(puzzle),
            ":mines_left": puzzle.mines_left().map(|mines| mines as u32),
            ":due": schedule.due.map(Timestamp::as_millisecond),
            ":tries": schedule.tries,
            ":solved": schedule.solved,
        };
        self.execute(query, params)
    }
}
