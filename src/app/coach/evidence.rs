//! The games that advice rests on, which are those that show how a player plays now.

use jiff::SignedDuration;

use super::account::{Account, Moment, TimedGame, Yardstick};
use super::budget::TimeBudget;
use super::clicks::TimedClick;
use super::past::PastGame;
use super::weakness::{Score, Weakness};

/// Nothing is claimed from fewer games than these.
pub const FEWEST_GAMES: usize = 10;
const MOST_WINS: usize = 50;
const MOST_ATTEMPTS: usize = 100;
/// Beyond the fewest games, only those of so long before them are taken.
const REACH: SignedDuration = SignedDuration::from_hours(183 * 24);

#[derive(Clone)]
pub struct AnalysedGame {
    pub past: PastGame,
    pub timed: TimedGame,
}

impl AnalysedGame {
    pub fn new(past: PastGame, clicks: Vec<TimedClick>) -> Self {
        let time_ms = past.entry.time_ms;
        let solved_share = past.solved_share().unwrap_or(1.0);
        Self { timed: TimedGame { time_ms, solved_share, loss: past.loss(), clicks }, past }
    }
}

/// The games that a weakness is measured on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// Only whole games can be compared in time.
    Wins,
    /// The games that were kept whether won or lost, which alone tell how often a player loses.
    Attempts,
}

impl Basis {
    pub(super) fn of(weakness: Weakness, has_enough_wins: bool) -> Self {
        match weakness {
            Weakness::Blunders => Self::Attempts,
            Weakness::NeedlessGuesses if !has_enough_wins => Self::Attempts,
            _ => Self::Wins,
        }
    }

    /// Those of some games that it takes, in their order.
    pub fn select<'a>(self, games: &[&'a PastGame]) -> Vec<&'a PastGame> {
        let is_taken = |game: &&PastGame| match self {
            Self::Wins => game.is_won(),
            Self::Attempts => game.is_kept_win_or_lose(),
        };
        games.iter().copied().filter(|game| game.is_coached()).filter(is_taken).collect()
    }

    /// The latest that it takes. The games come, and stay, oldest first.
    pub fn latest<'a>(self, games: &[&'a PastGame]) -> Vec<&'a PastGame> {
        let mut taken = self.select(games);
        let most = if self == Self::Wins { MOST_WINS } else { MOST_ATTEMPTS };
        taken.drain(..taken.len().saturating_sub(most));
        if let Some(index) = taken.len().checked_sub(FEWEST_GAMES) {
            let anchor = taken[index].entry.started;
            taken.retain(|game| anchor.duration_since(game.entry.started) <= REACH);
        }
        // Somebody who now keeps only their wins is not told of the losses of years ago.
        if let Some(newest) = games.last().filter(|_| self == Self::Attempts) {
            taken.retain(|game| {
                newest.entry.started.duration_since(game.entry.started) <= 2 * REACH
            });
        }
        taken
    }
}

#[derive(Clone, Debug)]
pub struct AccountedGame {
    pub past: PastGame,
    pub account: Account,
}

/// A moment, with its game.
#[derive(Clone, Debug)]
pub struct Example {
    pub game: PastGame,
    pub moment: Moment,
}

impl AccountedGame {
    pub fn all_of(games: Vec<AnalysedGame>, yardstick: &Yardstick) -> Vec<Self> {
        let account = |game: AnalysedGame| Self {
            account: Account::of(&game.timed, yardstick),
            past: game.past,
        };
        games.into_iter().map(account).collect()
    }
}

/// The worst moment of a weakness in each game that has one, worst first. Moves that lost a game
/// come before all others, the longest game first.
pub fn worst_moments(games: &[AccountedGame], weakness: Weakness) -> Vec<Example> {
    let weight = |game: &PastGame, moment: &Moment| {
        if moment.is_fatal { 1.0 + game.entry.time_ms as f64 } else { moment.cost }
    };
    let mut examples = Vec::new();
    for AccountedGame { past, account } in games {
        let costly = account.episodes(weakness).into_iter().filter(|moment| moment.cost > 0.0);
        let worst = costly.max_by(|a, b| weight(past, a).total_cmp(&weight(past, b)));
        examples.extend(worst.map(|moment| Example { game: past.clone(), moment }));
    }
    examples.sort_by(|a, b| weight(&b.game, &b.moment).total_cmp(&weight(&a.game, &a.moment)));
    examples
}

/// Some games of each [`Basis`], oldest first, measured by one yardstick.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub yardstick: Yardstick,
    pub wins: Vec<AccountedGame>,
    pub attempts: Vec<AccountedGame>,
}

impl Evidence {
    pub fn of(wins: Vec<AnalysedGame>, attempts: Vec<AnalysedGame>) -> Self {
        let measured = if wins.is_empty() { &attempts } else { &wins };
        let yardstick = Yardstick::of(measured.iter().map(|game| &game.timed));
        Self {
            wins: AccountedGame::all_of(wins, &yardstick),
            attempts: AccountedGame::all_of(attempts, &yardstick),
            yardstick,
        }
    }

    pub fn games(&self, basis: Basis) -> &[AccountedGame] {
        if basis == Basis::Wins { &self.wins } else { &self.attempts }
    }

    pub fn basis_of(&self, weakness: Weakness) -> Basis {
        Basis::of(weakness, self.wins.len() >= FEWEST_GAMES)
    }

    /// The score of all the games together.
    pub fn score(&self, weakness: Weakness, basis: Basis) -> Score {
        self.games(basis).iter().map(|game| game.account.score(weakness)).sum()
    }

    /// The mean of the wins.
    pub fn budget(&self) -> Option<TimeBudget> {
        TimeBudget::mean(self.wins.iter().map(|win| win.account.budget))
    }
}
