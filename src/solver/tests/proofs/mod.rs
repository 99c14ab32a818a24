//! Proofs and the consequences of suppositions, against a checker and against every layout.

pub(crate) mod checker;

use checker::Checker;

use super::steps::shaped_position;
use super::{drawn, fitting};
use crate::game::Random;
use crate::generate::{Logic, Puzzle, deal_with_logic};
use crate::solver::{
    Advice, Analysis, ClueSource, Comparison, Deduction, Depth, Link, Position, ProofClue,
    Technique,
};
use crate::{Cell, Game, Level, Move, Shape, State};

/// Checks the proof of each step, and of its first cell alone. Returns, for each step of three
/// clues or more or of the mine count, its number of links if it has a proof.
fn check_steps(
    position: &Position,
    steps: impl IntoIterator<Item = Deduction>,
) -> Vec<Option<usize>> {
    let mut checker = Checker::new(position);
    let mut hard = Vec::new();
    for step in steps {
        let cells = [&step.safe[..], &step.mined[..]].concat();
        let proof = step.proof();
        for (wanted, proof) in [(&cells[..], &proof), (&cells[..1], &step.proof_of(&cells[..1]))] {
            if let Some(proof) = proof {
                checker.check_proof(&step, wanted, &proof.links);
            }
        }
        let links = proof.map(|proof| proof.link_count());
        if step.technique >= Technique::ThreeClues {
            hard.push(links);
        } else {
            assert_eq!(links, Some(1), "{step:?}");
        }
        checker.take(&step);
    }
    hard
}

#[track_caller]
fn assert_nearly_all_have_proofs(hard: &[Option<usize>], at_least: usize) {
    let proved = hard.iter().flatten().count();
    assert!(
        hard.len() >= at_least && proved * 100 >= hard.len() * 99,
        "{proved} of {}",
        hard.len()
    );
}

#[test]
fn the_checker_accepts_every_proof_on_small_boards_of_every_shape() {
    let mut hard = Vec::new();
    for seed in 0..2000 {
        let position = shaped_position(seed, Shape::ALL[seed as usize % Shape::ALL.len()]);
        let analysis = Analysis::of(&position).unwrap();
        hard.extend(check_steps(&position, analysis.steps()));
        if let Some(Advice::Safe(hint)) = analysis.advice(&[], Cell::new(0, 0)) {
            check_steps(&position, hint.steps);
        }
        // Flags leave steps out of a hint, and those that stay must still stand on their own clues.
        let flags: Vec<_> = analysis.mines().step_by(2).collect();
        if let Some(Advice::Safe(hint)) = analysis.advice(&flags, Cell::new(0, 0)) {
            let has_proof =
                |step: &Deduction| step.technique >= Technique::Chain || step.proof().is_some();
            assert!(hint.steps.iter().all(has_proof), "seed {seed}");
        }
    }
    assert_nearly_all_have_proofs(&hard, 400);
}

#[test]
fn nearly_every_hard_step_of_an_evil_board_has_a_short_proof() {
    let rules = Level::Expert.rules();
    let mut hard = Vec::new();
    for seed in 0..25 {
        let mut game =
            Game::on(deal_with_logic(rules, Logic::Evil, seed, rules.size().centre()).unwrap());
        game.apply(Move::Open(rules.size().centre()), 0).unwrap();
        while game.state() == State::Playing {
            let position = Position::of(&game);
            let analysis = Analysis::of(&position).unwrap();
            let simple = analysis.steps().take_while(|step| step.depth <= Depth::TwoClues);
            let mut safe: Vec<_> = simple.flat_map(|step| step.safe).collect();
            if safe.is_empty() {
                hard.extend(check_steps(&position, analysis.steps()));
                safe.extend(analysis.safe());
            }
            for cell in safe {
                game.apply(Move::Open(cell), 0).unwrap();
            }
        }
    }
    assert_nearly_all_have_proofs(&hard, 125);
    let short = hard.iter().flatten().filter(|&&links| links <= 3).count();
    assert!(short * 2 > hard.len(), "{short} of {}", hard.len());
}

#[test]
#[should_panic(expected = "assertion")]
fn the_checker_refuses_a_comparison_with_its_sides_swapped() {
    let (position, _) = drawn("### 11#", 1);
    let step = Analysis::of(&position).unwrap().steps().next().unwrap();
    let [Link::Comparison(link)] = &step.proof().unwrap().links[..] else { return };
    let swapped = Comparison { more: link.less.clone(), less: link.more.clone(), ..link.clone() };
    Checker::new(&position).follow(&[Link::Comparison(swapped)]);
}

