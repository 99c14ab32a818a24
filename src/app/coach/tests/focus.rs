//! Whether a focus has shrunk, on made-up players who change or do not.

use minesweeper::solver::Technique;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::player::{Career, Player, at_place};
use crate::coach::*;

/// A career's games are drawn from so many, since playing each anew would take minutes.
const POOL: u64 = 80;

/// A player with every fault that costs time, each at about three seconds a game.
const FAULTY: Player = Player {
    slow_at: Some((Technique::OneTwo, 300.0)),
    strays: 0.04,
    wastes: (0.08, 200.0),
    stops: 0.006,
    ..Player::SOUND
};

/// Adds games from a pool until so many are wins.
fn play_on(career: &mut Career, pool: &Career, wins: usize, random: &mut Xoshiro256PlusPlus) {
    let mut won = 0;
    while won < wins {
        let game = pool.games.choose(random).unwrap().clone();
        won += usize::from(game.past.is_won());
        career.games.push(at_place(game, career.games.len() as u64));
    }
}

/// Whether the player is told that a weakness has shrunk, if they look after every second win.
fn is_ever_told(weakness: Weakness, before: Career, pool: &Career, wins: usize, seed: u64) -> bool {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let evidence = before.evidence();
    let mut since = Career { games: Vec::new(), ..before };
    (0..wins / 2).any(|_| {
        play_on(&mut since, pool, 2, &mut random);
        let latest = since.latest(evidence.basis_of(weakness));
        matches!(Comparison::of(weakness, &evidence, latest).change, Change::Shrunk { .. })
    })
}

fn drawn_from(pool: &Career, wins: usize, seed: u64) -> Career {
    let mut career = Career { games: Vec::new(), truth: pool.truth };
    play_on(&mut career, pool, wins, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    career
}

#[test]
fn one_who_does_not_change_is_told_that_their_worst_has_shrunk_at_most_one_time_in_ten() {
    let careless = Player { guesses: 0.006, blunders: 0.002, ..Player::SOUND };
    for player in [FAULTY, careless] {
        let pool = player.career(POOL);
        let is_told = |seed: u64| {
            let wins = Xoshiro256PlusPlus::seed_from_u64(seed).random_range(10..=20);
            let before = drawn_from(&pool, wins, seed);
            let worst = before.findings().first()?.weakness;
            Some(is_ever_told(worst, before, &pool, 60, seed))
        };
        let told: Vec<bool> = (0..100).into_par_iter().filter_map(is_told).collect();
        let wrongly = told.iter().filter(|&&is_told| is_told).count();
        assert!(told.len() >= 60 && wrongly * 10 <= told.len(), "{wrongly} of {}", told.len());
    }
}

#[test]
fn one_who_halves_a_fault_is_told_within_thirty_wins() {
    let technique = Technique::OneTwo;
    let with = |weakness, size: f64| match weakness {
        Weakness::SlowTechnique(_) => {
            Player { slow_at: Some((technique, 400.0 * size)), ..Player::SOUND }
        }
        Weakness::Detours => Player { strays: size / 12.0, ..Player::SOUND },
        Weakness::WastedClicks => Player { wastes: (0.12 * size, 200.0), ..Player::SOUND },
        Weakness::Pauses => Player { stops: 0.015 * size, ..Player::SOUND },
        Weakness::NeedlessGuesses => Player { guesses: 0.016 * size, ..Player::SOUND },
        Weakness::Blunders => Player { blunders: 0.006 * size, ..Player::SOUND },
    };
    for weakness in
        Weakness::all().filter(|weak| weak.technique().is_none_or(|slow| slow == technique))
    {
        let [faulty, better] = [1.0, 0.5].map(|size| with(weakness, size).career(POOL));
        let is_told =
            |&seed: &u64| is_ever_told(weakness, drawn_from(&faulty, 40, seed), &better, 30, seed);
        let told = (0..20).into_par_iter().filter(is_told).count();
        // A game is lost only once, so thirty wins hold little evidence about mistakes.
        let least = match weakness {
            Weakness::Blunders => 14,
            Weakness::NeedlessGuesses => 17,
            _ => 20,
        };
        assert!(told >= least, "{weakness:?}: {told} of 20");
    }
}

#[test]
fn with_enough_games_one_who_has_not_changed_is_told_that() {
    let pool = FAULTY.career(POOL);
    let evidence = drawn_from(&pool, 50, 1).evidence();
    let change = |wins| {
        let since = drawn_from(&pool, wins, 2).games;
        Comparison::of(Weakness::WastedClicks, &evidence, since).change
    };
    assert_eq!([change(7), change(50)], [Change::TooFew(3), Change::NotShrunk]);
}
