//! Where the time of some games went, in parts that add up to it.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use minesweeper::median;
use minesweeper::solver::{Grade, Technique};
use strum::EnumCount;

use super::clicks::{ClickKind, TimedClick, moves_of};
use super::pace::{Expected, Pace, is_simple};

#[derive(
    Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::EnumIter, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    /// Each click that opened something, at the player's pace for a simple move to the next cell.
    Clicking,
    /// What longer distances add, to clicks of every kind.
    Travel,
    Flags,
    Wasted,
    /// What moves past one clue take beyond simple moves of the same distance and flagging.
    Patterns,
    Pauses,
    /// The rest, which may be below 0.
    Other,
}

/// Milliseconds a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimeBudget([f64; Part::COUNT]);

impl TimeBudget {
    pub fn total_ms(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl Index<Part> for TimeBudget {
    type Output = f64;

    fn index(&self, part: Part) -> &f64 {
        &self.0[part as usize]
    }
}

impl IndexMut<Part> for TimeBudget {
    fn index_mut(&mut self, part: Part) -> &mut f64 {
        &mut self.0[part as usize]
    }
}

/// Something that costs a player time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weakness {
    SlowTechnique(Technique),
    LongJumps,
    /// The long jumps that go back to a cell left behind.
    Returns,
    WastedClicks,
    Pauses,
    /// Needless guesses that came off.
    NeedlessGuesses,
    /// Games that a move of this grade ended.
    Losses(Grade),
}

/// One time that a weakness showed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The game's index among those that were looked at.
    pub game: usize,
    pub step: usize,
    pub cost_ms: f64,
}

/// A game's time, and its clicks.
pub type TimedGame<'a> = (u64, &'a [TimedClick]);

/// A budget, and the moments behind it.
#[derive(Clone, Debug, Default)]
pub struct Accounts {
    pub budget: TimeBudget,
    pub moments: BTreeMap<Weakness, Vec<Moment>>,
    pub median_click_ms: f64,
}

/// What sort of thought a move took.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Thinking {
    Simple,
    Pattern(Technique),
    Unknown,
}

impl Accounts {
    /// `None` if there are no games.
    pub fn of(games: &[TimedGame]) -> Option<Self> {
        let count = Some(games.len() as f64).filter(|&count| count > 0.0)?;
        let pace = Pace::fit(games.iter().map(|&(_, clicks)| clicks));
        let mut accounts = Self { median_click_ms: pace.median_click_ms, ..Self::default() };
        // Each move is kept with the time that its clicks do not explain.
        let mut excesses: BTreeMap<Thinking, Vec<Moment>> = BTreeMap::new();
        for (game, &(_, clicks)) in games.iter().enumerate() {
            accounts.add_guesses(game, clicks);
            // The clock starts with the first open, which so takes no time.
            for (first_step, clicks) in moves_of(clicks).skip(1) {
                let cost_ms = accounts.add_clicks(&pace, game, first_step, clicks);
                let moment = Moment { game, step: first_step + clicks.len() - 1, cost_ms };
                excesses.entry(thinking_of(clicks)).or_default().push(moment);
            }
        }
        accounts.add_thinking(excesses, pace.pause_ms);

        let budget = &mut accounts.budget;
        budget[Part::Patterns] = budget[Part::Patterns].max(0.0);
        let total_ms: f64 = games.iter().map(|&(time_ms, _)| time_ms as f64).sum();
        budget[Part::Other] = total_ms - budget.total_ms();
        budget.0 = budget.0.map(|part_ms| part_ms / count);
        Some(accounts)
    }

    pub fn moments_of(&self, weakness: Weakness) -> &[Moment] {
        self.moments.get(&weakness).map_or(&[], Vec::as_slice)
    }

    fn note(&mut self, weakness: Weakness, moment: Moment) {
        self.moments.entry(weakness).or_default().push(moment);
    }

    /// Charges the clicks of one move at the player's pace, and returns what the move took beyond that.
    fn add_clicks(&mut self, pace: &Pace, game: usize, first: usize, clicks: &[TimedClick]) -> f64 {
        let mut excess_ms = 0.0;
        for (index, click) in clicks.iter().enumerate() {
            let Expected { near_ms, travel_ms } = pace.expected(clicks, index);
            let costing = |cost_ms| Moment { game, step: first + index, cost_ms };
            excess_ms += f64::from(click.gap_ms) - near_ms - travel_ms;
            self.budget[Part::Travel] += travel_ms;
            match click.kind {
                ClickKind::RightFlag => self.budget[Part::Flags] += near_ms,
                ClickKind::Wasted => {
                    self.budget[Part::Wasted] += near_ms;
                    self.note(Weakness::WastedClicks, costing(near_ms));
                }
                _ => self.budget[Part::Clicking] += near_ms,
            }
            if click.is_long_jump() {
                self.note(Weakness::LongJumps, costing(travel_ms));
            }
            if click.is_return {
                self.note(Weakness::Returns, costing(travel_ms));
            }
        }
        excess_ms
    }

    /// A needless guess costs the time that it would have thrown away, times the chance of that.
    fn add_guesses(&mut self, game: usize, clicks: &[TimedClick]) {
        let mut time_ms = 0.0;
        let mut alive = 1.0;
        for (step, click) in clicks.iter().enumerate() {
            time_ms += f64::from(click.gap_ms);
            if let ClickKind::NeedlessGuess { risk } = click.kind {
                let cost_ms = alive * risk * time_ms;
                self.note(Weakness::NeedlessGuesses, Moment { game, step, cost_ms });
                alive *= 1.0 - risk;
            }
        }
    }

    /// Shares out among patterns and pauses what the moves took beyond their clicks.
    fn add_thinking(&mut self, excesses: BTreeMap<Thinking, Vec<Moment>>, pause_ms: f64) {
        // Whatever the fit leaves over in simple moves is not the fault of any pattern.
        let mut simple_ms = 0.0;
        for (thinking, moves) in excesses {
            let usual_ms = match thinking {
                Thinking::Pattern(_) => median(moves.iter().map(|moment| moment.cost_ms)),
                Thinking::Simple | Thinking::Unknown => None,
            };
            let longest_ms = usual_ms.unwrap_or(0.0).max(0.0) + pause_ms;
            let unpaused = moves.iter().map(|moment| moment.cost_ms).filter(|&ms| ms <= longest_ms);
            let mean_ms = unpaused.clone().sum::<f64>() / unpaused.count().max(1) as f64;
            if thinking == Thinking::Simple {
                simple_ms = mean_ms;
            }
            for mut moment in moves {
                if moment.cost_ms > longest_ms {
                    let pause = Moment { cost_ms: moment.cost_ms - mean_ms.max(0.0), ..moment };
                    self.budget[Part::Pauses] += pause.cost_ms;
                    self.note(Weakness::Pauses, pause);
                    moment.cost_ms = mean_ms;
                }
                if let Thinking::Pattern(technique) = thinking {
                    moment.cost_ms -= simple_ms;
                    self.budget[Part::Patterns] += moment.cost_ms;
                    self.note(Weakness::SlowTechnique(technique), moment);
                }
            }
        }
    }
}

fn thinking_of(clicks: &[TimedClick]) -> Thinking {
    match clicks.last().map(|click| click.kind) {
        _ if is_simple(clicks) => Thinking::Simple,
        Some(ClickKind::Proved { technique, .. }) => Thinking::Pattern(technique),
        _ => Thinking::Unknown,
    }
}
