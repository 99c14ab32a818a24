//! A sitting: the player's games from one long break to the next.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::archive::Archive;
use super::budget::TimeBudget;
use super::evidence::{AccountedGame, AnalysedGame, Evidence, Example, worst_moments};
use super::focus::FocusNote;
use super::group::Group;
use super::past::{Owner, PastGame};
use super::weakness::{Score, Weakness};
use crate::session::{League, Outcome};

/// A sitting ends where so long passes between one game's end and the next one's start.
const BREAK: SignedDuration = SignedDuration::from_hours(1);
/// A win that is slower than the best by at most this share is a near miss.
const NEAR_THE_BEST: f64 = 0.05;
/// So is a loss with this share of the board solved, or with that share at the pace of a best.
const NEARLY_SOLVED: f64 = 0.9;
const HALF_SOLVED: f64 = 0.5;
const MOST_FEATS: usize = 5;
const MOMENTS: usize = 3;
/// A moment that cost less is not worth a look, unless it shows the focus.
const LEAST_MOMENT_MS: u64 = 300;
/// No more games than these are listed, or have their moves read.
const MOST_READ: usize = 200;

/// Why a game stands out in its sitting, the greatest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// No earlier game of its record group was as fast.
    NewBest,
    FastestWin,
    NearTheBest,
    LostAtRecordPace,
    LostAtTheEnd,
}

#[derive(Clone, Debug)]
pub struct Sitting {
    /// On every board, oldest first, with practice and false starts.
    pub games: Vec<PastGame>,
    /// The board that had most of the time, as [`Group::for_coaching`] gives it. Times are of this.
    pub board: Group,
    pub feats: Vec<(Feat, PastGame)>,
    pub is_the_first: bool,
}

impl Sitting {
    /// The games of the sitting that is `back` before the newest, oldest first. One that is still in
    /// play is left out.
    pub fn games_of(archive: &Archive, mut back: usize) -> Vec<&PastGame> {
        let mut games: Vec<&PastGame> = Vec::new();
        for game in archive.oldest_first().rev().filter(|game| game.owner == Owner::You) {
            let entry = &game.entry;
            if entry.is_resumable && entry.outcome == Outcome::Unfinished {
                continue;
            }
            let length = SignedDuration::from_millis(entry.time_ms as i64);
            let gap =
                games.last().map(|next| next.entry.started.duration_since(entry.started) - length);
            if gap.is_some_and(|gap| gap >= BREAK) {
                if back == 0 {
                    break;
                }
                back -= 1;
                games.clear();
            }
            games.push(game);
        }
        games.reverse();
        if back == 0 { games } else { Vec::new() }
    }

    /// The sitting that is `back` before the newest, if the player has had so many.
    pub fn of(archive: &Archive, back: usize) -> Option<Self> {
        let games = Self::games_of(archive, back);
        let coaching_group = |game: &PastGame| Group::by_career(game).for_coaching();
        let boards = Group::sort(games.iter().copied(), coaching_group);
        let time_on =
            |games: &[&PastGame]| games.iter().map(|game| game.entry.time_ms).sum::<u64>();
        let busiest = boards.into_iter().max_by_key(|(_, games)| time_on(games));
        let board =
            busiest.map(|(board, _)| board).or(games.last().copied().map(coaching_group))?;
        let is_the_first = Self::games_of(archive, back.saturating_add(1)).is_empty();
        let games = games.into_iter().cloned().collect();
        let mut sitting = Self { games, board, feats: Vec::new(), is_the_first };
        sitting.feats = sitting.find_feats(archive);
        Some(sitting)
    }

    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.is_won()).count()
    }

    pub fn false_starts(&self) -> usize {
        self.games.iter().filter(|game| game.is_false_start()).count()
    }

    /// The latest games that got going, newest first.
    pub fn listed_games(&self) -> impl Iterator<Item = &PastGame> {
        self.games.iter().rev().filter(|game| !game.is_false_start()).take(MOST_READ)
    }

    fn on_the_board(&self) -> Vec<&PastGame> {
        self.board.coached(self.games.iter())
    }

    fn fastest_win(&self) -> Option<&PastGame> {
        let wins =
            self.on_the_board().into_iter().filter(|game| game.entry.verdict().is_ranked_win());
        wins.min_by_key(|game| game.entry.time_ms)
    }

    pub fn best_time_ms(&self) -> Option<u64> {
        self.fastest_win().map(|win| win.entry.time_ms)
    }

    pub fn best_estimate_ms(&self) -> Option<u64> {
        self.on_the_board().into_iter().filter_map(PastGame::estimated_time_ms).min()
    }

    /// The player's games on the sitting's board before it began, oldest first.
    pub fn earlier_games<'a>(&self, archive: &'a Archive) -> Vec<&'a PastGame> {
        let first = self.games[0].number;
        self.board.coached(archive.oldest_first().take_while(|game| game.number != first))
    }

    /// The games whose moves a report needs, oldest first.
    pub fn games_to_read(&self) -> Vec<&PastGame> {
        let mut games = Vec::from_iter(self.games.iter().filter(|game| game.is_coached()));
        games.drain(..games.len().saturating_sub(MOST_READ));
        games
    }

    fn find_feats(&self, archive: &Archive) -> Vec<(Feat, PastGame)> {
        let fastest = self.fastest_win().map(|win| win.number);
        let first = self.games[0].number;
        let mut feats = Vec::new();
        for (group, games) in Group::sort(self.games.iter(), Group::by_career) {
            let earlier = archive.oldest_first().take_while(|game| game.number != first);
            let earlier = earlier.filter(|game| game.is_won() && Group::by_career(game) == group);
            let mut best_ms = earlier.filter_map(record_time_ms).min();
            for game in games {
                let own_feat = (Some(game.number) == fastest).then_some(Feat::FastestWin);
                let feat = own_feat.into_iter().chain(feat_of(game, best_ms)).min();
                feats.extend(feat.map(|feat| (feat, game.clone())));
                best_ms = best_ms.into_iter().chain(record_time_ms(game)).min();
            }
        }
        feats.sort_by_key(|(feat, game)| (*feat, game.estimated_time_ms()));
        // Of several bests on one board, only the last still stands.
        let mut boards_with_a_best = Vec::new();
        feats.retain(|(feat, game)| {
            let group = Group::by_career(game);
            let is_beaten = *feat == Feat::NewBest && boards_with_a_best.contains(&group);
            boards_with_a_best.push(group);
            !is_beaten
        });
        feats.truncate(MOST_FEATS);
        feats
    }
}

