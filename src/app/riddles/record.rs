//! How a player has done at riddles, and how far that takes them in the campaign.

use std::collections::BTreeMap;

use super::campaign::campaign;
use super::solving::KeptRiddle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u8)]
pub enum RiddleOutcome {
    #[default]
    Unsolved,
    Solved,
    /// Solved with no slip and no hint.
    Perfect,
}

impl RiddleOutcome {
    pub fn is_solved(self) -> bool {
        self != Self::Unsolved
    }
}

/// Where a riddle came from. The history holds its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Series {
    Campaign,
    Daily,
    Endless,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RiddleEntry {
    pub series: Series,
    /// The best of all tries.
    pub outcome: RiddleOutcome,
    /// The try that is under way.
    pub kept: Option<KeptRiddle>,
    /// The file of an endless riddle while it is under way, since nothing else could make it again.
    pub text: Option<String>,
}

/// A riddle's identity, and how it stands now.
pub type RiddleResult = (String, RiddleEntry);

/// Each riddle that was tried, by its identity, so that the campaign may change around it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RiddleRecord(pub BTreeMap<String, RiddleEntry>);

impl RiddleRecord {
    pub fn outcome(&self, identity: &str) -> RiddleOutcome {
        self.0.get(identity).map_or(RiddleOutcome::Unsolved, |entry| entry.outcome)
    }

    pub fn is_under_way(&self, identity: &str) -> bool {
        self.0.get(identity).is_some_and(|entry| entry.kept.is_some())
    }

    pub fn solved_in_series(&self, series: Series) -> usize {
        self.0.values().filter(|entry| entry.series == series && entry.outcome.is_solved()).count()
    }

    /// The outcome of the campaign's riddle with this index.
    pub fn outcome_at(&self, index: usize) -> RiddleOutcome {
        self.outcome(&campaign().riddles[index].identity)
    }

    /// How many of these riddles of the campaign have at least this outcome.
    pub fn count(&self, indices: impl Iterator<Item = usize>, least: RiddleOutcome) -> usize {
        indices.filter(|&index| self.outcome_at(index) >= least).count()
    }

    pub fn solved_in(&self, chapter: usize) -> usize {
        self.count(campaign().chapters[chapter].riddles.clone(), RiddleOutcome::Solved)
    }

    /// How many chapters are open. Most of one opens the next. A chapter that was played stays open,
    /// with all before it, whatever a later release adds.
    pub fn open_chapters(&self) -> usize {
        let chapters = &campaign().chapters;
        let is_played = |&chapter: &usize| {
            let riddles = &campaign().riddles[chapters[chapter].riddles.clone()];
            let mut entries = riddles.iter().filter_map(|riddle| self.0.get(&riddle.identity));
            entries.any(|entry| entry.series == Series::Campaign)
        };
        let mut last = (0..chapters.len()).rfind(is_played).unwrap_or(0);
        while last + 1 < chapters.len() && self.solved_in(last) >= chapters[last].enough() {
            last += 1;
        }
        last + 1
    }

    /// The first open riddle that is not solved, from this index on and then from the beginning.
    pub fn next_from(&self, first: usize) -> Option<usize> {
        let end = campaign().chapters[self.open_chapters() - 1].riddles.end;
        (first..end).chain(0..first.min(end)).find(|&index| !self.outcome_at(index).is_solved())
    }

    /// Where to go on: after the farthest riddle that is solved, so that one which was passed over
    /// does not hold the player back.
    pub fn next(&self) -> Option<usize> {
        let mut indices = 0..campaign().riddles.len();
        self.next_from(
            indices.rfind(|&index| self.outcome_at(index).is_solved()).map_or(0, |last| last + 1),
        )
    }
}
