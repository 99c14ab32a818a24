//! Made-up Expert players, whose faults and their true costs are known.

use jiff::Timestamp;
use minesweeper::generate::deal_no_guess;
use minesweeper::solver::{self, Analysis, Position, Technique, Verdict};
use minesweeper::{Cell, Game, Level, Mark, Move, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::cancel::Cancel;
use crate::coach::*;
use crate::session::tests::won_entry;
use crate::session::{BoardKind, Entry};

const CLICK_MS: f64 = 250.0;

/// The chances are those before each move.
#[derive(Clone, Copy)]
pub struct Player {
    /// For each cell past the next.
    pub travel_ms: f64,
    /// Each time is multiplied by a number within so much of 1.
    pub noise: f64,
    pub flags: bool,
    /// Whether they go to the nearest cell that the simplest logic proves, and not the nearest of all.
    pub prefers_simple_moves: bool,
    pub slow_at: Option<(Technique, f64)>,
    /// The chance of going to any safe cell.
    pub strays: f64,
    /// The chance of a click that does nothing, and the delay that it causes.
    pub wastes: (f64, f64),
    /// The chance of a wait of three seconds.
    pub stops: f64,
    pub guesses: f64,
    pub blunders: f64,
    /// Whether their boards may force a guess.
    pub plays_classic_boards: bool,
}

pub struct Hand {
    player: Player,
    pub game: Game,
    at: Cell,
    time_ms: f64,
    random: Xoshiro256PlusPlus,
    pub truth: TimeBudget,
}

impl Hand {
    fn spend(&mut self, part: Part, ms: f64) {
        let ms = ms * (1.0 + self.player.noise * self.random.random_range(-1.0..1.0));
        self.time_ms += ms;
        self.truth[part] += ms;
    }

    fn click(&mut self, action: Move, part: Part) {
        let cell = action.cell().unwrap();
        let distance = (cell.distance_squared(self.at) as f64).sqrt();
        self.spend(part, CLICK_MS);
        if distance > 1.5 {
            self.spend(Part::Travel, self.player.travel_ms * (distance - 1.0));
        }
        self.at = cell;
        self.game.apply(action, self.time_ms as u64).unwrap();
    }

    fn nearest(&self, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        cells.min_by_key(|cell| cell.distance_squared(self.at))
    }

    fn choose(&mut self, analysis: &Analysis) -> Cell {
        let player = self.player;
        let safe = Vec::from_iter(analysis.safe());
        let is_unproved = |&cell: &Cell| analysis.odds(cell).is_some_and(|odds| odds.fract() > 0.0);
        let is_bare = |&cell: &Cell| self.game.tile(cell) == Tile::Covered(Mark::None);
        let has_got_going = self.time_ms > 6000.0;
        let mistake = if has_got_going && self.random.random_bool(player.guesses) {
            self.nearest(self.game.size().cells().filter(is_unproved))
        } else if has_got_going && self.random.random_bool(player.blunders) {
            self.nearest(analysis.mines().filter(is_bare))
        } else {
            None
        };
        if let Some(cell) = mistake {
            cell
        } else if safe.is_empty() {
            analysis.best_move().unwrap()
        } else if self.random.random_bool(player.strays) {
            *safe.choose(&mut self.random).unwrap()
        } else if player.prefers_simple_moves
            && let Some(solver::Advice::Safe(why)) = analysis.advice(&[], self.at)
        {
            why.cell
        } else {
            self.nearest(safe.into_iter()).unwrap()
        }
    }

    fn make_a_move(&mut self) {
        let player = self.player;
        let analysis = Analysis::of(&Position::of(&self.game)).unwrap();
        let cell = self.choose(&analysis);
        if self.random.random_bool(player.wastes.0) {
            // It comes a little into the time that the next click would have taken anyway.
            self.spend(Part::Wasted, player.wastes.1);
            self.game.apply(Move::Open(self.at), self.time_ms as u64 + 90).unwrap();
        }
        if self.random.random_bool(player.stops) {
            self.spend(Part::Pauses, 3000.0);
        }
        if let Some((slow, ms)) = player.slow_at
            && Verdict::of(&analysis, &[cell]).unwrap().technique == Some(slow)
        {
            self.spend(Part::Patterns, ms);
        }
        let is_to_flag = |&mine: &Cell| {
            self.game.tile(mine) == Tile::Covered(Mark::None)
                && (1..=2).contains(&mine.distance_squared(cell))
        };
        if let Some(mine) = analysis.mines().find(is_to_flag).filter(|_| player.flags) {
            self.click(Move::Mark(mine, Mark::Flag), Part::Flags);
        }
        self.click(Move::Open(cell), Part::Clicking);
    }
}

impl Player {
    /// Every click takes as long, and goes to the nearest cell that can be proved.
    pub const EVEN: Self = Self {
        travel_ms: 0.0,
        noise: 0.0,
        flags: false,
        prefers_simple_moves: false,
        slow_at: None,
        strays: 0.0,
        wastes: (0.0, 0.0),
        stops: 0.0,
        guesses: 0.0,
        blunders: 0.0,
        plays_classic_boards: false,
    };
    /// Travel takes time and no two clicks are alike, but there is nothing to mend.
    pub const SOUND: Self = Self { travel_ms: 70.0, noise: 0.6, ..Self::EVEN };

    pub fn play(self, seed: u64) -> Game {
        self.play_and_count(seed).game
    }

    pub fn play_and_count(self, seed: u64) -> Hand {
        let rules = Level::Expert.rules();
        let at = rules.size().centre();
        let layout = if self.plays_classic_boards {
            rules.deal(seed, at)
        } else {
            deal_no_guess(rules, seed, at)
        };
        let mut game = Game::on(layout.unwrap());
        game.apply(Move::Open(at), 0).unwrap();
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut hand =
            Hand { player: self, game, at, time_ms: 0.0, random, truth: TimeBudget::default() };
        while !hand.game.state().is_over() {
            hand.make_a_move();
        }
        hand
    }

    /// So many games, eight a day.
    pub fn career(self, games: u64) -> Career {
        let play = |seed: u64| {
            let hand = self.play_and_count(seed);
            (analysed(&hand.game, seed), hand.truth)
        };
        let (games, truths): (Vec<_>, Vec<_>) = (0..games).into_par_iter().map(play).unzip();
        Career { games, truth: TimeBudget::mean(truths).unwrap() }
    }
}

/// A ranked game that was played here, as the one at this place in a career of eight games a day.
pub fn analysed(game: &Game, place: u64) -> AnalysedGame {
    let Analysed { tally, clicks } = Analysed::of(game, &Cancel::default());
    let entry = Entry {
        outcome: game.state().into(),
        time_ms: game.time_ms(),
        kind: BoardKind::classic(game.rules()),
        is_resumable: false,
        ..won_entry()
    };
    let past = PastGame {
        number: 0,
        entry,
        owner: Owner::You,
        bbbv: Some(game.layout().unwrap().bbbv() as u32),
        tally: Some(tally),
        is_analysed: true,
    };
    at_place(AnalysedGame::new(past, clicks), place)
}

pub fn at_place(mut game: AnalysedGame, place: u64) -> AnalysedGame {
    let second = place / 8 * 86_400 + place % 8 * 300;
    game.past.number = place as i64;
    game.past.entry.started = Timestamp::from_second(second as i64).unwrap();
    game
}

pub struct Career {
    /// Oldest first, and each with its own number.
    pub games: Vec<AnalysedGame>,
    /// Where the time of the mean game went.
    pub truth: TimeBudget,
}

impl Career {
    /// The games that the history would choose.
    pub fn latest(&self, basis: Basis) -> Vec<AnalysedGame> {
        let latest = basis.latest(&Vec::from_iter(self.games.iter().map(|game| &game.past)));
        let is_taken =
            |game: &&AnalysedGame| latest.iter().any(|past| past.number == game.past.number);
        self.games.iter().filter(is_taken).cloned().collect()
    }

    pub fn evidence(&self) -> Evidence {
        Evidence::of(self.latest(Basis::Wins), self.latest(Basis::Attempts))
    }

    pub fn findings(&self) -> Vec<Finding> {
        Advice::of(&self.evidence()).findings
    }

    pub fn weaknesses(&self) -> Vec<Weakness> {
        self.findings().iter().map(|finding| finding.weakness).collect()
    }

    pub fn win_rate(&self) -> f64 {
        self.games.iter().filter(|game| game.past.is_won()).count() as f64 / self.games.len() as f64
    }
}
