//! The solver on one thread, beside Simon Tatham's Mines and ms_toollib, taking turns.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use minesweeper::solver::{self, Analysis, Position};
use minesweeper::{Cell, FirstClick, Game, Layout, Level, Move, Rules, Size};

const TATHAM: &str = "/usr/games/sgt-mines";
const TURNS: u64 = 5;

fn main() {
    assert!(std::fs::exists(TATHAM).unwrap(), "install the peer: apt-get install sgt-puzzles");
    hostile();
    odds();
    println!(
        "\nNo-guess board, mean ms  {:>9} {:>9} {:>10} {:>8} {:>8} {:>6}",
        "ours", "Tatham", "ms_toollib", "faster", "99% ms", "3BV"
    );
    for (width, height, mines, count) in [
        (9, 9, 10, 2000),
        (16, 16, 40, 500),
        (30, 16, 99, 200),
        (30, 16, 170, 20),
        (100, 100, 2000, 8),
    ] {
        no_guess(Rules::new(Size::new(width, height).unwrap(), mines).unwrap(), count);
    }
    guessing();
}

fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64() * 1e3, result)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share) as usize]
}

fn no_guess(rules: Rules, count: u64) {
    let (size, mines, centre) = (rules.size(), rules.mines(), rules.size().centre());
    let tatham = |count: u64| {
        let arguments = ["--generate".into(), count.to_string(), format!("{size}n{mines}")];
        millis(|| assert!(Command::new(TATHAM).args(arguments).output().unwrap().status.success()))
            .0
    };
    let (mut ours, mut bbbv, mut tathams, mut toollib) = (vec![], vec![], vec![], vec![]);
    for turn in 0..TURNS {
        for seed in turn * count..(turn + 1) * count {
            let (time, layout) = millis(|| solver::deal_no_guess(rules, seed, centre).unwrap());
            ours.push(time);
            bbbv.push(layout.bbbv() as f64);
        }
        // The difference leaves out the start of the process.
        tathams.push((tatham(count + 1) - tatham(1)) / count as f64);
        // Its rejection sampler, the faster of its two, reaches only the levels.
        let reject = || {
            assert!(
                ms_toollib::laymine_solvable(
                    size.height(),
                    size.width(),
                    mines,
                    centre.row(),
                    centre.col(),
                    1_000_000
                )
                .1
            )
        };
        toollib.extend((0..count).filter(|_| rules.level().is_some()).map(|_| millis(reject).0));
    }
    let (name, time, tathams, toollib) =
        (format!("{size}/{mines}"), mean(&ours), mean(&tathams), mean(&toollib));
    let (faster, slow) = (tathams.min(toollib) / time, percentile(ours, 0.99));
    let toollib = if toollib.is_nan() { "-".into() } else { format!("{toollib:.3}") };
    println!(
        "{name:<24} {time:>9.4} {tathams:>9.3} {toollib:>10} {faster:>7.1}x {slow:>8.2} {:>6.1}",
        mean(&bbbv)
    );
}

/// Expert positions with half of the safe cells open, reached by opening proved cells.
fn mid_game_positions() -> Vec<Position> {
    let rules = Level::Expert.rules();
    let half_played = |seed| {
        let mut game = Game::on(rules.deal(seed, rules.size().centre()).unwrap());
        let mut safe: Vec<_> = game.start().into_iter().collect();
        while game.opened() < 190 {
            game.apply(Move::Open(safe.pop()?), 0).unwrap();
            if safe.is_empty() {
                safe = Analysis::of(&Position::of(&game)).unwrap().safe().collect();
            }
        }
        Some(Position::of(&game))
    };
    (0..).filter_map(half_played).take(500).collect()
}

fn odds() {
    let (mut ours, mut theirs) = (vec![], vec![]);
    for position in mid_game_positions() {
        let row = |row| {
            (0..30).map(|col| position.number(Cell::new(row, col)).map_or(10, i32::from)).collect()
        };
        let mut board: Vec<Vec<i32>> = (0..16).map(row).collect();
        let (time, analysis) = millis(|| Analysis::of(&position).unwrap());
        ours.push(time * 1e3);
        let (time, peer) = millis(|| {
            ms_toollib::mark_board(&mut board, false)
                .and_then(|_| ms_toollib::cal_probability_enum(&board, 99.0))
        });
        theirs.push(time * 1e3);
        for ((row, col), odds) in peer.map_or(Vec::new(), |peer| peer.0) {
            assert!(
                (analysis.odds(Cell::new(row, col)).unwrap() - odds).abs() < 1e-6,
                "the two disagree"
            );
        }
    }
    let means = (mean(&ours), mean(&theirs));
    for (what, (ours, theirs)) in
        [("mean", means), ("median", (percentile(ours, 0.5), percentile(theirs, 0.5)))]
    {
        println!(
            "Exact odds, mid-game Expert, {what}: {ours:.1} us; ms_toollib {theirs:.1} us; {:.1}x faster",
            theirs / ours
        );
    }
}

/// It runs first, so that the peak memory of the process is its own.
fn hostile() {
    let size = Size::new(100, 100).unwrap();
    let slowest = [2000, 3500, 5000].map(|mines| {
        let dealt = Rules::new(size, mines).unwrap().deal(1, size.centre()).unwrap();
        let is_clue = |cell: Cell| cell.row() % 2 == 1 && cell.col() % 2 == 1;
        let layout = Layout::new(size, |cell| dealt.is_mine(cell) && !is_clue(cell)).unwrap();
        let number = |cell| {
            is_clue(cell)
                .then(|| size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8)
        };
        let position = Position::new(size, layout.mines(), number).unwrap();
        millis(|| Analysis::of(&position).unwrap().best_move()).0
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!(
        "A lattice of clues across 100x100: {:.0} ms at worst; peak memory {peak}",
        percentile(slowest.into(), 1.0)
    );
}

fn guessing() {
    let rules = Level::Expert.rules().with_first_click(FirstClick::Safe);
    let deal = |seed| rules.deal(seed, solver::best_start(rules)).unwrap();
    let (time, _) = millis(|| (0..5000).filter(|&seed| solver::play(&deal(seed))).count());
    let mut guesses = Vec::new();
    for mut game in (0..1000).map(deal).map(Game::on) {
        let mut cells: Vec<_> = game.start().into_iter().collect();
        while cells.drain(..).all(|cell| game.apply(Move::Open(cell), 0).is_ok())
            && !game.state().is_over()
        {
            let analysis = Analysis::of(&Position::of(&game)).unwrap();
            let (time, guess) = millis(|| analysis.best_guess());
            guesses.extend(guess.map(|_| time));
            cells.extend(analysis.safe().chain(guess.map(|guess| guess.cell)));
        }
    }
    let [median, slow, slowest] = [0.5, 0.99, 1.0].map(|share| percentile(guesses.clone(), share));
    println!(
        "\nExpert games a second: {:.0}; a guess: median {median:.2} ms, 99% {slow:.1} ms, slowest {slowest:.1} ms",
        5e6 / time
    );
}
