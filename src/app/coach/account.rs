//! The account of one game: where its time went, and the moments that cost its player something.
//!
//! Each move's time is shared out once, so no second belongs to two weaknesses: first to its clicks,
//! their travel and their waste, and what is left to its technique or to a pause.

use std::collections::BTreeMap;

use minesweeper::solver::{Grade, Technique};
use minesweeper::{Game, median};

use super::analysed::Analysed;
use super::budget::{Part, TimeBudget};
use super::clicks::{ClickKind, TimedClick, moves_of};
use super::figures::Figures;
use super::pace::{Expected, Pace, is_simple};
use super::weakness::{Score, Weakness};
use crate::cancel::Cancel;

/// Wasted clicks that are at most so many steps apart are a burst.
const BURST_STEPS: usize = 3;

/// All that an account is drawn up from.
#[derive(Clone, Debug)]
pub struct TimedGame {
    pub time_ms: u64,
    /// The share of the board's 3BV that was solved.
    pub solved_share: f64,
    /// The grade of the fatal move.
    pub loss: Option<Grade>,
    pub clicks: Vec<TimedClick>,
}

/// One time that a weakness showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub weakness: Weakness,
    pub step: usize,
    /// Milliseconds, or for a weakness about losing the chance that the move would lose.
    pub cost: f64,
    pub is_fatal: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Account {
    pub budget: TimeBudget,
    pub moments: Vec<Moment>,
    pub solved_share: f64,
}

/// How a player usually plays, which any game of theirs can be measured by.
#[derive(Clone, Debug)]
pub struct Yardstick {
    pace: Pace,
    thought: BTreeMap<Thinking, UsualThought>,
}

/// What sort of thought a move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thinking {
    Simple,
    Pattern(Technique),
    /// A guess that may have been forced, where time to weigh it is well spent.
    Weighing,
    Other,
}

/// The time that moves of one sort take beyond their clicks.
#[derive(Clone, Copy, Debug)]
struct UsualThought {
    mean_ms: f64,
    /// Any longer is a pause.
    longest_ms: f64,
}

/// A move, with the time that its clicks do not explain.
struct Thought {
    thinking: Thinking,
    step: usize,
    ms: f64,
}

