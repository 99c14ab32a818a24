//! The budget and the findings, on made-up players whose true costs are known.

use minesweeper::generate::deal_no_guess;
use minesweeper::solver::{Advice, Analysis, Grade, Position, Technique};
use minesweeper::{Cell, Game, Level, Mark, Move, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use strum::IntoEnumIterator;

use super::*;
use crate::cancel::Cancel;
use crate::session::tests::{layout, won_entry};
use crate::session::{Entry, Origin};

const CLICK_MS: f64 = 250.0;

/// A player who goes to the nearest cell that the simplest logic proves.
#[derive(Clone, Copy)]
pub struct Player {
    /// For each cell past the next.
    travel_ms: f64,
    slow_at: Option<(Technique, f64)>,
    /// Each time is multiplied by a number within so much of 1.
    noise: f64,
    /// The chances, before each move, of a wasted click and of a wait of three seconds.
    wastes: f64,
    stops: f64,
    flags: bool,
    /// In every other game.
    blunders: bool,
}

struct Hand {
    player: Player,
    game: Game,
    at: Cell,
    time_ms: f64,
    random: Xoshiro256PlusPlus,
    truth: TimeBudget,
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
}

impl Player {
    pub const EVEN: Self = Self {
        travel_ms: 0.0,
        slow_at: None,
        noise: 0.0,
        wastes: 0.0,
        stops: 0.0,
        flags: false,
        blunders: false,
    };
    const HUMAN: Self = Self { travel_ms: 70.0, noise: 0.6, flags: true, ..Self::EVEN };

    pub fn play(self, seed: u64) -> Game {
        self.play_and_count(seed).game
    }

    fn play_and_count(self, seed: u64) -> Hand {
        let rules = Level::Expert.rules();
        let at = rules.size().centre();
        let mut game = Game::on(deal_no_guess(rules, seed, at).unwrap());
        game.apply(Move::Open(at), 0).unwrap();
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut hand =
            Hand { player: self, game, at, time_ms: 0.0, random, truth: TimeBudget::default() };
        while !hand.game.state().is_over() {
            let analysis = Analysis::of(&Position::of(&hand.game)).unwrap();
            let Some(Advice::Safe(why)) = analysis.advice(&[], hand.at) else { panic!("a guess") };
            if hand.random.random_bool(self.wastes) {
                hand.click(Move::Open(hand.at), Part::Wasted);
            }
            if hand.random.random_bool(self.stops) {
                hand.spend(Part::Pauses, 3000.0);
            }
            if let Some((_, ms)) = self.slow_at.filter(|&(slow, _)| slow == why.technique) {
                hand.spend(Part::Patterns, ms);
            }
            let is_bare = |&mine: &Cell| hand.game.tile(mine) == Tile::Covered(Mark::None);
            let mine =
                analysis.mines().filter(is_bare).find(|mine| mine.distance_squared(why.cell) <= 2);
            match mine {
                Some(mine)
                    if self.blunders && seed.is_multiple_of(2) && hand.game.opened() > 100 =>
                {
                    hand.click(Move::Open(mine), Part::Clicking);
                    break;
                }
                Some(mine) if self.flags => hand.click(Move::Mark(mine, Mark::Flag), Part::Flags),
                _ => {}
            }
            hand.click(Move::Open(why.cell), Part::Clicking);
        }
        hand
    }

    /// The profile of so many games, and their true budget.
    fn profile(self, games: u64, origin: Origin) -> (Profile, TimeBudget) {
        let hands: Vec<Hand> = (0..games).map(|seed| self.play_and_count(seed)).collect();
        let analysed = |hand: &Hand| analysed(&hand.game, origin);
        let wins = hands.iter().map(analysed).filter(|game| game.past.is_won()).collect();
        let mut truth = TimeBudget::default();
        for part in Part::iter() {
            truth[part] = hands.iter().map(|hand| hand.truth[part]).sum::<f64>() / games as f64;
        }
        (Profile::of(wins, hands.iter().map(analysed).collect()), truth)
    }

    fn weaknesses(self, games: u64) -> Vec<Weakness> {
        let (profile, _) = self.profile(games, Origin::Random);
        findings(&profile).iter().map(|finding| finding.weakness).collect()
    }
}

fn analysed(game: &Game, origin: Origin) -> AnalysedGame {
    let Analysed { tally, clicks } = Analysed::of(game, &Cancel::default());
    let entry =
        Entry { outcome: game.state().into(), time_ms: game.time_ms(), origin, ..won_entry() };
    let past = PastGame {
        number: 0,
        entry,
        owner: Owner::You,
        bbbv: None,
        tally: Some(tally),
        is_analysed: true,
    };
    AnalysedGame { past, clicks }
}

#[test]
fn with_a_cost_of_travel_and_none_for_patterns_no_technique_is_blamed() {
    for player in [Player::HUMAN, Player { noise: 0.0, travel_ms: 150.0, ..Player::HUMAN }] {
        let found = player.weaknesses(30);
        assert_eq!(found[0], Weakness::LongJumps);
        assert!(
            !found.iter().any(|found| matches!(found, Weakness::SlowTechnique(_))),
            "{found:?}"
        );
    }
}

#[test]
fn each_planted_cost_is_found_to_within_a_quarter() {
    let technique = Technique::Reduction;
    let player =
        Player { slow_at: Some((technique, 600.0)), wastes: 0.15, stops: 0.01, ..Player::HUMAN };
    let (profile, truth) = player.profile(30, Origin::Random);
    let budget = profile.accounts.as_ref().unwrap().budget;
    let is_near = |found: f64, part: Part| (found - truth[part]).abs() <= truth[part] / 4.0;
    for part in Part::iter().filter(|&part| part != Part::Other) {
        assert!(is_near(budget[part], part), "{part:?}: {budget:?} against {truth:?}");
    }
    assert!((budget.total_ms() - truth.total_ms()).abs() < 1.0);

    let mut slow = findings(&profile);
    slow.retain(|finding| matches!(finding.weakness, Weakness::SlowTechnique(_)));
    let [finding] = &slow[..] else { panic!("{} techniques are blamed", slow.len()) };
    assert_eq!(finding.weakness, Weakness::SlowTechnique(technique));
    assert!(is_near(finding.cost_ms, Part::Patterns), "{}", finding.cost_ms);
}

#[test]
fn a_finding_leads_to_the_step_where_it_happened() {
    let player = Player { wastes: 0.2, ..Player::EVEN };
    let (profile, _) = player.profile(10, Origin::Random);
    let games: Vec<Game> = (0..10).map(|seed| player.play(seed)).collect();
    for example in &findings(&profile)[0].examples {
        let game = games.iter().find(|game| game.time_ms() == example.game.entry.time_ms).unwrap();
        assert!(!game.steps()[example.step].changed);
    }
}

#[test]
fn blunders_count_only_where_every_game_was_kept() {
    let player = Player { blunders: true, ..Player::EVEN };
    assert_eq!(player.weaknesses(12), [Weakness::Losses(Grade::Blunder)]);
    let (loose, _) = player.profile(12, Origin::Imported { is_from_bundle: false, daily: None });
    assert!(findings(&loose).is_empty());
}

#[test]
fn nothing_is_claimed_of_an_even_player_or_from_too_few_games() {
    assert_eq!(Player::EVEN.weaknesses(12), []);
    assert_eq!(Player { wastes: 0.5, ..Player::HUMAN }.weaknesses(9), []);
}

fn summary(rows: &str, opens: &[(usize, usize)]) -> Summary {
    let mut game = Game::on(layout(rows));
    for (index, &(row, col)) in (0..).zip(opens) {
        game.apply(Move::Open(Cell::new(row, col)), 1000 * index).unwrap();
    }
    Summary::of(&game, &Cancel::default())
}

#[test]
fn survival_is_the_chance_that_every_needless_guess_came_off() {
    let mut game = Player::EVEN.play(1).rewound(1);
    let mut chance = 1.0;
    for _ in 0..2 {
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        let is_lucky = |&cell: &Cell| {
            !game.layout().unwrap().is_mine(cell)
                && analysis.odds(cell).is_some_and(|odds| odds > 0.0)
        };
        let guess = game.size().cells().find(is_lucky).unwrap();
        chance *= 1.0 - analysis.odds(guess).unwrap();
        game.apply(Move::Open(guess), 0).unwrap();
    }
    let survival = Summary::of(&game, &Cancel::default()).survival().unwrap();
    assert!(chance < 0.8 && (survival - chance).abs() < 1e-9, "{survival} against {chance}");
}

#[test]
fn a_return_is_a_jump_back_to_where_nothing_has_changed() {
    let rows = "*.*.*......*.*\n..............\n..............\n";
    let returns = |opens: &[(usize, usize)]| {
        Vec::from_iter(summary(rows, opens).clicks.iter().map(|click| click.is_return))
    };
    assert_eq!(returns(&[(2, 7), (0, 1), (0, 12), (0, 3)]), [false, false, false, true]);
    assert_eq!(returns(&[(2, 7), (0, 1), (0, 3), (0, 12)]), [false; 4]);
}

#[test]
fn splits_are_the_speeds_over_each_fifth_of_the_board() {
    let mut game = Game::on(layout(".*.*.*.*.\n"));
    for (col, time_ms) in [(0, 0), (2, 500), (4, 1500), (6, 3500), (8, 3750)] {
        game.apply(Move::Open(Cell::new(0, col)), time_ms).unwrap();
    }
    let splits = Summary::of(&game, &Cancel::default()).splits;
    assert_eq!(splits, [None, Some(2.0), Some(1.0), Some(0.5), Some(4.0)]);
}
