//! What the history says of the player: records, dailies and training.

use std::collections::VecDeque;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::Rules;

use super::error::HistoryError;
use super::service::History;
use super::sql::Database;
use crate::cancel::Cancel;
use crate::coach::{
    BoardFilter, GameFilter, Group, Owner, PastGame, PlayerFilter, Records, Today, is_false_start,
};
use crate::riddles::RiddleRecord;
use crate::session::{DailyRecord, GameKey, Outcome, PlayedGame};
use crate::trainer;
use crate::trainer::{DrillSources, Experience, GameLabel, KeptSketch, TrainingRecord};

impl History {
    /// The records of a career group.
    pub fn records(&mut self, group: &Group) -> Result<Records, HistoryError> {
        Ok(Records::of(self.archive()?.career(group)))
    }

    pub fn daily_record(&mut self) -> Result<DailyRecord, HistoryError> {
        let games = self.read(Database::dailies)?;
        Ok(DailyRecord::of(games.into_iter().map(|game| game.entry).collect()))
    }

    pub fn training_record(&mut self) -> Result<TrainingRecord, HistoryError> {
        self.read(|db| {
            Ok(TrainingRecord {
                lessons: db.finished_lessons()?,
                skills: db.skills()?,
                rushes: db.rushes()?,
                ratings: db.ratings()?,
                daily_puzzles: db.daily_puzzles()?,
                left_off: db.left_off()?,
            })
        })
    }

    pub fn riddle_record(&mut self) -> Result<RiddleRecord, HistoryError> {
        self.read(Database::riddles)
    }

    pub fn sketch(&mut self, name: &str) -> Result<Option<KeptSketch>, HistoryError> {
        self.read(|db| db.sketch(name))
    }

    pub fn experience(&mut self) -> Result<Experience, HistoryError> {
        self.read(|db| {
            let wins = db.latest_ranked_wins(trainer::WINS_TO_WANT_FIGURES as u32)?;
            let wins = Vec::from_iter(wins.into_iter().map(|game| game.entry));
            let games = db.count_games_up_to(trainer::GAMES_TO_KNOW_THE_RULES as u32)?;
            Ok(Experience::of(&wins, games as usize, &db.finished_lessons()?))
        })
    }

    /// The game of each moment that can still be read, with that moment's step.
    pub fn games_at(
        &mut self,
        moments: &[(GameKey, usize)],
    ) -> Result<Vec<(GameLabel, PlayedGame, usize)>, HistoryError> {
        self.read(|db| {
            let mut games = Vec::new();
            for &(key, step) in moments {
                let Some(past) = db.game(key)?.filter(|past| past.entry.verdict().is_decided())
                else {
                    continue;
                };
                games.extend(labelled_game(db, &past)?.map(|(label, game)| (label, game, step)));
            }
            Ok(games)
        })
    }

    /// Today's games on one board. They are analysed first, since a loss has no figures until then.
    pub fn today(
        &mut self,
        rules: Rules,
        today: Date,
        zone: &TimeZone,
    ) -> Result<Today, HistoryError> {
        let filter = GameFilter {
            board: Some(BoardFilter::of(rules)),
            since: Some(today),
            until: Some(today),
            player: Some(PlayerFilter::PlayedHere),
            ..GameFilter::default()
        };
        let mut waiting = VecDeque::new();
        for game in filter.select(&*self.archive()?, zone) {
            if game.awaits_analysis()
                && game.entry.verdict().is_decided()
                && rules.size().is_analysable()
            {
                waiting.push_back(game.entry.key);
            }
        }
        while !waiting.is_empty() {
            self.analyse_some(&mut waiting, &Cancel::default())?;
        }
        Ok(Today::of(&filter.select(&*self.archive()?, zone)))
    }

    pub fn drill_sources(&mut self) -> Result<DrillSources, HistoryError> {
        let archive = self.archive()?;
        let is_drilled = |game: &&PastGame| {
            let is_over = game.entry.outcome != Outcome::Unfinished && !game.entry.is_resumable;
            let is_small = game.entry.kind.rules.size().area() <= trainer::MOST_DRILLED_CELLS;
            game.owner == Owner::You && is_over && is_small && !game.is_false_start()
        };
        self.read(|db| {
            let mut games = Vec::new();
            for game in archive.oldest_first().rev().filter(is_drilled) {
                // A game that has not been analysed is known for a false start only by its moves.
                let read = labelled_game(db, game)?;
                games.extend(read.filter(|(_, played)| !is_false_start(&played.game)));
                if games.len() == trainer::DRILLED_GAMES {
                    break;
                }
            }
            Ok(DrillSources { tried: db.tried_drills()?, games })
        })
    }
}

fn labelled_game(
    db: &Database,
    past: &PastGame,
) -> Result<Option<(GameLabel, PlayedGame)>, HistoryError> {
    let played = db.log(past)?.and_then(|log| PlayedGame::stored(log).ok());
    Ok(played.map(|played| ((past.number, past.entry.started), played)))
}
