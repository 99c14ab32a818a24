//! Naming and grading every move of a game, and how that cost grows with the board.

use minesweeper::generate::Puzzle;
use minesweeper::solver::{self, Analysis, Position, Verdict};
use minesweeper::{Cell, Game, Level, Move, Rules, Size, Tile};

use crate::measure::{fastest_of, mean, percentile, timed};

const EXPERT_GAMES: u64 = 200;
const RUNS: usize = 5;

pub fn run() {
    let games: Vec<_> = (0..EXPERT_GAMES).map(|seed| won(Level::Expert.rules(), seed)).collect();
    let moves: Vec<_> = games.iter().map(|game| game.steps().len() as f64).collect();
    println!("\nGrading a won Expert game of {:.0} moves", mean(&moves));
    report("with the best guesses", games.iter().map(grading_millis).collect());
    let without =
        |game| fastest_of(RUNS, || solver::grades(game).unwrap().without_best_guess().count());
    report("without them", games.iter().map(without).collect());
    report("one move told in full", games[..20].iter().flat_map(explaining_millis).collect());

    for side in [80, 256] {
        let size = Size::new(side, side).unwrap();
        let rules = Rules::new(size, size.area() * 16 / 100).unwrap();
        let games: Vec<_> = (0..3).map(|seed| won(rules, seed)).collect();
        let moves: usize = games.iter().map(|game| game.steps().len()).sum();
        let millis: f64 = games.iter().map(grading_millis).sum();
        println!(
            "Grading {size}: {} moves in {:.1} ms, {:.2} us a move",
            moves / games.len(),
            millis / games.len() as f64,
            millis * 1e3 / moves as f64
        );
    }

    for tries in [5000, 10_000, 20_000] {
        let game = scattered_guesses(tries);
        let graded = timed(|| solver::grade(&game).unwrap());
        let exact = graded.result.iter().filter(|(_, verdict)| verdict.is_exact).count();
        println!(
            "Grading {} scattered moves on 256x256: {:.0} ms, {exact} exactly; their puzzles {:.0} ms",
            graded.result.len(),
            graded.millis,
            timed(|| Puzzle::of_mistakes(&game)).millis
        );
    }
}

/// A game of lucky clicks all over the largest board that is graded.
fn scattered_guesses(tries: usize) -> Game {
    let size = Size::new(256, 256).unwrap();
    let layout = Rules::new(size, size.area() / 5).unwrap().deal(0, size.centre()).unwrap();
    let mut game = Game::on(layout.clone());
    let indices = (0..tries).map(|nth| nth * 40_503 % size.area());
    let cells = indices.map(|index| Cell::new(index / size.width(), index % size.width()));
    for cell in [size.centre()].into_iter().chain(cells).filter(|&cell| !layout.is_mine(cell)) {
        game.apply(Move::Open(cell), 0).unwrap();
    }
    game
}

fn grading_millis(game: &Game) -> f64 {
    fastest_of(RUNS, || solver::grade(game))
}

/// For each move, the time to analyse the position before it afresh and list the steps to its cell.
fn explaining_millis(game: &Game) -> Vec<f64> {
    let time = |(index, verdict): (usize, Verdict)| {
        let position = Position::of(&game.rewound(index));
        fastest_of(RUNS, || Analysis::of(&position).unwrap().explain(verdict.cell, &[]))
    };
    solver::grades(game).unwrap().map(time).collect()
}

fn report(what: &str, millis: Vec<f64>) {
    let median = percentile(&millis, 0.5);
    let slow = percentile(&millis, 0.99);
    println!("  {what}: mean {:.2} ms, median {median:.2} ms, 99% {slow:.1} ms", mean(&millis));
}

/// A classic game that opens every proved cell, and where there is none guesses with luck.
pub fn won(rules: Rules, seed: u64) -> Game {
    let layout = rules.deal(seed, rules.size().centre()).unwrap();
    let mut game = Game::on(layout.clone());
    let is_covered = |game: &Game, cell| matches!(game.tile(cell), Tile::Covered(_));
    let mut cells: Vec<_> = game.start().into_iter().collect();
    while !game.state().is_over() {
        for cell in cells {
            if is_covered(&game, cell) {
                game.apply(Move::Open(cell), game.time_ms() + 400).unwrap();
            }
        }
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        cells = analysis.safe().collect();
        if cells.is_empty() {
            let lucky = |&cell: &Cell| is_covered(&game, cell) && !layout.is_mine(cell);
            let risk = |cell: &Cell| analysis.odds(*cell).unwrap();
            let lucky = rules.size().cells().filter(lucky);
            cells.extend(lucky.min_by(|a, b| risk(a).total_cmp(&risk(b))));
        }
    }
    game
}