/// Each link as its two sides, with a clue as its need and the count of mines as `#` and its need.
fn in_short(links: &[Link]) -> String {
    let clue = |clue: &ProofClue| match clue.source {
        ClueSource::Number { .. } => clue.need.to_string(),
        ClueSource::MineCount => format!("#{}", clue.need),
    };
    let side = |clues: &[ProofClue]| clues.iter().map(clue).collect::<Vec<_>>().join("+");
    let link = |link: &Link| match link {
        Link::Comparison(link) | Link::Broken(link) => {
            format!("{}>{}", side(&link.more), side(&link.less))
        }
        Link::Supposition(supposition) => format!("({})", in_short(&supposition.links)),
    };
    links.iter().map(link).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_short_reason_is_the_one_given() {
    for (picture, mines_left, expected) in [
        ("--- -1- --H", None, "1>"),
        ("HHHH -12-", None, "2>1"),
        ("HHHH -13H --1H ---H", None, "3>1+1"),
        ("HHH 12H -1H", None, "1+1>2"),
        ("H1H-H1H-H", Some(2), "1+1>#2"),
        ("H1H-H1H-H", Some(3), "#3>1+1"),
    ] {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let step = Puzzle::parse(&rows, mines_left).unwrap().steps().remove(0);
        assert_eq!(in_short(&step.proof().unwrap().links), expected, "{picture}");
    }
}

#[test]
fn consequences_equal_brute_force_and_their_links_hold() {
    let mut with_links = [0; 2];
    let mut incomplete = 0;
    for seed in 0..1500 {
        let position = shaped_position(seed, Shape::ALL[seed as usize % Shape::ALL.len()]);
        let size = position.size();
        let covered: Vec<_> =
            size.cells().filter(|&cell| position.number(cell).is_none()).collect();
        if covered.len() > 15 {
            continue;
        }
        let mut random = Random::new(seed);
        let mut checker = Checker::new(&position);
        for _ in 0..1 + random.below(3) {
            checker.known.insert(covered[random.below(covered.len())], random.below(3) == 0);
        }
        let supposed = checker.known.clone();
        let supposed_as = |wanted| {
            Vec::from_iter(
                covered.iter().copied().filter(|cell| supposed.get(cell) == Some(&wanted)),
            )
        };
        let found = position.suppose(&supposed_as(true), &supposed_as(false));

        let holds = |mines: u32, cell, is_mine| (mines >> size.index(cell) & 1 == 1) == is_mine;
        let before = fitting(&position);
        let mut after = before.clone();
        after.retain(|&mines| supposed.iter().all(|(&cell, &is_mine)| holds(mines, cell, is_mine)));
        assert_eq!(found.is_possible(), !after.is_empty(), "seed {seed}");
        assert_eq!(found.is_possible(), found.broken.is_empty(), "seed {seed}");
        let ends_broken = checker.follow(&found.links);
        assert_eq!(ends_broken, found.is_complete && after.is_empty(), "seed {seed}");
        with_links[usize::from(ends_broken)] += usize::from(found.links.len() > 1);
        incomplete += usize::from(!found.is_complete);
        for &cell in covered.iter().filter(|_| found.is_possible()) {
            for (listed, is_mine) in [(&found.safe, false), (&found.mined, true)] {
                let always =
                    |layouts: &[u32]| layouts.iter().all(|&mines| holds(mines, cell, is_mine));
                let is_new = always(&after) && !always(&before) && !supposed.contains_key(&cell);
                assert_eq!(listed.contains(&cell), is_new, "seed {seed}, cell {cell}");
                assert!(
                    !is_new || !found.is_complete || checker.known[&cell] == is_mine,
                    "seed {seed}"
                );
            }
            let mined = after.iter().filter(|&&mines| holds(mines, cell, true)).count();
            assert!((found.odds(cell).unwrap() - mined as f64 / after.len() as f64).abs() < 1e-9);
        }
    }
    assert!(
        with_links.iter().all(|&count| count > 50) && incomplete < 10,
        "{with_links:?}, {incomplete}"
    );
}

#[test]
fn an_impossible_position_is_explained_with_nothing_supposed() {
    for (picture, mines, expected) in
        [("4# ##", 3, "4>"), ("1# ##", 2, "#2>1"), ("0# #1", 1, ">0 1>")]
    {
        let found = drawn(picture, mines).0.suppose(&[], &[]);
        assert!(Checker::new(&drawn(picture, mines).0).follow(&found.links), "{picture}");
        assert_eq!(in_short(&found.links), expected, "{picture}");
    }
}
