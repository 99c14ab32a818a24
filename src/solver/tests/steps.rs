//! Steps, depths and explanations against the oracle, and the drawing of each technique.

use std::collections::BTreeSet;

use super::oracle::{Facts, Oracle};
use crate::game::Random;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::steps::Steps;
use crate::solver::{Advice, Analysis, Depth, Position, Technique};
use crate::{Cell, Rules, Shape, Size};

/// A small board with some safe cells open: scattered, or in rows along a front.
fn position(seed: u64) -> Position {
    shaped_position(seed, Shape::Square)
}

pub(super) fn shaped_position(seed: u64, shape: Shape) -> Position {
    let mut random = Random::new(seed);
    let size = Size::new(4 + random.below(3), 3 + random.below(3)).unwrap();
    let size = size.with_shape(shape).unwrap();
    let mines = size.area() / 6 + random.below(4);
    let layout = Rules::new(size, mines).unwrap().deal(seed, size.cell(0)).unwrap();
    let open_tenths = 3 + random.below(4);
    let front = [None, Some(1), Some(2)][random.below(3)];
    let number = |cell: Cell| {
        let is_open = front.map_or(random.below(10) < open_tenths, |rows| cell.row() < rows);
        (is_open && !layout.is_mine(cell)).then(|| layout.grid()[size.index(cell)])
    };
    Position::new(size, mines, number).unwrap()
}

#[test]
fn steps_prove_each_cell_once_at_its_depth_and_easiest_first() {
    let mut seen = BTreeSet::new();
    for seed in 0..1500 {
        let shape =
            if seed < 1200 { Shape::Square } else { Shape::ALL[seed as usize % Shape::ALL.len()] };
        let position = shaped_position(seed, shape);
        let oracle = Oracle::of(&position);
        let depths = oracle.depths();
        let steps: Vec<_> = Analysis::of(&position).unwrap().steps().collect();
        let expected: Facts = depths.iter().map(|(&cell, &(is_mine, _))| (cell, is_mine)).collect();
        assert_eq!(oracle.check_steps(&steps, &[]), expected, "seed {seed}");
        oracle.check_easiest_first(&steps);
        assert!(steps.is_sorted_by_key(|step| step.depth), "seed {seed}");
        for step in steps {
            for cell in step.safe.iter().chain(&step.mined) {
                assert_eq!(step.depth, depths[cell].1, "seed {seed}, cell {cell}");
            }
            seen.insert(step.technique);
        }
    }
    assert_eq!(Vec::from_iter(seen), Technique::ALL);
}

#[test]
fn an_explanation_proves_its_cell_at_its_depth_whatever_the_flags() {
    let mut seen = BTreeSet::new();
    for seed in 0..500 {
        let position = position(seed);
        let oracle = Oracle::of(&position);
        let depths = oracle.depths();
        let analysis = Analysis::of(&position).unwrap();
        let mut random = Random::new(seed);
        let flags: Vec<_> = position.size().cells().filter(|_| random.below(2) == 0).collect();
        for cell in position.size().cells() {
            let bare = analysis.explain(cell, &[]);
            let told = bare.as_ref().map(|bare| (bare.is_mine, bare.depth));
            assert_eq!(told, depths.get(&cell).copied(), "seed {seed}, cell {cell}");
            let Some(bare) = bare else { continue };
            assert_eq!(oracle.check_steps(&bare.steps, &[])[&cell], bare.is_mine);
            assert_eq!(bare.steps.iter().map(|step| step.technique).max(), Some(bare.technique));
            let last = bare.steps.last().unwrap();
            assert!(last.safe.contains(&cell) || last.mined.contains(&cell), "seed {seed}");
            seen.insert(bare.depth);

            let short = analysis.explain(cell, &flags).unwrap();
            assert_eq!((short.depth, short.technique), (bare.depth, bare.technique));
            assert!(short.mines.iter().all(|mine| depths[mine].0), "seed {seed}");
            let mut trusted = short.mines.clone();
            trusted.retain(|mine| flags.contains(mine));
            assert_eq!(oracle.check_steps(&short.steps, &trusted)[&cell], bare.is_mine);
        }
    }
    assert_eq!(Vec::from_iter(seen), Depth::ALL);
}

