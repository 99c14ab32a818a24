//! What a player would gain most by practising.

use super::evidence::{AccountedGame, Evidence, Example, FEWEST_GAMES, worst_moments};
use super::weakness::Weakness;

const FEWEST_MOVES: usize = 20;
const FEWEST_LOSSES: usize = 5;
/// A cost in time must pass so many standard errors, and a technique's this share of a click too.
const CLEAR_ERRORS: f64 = 3.5;
const LEAST_SHARE_OF_A_CLICK: f64 = 0.15;
/// A technique must cost this share of a game to be worth a word, and a habit that share.
const LEAST_TECHNIQUE_SHARE: f64 = 0.003;
const LEAST_HABIT_SHARE: f64 = 0.02;
/// Every player loses a few games by mistake.
const LEAST_SHARE_LOST: f64 = 0.1;
/// One win that was luckier than this would decide the whole estimate.
const LEAST_SURVIVAL: f64 = 0.2;
const MOST_FINDINGS: usize = 8;
const MOST_EXAMPLES: usize = 40;

#[derive(Clone, Debug)]
pub struct Finding {
    pub weakness: Weakness,
    pub gain: Gain,
    /// How often the weakness shows in a game.
    pub times_a_game: f64,
    /// The worst moment of each game that has one, worst first.
    pub examples: Vec<Example>,
}

/// What a player would gain without a weakness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    /// In each win.
    Time { ms: f64 },
    /// The weakness lost so many of the latest games.
    LostGames { lost: usize, games: usize, win_rate: f64, rise: f64 },
    /// The wins took risks that lose this share of the games that would otherwise be won. The win
    /// rate is not known where only wins are kept.
    Risk { share_lost: f64, win_rate: Option<f64> },
}

impl Gain {
    pub fn time_ms(self) -> Option<f64> {
        if let Self::Time { ms } = self { Some(ms) } else { None }
    }

    /// Where the win rate is not known, the rise is that of a player who loses in no other way.
    pub fn win_rate(self) -> Option<f64> {
        match self {
            Self::Time { .. } => None,
            Self::LostGames { rise, .. } => Some(rise),
            Self::Risk { share_lost, win_rate: None } => Some(share_lost),
            Self::Risk { share_lost, win_rate: Some(rate) } => {
                Some((rate / (1.0 - share_lost)).min(1.0) - rate)
            }
        }
    }

    /// Games that were lost come first, then time, and last the risks that came off.
    fn rank(self) -> (u8, f64) {
        match self {
            Self::LostGames { rise, .. } => (0, -rise),
            Self::Time { ms } => (1, -ms),
            Self::Risk { share_lost, .. } => (2, -share_lost),
        }
    }
}

/// The findings, and what they rest on.
#[derive(Clone, Debug)]
pub struct Advice {
    pub findings: Vec<Finding>,
    pub wins: usize,
    pub attempts: usize,
}

impl Advice {
    pub fn of(evidence: &Evidence) -> Self {
        let mut findings =
            Vec::from_iter(Weakness::all().filter_map(|weak| finding(weak, evidence)));
        findings.sort_by(|a, b| {
            let [a, b] = [a, b].map(|finding| finding.gain.rank());
            a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
        });
        findings.truncate(MOST_FINDINGS);
        Self { findings, wins: evidence.wins.len(), attempts: evidence.attempts.len() }
    }
}

fn finding(weakness: Weakness, evidence: &Evidence) -> Option<Finding> {
    let (gain, games) = if !weakness.is_about_losing() {
        (time_lost(weakness, evidence)?, &evidence.wins)
    } else if let Some(gain) = games_lost(weakness, &evidence.attempts) {
        (gain, &evidence.attempts)
    } else {
        (risk_taken(weakness, evidence)?, &evidence.wins)
    };
    let times: usize = games.iter().map(|game| game.account.moments_of(weakness).count()).sum();
    let mut examples = worst_moments(games, weakness);
    examples.truncate(MOST_EXAMPLES);
    let times_a_game = times as f64 / games.len() as f64;
    Some(Finding { weakness, gain, times_a_game, examples })
}

fn time_lost(weakness: Weakness, evidence: &Evidence) -> Option<Gain> {
    let wins = Some(&evidence.wins).filter(|wins| wins.len() >= FEWEST_GAMES)?;
    let of_games = Vec::from_iter(wins.iter().map(|win| win.account.cost_of(weakness)));
    let (ms, error_ms) = mean_and_error(&of_games);
    let share = ms / evidence.budget()?.total_ms();
    let stands_out = if weakness.technique().is_some() {
        let moments = wins.iter().flat_map(|win| win.account.moments_of(weakness));
        let of_moves = Vec::from_iter(moments.map(|moment| moment.cost));
        let (each_ms, error_ms) = mean_and_error(&of_moves);
        of_moves.len() >= FEWEST_MOVES
            && share >= LEAST_TECHNIQUE_SHARE
            && each_ms > CLEAR_ERRORS * error_ms
            && each_ms >= LEAST_SHARE_OF_A_CLICK * evidence.yardstick.median_click_ms()
    } else {
        share >= LEAST_HABIT_SHARE && ms > CLEAR_ERRORS * error_ms
    };
    stands_out.then_some(Gain::Time { ms })
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, squares.sqrt() / count)
}

fn win_rate(attempts: &[AccountedGame]) -> Option<f64> {
    let wins = attempts.iter().filter(|game| game.past.is_won()).count();
    (attempts.len() >= FEWEST_GAMES).then(|| wins as f64 / attempts.len() as f64)
}

/// A game that the weakness did not lose could still have been lost later, as others were that came
/// as far. That is Kaplan and Meier's estimate, with the share of the board in place of time.
fn games_lost(weakness: Weakness, attempts: &[AccountedGame]) -> Option<Gain> {
    let win_rate = win_rate(attempts)?;
    let games = attempts.len();
    let mut losses = Vec::from_iter(attempts.iter().filter(|game| !game.past.is_won()));
    losses.sort_by(|a, b| a.account.solved_share.total_cmp(&b.account.solved_share));
    let mut lost = 0;
    let mut rate_without = 1.0;
    for (ended, loss) in losses.into_iter().enumerate() {
        if loss.account.was_lost_to(weakness) {
            lost += 1;
        } else {
            rate_without *= 1.0 - 1.0 / (games - ended) as f64;
        }
    }
    let is_often = lost >= FEWEST_LOSSES && lost as f64 >= LEAST_SHARE_LOST * games as f64;
    is_often.then_some(Gain::LostGames { lost, games, win_rate, rise: rate_without - win_rate })
}

/// A win that had one chance in four of coming off stands for four games that could have been won.
fn risk_taken(weakness: Weakness, evidence: &Evidence) -> Option<Gain> {
    let wins = Some(&evidence.wins).filter(|wins| wins.len() >= FEWEST_GAMES)?;
    let mut winnable = 0.0;
    for win in wins {
        let chances = win.account.moments_of(weakness).map(|moment| 1.0 - moment.cost);
        winnable += 1.0 / chances.product::<f64>().max(LEAST_SURVIVAL);
    }
    let share_lost = 1.0 - wins.len() as f64 / winnable;
    let risky_wins = wins.iter().filter(|win| win.account.cost_of(weakness) > 0.0).count();
    let win_rate = win_rate(&evidence.attempts).filter(|&rate| rate > 0.0);
    let gain = Gain::Risk { share_lost, win_rate };
    let is_often = risky_wins >= FEWEST_LOSSES && share_lost >= LEAST_SHARE_LOST;
    Some(gain).filter(|gain| is_often && gain.win_rate() > Some(0.0))
}
