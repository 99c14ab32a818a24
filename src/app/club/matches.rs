//! The matches that a club remembers, and each pair's score.

use std::collections::{HashMap, VecDeque};

use jiff::Timestamp;

use crate::room::{Match, MatchMode, MemberId, Name};

/// So many of the latest matches are listed. All of them count in the scores.
const LISTED_MATCHES: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub member: MemberId,
    pub name: Name,
    pub won: bool,
    pub time_ms: u64,
    pub opened: usize,
    pub mines_hit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchRecord {
    pub started: Timestamp,
    pub mode: MatchMode,
    /// Best first.
    pub results: Vec<MatchResult>,
}

impl MatchRecord {
    pub fn of(ended: &Match) -> Self {
        let mut results = Vec::new();
        for score in ended.scores() {
            results.extend(score.player.member().map(|member| MatchResult {
                member,
                name: score.player.name,
                won: score.won,
                time_ms: score.time_ms,
                opened: score.opened,
                mines_hit: score.mines_hit,
            }));
        }
        Self { started: ended.started.timestamp, mode: ended.mode, results }
    }
}

#[derive(Clone, Default)]
pub struct MatchBook {
    /// Newest first.
    pub latest: VecDeque<MatchRecord>,
    /// How often the first of a pair has finished a race before the second.
    wins: HashMap<(MemberId, MemberId), usize>,
}

impl MatchBook {
    pub fn add(&mut self, record: MatchRecord) {
        for (index, ahead) in record.results.iter().enumerate() {
            if record.mode == MatchMode::Race && ahead.won {
                for behind in &record.results[index + 1..] {
                    *self.wins.entry((ahead.member, behind.member)).or_default() += 1;
                }
            }
        }
        self.latest.push_front(record);
        self.latest.truncate(LISTED_MATCHES);
    }

    /// The races that each of two members has won against the other.
    pub fn score(&self, one: MemberId, other: MemberId) -> [usize; 2] {
        [(one, other), (other, one)].map(|pair| self.wins.get(&pair).copied().unwrap_or(0))
    }
}
