//! What the history says of the player: records, dailies and training.

use super::analysing::readable_game;
use super::error::HistoryError;
use super::service::History;
use super::sql::Database;
use crate::coach::{Group, Owner, PastGame, Profile, Records};
use crate::session::{DailyRecord, Entry, Outcome};
use crate::trainer;
use crate::trainer::{DrillSources, TrainingRecord};

impl History {
    /// The records of a career group.
    pub fn records(&mut self, group: &Group) -> Result<Records, HistoryError> {
        Ok(Records::of(self.archive()?.career(group)))
    }

    pub fn daily_record(&mut self) -> Result<DailyRecord, HistoryError> {
        let games = self.read(Database::dailies)?;
        Ok(DailyRecord::of(games.into_iter().map(|game| game.entry).collect()))
    }

    pub fn profile(&mut self, group: &Group, most_games: usize) -> Result<Profile, HistoryError> {
        let archive = self.archive()?;
        self.read(|db| {
            let mut profile = Profile::default();
            for game in
                archive.career(group).rev().filter(|game| game.entry.is_decided()).take(most_games)
            {
                profile.add(game, db.thoughts(game)?);
            }
            Ok(profile)
        })
    }

    pub fn training_record(&mut self) -> Result<TrainingRecord, HistoryError> {
        self.read(|db| {
            let lessons = db.finished_lessons()?;
            Ok(TrainingRecord { lessons, skills: db.skills()?, best_rush: db.best_rush()? })
        })
    }

    /// Whether the first screen should offer the course.
    pub fn is_newcomer(&mut self) -> Result<bool, HistoryError> {
        let count = trainer::GAMES_TO_KNOW_THE_RULES as u32;
        let (latest, lessons) =
            self.read(|db| Ok((db.latest_added(count)?, db.finished_lessons()?)))?;
        let latest: Vec<Entry> = latest.into_iter().map(|game| game.entry).collect();
        Ok(trainer::is_newcomer(&latest, &lessons))
    }

    pub fn drill_sources(&mut self) -> Result<DrillSources, HistoryError> {
        let archive = self.archive()?;
        let is_drilled = |game: &&PastGame| {
            let is_over = game.entry.outcome != Outcome::Unfinished && !game.entry.is_resumable;
            let is_small = game.entry.kind.rules.size().area() <= trainer::MOST_DRILLED_CELLS;
            game.owner == Owner::You && is_over && is_small
        };
        self.read(|db| {
            let mut games = Vec::new();
            for game in archive.oldest_first().rev().filter(is_drilled).take(trainer::DRILLED_GAMES)
            {
                games.extend(readable_game(db, game)?);
            }
            Ok(DrillSources { tried: db.tried_drills()?, games })
        })
    }
}
