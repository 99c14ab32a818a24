//! Which riddle is to be played, and which comes after it.

use std::sync::Arc;

use jiff::civil::Date;
use minesweeper::Size;
use minesweeper::generate::Logic;
use minesweeper::riddle::{Feature, Riddle, RiddleError, RiddleRequest};

use super::campaign::campaign;
use super::record::{RiddleRecord, Series};
use crate::cancel::Cancel;

/// From Monday to Sunday: the side, the logic, the rounds past `easy`, and the kinds of clue.
const WEEK: [(usize, Logic, usize, usize); 7] = [
    (5, Logic::Medium, 3, 1),
    (6, Logic::Medium, 5, 1),
    (7, Logic::Medium, 7, 2),
    (7, Logic::Hard, 6, 1),
    (7, Logic::Hard, 8, 2),
    (8, Logic::Hard, 10, 2),
    (8, Logic::Evil, 11, 3),
];
const FEATURES: [Feature; 4] = [Feature::Lines, Feature::Cross, Feature::Regions, Feature::Wide];

#[derive(Clone, Debug)]
pub enum RiddleChoice {
    /// By its index in the campaign.
    Campaign(usize),
    Daily(Date),
    /// From a seed, or else the text of the one that was left.
    Endless {
        seed: u64,
        left: Option<String>,
    },
    Fresh(RiddleRequest, u64),
    Given(Arc<Riddle>),
}

impl RiddleChoice {
    /// The endless riddle that is under way, or else a new one.
    pub fn endless(record: &RiddleRecord, seed: u64) -> Self {
        Self::Endless { seed, left: record.0.values().find_map(|entry| entry.text.clone()) }
    }

    pub fn series(&self) -> Series {
        match self {
            Self::Campaign(_) => Series::Campaign,
            Self::Daily(_) => Series::Daily,
            Self::Endless { .. } => Series::Endless,
            Self::Fresh(..) | Self::Given(_) => Series::Other,
        }
    }

    /// This may search, so it is for a worker.
    pub fn make(&self, cancel: &Cancel) -> Result<Arc<Riddle>, RiddleError> {
        let (request, seed) = match self {
            Self::Campaign(index) => return Ok(Arc::clone(&campaign().riddles[*index].riddle)),
            Self::Given(riddle) => return Ok(Arc::clone(riddle)),
            Self::Endless { seed, left } => {
                match left.as_ref().map(|text| Riddle::read(text.as_bytes())) {
                    Some(Ok(riddle)) => return Ok(Arc::new(riddle)),
                    _ => (of_weekday(1 + (seed % 6) as usize, seed / 6), *seed),
                }
            }
            Self::Daily(date) => {
                let seed =
                    (i64::from(date.year()) * 1000 + i64::from(date.day_of_year())).cast_unsigned();
                (of_weekday(date.weekday().to_monday_zero_offset() as usize, seed), seed)
            }
            Self::Fresh(request, seed) => (request.clone(), *seed),
        };
        request.make_or_stop(seed, &|| cancel.is_cancelled()).map(Arc::new)
    }

    /// The one that follows this once it is solved, unless that depends on the record.
    pub fn next_fresh(&self) -> Option<Self> {
        match self {
            Self::Endless { seed, .. } => {
                Some(Self::Endless { seed: seed.wrapping_add(1), left: None })
            }
            Self::Fresh(request, seed) => Some(Self::Fresh(request.clone(), seed.wrapping_add(1))),
            Self::Campaign(_) | Self::Daily(_) | Self::Given(_) => None,
        }
    }
}

/// The `turn` chooses among the kinds of clue.
fn of_weekday(days_since_monday: usize, turn: u64) -> RiddleRequest {
    let (side, logic, rounds, kinds) = WEEK[days_since_monday];
    let mut request =
        RiddleRequest::new(Size::new(side, side).expect("the sides are small"), logic);
    request.rounds = Some(rounds);
    request.features = FEATURES.into_iter().cycle().skip((turn % 4) as usize).take(kinds).collect();
    request
}
