//! Proofs at the stalls of hard and evil Expert boards, and the time that a hint with proofs takes.

#[allow(dead_code)]
#[path = "../../src/solver/tests/proofs/checker.rs"]
mod checker;

use checker::Checker;
use minesweeper::generate::{Logic, deal_with_logic};
use minesweeper::solver::{
    Advice, Analysis, ClueSource, Comparison, Deduction, Depth, Link, Position, Proof, ProofClue,
    Technique,
};
use minesweeper::{Cell, Game, Level, Move, State};

use crate::measure::{fastest_of, percentile};

const BOARDS: u64 = 200;
const RUNS: usize = 3;
const HARD_TECHNIQUES: [Technique; 3] =
    [Technique::ThreeClues, Technique::Chain, Technique::MineCount];

/// A step of three or more clues or of the mine count, at a stall.
struct HardStep {
    technique: Technique,
    is_first: bool,
    proof: Option<Proof>,
}

pub fn run() {
    let mut stalls = Vec::new();
    let mut others = Vec::new();
    for logic in [Logic::Hard, Logic::Evil] {
        for seed in 0..BOARDS {
            play(logic, seed, &mut stalls, &mut others);
        }
    }
    let steps: Vec<_> = stalls.iter().flat_map(hard_steps).collect();
    println!(
        "\nProofs at {} stalls of {BOARDS} hard and {BOARDS} evil Expert boards",
        stalls.len()
    );
    for technique in HARD_TECHNIQUES {
        report_steps(technique.name(), steps.iter().filter(|step| step.technique == technique));
    }
    report_steps("all hard steps", steps.iter());
    report_steps("the first of each stall", steps.iter().filter(|step| step.is_first));
    report_times("a hint with its proofs, at a stall", stalls.iter().map(hint_millis).collect());
    report_times("the same between stalls", others.iter().map(hint_millis).collect());
    report_times(
        "supposing a mine, at a stall",
        stalls.iter().filter_map(supposing_millis).collect(),
    );
}

/// Plays a board by logic, and sorts the positions on the way.
fn play(logic: Logic, seed: u64, stalls: &mut Vec<Position>, others: &mut Vec<Position>) {
    let rules = Level::Expert.rules();
    let mut game = Game::on(deal_with_logic(rules, logic, seed, rules.size().centre()).unwrap());
    game.apply(Move::Open(rules.size().centre()), 0).unwrap();
    while game.state() == State::Playing {
        let position = Position::of(&game);
        let analysis = Analysis::of(&position).unwrap();
        // Once every mine is proved, opening the rest is no stall.
        let is_simple =
            |step: &Deduction| step.depth <= Depth::TwoClues || (step.mines_left == Some(0));
        let mut safe: Vec<_> =
            analysis.steps().take_while(is_simple).flat_map(|step| step.safe).collect();
        if safe.is_empty() {
            safe.extend(analysis.safe());
            stalls.push(position);
        } else {
            others.push(position);
        }
        for cell in safe {
            game.apply(Move::Open(cell), 0).unwrap();
        }
    }
}

/// The hard steps of a position. The tests' checker must accept each proof.
fn hard_steps(position: &Position) -> Vec<HardStep> {
    let mut checker = Checker::new(position);
    let mut steps = Vec::new();
    for step in Analysis::of(position).unwrap().steps() {
        if HARD_TECHNIQUES.contains(&step.technique) {
            let proof = step.proof();
            if let Some(proof) = &proof {
                checker.check_proof(
                    &step,
                    &[&step.safe[..], &step.mined[..]].concat(),
                    &proof.links,
                );
            }
            steps.push(HardStep { technique: step.technique, is_first: steps.is_empty(), proof });
        }
        checker.take(&step);
    }
    steps
}

fn report_steps<'a>(what: &str, steps: impl Iterator<Item = &'a HardStep>) {
    let proofs: Vec<_> = steps.map(|step| step.proof.as_ref()).collect();
    let links: Vec<_> = proofs.iter().flatten().map(|proof| proof.link_count() as f64).collect();
    let supposing = proofs.iter().flatten().filter(|proof| proof.has_supposition()).count();
    let [median, long, longest] = [0.5, 0.9, 1.0].map(|share| percentile(&links, share));
    println!(
        "  {what}: {} of {} have one, {supposing} by a supposition; links: median {median}, 90% {long}, most {longest}",
        links.len(),
        proofs.len()
    );
}

/// From a bare position to the hint, with the proof of each of its steps.
fn hint_millis(position: &Position) -> f64 {
    fastest_of(RUNS, || {
        let advice = Analysis::of(position).unwrap().advice(&[], position.size().centre());
        let Some(Advice::Safe(hint)) = advice else { panic!("a no-guess board needs no guess") };
        hint.steps.iter().map(Deduction::proof).collect::<Vec<_>>()
    })
}

/// The slower of supposing a mine in the first safe cell, and in the first unproved one by a number.
fn supposing_millis(position: &Position) -> Option<f64> {
    let analysis = Analysis::of(position).unwrap();
    let is_unproved = |&cell: &Cell| {
        let is_on_frontier =
            position.size().neighbours(cell).any(|near| position.number(near).is_some());
        is_on_frontier && analysis.odds(cell).is_some_and(|odds| odds % 1.0 != 0.0)
    };
    let cells = analysis.safe().take(1).chain(position.size().cells().find(is_unproved));
    cells.map(|cell| fastest_of(RUNS, || position.suppose(&[cell], &[]))).reduce(f64::max)
}

fn report_times(what: &str, millis: Vec<f64>) {
    let [median, slow, slowest] = [0.5, 0.99, 1.0].map(|share| percentile(&millis, share));
    println!(
        "  {what} ({}): median {median:.2} ms, 99% {slow:.1} ms, slowest {slowest:.1} ms",
        millis.len()
    );
}