pub(super) fn record_time_ms(game: &PastGame) -> Option<u64> {
    (game.sets_bests() == Some(League::Usual)).then_some(game.entry.time_ms)
}

/// `best_ms` is the best time from before the game.
fn feat_of(game: &PastGame, best_ms: Option<u64>) -> Option<Feat> {
    let pace_ms = game.estimated_time_ms()?;
    if game.is_won() {
        record_time_ms(game)?;
        let Some(best_ms) = best_ms.filter(|&best_ms| best_ms <= pace_ms) else {
            return Some(Feat::NewBest);
        };
        return (pace_ms as f64 <= best_ms as f64 * (1.0 + NEAR_THE_BEST))
            .then_some(Feat::NearTheBest);
    }
    let solved = game.solved_share()?;
    if solved >= HALF_SOLVED && best_ms.is_some_and(|best_ms| pace_ms < best_ms) {
        Some(Feat::LostAtRecordPace)
    } else {
        (solved >= NEARLY_SOLVED).then_some(Feat::LostAtTheEnd)
    }
}

/// A sitting, with what its moves show.
#[derive(Clone, Debug)]
pub struct SittingReport {
    pub sitting: Sitting,
    /// The mean win on the sitting's board, and that of the latest wins before it.
    pub budget: Option<TimeBudget>,
    pub usual_budget: Option<TimeBudget>,
    /// The budget of each game that was read, after its number.
    game_budgets: Vec<(i64, TimeBudget)>,
    /// The moments most worth a look.
    pub moments: Vec<Example>,
    /// Its score is that of the mean game.
    pub focus: Option<FocusNote>,
}

impl SittingReport {
    /// `games` are [`Sitting::games_to_read`], and `usual` is of [`Sitting::earlier_games`].
    pub fn of(
        sitting: Sitting,
        games: Vec<AnalysedGame>,
        usual: &Evidence,
        focus: Option<Weakness>,
    ) -> Self {
        let budget_of = |game: &AnalysedGame| Some((game.past.number, game.timed.budget()?));
        let game_budgets = games.iter().filter_map(budget_of).collect();
        let (on_the_board, elsewhere): (Vec<_>, Vec<_>) = games
            .into_iter()
            .partition(|game| Group::by_career(&game.past).for_coaching() == sitting.board);
        let (wins, losses) = on_the_board.into_iter().partition(|game| game.past.is_won());
        let own = Evidence::of(wins, losses);
        let budget = own.budget();
        let mut accounted = [own.wins, own.attempts].concat();
        let focus_note = focus.and_then(|weakness| {
            let rate =
                accounted.iter().map(|game| game.account.score(weakness)).sum::<Score>().rate()?;
            let usual = usual.score(weakness, usual.basis_of(weakness));
            Some(FocusNote {
                weakness,
                score: Some(Score { amount: rate, play: 1.0 }),
                usual,
                change: None,
            })
        });
        accounted.extend(AccountedGame::all_of(elsewhere, &own.yardstick));
        let moments = worth_a_look(&accounted, focus);
        Self {
            sitting,
            budget,
            usual_budget: usual.budget(),
            game_budgets,
            moments,
            focus: focus_note,
        }
    }

    pub fn budget_of(&self, game: &PastGame) -> Option<&TimeBudget> {
        self.game_budgets
            .iter()
            .find(|(number, _)| *number == game.number)
            .map(|(_, budget)| budget)
    }
}

/// The worst moment of the focus comes first, then that of each other weakness, and only then a
/// second of any. A move that lost a game weighs the time that it threw away, and a guess that came
/// off that time by its risk.
fn worth_a_look(games: &[AccountedGame], focus: Option<Weakness>) -> Vec<Example> {
    let weight_ms = |Example { game, moment }: &Example| match moment.weakness.is_about_losing() {
        true if moment.is_fatal => game.entry.time_ms,
        true => (moment.cost * game.entry.time_ms as f64) as u64,
        false => moment.cost as u64,
    };
    let mut ranked = Vec::new();
    for weakness in Weakness::all() {
        ranked.extend(worst_moments(games, weakness).into_iter().take(MOMENTS).enumerate());
    }
    ranked.retain(|(_, example)| {
        Some(example.moment.weakness) == focus || weight_ms(example) >= LEAST_MOMENT_MS
    });
    ranked.sort_by_key(|(place, example)| {
        (*place, Some(example.moment.weakness) != focus, Reverse(weight_ms(example)))
    });
    let mut moments: Vec<Example> = Vec::new();
    for (_, example) in ranked {
        let is_same = |other: &Example| {
            (other.game.number, other.moment.step) == (example.game.number, example.moment.step)
        };
        if moments.len() < MOMENTS && !moments.iter().any(is_same) {
            moments.push(example);
        }
    }
    moments
}
