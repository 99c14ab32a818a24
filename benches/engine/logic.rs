//! Dealing boards of a chosen logic: how long it takes, and whether they look like ordinary ones.

#[allow(dead_code)]
#[path = "../../src/generate/tests/oracle.rs"]
mod oracle;

use minesweeper::generate::{Logic, deal_no_guess, deal_with_logic, evil_level};
use minesweeper::solver::{Analysis, Position};
use minesweeper::{Cell, Layout, Level, Rules, Size};

use crate::measure::{mean, percentile, timed};
use crate::no_guess::tatham_mean_millis;

const TURNS: u64 = 5;
const BOARDS_PER_TURN: u64 = 200;
const CUSTOM_BOARDS: u64 = 4;
/// The boards of each kind that the slow oracle plays, to find their stalls.
const PLAYED_BOARDS: usize = 200;
/// The share of the safe cells that are open when the endgame begins.
const ENDGAME: f64 = 0.8;
/// The side of the squares in which mines are counted, to find a heap.
const SQUARE: usize = 5;

pub fn run() {
    for rules in [Level::Expert.rules(), evil_level()] {
        compare(rules);
    }
    println!("\nCustom boards: dealt of {CUSTOM_BOARDS}, and the slowest deal or refusal in ms");
    for (width, height, mines) in [
        (9, 9, 25),
        (30, 16, 40),
        (30, 16, 170),
        (30, 16, 400),
        (100, 100, 2000),
        (256, 256, 6000),
        (256, 256, 13_000),
        (256, 256, 28_000),
    ] {
        try_custom(Rules::new(Size::new(width, height).unwrap(), mines).unwrap());
    }
}

fn try_custom(rules: Rules) {
    print!("{:<14}", format!("{}/{}", rules.size(), rules.mines()));
    for logic in Logic::ALL {
        let deal = |seed| timed(|| deal_with_logic(rules, logic, seed, rules.size().centre()));
        let runs: Vec<_> = (0..CUSTOM_BOARDS).map(deal).collect();
        let dealt = runs.iter().filter(|run| run.result.is_ok()).count();
        let slowest = runs.iter().map(|run| run.millis).fold(0.0, f64::max);
        print!("  {} {dealt} {slowest:>5.0}", logic.name());
    }
    println!();
}

/// The boards of one kind, with the milliseconds that each took.
#[derive(Default)]
struct Sample {
    layouts: Vec<Layout>,
    times: Vec<f64>,
}

fn compare(rules: Rules) {
    let start = rules.size().centre();
    let kinds =
        [None, Some(Logic::Easy), Some(Logic::Medium), Some(Logic::Hard), Some(Logic::Evil)];
    let mut samples = kinds.map(|_| Sample::default());
    let mut tatham_times = Vec::new();
    for turn in 0..TURNS {
        for (kind, sample) in kinds.into_iter().zip(&mut samples) {
            for seed in turn * BOARDS_PER_TURN..(turn + 1) * BOARDS_PER_TURN {
                let dealt = timed(|| match kind {
                    Some(logic) => deal_with_logic(rules, logic, seed, start),
                    None => deal_no_guess(rules, seed, start),
                });
                sample.times.push(dealt.millis);
                sample.layouts.push(dealt.result.unwrap());
            }
        }
        tatham_times.push(tatham_mean_millis(rules, BOARDS_PER_TURN));
    }
    println!(
        "\n{:<12} {:>8} {:>7} {:>6} {:>8} {:>8} {:>7} {:>6}",
        format!("{}/{}", rules.size(), rules.mines()),
        "mean ms",
        "99% ms",
        "3BV",
        "fullest",
        "bias, %",
        "stalls",
        "early"
    );
    println!("{:<12} {:>8.2}", "Tatham", mean(&tatham_times));
    for (kind, sample) in kinds.into_iter().zip(&samples) {
        report(kind.map_or("any no-guess", Logic::name), sample);
    }
}

fn report(name: &str, sample: &Sample) {
    let layouts = &sample.layouts;
    let mean_of = |figure: fn(&Layout) -> usize| {
        layouts.iter().map(figure).sum::<usize>() as f64 / layouts.len() as f64
    };
    let stalls: Vec<_> = layouts[..PLAYED_BOARDS].iter().flat_map(progress_at_stalls).collect();
    let early = stalls.iter().filter(|&&progress| progress < ENDGAME).count();
    let early = match stalls.len() {
        0 => "-".to_owned(),
        all => format!("{}%", 100 * early / all),
    };
    println!(
        "{name:<12} {:>8.2} {:>7.1} {:>6.1} {:>8.1} {:>+8.1} {:>7.2} {early:>6}",
        mean(&sample.times),
        percentile(&sample.times, 0.99),
        mean_of(Layout::bbbv),
        mean_of(fullest_square),
        100.0 * (most_favoured_square(layouts) - 1.0),
        stalls.len() as f64 / PLAYED_BOARDS as f64,
    );
}

/// The mines in each square of a board.
fn mines_by_square(layout: &Layout) -> Vec<usize> {
    let size = layout.size();
    let fits = |corner: &Cell| {
        corner.row() + SQUARE <= size.height() && corner.col() + SQUARE <= size.width()
    };
    let mines_from = |corner: Cell| {
        let cell = |nth| Cell::new(corner.row() + nth / SQUARE, corner.col() + nth % SQUARE);
        (0..SQUARE * SQUARE).filter(|&nth| layout.is_mine(cell(nth))).count()
    };
    size.cells().filter(fits).map(mines_from).collect()
}

/// The most mines in any one square of a board, which finds a heap wherever the board has it.
fn fullest_square(layout: &Layout) -> usize {
    mines_by_square(layout).into_iter().max().unwrap()
}

/// The highest density of any one square over all the boards, as a multiple of a board's. This
/// finds a slight heap that is always in the same place.
fn most_favoured_square(layouts: &[Layout]) -> f64 {
    let mut totals = mines_by_square(&layouts[0]);
    for layout in &layouts[1..] {
        for (total, mines) in totals.iter_mut().zip(mines_by_square(layout)) {
            *total += mines;
        }
    }
    let most = totals.into_iter().max().unwrap() as f64;
    let density = layouts[0].mines() as f64 / layouts[0].size().area() as f64;
    most / (layouts.len() * SQUARE * SQUARE) as f64 / density
}

/// The share of the safe cells that are open at each stall.
fn progress_at_stalls(layout: &Layout) -> Vec<f64> {
    let safe_cells = layout.size().area() - layout.mines();
    let (_, stalls) = oracle::logic_and_stalls(layout, oracle::by_fresh_analysis);
    stalls.into_iter().map(|open| open as f64 / safe_cells as f64).collect()
}
