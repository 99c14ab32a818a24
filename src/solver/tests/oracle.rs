//! What a drawing proves, by trying mines in its cells. It shares no code and no rule with the
//! solver: even one clue or two are read by trying all that they allow.

use std::collections::{BTreeMap, BTreeSet};

use crate::solver::{Deduction, Depth, Position, Technique};
use crate::{Cell, Size};

/// Whether each of some cells is a mine.
pub(crate) type Facts = BTreeMap<Cell, bool>;

/// So many of these cells are mines.
#[derive(Clone)]
struct Sum {
    cells: Vec<Cell>,
    mines: usize,
}

impl Sum {
    fn allows(&self, facts: &Facts) -> bool {
        let count = |fact| self.cells.iter().filter(|cell| facts.get(cell) == fact).count();
        let placed = count(Some(&true));
        placed <= self.mines && self.mines <= placed + count(None)
    }

    fn less(&self, facts: &Facts) -> Self {
        let placed = self.cells.iter().filter(|cell| facts.get(cell) == Some(&true)).count();
        let cells = self.cells.iter().copied().filter(|cell| !facts.contains_key(cell));
        Self { cells: cells.collect(), mines: self.mines - placed }
    }
}

pub(crate) struct Oracle {
    numbers: BTreeMap<Cell, Sum>,
    covered: Vec<Cell>,
    given: Facts,
    total: Option<Sum>,
}

impl Oracle {
    /// From rows of digits, `H`, `F` and `-`, and the mines among the `H`.
    pub fn new(rows: &[String], mines_left: Option<usize>) -> Self {
        Self::on(Size::new(rows[0].len(), rows.len()).unwrap(), rows, mines_left)
    }

    fn on(size: Size, rows: &[String], mines_left: Option<usize>) -> Self {
        let symbol = |cell: Cell| rows[cell.row()].as_bytes()[cell.col()];
        let number = |cell| {
            let cells = size.neighbours(cell).filter(|&near| b"HF".contains(&symbol(near)));
            let cells: BTreeSet<_> = cells.collect();
            (cell, Sum { cells: Vec::from_iter(cells), mines: usize::from(symbol(cell) - b'0') })
        };
        let all = |wanted| size.cells().filter(move |&cell| symbol(cell) == wanted);
        let numbers = size.cells().filter(|&cell| symbol(cell).is_ascii_digit());
        Self {
            numbers: numbers.map(number).collect(),
            covered: all(b'H').collect(),
            given: all(b'F').map(|cell| (cell, true)).collect(),
            total: mines_left.map(|mines| Sum { cells: all(b'H').collect(), mines }),
        }
    }

    pub fn of(position: &Position) -> Self {
        let size = position.size();
        let symbol = |cell| position.number(cell).map_or('H', |number| char::from(b'0' + number));
        let row = |row| (0..size.width()).map(|col| symbol(Cell::new(row, col))).collect();
        Self::on(size, &(0..size.height()).map(row).collect::<Vec<_>>(), Some(position.mines()))
    }

    /// Whether these mines, with the given ones and no others, fit every number and the count.
    pub fn fits(&self, mines: &[Cell]) -> bool {
        let mut facts = self.given.clone();
        facts.extend(self.covered.iter().map(|&cell| (cell, mines.contains(&cell))));
        mines.iter().all(|cell| self.covered.contains(cell))
            && self.numbers.values().chain(&self.total).all(|sum| sum.allows(&facts))
    }

    /// What some numbers prove beyond what is `known`.
    fn proved(&self, clues: &[Cell], use_total: bool, known: &Facts) -> Facts {
        let mut sums: Vec<_> = clues.iter().map(|clue| self.numbers[clue].less(known)).collect();
        let total = self.total.as_ref().filter(|_| use_total).map(|total| total.less(known));
        let mut cells: Vec<_> =
            sums.iter().chain(&total).flat_map(|sum| sum.cells.clone()).collect();
        let orders: BTreeMap<_, _> =
            cells.iter().map(|&cell| (cell, linked(&sums, cell))).collect();
        cells.retain(|_| total.is_some());
        sums.extend(total);
        let mut proved = Facts::new();
        for (cell, mut order) in orders {
            for &other in &cells {
                if !order.contains(&other) {
                    order.push(other);
                }
            }
            for is_mine in [false, true] {
                if !can_fill(&sums, &order[1..], cell, is_mine, &mut Facts::new()) {
                    proved.insert(cell, !is_mine);
                }
            }
        }
        proved
    }

    /// The numbers that touch a cell that is not `known`.
    fn live(&self, known: &Facts) -> Vec<Cell> {
        let live = self.numbers.iter().filter(|(_, sum)| !sum.less(known).cells.is_empty());
        live.map(|(&clue, _)| clue).collect()
    }

    /// The first thing that up to `most` numbers prove, each sharing a cell with the first.
    fn by_few(&self, most: usize, known: &Facts) -> Option<Facts> {
        let live = self.live(known);
        for &first in &live {
            let cells = self.numbers[&first].less(known).cells;
            let shares = |clue: &&Cell| self.numbers[clue].cells.iter().any(|c| cells.contains(c));
            let partners: Vec<_> = live.iter().filter(shares).copied().collect();
            let mut groups = vec![vec![first]];
            for partner in partners.into_iter().filter(|&partner| partner != first) {
                let short = groups.iter().filter(|group| group.len() < most);
                let longer: Vec<_> = short.map(|group| [group, &[partner][..]].concat()).collect();
                groups.extend(longer);
            }
            let mut proved = groups.iter().map(|group| self.proved(group, false, known));
            if let Some(facts) = proved.find(|facts| !facts.is_empty()) {
                return Some(facts);
            }
        }
        None
    }

