//! Re-deals against the enumeration of every layout that they may give.

use super::check_equally_likely;
use super::oracle::{Cells, layouts_that_fit, mines_of};
use crate::game::Random;
use crate::game::tests::layout;
use crate::generate::redeal::{NoRedeal, ShownCells};
use crate::{Cell, Layout, Size};

/// A board drawn with `.` for a safe cell and `*` for a mine that have never been open, and `o`
/// and `X` for those that have.
fn drawn(picture: &str) -> (Layout, Vec<bool>) {
    let ever_open = picture.split_whitespace().flat_map(str::chars).map(|c| "oX".contains(c));
    (layout(&picture.replace('X', "*")), ever_open.collect())
}

/// Checks that a guess at `cells` is re-dealt, either way, to each layout that fits equally often.
fn check_uniform(picture: &str, cells: &[(usize, usize)]) {
    let (layout, ever_open) = drawn(picture);
    let size = layout.size();
    let cells: Vec<_> = cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    let open: Cells = size.cells().filter(|&cell| ever_open[size.index(cell)]).collect();
    let shown = ShownCells::new(&layout, &ever_open);
    let mut random = Random::new(1);
    for wants_a_mine in [false, true] {
        let mut allowed = layouts_that_fit(&layout, &open);
        allowed.retain(|mines| cells.iter().any(|cell| mines.contains(cell)) == wants_a_mine);
        check_equally_likely(allowed, || {
            let redealt = if wants_a_mine {
                shown.with_a_mine(&cells, &mut random)
            } else {
                shown.with_all_safe(&cells, &mut random)
            };
            redealt.unwrap()
        });
    }
}

#[test]
fn a_redeal_is_uniform_where_a_region_may_hold_more_mines_or_fewer() {
    let board = "
        .*....
        .o.o*.
        ....*.";
    check_uniform(board, &[(0, 2)]);
    check_uniform(board, &[(2, 0)]);
}

#[test]
fn a_redeal_is_uniform_over_two_regions_and_the_cells_between_them() {
    let board = "
        o*o..*..o.o
        ...*..*..*.";
    check_uniform(board, &[(0, 1)]);
    check_uniform(board, &[(0, 5)]);
}

#[test]
fn a_redeal_is_uniform_for_a_chord() {
    let board = "
        *..*
        .o..
        .*o.
        ...*";
    check_uniform(board, &[(0, 0), (0, 1), (1, 2)]);
}

#[test]
fn a_redeal_is_uniform_around_a_mine_that_once_went_off() {
    let board = "
        X.*..
        .o..*
        *....";
    check_uniform(board, &[(0, 1)]);
}

/// With so many covered cells the layouts are counted in wide numbers.
#[test]
fn a_redeal_of_a_large_board_follows_the_odds() {
    let size = Size::new(60, 60).unwrap();
    let is_mine = |cell: Cell| cell == Cell::new(0, 1) || cell.row() >= 45;
    let layout = Layout::new(size, is_mine).unwrap();
    // The two 1s share one mine, or else each has one of its own.
    let clues = [Cell::new(0, 0), Cell::new(0, 2)];
    let ever_open: Vec<_> = size.cells().map(|cell| clues.contains(&cell)).collect();
    let shown = ShownCells::new(&layout, &ever_open);
    let mut random = Random::new(1);
    let draws = 1000;
    let mut apart = 0;
    for _ in 0..draws {
        let redealt = shown.with_all_safe(&[Cell::new(0, 1)], &mut random).unwrap();
        assert_eq!(mines_of(&redealt).len(), 901);
        apart += usize::from(redealt.is_mine(Cell::new(1, 0)));
    }
    // One way to share against three to stand apart, which at this density are a third as likely.
    assert!(apart.abs_diff(draws / 2) < 60, "{apart} of {draws}");
}

#[test]
fn an_outcome_that_no_layout_has_is_impossible() {
    let (layout, ever_open) = drawn("oo*. oo..");
    let shown = ShownCells::new(&layout, &ever_open);
    let pair = [Cell::new(0, 2), Cell::new(1, 2)];
    let beyond = [Cell::new(0, 3), Cell::new(1, 3)];
    assert_eq!(shown.with_all_safe(&pair, &mut Random::new(1)), Err(NoRedeal::Impossible));
    assert_eq!(shown.with_a_mine(&beyond, &mut Random::new(1)), Err(NoRedeal::Impossible));
}
