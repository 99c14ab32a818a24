//! The definitions, written as plainly and slowly as they read.

use std::collections::{BTreeMap, BTreeSet};

// The benchmark includes this file too, so it takes the engine's names from its parent.
use super::{Analysis, Cell, Layout, Logic, Position, Size};

pub type Cells = BTreeSet<Cell>;

pub fn mines_of(layout: &Layout) -> Cells {
    layout.size().cells().filter(|&cell| layout.is_mine(cell)).collect()
}

fn number(size: Size, mines: &Cells, cell: Cell) -> usize {
    size.neighbours(cell).filter(|near| mines.contains(near)).count()
}

/// The mines of every layout in which the `shown` cells hold what they hold in this one.
pub fn layouts_that_fit(layout: &Layout, shown: &Cells) -> Vec<Cells> {
    let size = layout.size();
    let actual = mines_of(layout);
    let clues: Vec<_> = (shown - &actual).into_iter().collect();
    let mut found = vec![shown & &actual];
    let mut undecided = &size.cells().collect() - shown;
    while let Some(cell) = undecided.pop_first() {
        let with_mine: Vec<_> = found.iter().map(|mines| mines | &Cells::from([cell])).collect();
        found.extend(with_mine);
        let can_reach = |has: usize, room: usize, wanted| (has..=has + room).contains(&wanted);
        found.retain(|mines| {
            let can_fit = |&clue: &Cell| {
                let room = number(size, &undecided, clue);
                can_reach(number(size, mines, clue), room, number(size, &actual, clue))
            };
            can_reach(mines.len(), undecided.len(), actual.len()) && clues.iter().all(can_fit)
        });
    }
    found
}

/// Gives the covered cells that are certainly safe, and those that are certainly mines.
pub type Explainer = fn(&Layout, &Cells) -> (Cells, Cells);

pub fn by_enumeration(layout: &Layout, open: &Cells) -> (Cells, Cells) {
    let mut safe = &layout.size().cells().collect() - open;
    let mut mined = safe.clone();
    for mines in layouts_that_fit(layout, open) {
        safe = &safe - &mines;
        mined = &mined & &mines;
    }
    (safe, mined)
}

/// For boards too large to enumerate. The solver's own tests hold it to enumeration.
pub fn by_fresh_analysis(layout: &Layout, open: &Cells) -> (Cells, Cells) {
    let size = layout.size();
    let mines = mines_of(layout);
    let shown = |cell| open.contains(&cell).then(|| number(size, &mines, cell) as u8);
    let analysis = Analysis::of(&Position::new(size, mines.len(), shown).unwrap()).unwrap();
    (analysis.safe().collect(), analysis.mines().collect())
}

/// A board's logic, and how many cells were open at each of its stalls.
pub fn logic_and_stalls(layout: &Layout, prove_all: Explainer) -> (Option<Logic>, Vec<usize>) {
    let size = layout.size();
    let actual = mines_of(layout);
    let mut open = Cells::from([layout.start().unwrap()]);
    let mut flagged = Cells::new();
    let mut logic = Logic::Easy;
    let mut stalls = Vec::new();
    while open.len() + actual.len() < size.area() && flagged != actual {
        let mut clues = BTreeMap::new();
        for &clue in &open {
            let is_unproved = |near: &Cell| !open.contains(near) && !flagged.contains(near);
            let cells: Cells = size.neighbours(clue).filter(is_unproved).collect();
            if !cells.is_empty() {
                clues.insert(cells, number(size, &actual, clue) - number(size, &flagged, clue));
            }
        }
        let mut proved = one_clue_rule(&clues);
        if proved.is_empty() {
            logic = logic.max(Logic::Medium);
            proved = two_clue_rule(&clues);
        }
        if proved.is_empty() {
            stalls.push(open.len());
            let (safe, mined) = prove_all(layout, &open);
            if safe.is_empty() {
                return (None, stalls);
            }
            let is_evil =
                stalls.len() >= 6 || stalls.len() >= 2 && stalls.len() * 100 >= size.area();
            logic = if is_evil { Logic::Evil } else { Logic::Hard };
            proved = &safe | &mined;
        }
        open.extend(&proved - &actual);
        flagged.extend(&proved & &actual);
    }
    (Some(logic), stalls)
}

/// Each clue is its unproved cells, and the mines that it needs among them.
fn one_clue_rule(clues: &BTreeMap<Cells, usize>) -> Cells {
    let deciding = clues.iter().filter(|&(cells, &need)| need == 0 || need == cells.len());
    deciding.flat_map(|(cells, _)| cells).copied().collect()
}

fn two_clue_rule(clues: &BTreeMap<Cells, usize>) -> Cells {
    let mut proved = Cells::new();
    for (first, &first_need) in clues {
        for (second, &second_need) in clues {
            if !first.is_disjoint(second) && first_need == second_need + (first - second).len() {
                proved.extend(first ^ second);
            }
        }
    }
    proved
}
