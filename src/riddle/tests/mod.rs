//! Riddles against an oracle, against every layout, and against the checker of proofs.

mod files;
mod oracle;

use oracle::{Cells, Written};

use super::*;
use crate::generate::Logic;
use crate::solver::Link;
use crate::solver::tests::proofs::checker::Checker;
use crate::{Shape, Size};

const EVERY_CLUE: [Feature; 4] = [Feature::Lines, Feature::Regions, Feature::Cross, Feature::Wide];

fn counts(riddle: &Riddle) -> [usize; 4] {
    Logic::ALL.map(|logic| riddle.rounds().of(logic))
}

fn request(side: usize, shape: Shape, logic: Logic, features: &[Feature]) -> RiddleRequest {
    let size = Size::new(side, side).unwrap().with_shape(shape).unwrap();
    RiddleRequest { features: features.to_vec(), ..RiddleRequest::new(size, logic) }
}

fn clues_of(link: &Link<RiddleClue>) -> Vec<RiddleClue> {
    match link {
        Link::Comparison(link) | Link::Broken(link) => {
            link.more.iter().chain(&link.less).map(|clue| clue.source).collect()
        }
        Link::Supposition(supposition) => supposition.links.iter().flat_map(clues_of).collect(),
    }
}

/// Asserts that the links hold, use only clues in sight, and prove every safe cell.
fn check_proof(riddle: &Riddle, links: &[Link<RiddleClue>]) {
    let written = Written::of(riddle);
    let mut checker = Checker::new(&written);
    let is_open = |checker: &Checker<_>, cell| {
        written.open.contains(&cell) || checker.known.get(&cell) == Some(&false)
    };
    for link in links {
        assert!(
            clues_of(link).iter().filter_map(|clue| clue.at).all(|cell| is_open(&checker, cell))
        );
        assert!(!checker.follow(std::slice::from_ref(link)));
    }
    for cell in written.cells() {
        assert_eq!(is_open(&checker, cell), !written.is_mine(cell), "{cell}: {}", riddle.to_text());
    }
}

#[test]
fn rounds_equal_the_oracles_and_every_proof_holds() {
    let mut by_logic = [0; 4];
    let mut unfair = 0;
    for seed in 0..1500 {
        let written = Written::random(seed);
        match Riddle::read(written.text().as_bytes()) {
            Ok(riddle) => {
                assert_eq!(Some(counts(&riddle)), written.rounds(), "{}", written.text());
                check_proof(&riddle, &riddle.proof());
                by_logic[riddle.rounds().logic() as usize] += 1;
            }
            Err(RiddleError::Unfair { .. }) => {
                assert_eq!(written.rounds(), None, "{}", written.text());
                unfair += 1;
            }
            Err(error) => assert!(error.to_string().contains("no safe cell is left"), "{error}"),
        }
    }
    assert!(unfair > 100 && by_logic.iter().all(|&count| count > 15), "{unfair}, {by_logic:?}");
}

#[test]
fn a_claim_has_a_counterexample_exactly_if_some_layout_says_otherwise() {
    let mut beyond_the_rounds = 0;
    let mut lucky = 0;
    for seed in 0..150 {
        let mut request = request(4, Shape::Square, Logic::Evil, &EVERY_CLUE[..seed % 3]);
        request.rounds = Some(1);
        let riddle = request.make(seed as u64).unwrap();
        let written = Written::of(&riddle);
        let layouts = written.layouts(&written.open, &Cells::new());
        let sight = Sight::at_the_start(&riddle);
        let mut reasoner = reasoner::Reasoner::new(&sight.open_clues(&riddle), sight.0);
        reasoner.exhaust(Logic::Evil, usize::MAX);
        for cell in &written.cells() - &written.open {
            for is_mine in [true, false] {
                let found = riddle.counterexample(&sight, cell, is_mine).map(Cells::from_iter);
                let is_proved = layouts.iter().all(|mines| mines.contains(&cell) == is_mine);
                assert_eq!(found.is_none(), is_proved, "{cell}: {}", riddle.to_text());
                assert!(found.is_none_or(
                    |mines| layouts.contains(&mines) && mines.contains(&cell) != is_mine
                ));
                beyond_the_rounds += usize::from(
                    is_proved && !reasoner.known.cells().has(riddle.size().index(cell)),
                );
                lucky += usize::from(!is_proved && written.is_mine(cell) == is_mine);
            }
        }
    }
    assert!(beyond_the_rounds > 0 && lucky > 100, "{beyond_the_rounds}, {lucky}");
}

#[test]
fn a_fresh_riddle_is_rich_needs_each_kind_of_clue_and_has_a_proof() {
    let kinds: [(Shape, &[Feature]); 5] = [
        (Shape::Square, &[]),
        (Shape::Square, &[Feature::Cross, Feature::Count]),
        (Shape::Square, &EVERY_CLUE),
        (Shape::Hex, &EVERY_CLUE[..2]),
        (Shape::Torus, &EVERY_CLUE[..1]),
    ];
    for (seed, (shape, features)) in (0..).zip(kinds) {
        for logic in Logic::ALL {
            let riddle = request(7, shape, logic, features).make(seed).unwrap();
            assert_eq!(riddle.rounds().logic(), logic);
            assert!(logic == Logic::Easy || riddle.rounds().past_easy() >= 5);
            check_proof(&riddle, &riddle.proof());
            for &feature in features {
                let mut without = Written::of(&riddle);
                without.totals.retain(|&kind| Feature::of(kind) != Some(feature));
                without.regions.retain(|_, _| feature != Feature::Regions);
                for symbol in without.symbols.values_mut() {
                    if let ('+', Feature::Cross) | ('o', Feature::Wide) = (*symbol, feature) {
                        *symbol = '?';
                    }
                }
                let read = Riddle::read(without.text().as_bytes());
                assert!(
                    matches!(read, Err(RiddleError::Unfair { .. })),
                    "{feature:?}: {}",
                    riddle.to_text()
                );
            }
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_reason() {
    let make =
        |side, shape, logic, features| request(side, shape, logic, features).make(0).unwrap_err();
    assert_eq!(make(17, Shape::Square, Logic::Easy, &[]), RiddleError::TooLarge);
    assert_eq!(make(5, Shape::Hex, Logic::Easy, &[Feature::Wide]), RiddleError::NeedsSquare);
    assert_eq!(make(2, Shape::Square, Logic::Evil, &EVERY_CLUE), RiddleError::NoneFound);
    assert_eq!(make(1, Shape::Square, Logic::Medium, &[]), RiddleError::NoneFound);
    let stopped = request(16, Shape::Square, Logic::Evil, &[]).make_or_stop(0, &|| true);
    assert_eq!(stopped.unwrap_err(), RiddleError::NoneFound);
}

#[test]
fn every_riddle_of_the_campaign_has_a_proof_and_a_hint_at_every_turn() {
    let text = include_str!("../../../assets/campaign/riddles.txt").replace('\r', "");
    let blocks = Vec::from_iter(text.split("\n\n").filter(|block| !block.starts_with("Chapter")));
    assert!(blocks.len() >= 100);
    for block in blocks {
        let riddle = Riddle::read(block.as_bytes()).unwrap();
        assert_eq!(riddle.to_text().trim_end(), block.trim_end());
        let proof = riddle.proof();
        check_proof(&riddle, &proof);
        if riddle.rounds().logic() == Logic::Easy {
            let has_one_clue = |link: &Link<RiddleClue>| matches!(link, Link::Comparison(both) if both.more.len() + both.less.len() == 1);
            assert!(proof.iter().all(has_one_clue), "{block}");
        }
    }
}
