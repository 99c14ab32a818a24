//! The steps that take one, two or three clues, their names, and what a step rests on.

use super::deduction::Inference;
use super::knowledge::{Fact, Knowledge, Overlap};
use super::technique::Technique;

/// The fewest cells that two equal needs must free to be a hole.
const HOLE_CELLS: u32 = 3;

/// What a clue proves alone.
pub(crate) fn one_clue(known: &Knowledge, clue: usize) -> Option<Inference> {
    let fact = known.one_clue_fact(clue).filter(|_| known.states[clue].unknown != 0)?;
    let mut step = Inference {
        technique: Technique::AllSafe,
        clues: vec![clue],
        safe: known.unknown_around(clue).collect(),
        mined: Vec::new(),
        is_minimal: true,
    };
    if fact == Fact::Mine {
        step.technique = Technique::AllMines;
        step.mined = std::mem::take(&mut step.safe);
    }
    Some(step)
}

/// What a clue proves with each clue that overlaps it.
pub(crate) fn two_clues(known: &Knowledge, clue: usize) -> impl Iterator<Item = Inference> {
    let mut overlaps = Vec::new();
    known.find_partner(clue, |partner, ours, theirs| {
        overlaps.extend(known.overlap(clue, partner, ours, theirs));
        None::<()>
    });
    overlaps.into_iter().map(|overlap| Inference {
        technique: name_of(known, overlap),
        clues: vec![overlap.more, overlap.fewer],
        safe: known.neighbours(overlap.fewer, overlap.safe).collect(),
        mined: known.neighbours(overlap.more, overlap.mines).collect(),
        is_minimal: true,
    })
}

fn name_of(known: &Knowledge, overlap: Overlap) -> Technique {
    let reads = |needs| line_reads(known, overlap.fewer, overlap.more, needs);
    let has_mines = |clue| known.around_with(clue, Fact::Mine).next().is_some();
    match overlap.mines.count_ones() {
        _ if reads(&[1, 2, 1]) => Technique::OneTwoOne,
        _ if reads(&[1, 2, 2, 1]) => Technique::OneTwoTwoOne,
        0 if overlap.safe.count_ones() >= HOLE_CELLS => Technique::Hole,
        2.. => Technique::Corner,
        _ if has_mines(overlap.more) || has_mines(overlap.fewer) => Technique::Reduction,
        0 => Technique::OneOne,
        1 => Technique::OneTwo,
    }
}

/// Whether two clues are side by side, and the line from the first through the second begins with
/// these needs.
fn line_reads(known: &Knowledge, first: usize, second: usize, needs: &[u8]) -> bool {
    let has_need = |(at, &need): (usize, &u8)| {
        known.fact(at) == Fact::Clue && known.states[at].need as u8 == need
    };
    known.grid.are_side_by_side(first, second) && line(first, second).zip(needs).all(has_need)
}

fn line(first: usize, second: usize) -> impl Iterator<Item = usize> {
    let step = second as isize - first as isize;
    (0..).map(move |count| first.wrapping_add_signed(count * step))
}

/// A clue with its unknown cells as bits, by their places in a list.
#[derive(Clone, Copy)]
struct ListedClue {
    at: usize,
    need: i32,
    cells: u128,
}

impl ListedClue {
    /// Adds to the `list` those of the clue's cells that it lacks.
    fn new(known: &Knowledge, at: usize, list: &mut Vec<usize>) -> Self {
        let mut cells = 0;
        for cell in known.unknown_around(at) {
            let place = list.iter().position(|&listed| listed == cell).unwrap_or(list.len());
            if place == list.len() {
                list.push(cell);
            }
            cells |= 1 << place;
        }
        Self { at, need: known.states[at].need.into(), cells }
    }
}

