//! Telling a chain as a player finds it: suppose the opposite, and follow it until a number fails.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::Cell;
use minesweeper::solver::{Clue, Deduction, Technique, one_clue_rule};

#[derive(Clone, Debug, PartialEq)]
pub struct Supposition {
    pub cell: Cell,
    /// What the cell is supposed to be, which the step disproves.
    pub is_mine: bool,
    /// The other cells that the one- and two-clue rules then settle, each with whether it is a mine.
    pub consequences: BTreeMap<Cell, bool>,
    /// The numbers that it passes through, and the one that then cannot be met.
    pub path: BTreeSet<Cell>,
    pub failing: Clue,
    pub has_too_many: bool,
}

impl Supposition {
    /// The shortest for any cell of a step. `None` if the two simple rules lead nowhere.
    pub fn for_step(step: &Deduction) -> Option<Self> {
        let supposed = step
            .safe
            .iter()
            .map(|&cell| (cell, true))
            .chain(step.mined.iter().map(|&cell| (cell, false)));
        let found = supposed.filter_map(|(cell, is_mine)| Self::follow(&step.clues, cell, is_mine));
        found.min_by_key(|supposition| supposition.consequences.len())
    }

    fn follow(clues: &[Clue], cell: Cell, is_mine: bool) -> Option<Self> {
        let mut settled = BTreeMap::from([(cell, is_mine)]);
        let mut path = BTreeSet::new();
        loop {
            let wants: Vec<Want> = clues.iter().map(|clue| Want::of(clue, &settled)).collect();
            if let Some(failing) =
                wants.iter().find(|want| !(0..=want.cells.len() as isize).contains(&want.mines))
            {
                settled.remove(&cell);
                let has_too_many = failing.mines < 0;
                return Some(Self {
                    cell,
                    is_mine,
                    consequences: settled,
                    path,
                    failing: failing.clue.clone(),
                    has_too_many,
                });
            }
            let mut pairs =
                wants.iter().flat_map(|more| wants.iter().map(move |fewer| (more, fewer)));
            let inference = wants
                .iter()
                .find_map(Want::alone)
                .or_else(|| pairs.find_map(|(more, fewer)| more.beside(fewer)))?;
            path.extend(inference.clues);
            settled.extend(inference.cells);
        }
    }
}

/// What a number still wants, given what has been settled.
struct Want<'a> {
    clue: &'a Clue,
    mines: isize,
    cells: Vec<Cell>,
}

struct Inference {
    clues: Vec<Cell>,
    /// Each with whether it is a mine.
    cells: Vec<(Cell, bool)>,
}

impl<'a> Want<'a> {
    fn of(clue: &'a Clue, settled: &BTreeMap<Cell, bool>) -> Self {
        let mines = clue.cells.iter().filter(|cell| settled.get(cell) == Some(&true)).count();
        let cells = clue.cells.iter().copied().filter(|cell| !settled.contains_key(cell)).collect();
        Self { clue, mines: isize::from(clue.need) - mines as isize, cells }
    }

    /// The one-clue rule.
    fn alone(&self) -> Option<Inference> {
        let is_mine = one_clue_rule(self.mines, self.cells.len())? == Technique::AllMines;
        let cells = self.cells.iter().map(|&cell| (cell, is_mine)).collect();
        (!self.cells.is_empty()).then(|| Inference { clues: vec![self.clue.cell], cells })
    }

    /// The two-clue rule. Where even that leaves this number short, the shared cells are filled as
    /// far as the other allows, since no way of filling them would do better.
    fn beside(&self, fewer: &Self) -> Option<Inference> {
        let (shared, own): (Vec<Cell>, Vec<Cell>) =
            self.cells.iter().partition(|cell| fewer.cells.contains(cell));
        let shortfall = self.mines - fewer.mines - own.len() as isize;
        if shared.is_empty() || shortfall < 0 {
            return None;
        }
        let mut cells: Vec<(Cell, bool)> = own.into_iter().map(|cell| (cell, true)).collect();
        cells.extend(
            fewer.cells.iter().filter(|cell| !shared.contains(cell)).map(|&cell| (cell, false)),
        );
        if shortfall > 0 {
            cells.extend((0..).zip(shared).map(|(index, cell)| (cell, index < fewer.mines)));
        }
        (!cells.is_empty())
            .then(|| Inference { clues: vec![self.clue.cell, fewer.clue.cell], cells })
    }
}
