//! A riddle in play with the record that it goes into, for the full screen and line mode alike.

use std::sync::Arc;

use minesweeper::riddle::Riddle;

use super::campaign::campaign;
use super::choice::RiddleChoice;
use super::record::{RiddleEntry, RiddleOutcome, RiddleRecord, RiddleResult, Series};
use super::solving::{KeptRiddle, Solving};

/// What solving a riddle has brought about in the campaign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Opened { chapter: usize },
    Finished { chapter: usize },
}

pub struct RiddleRun {
    pub choice: RiddleChoice,
    pub record: RiddleRecord,
    pub solving: Solving,
    pub milestone: Option<Milestone>,
    identity: String,
    /// The try as it was last handed to the history.
    stored: KeptRiddle,
}

impl RiddleRun {
    /// The riddle comes back as it was left.
    pub fn new(choice: RiddleChoice, riddle: Arc<Riddle>, record: RiddleRecord) -> Self {
        let identity = riddle.identity();
        let stored =
            record.0.get(&identity).and_then(|entry| entry.kept.clone()).unwrap_or_default();
        let solving = Solving::new(riddle, stored.clone());
        Self { choice, record, solving, milestone: None, identity, stored }
    }

    /// How this try stands.
    pub fn outcome(&self) -> RiddleOutcome {
        let KeptRiddle { slips, hints, .. } = self.solving.kept;
        match self.solving.is_solved() {
            false => RiddleOutcome::Unsolved,
            true if slips + hints > 0 => RiddleOutcome::Solved,
            true => RiddleOutcome::Perfect,
        }
    }

    /// Enters the try in the record if it has changed, and returns what the history must store.
    pub fn take_result(&mut self) -> Option<RiddleResult> {
        if self.stored == self.solving.kept {
            return None;
        }
        self.stored = self.solving.kept.clone();
        let was_solved = self.record.outcome(&self.identity).is_solved();
        let were_open = self.record.open_chapters();
        let series = self.choice.series();
        let is_under_way = !self.solving.is_solved();
        let entry = RiddleEntry {
            series,
            outcome: self.outcome().max(self.record.outcome(&self.identity)),
            kept: Some(self.stored.clone())
                .filter(|kept| is_under_way && *kept != KeptRiddle::default()),
            text: (is_under_way && series == Series::Endless)
                .then(|| self.solving.riddle().to_text()),
        };
        self.record.0.insert(self.identity.clone(), entry.clone());
        self.milestone = None;
        if let (RiddleChoice::Campaign(index), false, false) =
            (&self.choice, was_solved, is_under_way)
        {
            let chapter = campaign().riddles[*index].chapter;
            if self.record.solved_in(chapter) == campaign().chapters[chapter].riddles.len() {
                self.milestone = Some(Milestone::Finished { chapter });
            } else if self.record.open_chapters() > were_open {
                self.milestone = Some(Milestone::Opened { chapter: were_open });
            }
        }
        Some((self.identity.clone(), entry))
    }

    /// The riddle to go on with, if there is one.
    pub fn following(&self) -> Option<RiddleChoice> {
        match self.choice {
            RiddleChoice::Campaign(index) => {
                self.record.next_from(index + 1).map(RiddleChoice::Campaign)
            }
            _ => self.choice.next_fresh(),
        }
    }
}
