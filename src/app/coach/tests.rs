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
fn three_numbers_are_told_as_one_against_the_others() {
    let hub = |rows: &[&str]| {
        let step = Puzzle::parse(rows, None).unwrap().steps().remove(0);
        Hub::of(&step).map(|hub| (step.clues[hub.clue].cell, hub.shared_mines, hub.is_filled))
    };
    assert_eq!(
        hub(&["H H H H", "- 1 3 H", "- - 1 H", "- - - H"]),
        Some((Cell::new(1, 2), 2, false))
    );
    assert_eq!(
        hub(&["H H H H", "- 2 2 H", "- - 2 H", "- - - H"]),
        Some((Cell::new(1, 2), 2, true))
    );
}

#[test]
fn the_mines_that_a_hint_rests_on_share_one_page() {
    let puzzle = Puzzle::parse(&["1 H - H 1", "- - 2 - -", "- - H - -"], None).unwrap();
    let pages = pages(&puzzle.explain(Cell::new(2, 2)).unwrap());
    assert!(
        matches!(&pages[..], [Page::Groundwork(mines), Page::Step(_)] if mines.len() == 2),
        "{pages:?}"
    );
}

#[test]
fn a_supposition_ends_at_a_number_that_it_really_breaks() {
    let steps = (0..30).map(|seed| Puzzle::generate(Technique::Chain, seed).steps().remove(0));
    let found: Vec<Supposition> = steps.filter_map(|step| Supposition::for_step(&step)).collect();
    assert!(found.len() >= 20, "{}", found.len());
    for mut supposition in found {
        supposition.consequences.insert(supposition.cell, supposition.is_mine);
        let cells = &supposition.failing.cells;
        let count = |is_mine| {
            cells.iter().filter(|cell| supposition.consequences.get(cell) == Some(&is_mine)).count()
        };
        let need = usize::from(supposition.failing.need);
        assert!(if supposition.has_too_many {
            count(true) > need
        } else {
            cells.len() - count(false) < need
        });
    }
}
