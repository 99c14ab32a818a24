//! Pages, held to what a reader knows when each is shown.

use std::collections::BTreeMap;

use minesweeper::generate::{Logic, Puzzle, PuzzleTile, deal_with_logic};
use minesweeper::solver::{Advice, Analysis, Depth, Explanation, Position, Technique};
use minesweeper::{Cell, Game, Level, Move, Shape, Size};

use super::*;
use crate::cancel::Cancel;

/// A hard game at its first hint of three numbers or more, and that hint.
pub fn first_hard_hint(shape: Shape, seed: u64) -> (Game, Explanation) {
    let rules = Level::Expert.rules_on(shape);
    let start = rules.size().centre();
    let mut game = Game::on(deal_with_logic(rules, Logic::Hard, seed, start).unwrap());
    game.apply(Move::Open(start), 0).unwrap();
    loop {
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        let Some(Advice::Safe(hint)) = analysis.advice(&[], start) else { panic!("no safe cell") };
        if hint.depth > Depth::TwoClues {
            return (game, hint);
        }
        let easy = analysis.steps().take_while(|step| step.depth <= Depth::TwoClues);
        for cell in easy.flat_map(|step| step.safe) {
            game.apply(Move::Open(cell), 0).unwrap();
        }
    }
}

fn solution(puzzle: &Puzzle) -> Vec<ProofPage> {
    pages_of_steps(&puzzle.steps(), puzzle.size(), &Cancel::default())
}

/// Asserts that what each page says of its numbers can be read off the board and the earlier pages.
/// Returns what is known at the end.
fn read(
    pages: &[ProofPage],
    size: Size,
    is_covered: impl Fn(Cell) -> bool,
    mut known: BTreeMap<Cell, Claim>,
) -> BTreeMap<Cell, Claim> {
    let mut before_supposing = None;
    for page in pages {
        if page.thought == Thought::Suppose {
            before_supposing = Some(known.clone());
            known.extend(page.supposed);
        }
        assert_eq!(page.supposed.is_some(), before_supposing.is_some(), "{page:?}");
        for (side, _) in page.coloured_sides() {
            let around = side.number_cells().into_iter().flat_map(|cell| size.neighbours(cell));
            let mut open = Vec::new();
            let mut mines = 0;
            for cell in around {
                match known.get(&cell) {
                    // The page for a comparison's safe cells may follow that for its mines.
                    _ if side.cells().contains(&cell) => open.push(cell),
                    Some(claim) => mines += usize::from(*claim == Claim::Mine),
                    None => assert!(!is_covered(cell), "{cell} was never shown: {page:?}"),
                }
            }
            let total: usize = side.numbers().iter().map(|&(_, number)| number).sum();
            assert_eq!(
                (open.len(), total.saturating_sub(mines)),
                (side.cells().len(), side.need())
            );
        }
        known.extend(page.proved());
        if let Thought::Broken(_) = page.thought {
            known = before_supposing.take().unwrap();
        }
    }
    assert_eq!(before_supposing, None);
    known
}

#[test]
fn every_page_of_a_hard_hint_rests_only_on_earlier_pages() {
    for seed in 0..60 {
        let shape = [Shape::Square, Shape::Torus, Shape::Knight][seed as usize % 3];
        let (game, hint) = first_hard_hint(shape, seed);
        let pages = pages(&hint, game.size(), &Cancel::default());
        let position = Position::of(&game);
        let known =
            read(&pages, game.size(), |cell| position.number(cell).is_none(), BTreeMap::new());
        assert!(pages.last().unwrap().proved().contains(&(hint.cell, Claim::Safe)));
        for (cell, claim) in known {
            assert_eq!(claim, Claim::from_is_mine(game.layout().unwrap().is_mine(cell)));
        }
    }
}

#[test]
fn a_solution_proves_every_cell_and_tells_no_chain_twice() {
    let mut shortened = 0;
    for seed in 0..120 {
        let puzzle = Puzzle::generate(Technique::Chain, seed);
        let pages = solution(&puzzle);
        let size = puzzle.size();
        let given = size.cells().filter(|&cell| puzzle.tile(cell) == PuzzleTile::GivenMine);
        let given = given.map(|cell| (cell, Claim::Mine)).collect();
        let known = read(&pages, size, |cell| puzzle.tile(cell) == PuzzleTile::Covered, given);
        assert!(puzzle.safe().iter().all(|cell| known[cell] == Claim::Safe));
        assert!(puzzle.mined().iter().all(|cell| known[cell] == Claim::Mine));

        let is_link = |page: &ProofPage| matches!(page.thought, Thought::Compare(..));
        let pairs = Vec::from_iter(pages.windows(2).filter(|pair| pair.iter().all(is_link)));
        for (index, pair) in pairs.iter().enumerate() {
            let is_same =
                |other: &&[ProofPage]| (0..2).all(|nth| other[nth].thought == pair[nth].thought);
            assert!(!pairs[..index].iter().any(is_same), "seed {seed}");
        }
        shortened +=
            pages.iter().filter(|page| matches!(page.thought, Thought::AsBefore(_))).count();
    }
    assert!(shortened > 0);
}

#[test]
fn the_mines_that_a_hint_rests_on_share_one_page() {
    let puzzle = Puzzle::parse(&["1 H - H 1", "- - 2 - -", "- - H - -"], None).unwrap();
    let pages = pages(&puzzle.explain(Cell::new(2, 2)).unwrap(), puzzle.size(), &Cancel::default());
    let thoughts = Vec::from_iter(pages.iter().map(|page| &page.thought));
    assert!(
        matches!(thoughts[..], [Thought::Groundwork(mines), Thought::Compare(..)] if mines.len() == 2)
    );
}

#[test]
fn a_comparison_has_a_page_for_each_conclusion_that_is_wanted() {
    let puzzle = Puzzle::parse(&["H H H H", "- 1 2 -"], None).unwrap();
    let claims =
        |pages: Vec<ProofPage>| Vec::from_iter(pages.iter().map(|page| page.proved()[0].1));
    assert_eq!(claims(solution(&puzzle)), [Claim::Mine, Claim::Safe]);
    let hint = puzzle.explain(Cell::new(0, 0)).unwrap();
    assert_eq!(claims(pages(&hint, puzzle.size(), &Cancel::default())), [Claim::Safe]);
}