    /// Every proved cell, with whether it is a mine and its depth.
    pub fn depths(&self) -> BTreeMap<Cell, (bool, Depth)> {
        let mut known = self.given.clone();
        let mut depths = BTreeMap::new();
        for depth in Depth::ALL {
            loop {
                let facts = match depth {
                    Depth::OneClue => self.by_few(1, &known).unwrap_or_default(),
                    Depth::TwoClues => self.by_few(2, &known).unwrap_or_default(),
                    Depth::ManyClues => self.proved(&self.live(&known), false, &known),
                    Depth::MineCount => self.proved(&self.live(&known), true, &known),
                };
                if facts.is_empty() {
                    break;
                }
                depths.extend(facts.iter().map(|(&cell, &is_mine)| (cell, (is_mine, depth))));
                known.extend(facts);
            }
        }
        depths
    }

    /// Asserts that each step is told truly, and follows from its clues, the `flagged` mines and
    /// the steps before it. No cell may be proved twice. Returns all that they prove.
    pub fn check_steps(&self, steps: &[Deduction], flagged: &[Cell]) -> Facts {
        let mut known = self.given.clone();
        known.extend(flagged.iter().map(|&cell| (cell, true)));
        let mut all = Facts::new();
        for step in steps {
            let clues: Vec<_> = step.clues.iter().map(|clue| clue.cell).collect();
            let use_total = step.technique == Technique::MineCount;
            let proved = self.proved(&clues, use_total, &known);
            if flagged.is_empty() {
                self.check_telling(step, &clues, &known);
            }
            assert!(step.safe.len() + step.mined.len() > 0, "{step:?}");
            let safe = step.safe.iter().map(|&cell| (cell, false));
            for (cell, is_mine) in safe.chain(step.mined.iter().map(|&cell| (cell, true))) {
                assert_eq!(proved.get(&cell).or(known.get(&cell)), Some(&is_mine), "{step:?}");
                assert_eq!(all.insert(cell, is_mine), None, "{step:?}");
            }
            known.extend(&all);
        }
        all
    }

    fn check_telling(&self, step: &Deduction, clues: &[Cell], known: &Facts) {
        for clue in &step.clues {
            let number = &self.numbers[&clue.cell];
            let left = number.less(known);
            assert_eq!(usize::from(clue.number), number.mines);
            assert_eq!((usize::from(clue.need), &clue.cells), (left.mines, &left.cells));
        }
        let total = self.total.as_ref().filter(|_| step.technique == Technique::MineCount);
        assert_eq!(step.mines_left, total.map(|total| total.less(known).mines));
        match step.technique {
            Technique::AllMines | Technique::AllSafe => assert_eq!(clues.len(), 1),
            Technique::ThreeClues => assert_eq!(clues.len(), 3),
            Technique::Chain => assert!(clues.len() > 3, "{step:?}"),
            Technique::MineCount => {}
            _ => assert_eq!(clues.len(), 2),
        }
    }

    /// Asserts that no step takes more numbers than some other would have, and that none of a
    /// chain's can be left out.
    pub fn check_easiest_first(&self, steps: &[Deduction]) {
        let mut known = self.given.clone();
        for step in steps.iter().filter(|step| step.technique != Technique::MineCount) {
            let clues: Vec<_> = step.clues.iter().map(|clue| clue.cell).collect();
            if clues.len() > 1 {
                assert_eq!(self.by_few(3.min(clues.len() - 1), &known), None, "{step:?}");
            }
            for index in 0..clues.len() {
                let others = [&clues[..index], &clues[index + 1..]].concat();
                assert_eq!(self.proved(&others, false, &known), Facts::new(), "{step:?}");
            }
            known.extend(step.safe.iter().map(|&cell| (cell, false)));
            known.extend(step.mined.iter().map(|&cell| (cell, true)));
        }
    }
}

/// A cell and all that sums link to it, nearest first, so that a search fails early.
fn linked(sums: &[Sum], first: Cell) -> Vec<Cell> {
    let mut cells = vec![first];
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for &near in sums.iter().filter(|sum| sum.cells.contains(&cell)).flat_map(|sum| &sum.cells)
        {
            if !cells.contains(&near) {
                cells.push(near);
            }
        }
        next += 1;
    }
    cells
}

/// Whether the `rest` can be filled in once `cell` is.
fn can_fill(sums: &[Sum], rest: &[Cell], cell: Cell, is_mine: bool, facts: &mut Facts) -> bool {
    facts.insert(cell, is_mine);
    let fits = sums.iter().all(|sum| !sum.cells.contains(&cell) || sum.allows(facts))
        && rest.split_first().is_none_or(|(&next, rest)| {
            can_fill(sums, rest, next, false, facts) || can_fill(sums, rest, next, true, facts)
        });
    facts.remove(&cell);
    fits
}