#[test]
fn advice_is_a_safe_cell_of_the_least_depth_and_a_guess_only_without_one() {
    for seed in 0..300 {
        let position = position(seed);
        let depths = Oracle::of(&position).depths();
        let safe = depths.values().filter(|(is_mine, _)| !is_mine);
        let least = safe.map(|&(_, depth)| depth).min();
        match Analysis::of(&position).unwrap().advice(&[], position.size().centre()) {
            Some(Advice::Safe(why)) => assert_eq!(depths[&why.cell], (false, least.unwrap())),
            _ => assert_eq!(least, None, "seed {seed}"),
        }
    }
}

#[test]
fn advice_lifts_a_wrong_flag_first() {
    let (position, flags) = super::drawn("#1#00 11000 0000F", 1);
    let advice = Analysis::of(&position).unwrap().advice(&flags, Cell::new(0, 0)).unwrap();
    assert_eq!(advice.cell(), Cell::new(2, 4));
}

/// In a drawing `s` and `m` are the covered cells that can be proved safe, or mines.
#[track_caller]
fn check_drawing(technique: Technique, mines_left: Option<usize>, picture: &str) {
    let rows: Vec<_> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let symbol = |cell: Cell| rows[cell.row()][cell.col()];
    let all = |wanted| size.cells().filter(move |&cell| symbol(cell) == wanted);
    let mut known = Knowledge::all_covered(size, all(b'F').count() + mines_left.unwrap_or(0));
    for cell in size.cells() {
        match symbol(cell) {
            b'F' => known.settle(known.index(cell), Fact::Mine),
            b'-' => known.settle(known.index(cell), Fact::OpenUnread),
            digit @ b'0'..=b'8' => known.open(known.index(cell), digit - b'0'),
            _ => {}
        }
    }
    let deepest = if mines_left.is_some() { Depth::MineCount } else { Depth::ManyClues };
    let steps: Vec<_> = Steps::new(known, deepest).collect();
    assert_eq!(steps[0].technique, technique);
    let safe: BTreeSet<_> = steps.iter().flat_map(|step| step.safe.clone()).collect();
    let mined: BTreeSet<_> = steps.iter().flat_map(|step| step.mined.clone()).collect();
    assert_eq!((safe, mined), (all(b's').collect(), all(b'm').collect()));
}

#[test]
fn each_technique_as_it_is_drawn() {
    check_drawing(Technique::AllMines, None, "--- -1- --m");
    check_drawing(Technique::AllSafe, None, "--s -1s -Fs");
    check_drawing(Technique::OneOne, None, "HHs 11-");
    check_drawing(Technique::OneTwo, None, "sHHm -12-");
    check_drawing(Technique::OneTwoOne, None, "smsms -121-");
    check_drawing(Technique::OneTwoTwoOne, None, "ssmmss -1221-");
    check_drawing(Technique::Hole, None, "sss H1H -1-");
    check_drawing(Technique::Corner, None, "sHHm -14m ---m");
    check_drawing(Technique::Reduction, None, "sHHm -23- -F--");
    check_drawing(Technique::Chain, None, "mmH-- H4H1- H2-1- s-H--");
    check_drawing(Technique::MineCount, Some(3), "12F ms2 mm1");
}

#[test]
fn the_three_clue_shapes_that_players_know_by_name() {
    check_drawing(Technique::ThreeClues, None, "sHHm -13H --1H ---s");
    check_drawing(Technique::ThreeClues, None, "mHHs -22H --2H ---m");
    check_drawing(Technique::ThreeClues, None, "HHs 12H -1H");
}
