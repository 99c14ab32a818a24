//! Making rich riddles.
//!
//! Taking clues away from a random board leaves few hard moments. So a fair draft is changed a little
//! at a time, and a change is kept if the draft stays fair and its score falls by no more than a
//! margin, which shrinks to nothing. The score rises with the rounds past `easy` and with each asked-for
//! kind of clue that is needed. It falls with open cells, totals, and long runs of easy cells.
//! Each change costs one solve, and one more for each kind of clue if it might be kept.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::cell_set::CellSet;
use super::clue::{ClueKind, CountedCells};
use super::draft::{Draft, Reaches, RiddleTile};
use super::error::RiddleError;
use super::fair::Riddle;
use super::request::{Feature, RiddleRequest};
use super::rounds::Rounds;
use crate::game::Random;
use crate::generate::Logic;

const MINE_PERCENT: usize = 35;
const HIDDEN_PERCENT: usize = 35;
const REGION_PERCENT: usize = 65;
const CELLS_PER_ROUND: usize = 7;
/// A riddle of 7x7 or more is never handed over with fewer rounds past `easy`.
const LEAST_ROUNDS: usize = 5;
const CHANGES_PER_CELL: usize = 200;
/// A climb is cut short at so much work for each pair of cells, within these bounds.
const WORK_PER_PAIR: usize = 11_000;
const CLIMB_WORK: RangeInclusive<usize> = 10_000_000..=250_000_000;
const ALL_WORK: usize = 1_000_000_000;
const MOST_CLIMBS: usize = 40;

// The points of a score.
const FIRST_MARGIN: isize = 30;
const FOR_A_FEATURE: isize = 300;
const FOR_THE_LOGIC: isize = 150;
const FOR_A_ROUND: isize = 100;
const AGAINST_AN_OPEN_CELL: isize = 16;
const AGAINST_A_TOTAL: isize = 8;
const AGAINST_A_CHORE: isize = 10;
const AGAINST_AN_ODD_HIDDEN_CELL: isize = 6;

impl RiddleRequest {
    /// Makes a riddle. A seed gives the same one in every release.
    ///
    /// From `medium` up, one of 49 cells or more has at least five rounds past `easy`, unless fewer
    /// are asked for. It fails as [`Self::check`] does, or if a bounded search finds none.
    pub fn make(&self, seed: u64) -> Result<Riddle, RiddleError> {
        self.make_or_stop(seed, &|| false)
    }

    /// Like [`Self::make`], but asks `should_stop` as it works, and fails once the answer is yes.
    pub fn make_or_stop(
        &self,
        seed: u64,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Riddle, RiddleError> {
        self.check()?;
        let mut search = Search::new(self, seed);
        for _ in 0..MOST_CLIMBS {
            if search.cells.is_empty() || search.work > ALL_WORK || should_stop() {
                break;
            }
            if let Some(draft) = search.climb(should_stop) {
                return Riddle::new(draft);
            }
        }
        Err(RiddleError::NoneFound)
    }

    /// Fails at once if the board is past 16x16, or its shape does not take a feature.
    pub fn check(&self) -> Result<(), RiddleError> {
        if self.size.width().max(self.size.height()) > Riddle::MAX_SIDE {
            return Err(RiddleError::TooLarge);
        }
        if !self.size.is_square() && (self.has(Feature::Cross) || self.has(Feature::Wide)) {
            return Err(RiddleError::NeedsSquare);
        }
        Ok(())
    }

    fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}

/// A fair draft, and how good it is.
#[derive(Clone)]
struct Scored {
    draft: Draft,
    score: isize,
    /// Whether it has all that was asked for.
    will_do: bool,
}

struct Search<'a> {
    request: &'a RiddleRequest,
    features: BTreeSet<Feature>,
    reaches: Reaches,
    /// The indices of the places that are no gaps.
    cells: Vec<usize>,
    /// The lines that may have a total.
    lines: Vec<ClueKind>,
    random: Random,
    work: usize,
}

