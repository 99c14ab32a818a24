use minesweeper::Cell;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;

use super::*;

#[test]
fn the_communitys_figures_follow_their_formulas() {
    let mut figures = Figures::of(&super::budget_tests::Player::EVEN.play(0));
    (figures.bbbv, figures.solved_bbbv, figures.time_ms) = (200, 50, 25_000);
    (figures.clicks.left, figures.clicks.effective) = (80, 40);
    assert_eq!(figures.estimated_time_ms(), Some(100_000));
    assert_eq!(
        [figures.rqp(), figures.correctness(), figures.throughput()],
        [13.0, 0.5, 1.25].map(Some)
    );
    assert!((figures.stnb().unwrap() - 45.701).abs() < 0.001, "{:?}", figures.stnb());
    figures.time_ms = 0;
    assert_eq!([figures.rqp(), figures.stnb()], [None, None]);
}

#[test]
fn the_mines_that_a_hint_rests_on_share_one_page() {
    let puzzle = Puzzle::parse(&["1 H - H 1", "- - 2 - -", "- - H - -"], None).unwrap();
    let pages = pages(&puzzle.explain(Cell::new(2, 2)).unwrap(), puzzle.size());
    let thoughts = Vec::from_iter(pages.iter().map(|page| &page.thought));
    assert!(
        matches!(thoughts[..], [Thought::Groundwork(mines), Thought::Compare(_)] if mines.len() == 2)
    );
}

#[test]
fn a_supposition_is_told_from_its_start_to_the_number_that_breaks() {
    let mut suppositions = 0;
    for seed in 0..20 {
        let mut supposed = None;
        for page in pages_of_steps(&Puzzle::generate(Technique::Chain, seed).steps()) {
            if page.thought == Thought::Suppose {
                supposed = page.supposed;
                suppositions += 1;
            }
            assert_eq!(page.supposed, supposed);
            if let Thought::Broken(_) = page.thought {
                let (cell, is_mine) = supposed.take().unwrap();
                assert_eq!(page.proved(), [(cell, !is_mine)]);
            }
        }
        assert_eq!(supposed, None);
    }
    assert!(suppositions > 5);
}
