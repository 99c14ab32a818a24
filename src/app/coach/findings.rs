//! What a player would gain most by practising.

use minesweeper::solver::{Depth, Grade, Technique};

use super::profile::Profile;

/// Nothing is claimed from fewer games, moves or losses than these.
pub const FEWEST_GAMES: usize = 10;
const FEWEST_MOVES: usize = 20;
const FEWEST_LOSSES: usize = 5;
/// Every player is a little slower on a pattern than on a simple move.
const SLOW_RATIO: f64 = 1.3;
/// Every player wastes a few clicks, and loses a few games by mistake.
const NOTABLE_SHARE: f64 = 0.1;
const LEAST_COST_MS: f64 = 200.0;
const MOST_FINDINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weakness {
    /// Both times are medians; the second is that of a one-clue move.
    SlowTechnique { technique: Technique, ms: f64, simple_ms: f64 },
    /// In the median game.
    WastedClicks { wasted: f64, clicks: f64 },
    /// Games that a blunder or a needless guess ended.
    Losses { grade: Grade, lost: usize, games: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub weakness: Weakness,
    /// For each game played. A lost game costs the time that had gone into it.
    pub cost_ms: f64,
}

/// The costliest weaknesses, worst first.
pub fn findings(profile: &Profile) -> Vec<Finding> {
    if profile.games() < FEWEST_GAMES {
        return Vec::new();
    }
    let mut findings = Vec::new();
    findings.extend(
        profile.techniques.keys().filter_map(|&technique| slow_technique(profile, technique)),
    );
    findings.extend(wasted_clicks(profile));
    findings.extend(
        [Grade::Blunder, Grade::NeedlessGuess]
            .into_iter()
            .filter_map(|grade| losses(profile, grade)),
    );
    findings.sort_by(|a, b| b.cost_ms.total_cmp(&a.cost_ms));
    findings.truncate(MOST_FINDINGS);
    findings
}

fn slow_technique(profile: &Profile, technique: Technique) -> Option<Finding> {
    let simple =
        profile.depths.get(&Depth::OneClue).filter(|moves| moves.count() >= FEWEST_MOVES)?;
    let moves = profile.techniques.get(&technique).filter(|moves| moves.count() >= FEWEST_MOVES)?;
    let simple_ms = simple.median_ms()?;
    let ms = moves.median_ms()?;
    let cost_ms = (ms - simple_ms) * moves.count() as f64 / profile.games() as f64;
    let is_pattern = technique > Technique::AllSafe;
    let is_slow = is_pattern && ms >= SLOW_RATIO * simple_ms && cost_ms >= LEAST_COST_MS;
    is_slow.then_some(Finding {
        weakness: Weakness::SlowTechnique { technique, ms, simple_ms },
        cost_ms,
    })
}

fn wasted_clicks(profile: &Profile) -> Option<Finding> {
    let wasted = profile.median_of(|tally| tally.wasted_clicks)?;
    let clicks = profile.median_of(|tally| tally.clicks)?;
    let cost_ms = profile.median_of(|tally| tally.wasted_ms)?;
    let is_notable = wasted >= NOTABLE_SHARE * clicks && cost_ms >= LEAST_COST_MS;
    is_notable.then_some(Finding { weakness: Weakness::WastedClicks { wasted, clicks }, cost_ms })
}

fn losses(profile: &Profile, grade: Grade) -> Option<Finding> {
    let times = profile.losses.get(&grade)?;
    let lost = times.count();
    let games = profile.games();
    let share = lost as f64 / games as f64;
    let cost_ms = share * times.median_ms()?;
    let is_notable = lost >= FEWEST_LOSSES && share >= NOTABLE_SHARE;
    is_notable.then_some(Finding { weakness: Weakness::Losses { grade, lost, games }, cost_ms })
}