/// What a clue proves with each two clues that overlap it. Any three clues that prove something
/// together have such a clue in their middle.
pub(crate) fn three_clues(known: &Knowledge, middle: usize) -> Vec<Inference> {
    let mut list = Vec::with_capacity(32);
    let centre = ListedClue::new(known, middle, &mut list);
    let mut partners = Vec::new();
    known.find_partner(middle, |partner, _, _| {
        partners.push(ListedClue::new(known, partner, &mut list));
        None::<()>
    });
    let mut steps = Vec::new();
    for (index, &first) in partners.iter().enumerate() {
        for &last in &partners[index + 1..] {
            let mut facts = Vec::new();
            for (mut cells, fact) in settled_parts([first, centre, last]) {
                while cells != 0 {
                    facts.push((list[cells.trailing_zeros() as usize], fact));
                    cells &= cells - 1;
                }
            }
            if !facts.is_empty() {
                let clues = vec![first.at, middle, last.at];
                steps.push(Inference::of_group(Technique::ThreeClues, clues, facts, true));
            }
        }
    }
    steps
}

/// The cells that three clues prove safe, and those that they prove to be mines.
///
/// Three clues cut their cells into seven parts. The mines in the four shared parts fix those in
/// the other three, so trying them all takes a few dozen cases at most.
fn settled_parts([a, b, c]: [ListedClue; 3]) -> [(u128, Fact); 2] {
    let parts = [
        a.cells & b.cells & c.cells,
        a.cells & b.cells & !c.cells,
        a.cells & !b.cells & c.cells,
        !a.cells & b.cells & c.cells,
        a.cells & !b.cells & !c.cells,
        !a.cells & b.cells & !c.cells,
        !a.cells & !b.cells & c.cells,
    ];
    let sizes = parts.map(|part| part.count_ones() as i32);
    let all = a.cells | b.cells | c.cells;
    let mut never_mined = all;
    let mut always_mined = all;
    for abc in 0..=sizes[0] {
        for ab in 0..=sizes[1] {
            for ac in 0..=sizes[2] {
                for bc in 0..=sizes[3] {
                    let only_a = a.need - abc - ab - ac;
                    let only_b = b.need - abc - ab - bc;
                    let only_c = c.need - abc - ac - bc;
                    let mines = [abc, ab, ac, bc, only_a, only_b, only_c];
                    if (4..7).any(|part| mines[part] < 0 || mines[part] > sizes[part]) {
                        continue;
                    }
                    for part in 0..7 {
                        if mines[part] > 0 {
                            never_mined &= !parts[part];
                        }
                        if mines[part] < sizes[part] {
                            always_mined &= !parts[part];
                        }
                    }
                }
            }
        }
    }
    // Clues that contradict each other leave every cell in both sets, and prove nothing.
    [(never_mined & !always_mined, Fact::Safe), (always_mined & !never_mined, Fact::Mine)]
}

/// The proved cells that a step rests on, before it is applied. A cell may be listed twice.
///
/// A number that needs all its cells does so whichever of its mines are known, and one that needs
/// none does so whichever safe cells are. Leaving those out keeps explanations short.
pub(crate) fn premises(known: &Knowledge, step: &Inference) -> Vec<usize> {
    let mines = |clue| known.around_with(clue, Fact::Mine);
    let safe = |clue| known.around_with(clue, Fact::Safe);
    match (step.technique, step.clues.as_slice()) {
        (Technique::MineCount, _) => {
            known.cells_with(Fact::Mine).chain(known.cells_with(Fact::Safe)).collect()
        }
        (Technique::AllMines, &[clue]) => safe(clue).collect(),
        (Technique::AllSafe, &[clue]) => mines(clue).collect(),
        (technique, &[more, fewer]) => {
            // The name of a line rests on the needs of all its numbers.
            let named = match technique {
                Technique::OneTwoOne => 3,
                Technique::OneTwoTwoOne => 4,
                _ => 2,
            };
            let own_safe = safe(more).filter(|&at| safe(fewer).all(|shared| shared != at));
            line(fewer, more).take(named).flat_map(mines).chain(own_safe).collect()
        }
        (_, clues) => clues.iter().flat_map(|&clue| mines(clue).chain(safe(clue))).collect(),
    }
}

/// Takes a step again where less is known, though all its [`premises`] are. The step may then prove
/// more.
pub(crate) fn with_less_known(known: &Knowledge, step: &Inference) -> Option<Inference> {
    match (step.technique, step.clues.as_slice()) {
        (Technique::ThreeClues | Technique::Chain | Technique::MineCount, _) => Some(step.clone()),
        (_, &[clue]) => one_clue(known, clue),
        (_, clues) => two_clues(known, clues[0]).find(|again| again.clues == clues),
    }
}