impl Yardstick {
    pub fn of<'a>(games: impl Iterator<Item = &'a TimedGame> + Clone) -> Self {
        let pace = Pace::fit(games.clone().map(|game| &game.clicks[..]));
        let mut times_ms: BTreeMap<Thinking, Vec<f64>> = BTreeMap::new();
        for thought in games.flat_map(|game| thoughts(&pace, &game.clicks)) {
            times_ms.entry(thought.thinking).or_default().push(thought.ms);
        }
        let mut thought = BTreeMap::new();
        for (thinking, mut times_ms) in times_ms {
            let is_pattern = matches!(thinking, Thinking::Pattern(_));
            let usual_ms = median(times_ms.iter().copied()).filter(|_| is_pattern);
            let longest_ms = usual_ms.unwrap_or(0.0).max(0.0) + pace.pause_ms;
            times_ms.retain(|&ms| ms <= longest_ms);
            thought.insert(thinking, UsualThought { mean_ms: mean(&times_ms), longest_ms });
        }
        Self { pace, thought }
    }

    pub fn median_click_ms(&self) -> f64 {
        self.pace.median_click_ms
    }

    fn usual(&self, thinking: Thinking) -> UsualThought {
        let unseen = UsualThought { mean_ms: 0.0, longest_ms: self.pace.pause_ms };
        self.thought.get(&thinking).copied().unwrap_or(unseen)
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The clock starts with the first open, which so takes no time.
fn timed_moves(clicks: &[TimedClick]) -> impl Iterator<Item = (usize, &[TimedClick])> {
    moves_of(clicks).skip(1)
}

fn thoughts(pace: &Pace, clicks: &[TimedClick]) -> Vec<Thought> {
    let mut thoughts = Vec::new();
    for (first_step, clicks) in timed_moves(clicks) {
        let mut ms = 0.0;
        for (index, click) in clicks.iter().enumerate() {
            let Expected { near_ms, travel_ms } = pace.expected(clicks, index);
            ms += f64::from(click.gap_ms) - near_ms - travel_ms;
        }
        let thinking = match clicks[clicks.len() - 1].kind {
            _ if is_simple(clicks) => Thinking::Simple,
            ClickKind::Proved { technique, .. } => Thinking::Pattern(technique),
            ClickKind::OtherOpen | ClickKind::NeedlessGuess { is_avoidable: false, .. } => {
                Thinking::Weighing
            }
            _ => Thinking::Other,
        };
        thoughts.push(Thought { thinking, step: first_step + clicks.len() - 1, ms });
    }
    thoughts
}

impl TimedGame {
    /// The clicks are incomplete if the work is cancelled.
    pub fn of(game: &Game, cancel: &Cancel) -> Self {
        let Analysed { tally, clicks } = Analysed::of(game, cancel);
        let solved_share = Figures::of(game).solved_share();
        Self { time_ms: game.time_ms(), solved_share, loss: tally.loss, clicks }
    }

    /// The game's account by its own pace.
    pub(super) fn account(&self) -> Account {
        Account::of(self, &Yardstick::of([self].into_iter()))
    }

    /// `None` for a game that is too large to grade.
    pub fn budget(&self) -> Option<TimeBudget> {
        TimeBudget::mean((!self.clicks.is_empty()).then(|| self.account().budget))
    }
}

impl Account {
    pub fn of(game: &TimedGame, yardstick: &Yardstick) -> Self {
        let mut account = Self { solved_share: game.solved_share, ..Self::default() };
        account.add_clicks(&game.clicks, &yardstick.pace);
        account.add_thinking(thoughts(&yardstick.pace, &game.clicks), yardstick);
        account.add_risks(game);
        account.budget[Part::Other] = game.time_ms as f64 - account.budget.total_ms();
        account
    }

    pub fn moments_of(&self, weakness: Weakness) -> impl Iterator<Item = &Moment> + Clone {
        self.moments.iter().filter(move |moment| moment.weakness == weakness)
    }

    /// The moments to look at. Wasted clicks all cost the same, so a burst of them is one.
    pub fn episodes(&self, weakness: Weakness) -> Vec<Moment> {
        let moments = Vec::from_iter(self.moments_of(weakness).copied());
        let is_one_burst = |a: &Moment, b: &Moment| {
            weakness == Weakness::WastedClicks && b.step - a.step <= BURST_STEPS
        };
        let joined = |burst: &[Moment]| Moment {
            cost: burst.iter().map(|moment| moment.cost).sum(),
            ..burst[0]
        };
        moments.chunk_by(is_one_burst).map(joined).collect()
    }

    pub fn cost_of(&self, weakness: Weakness) -> f64 {
        self.moments_of(weakness).map(|moment| moment.cost).sum()
    }

    pub fn was_lost_to(&self, weakness: Weakness) -> bool {
        self.moments_of(weakness).any(|moment| moment.is_fatal)
    }

    pub fn score(&self, weakness: Weakness) -> Score {
        let times = self.moments_of(weakness).count() as f64;
        Score {
            amount: if weakness.is_counted() { times } else { self.cost_of(weakness) },
            play: if weakness.technique().is_some() { times } else { self.solved_share },
        }
    }

    fn note(&mut self, weakness: Weakness, step: usize, cost: f64) {
        self.moments.push(Moment { weakness, step, cost, is_fatal: false });
    }

    fn add_clicks(&mut self, clicks: &[TimedClick], pace: &Pace) {
        for (first_step, clicks) in timed_moves(clicks) {
            for (index, click) in clicks.iter().enumerate() {
                let step = first_step + index;
                let Expected { near_ms, travel_ms } = pace.expected(clicks, index);
                self.budget[Part::Travel] += travel_ms;
                match click.kind {
                    ClickKind::RightFlag => self.budget[Part::Flags] += near_ms,
                    ClickKind::Wasted => {
                        self.budget[Part::Wasted] += near_ms;
                        self.note(Weakness::WastedClicks, step, near_ms);
                    }
                    _ => self.budget[Part::Clicking] += near_ms,
                }
                if click.distance_squared != click.nearest_distance_squared {
                    self.note(Weakness::Detours, step, pace.detour_ms(click));
                }
            }
        }
    }

    /// Shares out among patterns and pauses what the moves took beyond their clicks.
    fn add_thinking(&mut self, thoughts: Vec<Thought>, yardstick: &Yardstick) {
        // On a slow day every move takes longer, which is not the fault of any pattern.
        let longest_ms = yardstick.usual(Thinking::Simple).longest_ms;
        let simple = thoughts.iter().filter(|thought| thought.thinking == Thinking::Simple);
        let simple_ms = simple.map(|thought| thought.ms).filter(|&ms| ms <= longest_ms);
        let simple_ms = mean(&Vec::from_iter(simple_ms));

        for Thought { thinking, step, mut ms } in thoughts {
            let usual = yardstick.usual(thinking);
            if ms > usual.longest_ms {
                let pause_ms = ms - usual.mean_ms.max(0.0);
                self.budget[Part::Pauses] += pause_ms;
                if thinking != Thinking::Weighing {
                    self.note(Weakness::Pauses, step, pause_ms);
                }
                ms = usual.mean_ms;
            }
            if let Thinking::Pattern(technique) = thinking {
                self.budget[Part::Patterns] += ms - simple_ms;
                self.note(Weakness::SlowTechnique(technique), step, ms - simple_ms);
            }
        }
    }

    fn add_risks(&mut self, game: &TimedGame) {
        let last_open = game.clicks.iter().rposition(|click| click.kind.opens()).unwrap_or(0);
        for (step, click) in game.clicks.iter().enumerate() {
            if let ClickKind::NeedlessGuess { risk, is_avoidable: true } = click.kind {
                let weakness = Weakness::NeedlessGuesses;
                let is_fatal = game.loss.is_some() && step == last_open;
                self.moments.push(Moment { weakness, step, cost: risk, is_fatal });
            }
        }
        if game.loss == Some(Grade::Blunder) {
            let weakness = Weakness::Blunders;
            self.moments.push(Moment { weakness, step: last_open, cost: 1.0, is_fatal: true });
        }
    }
}
