//! The rules of riddles, written as plainly and slowly as they read. It shares no code with the engine
//! but the cells that touch.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::Random;
use crate::riddle::{ClueKind, Riddle, RiddleClue, RiddleTile};
use crate::solver::tests::proofs::checker::Board;
use crate::{Cell, Shape, Size};

pub type Cells = BTreeSet<Cell>;
/// Whether each of some cells is a mine.
pub type Known = BTreeMap<Cell, bool>;

/// A riddle as its file has it, fair or not.
#[derive(Clone, Debug)]
pub struct Written {
    pub size: Size,
    pub symbols: BTreeMap<Cell, char>,
    pub regions: BTreeMap<Cell, char>,
    pub open: Cells,
    pub totals: Vec<ClueKind>,
}

impl Written {
    /// At most 20 cells, with every kind of clue that the shape takes.
    pub fn random(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let shape = [Shape::Square, Shape::Square, Shape::Hex][seed as usize % 3];
        let size = Size::new(4 + random.below(2), 4).unwrap().with_shape(shape).unwrap();
        let choices = if shape == Shape::Square { "*****.....??+o_" } else { "*****.......??_" };
        let mut pick = |choices: &str| choices.chars().nth(random.below(choices.len())).unwrap();
        let symbols = BTreeMap::from_iter(size.cells().map(|cell| (cell, pick(choices))));
        let mut written = Self {
            size,
            symbols,
            regions: BTreeMap::new(),
            open: Cells::new(),
            totals: Vec::new(),
        };
        for cell in written.cells() {
            written
                .regions
                .extend(Some((cell, pick("aabb....."))).filter(|&(_, letter)| letter != '.'));
            if !written.is_mine(cell) && pick("ynn") == 'y' {
                written.open.insert(cell);
            }
        }
        let columns = if shape == Shape::Square { size.width() } else { 0 };
        let lines = (0..size.height()).map(ClueKind::Row).chain((0..columns).map(ClueKind::Column));
        written.totals.extend(lines.filter(|_| pick("ynnn") == 'y'));
        let letters = BTreeSet::from_iter(written.regions.values().copied());
        written.totals.extend(letters.into_iter().map(ClueKind::Region));
        written.totals.extend((pick("yyn") == 'y').then_some(ClueKind::Count));
        written
    }

    /// Takes only what a file says from a riddle, and none of its clues' cells or numbers.
    pub fn of(riddle: &Riddle) -> Self {
        let size = riddle.size();
        let symbol =
            |cell| RiddleTile::SYMBOLS.iter().find(|known| known.0 == riddle.tile(cell)).unwrap().1;
        Self {
            size,
            symbols: size.cells().map(|cell| (cell, symbol(cell))).collect(),
            regions: size.cells().filter_map(|cell| Some((cell, riddle.region(cell)?))).collect(),
            open: riddle.open_cells().into_iter().collect(),
            totals: riddle.clues().filter(|clue| clue.at.is_none()).map(|clue| clue.kind).collect(),
        }
    }

    pub fn text(&self) -> String {
        let grid = |symbol: &dyn Fn(Cell) -> char| {
            let row = |row| {
                String::from_iter((0..self.size.width()).map(|col| symbol(Cell::new(row, col))))
            };
            Vec::from_iter((0..self.size.height()).map(row)).join("\n")
        };
        let open = Vec::from_iter(
            self.open.iter().map(|cell| format!("{},{}", cell.row() + 1, cell.col() + 1)),
        );
        let lines = |kind: fn(usize) -> ClueKind| {
            let listed = (0..16).filter(|&index| self.totals.contains(&kind(index)));
            Vec::from_iter(listed.map(|index| (index + 1).to_string())).join(" ")
        };
        format!(
            "Shape: {}\nBoard:\n{}\nOpen: {}\nRows: {}\nColumns: {}\nRegions:\n{}\nCount: {}\n",
            self.size.shape().name(),
            grid(&|cell| self.symbols[&cell]),
            open.join(" "),
            lines(ClueKind::Row),
            lines(ClueKind::Column),
            grid(&|cell| self.regions.get(&cell).copied().unwrap_or('.')),
            if self.totals.contains(&ClueKind::Count) { "shown" } else { "hidden" },
        )
    }

    pub fn cells(&self) -> Cells {
        self.size.cells().filter(|cell| self.symbols[cell] != '_').collect()
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.symbols[&cell] == '*'
    }

    fn counted(&self, kind: ClueKind, at: Option<Cell>) -> Cells {
        let counts = |cell: &Cell| {
            let apart = at.map(|at| (at.row().abs_diff(cell.row()), at.col().abs_diff(cell.col())));
            match kind {
                ClueKind::Number => self.size.neighbours(at.unwrap()).any(|near| near == *cell),
                ClueKind::Cross => matches!(apart, Some((0, 1 | 2) | (1 | 2, 0))),
                ClueKind::Wide => matches!(apart, Some((0..=2, 0..=2))) && at != Some(*cell),
                ClueKind::Row(row) => cell.row() == row,
                ClueKind::Column(col) => cell.col() == col,
                ClueKind::Region(letter) => self.regions.get(cell) == Some(&letter),
                ClueKind::Count => true,
            }
        };
        self.cells().into_iter().filter(counts).collect()
    }