impl<'a> Search<'a> {
    fn new(request: &'a RiddleRequest, seed: u64) -> Self {
        let size = request.size;
        let board = Vec::from_iter(size.cells().filter(|cell| !request.gaps.contains(cell)));
        let mut lines = BTreeSet::new();
        for cell in board.iter().filter(|_| request.has(Feature::Lines)) {
            lines.insert(ClueKind::Row(cell.row()));
            lines.extend(size.is_square().then_some(ClueKind::Column(cell.col())));
        }
        Self {
            request,
            features: request.features.iter().copied().collect(),
            reaches: Reaches::on(size),
            cells: board.into_iter().map(|cell| size.index(cell)).collect(),
            lines: lines.into_iter().collect(),
            random: Random::new(seed),
            work: 0,
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    fn pick_of(&mut self, cells: CellSet) -> Option<usize> {
        cells.indices().nth(self.random.below(cells.len().max(1)))
    }

    fn climb(&mut self, should_stop: &dyn Fn() -> bool) -> Option<Draft> {
        let first = self.first_draft();
        let mut current = self.scored(first, isize::MIN)?;
        let mut best = current.clone();
        let changes = CHANGES_PER_CELL * self.cells.len();
        let work =
            (WORK_PER_PAIR * self.cells.len().pow(2)).clamp(*CLIMB_WORK.start(), *CLIMB_WORK.end());
        let last_work = self.work + work;
        for left in (0..changes).rev() {
            if should_stop() {
                return None;
            }
            let Some(work_left) = last_work.checked_sub(self.work) else { break };
            let percent_left = (100 * left / changes).min(work_left / (work / 100));
            let least = current.score - FIRST_MARGIN * percent_left as isize / 100;
            let changed = self.changed(current.draft.clone());
            if let Some(better) = changed.and_then(|draft| self.scored(draft, least)) {
                current = better;
                if (current.will_do, current.score) > (best.will_do, best.score) {
                    best = current.clone();
                }
            }
        }
        best.will_do.then_some(best.draft)
    }

    /// Random mines and clues, with cells opened where the rounds stick.
    fn first_draft(&mut self) -> Draft {
        let request = self.request;
        let mut draft = Draft {
            name: None,
            size: request.size,
            tiles: vec![RiddleTile::Gap; request.size.area()],
            regions: self.regions(),
            open: CellSet::default(),
            lines: self.lines.iter().copied().step_by(2).collect(),
            shows_count: request.shows_count || request.has(Feature::Count),
        };
        let mut mines_left = self.cells.len() * MINE_PERCENT / 100;
        for nth in 0..self.cells.len() {
            let is_mine = self.random.below(self.cells.len() - nth) < mines_left;
            mines_left -= usize::from(is_mine);
            draft.tiles[self.cells[nth]] =
                if is_mine { RiddleTile::Mine } else { self.safe_tile() };
        }
        loop {
            let solution = draft.solve(&draft.clues(&self.reaches), request.logic);
            self.work += solution.work;
            let Some(index) = self.pick_of(solution.left) else { return draft };
            draft.open.set(index, true);
        }
    }

    fn safe_tile(&mut self) -> RiddleTile {
        if self.request.has_hidden_cells && self.random.below(100) < HIDDEN_PERCENT {
            return RiddleTile::Hidden;
        }
        let mut tiles = vec![RiddleTile::Number; 2];
        tiles.extend(self.request.has(Feature::Cross).then_some(RiddleTile::Cross));
        tiles.extend(self.request.has(Feature::Wide).then_some(RiddleTile::Wide));
        self.pick(&tiles)
    }

    /// The regions that were asked for, or else a few patches that grow from random cells.
    fn regions(&mut self) -> Vec<Option<char>> {
        let size = self.request.size;
        let mut regions = vec![None; size.area()];
        if !self.request.has(Feature::Regions) {
            return regions;
        }
        for &(cell, letter) in &self.request.regions {
            if size.contains(cell)
                && self.cells.contains(&size.index(cell))
                && letter.is_ascii_lowercase()
            {
                regions[size.index(cell)] = Some(letter);
            }
        }
        if !self.request.regions.is_empty() {
            return regions;
        }
        let mut free: CellSet = self.cells.iter().copied().collect();
        let count = (self.cells.len() / 16).clamp(1, 4);
        for letter in ('a'..).take(count) {
            let Some(first) = self.pick_of(free) else { break };
            let mut nearest = Vec::from_iter(free.indices());
            nearest.sort_by_key(|&index| size.cell(index).distance_squared(size.cell(first)));
            for index in nearest.into_iter().take(self.cells.len() * REGION_PERCENT / 100 / count) {
                regions[index] = Some(letter);
                free.set(index, false);
            }
        }
        regions
    }

    /// The draft with one small change, unless the one that was drawn does not apply.
    fn changed(&mut self, mut draft: Draft) -> Option<Draft> {
        let safe = draft.cells_where(RiddleTile::is_safe);
        let index = self.pick_of(safe)?;
        match self.random.below(if self.lines.is_empty() { 9 } else { 10 }) {
            0..=2 => {
                let mine = self.pick_of(draft.cells_where(|tile| tile == RiddleTile::Mine))?;
                draft.tiles.swap(index, mine);
                draft.open.set(mine, draft.open.has(index));
                draft.open.set(index, false);
            }
            3..=5 => {
                let tile = self.safe_tile();
                if std::mem::replace(&mut draft.tiles[index], tile) == tile {
                    return None;
                }
            }
            6 => draft.open.set(self.pick_of(draft.open)?, false),
            7 => {
                draft.open.set(self.pick_of(draft.open)?, false);
                draft.open.set(index, true);
            }
            8 => draft.open.set(index, true),
            _ => {
                let line = self.lines[self.random.below(self.lines.len())];
                if !draft.lines.remove(&line) {
                    draft.lines.insert(line);
                }
            }
        }
        Some(draft)
    }

    /// The draft with its score, if it is fair and that is at `least` so much.
    fn scored(&mut self, draft: Draft, least: isize) -> Option<Scored> {
        let clues = draft.clues(&self.reaches);
        let rounds = self.rounds(&draft, &clues, self.request.logic)?;
        let mut score = self.points(&draft, rounds) + FOR_A_FEATURE * self.features.len() as isize;
        let mut needs_all = true;
        for feature in self.features.clone() {
            if score < least {
                return None;
            }
            let mut others = clues.clone();
            others.retain(|counted| Feature::of(counted.clue.kind) != Some(feature));
            if self.rounds(&draft, &others, Logic::Evil).is_some() {
                score -= FOR_A_FEATURE;
                needs_all = false;
            }
        }
        let least_rounds = match self.request.logic {
            Logic::Easy => 0,
            _ => LEAST_ROUNDS.min(self.wanted_rounds() * LEAST_ROUNDS / CELLS_PER_ROUND),
        };
        let is_rich = rounds.of(self.request.logic) > 0 && rounds.past_easy() >= least_rounds;
        (score >= least).then_some(Scored { draft, score, will_do: needs_all && is_rich })
    }

    /// The rounds that clear a draft with these clues, if any do.
    fn rounds(&mut self, draft: &Draft, clues: &[CountedCells], logic: Logic) -> Option<Rounds> {
        let solution = draft.solve(clues, logic);
        self.work += solution.work + draft.tiles.len() * solution.rounds.easy;
        solution.left.is_empty().then_some(solution.rounds)
    }

    fn wanted_rounds(&self) -> usize {
        self.request.rounds.unwrap_or(self.cells.len() / CELLS_PER_ROUND).max(1)
    }

    fn points(&self, draft: &Draft, rounds: Rounds) -> isize {
        let logic = self.request.logic;
        let wanted = self.wanted_rounds();
        let points = |each: isize, count: usize| each * count as isize;
        let (thinking, chores) = match logic {
            Logic::Easy => (rounds.easy, 0),
            _ => (rounds.past_easy(), rounds.longest_easy_run.saturating_sub(self.cells.len() / 8)),
        };
        let of_the_logic = if logic >= Logic::Hard { wanted.div_ceil(3) } else { 1 };
        let hidden = draft.cells_where(|tile| tile == RiddleTile::Hidden);
        let safe_cells = self.cells.len() * (100 - MINE_PERCENT) / 100;
        let odd_hidden = hidden.len().abs_diff(safe_cells * HIDDEN_PERCENT / 100);
        points(FOR_THE_LOGIC, rounds.of(logic).min(of_the_logic))
            - points(FOR_A_ROUND, thinking.abs_diff(wanted))
            - points(AGAINST_AN_OPEN_CELL, draft.open.len() + (draft.open & hidden).len())
            - points(AGAINST_A_TOTAL, draft.lines.len().abs_diff(self.lines.len() / 3))
            - points(AGAINST_A_CHORE, chores)
            - points(AGAINST_AN_ODD_HIDDEN_CELL, odd_hidden)
    }
}
