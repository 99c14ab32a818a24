//! What a player would gain most by practising.

use minesweeper::solver::Grade;

use super::budget::{Accounts, Moment, Weakness};
use super::past::PastGame;
use super::profile::Profile;

/// Nothing is claimed from fewer games, moves or losses than these.
pub const FEWEST_GAMES: usize = 10;
const FEWEST_MOVES: usize = 20;
const FEWEST_LOSSES: usize = 5;
/// A technique is slow if its mean excess passes so many standard errors, and this share of a click.
const CLEAR_ERRORS: f64 = 3.5;
const LEAST_SHARE_OF_A_CLICK: f64 = 0.15;
/// A technique must cost this share of a game to be worth a word, and a habit that share.
const LEAST_TECHNIQUE_SHARE: f64 = 0.003;
const LEAST_HABIT_SHARE: f64 = 0.02;
/// Every player loses a few games by mistake.
const LEAST_SHARE_LOST: f64 = 0.1;
const MOST_FINDINGS: usize = 8;
const MOST_EXAMPLES: usize = 40;

#[derive(Clone, Debug)]
pub struct Finding {
    pub weakness: Weakness,
    /// How often the weakness showed, and in how many games that was looked for.
    pub times: usize,
    pub games: usize,
    /// For each game played. A lost game costs the time that had gone into it.
    pub cost_ms: f64,
    /// The costliest moment of each game that has one, worst first.
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug)]
pub struct Example {
    pub game: PastGame,
    pub step: usize,
    pub cost_ms: f64,
}

impl Weakness {
    /// The name that JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::SlowTechnique(_) => "technique",
            Self::LongJumps => "long-jumps",
            Self::Returns => "returns",
            Self::WastedClicks => "wasted-clicks",
            Self::Pauses => "pauses",
            Self::NeedlessGuesses => "needless-guesses",
            Self::Losses(Grade::Blunder) => "lost-to-blunders",
            Self::Losses(_) => "lost-to-needless-guesses",
        }
    }
}

impl Finding {
    fn new(weakness: Weakness, moments: &[Moment], games: &[PastGame]) -> Self {
        let by_cost = |a: &&Moment, b: &&Moment| b.cost_ms.total_cmp(&a.cost_ms);
        let mut by_game = moments.to_vec();
        by_game.sort_by_key(|moment| moment.game);
        let of_each_game = by_game.chunk_by(|a, b| a.game == b.game);
        let mut worst = Vec::from_iter(of_each_game.filter_map(|game| game.iter().min_by(by_cost)));
        worst.sort_by(by_cost);
        let mut examples = Vec::new();
        for &Moment { game, step, cost_ms } in worst.into_iter().take(MOST_EXAMPLES) {
            examples.push(Example { game: games[game].clone(), step, cost_ms });
        }
        let cost_ms = moments.iter().map(|moment| moment.cost_ms).sum::<f64>() / games.len() as f64;
        Self { weakness, times: moments.len(), games: games.len(), cost_ms, examples }
    }

    pub fn times_a_game(&self) -> f64 {
        self.times as f64 / self.games as f64
    }

    pub fn cost_each_time_ms(&self) -> f64 {
        self.cost_ms / self.times_a_game()
    }
}

/// The costliest weaknesses, worst first.
pub fn findings(profile: &Profile) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(accounts) = profile.accounts.as_ref().filter(|_| profile.wins.len() >= FEWEST_GAMES)
    {
        for (&weakness, moments) in &accounts.moments {
            let finding = Finding::new(weakness, moments, &profile.wins);
            if stands_out(&finding, accounts) {
                findings.push(finding);
            }
        }
    }
    let games = profile.games.iter().filter(|game| game.is_kept_win_or_lose()).count();
    for (&grade, losses) in profile.losses.range(Grade::NeedlessGuess..) {
        let is_often = losses.len() as f64 >= LEAST_SHARE_LOST * games as f64;
        if games >= FEWEST_GAMES && losses.len() >= FEWEST_LOSSES && is_often {
            let finding = Finding::new(Weakness::Losses(grade), losses, &profile.games);
            let cost_ms = finding.cost_ms * finding.games as f64 / games as f64;
            findings.push(Finding { games, cost_ms, ..finding });
        }
    }
    findings.sort_by(|a, b| b.cost_ms.total_cmp(&a.cost_ms));
    findings.truncate(MOST_FINDINGS);
    findings
}

fn stands_out(finding: &Finding, accounts: &Accounts) -> bool {
    let share = finding.cost_ms / accounts.budget.total_ms();
    let Weakness::SlowTechnique(_) = finding.weakness else { return share >= LEAST_HABIT_SHARE };
    let each_ms = finding.cost_each_time_ms();
    let moments = accounts.moments_of(finding.weakness);
    let squares: f64 = moments.iter().map(|moment| (moment.cost_ms - each_ms).powi(2)).sum();
    let standard_error = squares.sqrt() / moments.len() as f64;
    moments.len() >= FEWEST_MOVES
        && share >= LEAST_TECHNIQUE_SHARE
        && each_ms > CLEAR_ERRORS * standard_error
        && each_ms >= LEAST_SHARE_OF_A_CLICK * accounts.median_click_ms
}