    fn kind_at(&self, cell: Cell) -> Option<ClueKind> {
        match self.symbols[&cell] {
            '.' => Some(ClueKind::Number),
            '+' => Some(ClueKind::Cross),
            'o' => Some(ClueKind::Wide),
            _ => None,
        }
    }

    /// The cells and the mines of each clue that is in sight when these cells are open.
    pub fn clues(&self, open: &Cells) -> Vec<(Cells, isize)> {
        let in_cells = open.iter().filter_map(|&cell| Some((self.kind_at(cell)?, Some(cell))));
        let with_mines = |cells: Cells| {
            (cells.clone(), cells.iter().filter(|&&cell| self.is_mine(cell)).count() as isize)
        };
        let all = in_cells.chain(self.totals.iter().map(|&kind| (kind, None)));
        all.map(|(kind, at)| with_mines(self.counted(kind, at))).collect()
    }

    /// The rounds of each logic, unless they stick.
    pub fn rounds(&self) -> Option<[usize; 4]> {
        let mut open = self.open.clone();
        let mut known = Known::from_iter(open.iter().map(|&cell| (cell, false)));
        let mut rounds = [0; 4];
        while self.cells().iter().any(|&cell| !self.is_mine(cell) && !open.contains(&cell)) {
            let clues = self.clues(&open);
            let safe = |known: &Known| {
                Cells::from_iter(known.iter().filter(|fact| !fact.1).map(|fact| *fact.0))
            };
            let tried = |logic| (logic, closure(&clues, known.clone(), logic));
            let (logic, found) = (0..4).map(tried).find(|(_, found)| safe(found) != open)?;
            rounds[logic] += 1;
            open = safe(&found);
            known = found;
        }
        Some(rounds)
    }

    /// Every layout that fits the clues in sight and the marked mines.
    pub fn layouts(&self, open: &Cells, marked: &Cells) -> Vec<Cells> {
        let clues = self.clues(open);
        let covered = Vec::from_iter(&(&self.cells() - open) - marked);
        let layout = |bits: u32| {
            let chosen =
                (0..covered.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| covered[bit]);
            Cells::from_iter(chosen.chain(marked.iter().copied()))
        };
        let fits = |mines: &Cells| {
            clues.iter().all(|(cells, need)| cells.intersection(mines).count() as isize == *need)
        };
        (0..1 << covered.len()).map(layout).filter(fits).collect()
    }
}

impl Board for Written {
    type Source = RiddleClue;

    fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(&cell)
    }

    fn clue(&self, source: RiddleClue) -> (usize, Vec<Cell>) {
        match source.at {
            Some(cell) => assert_eq!(self.kind_at(cell), Some(source.kind)),
            None => assert!(self.totals.contains(&source.kind)),
        }
        let cells = Vec::from_iter(self.counted(source.kind, source.at));
        (cells.iter().filter(|&&cell| self.is_mine(cell)).count(), cells)
    }
}

fn left_of(clues: &[(Cells, isize)], known: &Known) -> Vec<(Cells, isize)> {
    let left = |(cells, mines): &(Cells, isize)| {
        let placed = cells.iter().filter(|cell| known.get(cell) == Some(&true)).count() as isize;
        (cells.iter().copied().filter(|cell| !known.contains_key(cell)).collect(), mines - placed)
    };
    clues.iter().map(left).collect()
}

/// All that follows by the logic with this index.
fn closure(clues: &[(Cells, isize)], mut known: Known, logic: usize) -> Known {
    loop {
        let mut found = by_comparison(&left_of(clues, &known), (logic + 1).min(3));
        if found.is_empty() && logic == 3 {
            let cells =
                Cells::from_iter(left_of(clues, &known).into_iter().flat_map(|clue| clue.0));
            let suppositions = cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]);
            let refuted = suppositions.filter(|&supposed| breaks(clues, known.clone(), supposed));
            found.extend(refuted.map(|(cell, is_mine)| (cell, !is_mine)));
        }
        if found.is_empty() {
            return known;
        }
        known.extend(found);
    }
}

/// What one comparison of at most so many clues proves.
fn by_comparison(clues: &[(Cells, isize)], most: usize) -> Known {
    let mut sides = vec![(0, Cells::new(), 0)];
    for (cells, need) in clues.iter().filter(|clue| !clue.0.is_empty()) {
        let can_join = |side: &&(usize, Cells, isize)| side.0 < most && side.1.is_disjoint(cells);
        let joined = Vec::from_iter(
            sides.iter().filter(can_join).map(|side| (side.0 + 1, &side.1 | cells, side.2 + need)),
        );
        sides.extend(joined);
    }
    for (count, more, more_need) in &sides {
        for (_, less, less_need) in sides.iter().filter(|side| side.0 + count <= most) {
            if more != less && more_need - less_need == more.difference(less).count() as isize {
                let mines = more.difference(less).map(|&cell| (cell, true));
                return mines.chain(less.difference(more).map(|&cell| (cell, false))).collect();
            }
        }
    }
    Known::new()
}

fn breaks(clues: &[(Cells, isize)], mut known: Known, (cell, is_mine): (Cell, bool)) -> bool {
    known.insert(cell, is_mine);
    loop {
        let left = left_of(clues, &known);
        if left.iter().any(|(cells, need)| *need < 0 || *need > cells.len() as isize) {
            return true;
        }
        let found = by_comparison(&left, 1);
        if found.is_empty() {
            return false;
        }
        known.extend(found);
    }
}
