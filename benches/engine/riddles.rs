//! Making riddles, and the slowest things that playing one asks of the engine.

use minesweeper::Size;
use minesweeper::generate::Logic;
use minesweeper::riddle::{Feature, Riddle, RiddleRequest, Sight};
use minesweeper::solver::Link;

use crate::measure::{percentile, timed};

const EVERY_CLUE: [Feature; 4] = [Feature::Lines, Feature::Regions, Feature::Cross, Feature::Wide];

pub fn run() {
    println!(
        "\nRiddles: the median and slowest making in ms, and the fewest and median rounds past easy"
    );
    for (side, count) in [(7, 25), (10, 7), (16, 1)] {
        let mut hints = Vec::new();
        let mut rulings = Vec::new();
        for logic in [Logic::Medium, Logic::Hard, Logic::Evil] {
            for features in [&[][..], &EVERY_CLUE[..1], &EVERY_CLUE] {
                let mut request = RiddleRequest::new(Size::new(side, side).unwrap(), logic);
                request.features = features.to_vec();
                let made =
                    Vec::from_iter((0..count).map(|seed| timed(|| request.make(seed).unwrap())));
                let millis = Vec::from_iter(made.iter().map(|run| run.millis));
                let rounds =
                    Vec::from_iter(made.iter().map(|run| run.result.rounds().past_easy() as f64));
                let [median, slowest] = [0.5, 1.0].map(|share| percentile(&millis, share));
                let [fewest, usual] = [0.0, 0.5].map(|share| percentile(&rounds, share));
                let kinds = features.len();
                println!(
                    "  {side}x{side} {}, {kinds} more kinds: {median:.0}, {slowest:.0}; {fewest}, {usual}",
                    logic.name()
                );
                play(&made[0].result, &mut hints, &mut rulings);
            }
        }
        for (what, millis) in [("a hint", hints), ("judging a lucky move", rulings)] {
            let [median, slow, slowest] = [0.5, 0.99, 1.0].map(|share| percentile(&millis, share));
            println!(
                "  {what} ({}): median {median:.2} ms, 99% {slow:.1} ms, slowest {slowest:.1} ms",
                millis.len()
            );
        }
    }
}

/// Follows the hints, and before each tries the last safe cell that is still covered.
fn play(riddle: &Riddle, hints: &mut Vec<f64>, rulings: &mut Vec<f64>) {
    let mut sight = Sight::at_the_start(riddle);
    while !sight.has_cleared(riddle) {
        let safe = riddle.size().cells().filter(|&cell| riddle.tile(cell).is_safe());
        let last = safe.filter(|&cell| sight.is_covered(riddle, cell)).last().unwrap();
        rulings.push(timed(|| riddle.counterexample(&sight, last, false)).millis);
        let hint = timed(|| riddle.hint(&sight).unwrap());
        hints.push(hint.millis);
        for (cell, _) in hint.result.links.iter().flat_map(Link::proved) {
            sight.reveal(riddle, cell);
        }
    }
}
