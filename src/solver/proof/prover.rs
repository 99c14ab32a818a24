//! Stringing comparisons and suppositions into a short proof.
//!
//! The easiest link is taken until the goal is reached, and then each link that the goal does
//! without is dropped. That is done from each of the few best first links, and the least effort
//! wins. A cell is supposed only where no comparison is found, and never inside a supposition.

use std::cmp::Reverse;

use super::comparisons::{ComparisonSearch, partners};
use super::effort::{CLUES_PER_LINK, Effort};
use super::link::{Link, Source, Supposition};
use super::packing::with_mine_count;
use super::sheet::{Decided, Finding, Sheet, Sides};

/// The work that one proof may take, in sets of clues tried and cells looked at.
const BUDGET: usize = 400_000;
/// The sets of numbers that may be tried for one link.
const SETS_PER_LINK: usize = 10_000;
/// The most numbers in a comparison, for each try after the simple ones.
const WIDTHS: [usize; 4] = [3, 5, 8, 24];
/// How many first links are followed to the end.
const FIRST_LINKS: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    /// To prove these cells.
    Cells(&'a [usize]),
    /// To reach a broken comparison.
    Broken,
}

/// How far a search goes for its next link. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Means {
    /// Comparisons of one or two numbers, or with the count of mines.
    SimpleComparisons,
    AnyComparisons,
    Suppositions,
}

/// A [`Link`] in the indices of the sheet.
#[derive(Clone)]
enum PlannedLink {
    Comparison(Sides),
    Supposition { cell: usize, is_mine: bool, plan: Vec<Self> },
}

impl PlannedLink {
    /// How long the link is to read, counted in clues.
    fn length(&self) -> usize {
        CLUES_PER_LINK
            + match self {
                Self::Comparison(sides) => sides.clue_count(),
                Self::Supposition { plan, .. } => plan.iter().map(Self::length).sum(),
            }
    }
}

pub(super) struct Prover<'a, S> {
    sheet: &'a Sheet<S>,
    /// The suppositions that are worth trying: each a cell, and whether it is taken for a mine.
    suppositions: Vec<(usize, bool)>,
    work: usize,
}

impl<'a, S: Source> Prover<'a, S> {
    pub fn new(sheet: &'a Sheet<S>, suppositions: Vec<(usize, bool)>) -> Self {
        Self { sheet, suppositions, work: 0 }
    }

    /// The links to a goal, if the budget finds them.
    pub fn prove(mut self, goal: Goal) -> Option<Vec<Link<S>>> {
        let start = vec![None; self.sheet.cell_count()];
        let mut first_links = self.next_links(&start, goal, Means::Suppositions);
        first_links.truncate(FIRST_LINKS);
        let mut plans = Vec::new();
        for first in first_links {
            plans.extend(self.follow(vec![first], &start, goal, Means::Suppositions));
        }
        let proofs = plans.iter().filter_map(|plan| self.describe(plan, start.clone()));
        proofs.min_by_key(|links| Effort::of(links))
    }

    /// Adds the easiest links to a plan until it reaches the goal, and then prunes it.
    fn follow(
        &mut self,
        mut plan: Vec<PlannedLink>,
        start: &Decided,
        goal: Goal,
        means: Means,
    ) -> Option<Vec<PlannedLink>> {
        let mut decided = start.clone();
        for next in 0.. {
            if next == plan.len() {
                plan.push(self.next_links(&decided, goal, means).into_iter().next()?);
            }
            let finding = self.finding(&plan[next], &decided)?;
            finding.apply(&mut decided);
            if reaches(goal, &finding, &decided) {
                break;
            }
        }
        for index in (0..plan.len() - 1).rev() {
            if index >= plan.len() || self.work > BUDGET {
                continue;
            }
            let others = plan.iter().enumerate().filter(|&(other, _)| other != index);
            if let Some(shorter) = self.replay(others.map(|(_, link)| link), start, goal) {
                plan = shorter;
            }
        }
        Some(plan)
    }

    /// The links of a plan that show anything when taken in turn, if they reach the goal.
    fn replay<'p>(
        &mut self,
        plan: impl Iterator<Item = &'p PlannedLink>,
        start: &Decided,
        goal: Goal,
    ) -> Option<Vec<PlannedLink>> {
        let mut decided = start.clone();
        let mut taken = Vec::new();
        for link in plan {
            let Some(finding) = self.finding(link, &decided) else { continue };
            finding.apply(&mut decided);
            taken.push(link);
            if reaches(goal, &finding, &decided) {
                return Some(taken.into_iter().cloned().collect());
            }
        }
        None
    }

    fn finding(&mut self, link: &PlannedLink, decided: &Decided) -> Option<Finding> {
        self.work += 1;
        match *link {
            PlannedLink::Comparison(ref sides) => self.sheet.compare(sides, decided),
            PlannedLink::Supposition { cell, is_mine, ref plan } => {
                self.replay(plan.iter(), &supposing(decided, cell, is_mine)?, Goal::Broken)?;
                let (safe, mined) =
                    if is_mine { (vec![cell], Vec::new()) } else { (Vec::new(), vec![cell]) };
                Some(Finding::Cells { safe, mined })
            }
        }
    }

    /// The links that could come next, the best first. There are none once the budget is spent.
    fn next_links(&mut self, decided: &Decided, goal: Goal, means: Means) -> Vec<PlannedLink> {
        if self.work > BUDGET {
            return Vec::new();
        }
        let comparisons = self.comparisons(decided, goal, means);
        if !comparisons.is_empty() || means < Means::Suppositions {
            return comparisons.into_iter().map(PlannedLink::Comparison).collect();
        }
        let simple = self.refuted_suppositions(decided, Means::SimpleComparisons);
        if simple.is_empty() {
            self.refuted_suppositions(decided, Means::AnyComparisons)
        } else {
            simple
        }
    }

    fn refuted_suppositions(&mut self, decided: &Decided, means: Means) -> Vec<PlannedLink> {
        let mut links = Vec::new();
        for (cell, is_mine) in self.suppositions.clone() {
            if self.work <= BUDGET
                && let Some(supposed) = supposing(decided, cell, is_mine)
                && let Some(plan) = self.follow(Vec::new(), &supposed, Goal::Broken, means)
            {
                links.push(PlannedLink::Supposition { cell, is_mine, plan });
            }
        }
        links.sort_by_cached_key(PlannedLink::length);
        links
    }

    /// The comparisons of the easiest kind that has any: simple ones, then those with the count of
    /// mines, then ever wider ones.
    fn comparisons(&mut self, decided: &Decided, goal: Goal, means: Means) -> Vec<Sides> {
        let cell_count = self.sheet.cell_count();
        let numbers = self.sheet.numbers(decided);
        let partners = partners(&numbers, cell_count);
        let count = self.sheet.mine_count(decided);
        let mut search = ComparisonSearch::new(&numbers, &partners, cell_count, SETS_PER_LINK);

        let mut simple = search.run(2);
        if let Some(count) = &count {
            simple.push(Sides { more: vec![count.clue], less: Vec::new() });
            simple.push(Sides { more: Vec::new(), less: vec![count.clue] });
        }
        let mut found = self.ranked(simple, decided, goal);
        if let Some(count) = count.filter(|_| found.is_empty()) {
            let packings = with_mine_count(&count, &numbers, &partners, &mut self.work);
            found = self.ranked(packings, decided, goal);
        }
        for most_clues in WIDTHS {
            if found.is_empty() && means >= Means::AnyComparisons {
                found = self.ranked(search.run(most_clues), decided, goal);
            }
        }
        self.work += cell_count + SETS_PER_LINK - search.sets_left;
        found
    }

    /// The comparisons that show anything. One that reaches the goal comes first, then the fewest
    /// clues, and then the most cells.
    fn ranked(&self, comparisons: Vec<Sides>, decided: &Decided, goal: Goal) -> Vec<Sides> {
        let mut ranked = Vec::new();
        for sides in comparisons {
            let Some(finding) = self.sheet.compare(&sides, decided) else { continue };
            let rank = (
                !reaches(goal, &finding, decided),
                sides.clue_count(),
                Reverse(finding.cell_count()),
            );
            ranked.push((rank, sides));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.dedup_by(|(_, one), (_, other)| one == other);
        ranked.into_iter().map(|(_, sides)| sides).collect()
    }

    /// A plan in cells of the board.
    fn describe(&mut self, plan: &[PlannedLink], mut decided: Decided) -> Option<Vec<Link<S>>> {
        let mut links = Vec::new();
        for link in plan {
            let finding = self.finding(link, &decided)?;
            links.push(match (link, &finding) {
                (PlannedLink::Comparison(sides), Finding::Broken) => {
                    Link::Broken(self.sheet.describe(sides, &finding, &decided))
                }
                (PlannedLink::Comparison(sides), _) => {
                    Link::Comparison(self.sheet.describe(sides, &finding, &decided))
                }
                (&PlannedLink::Supposition { cell, is_mine, ref plan }, _) => {
                    // Pruning may have changed what is known here, and so which links still apply.
                    let supposed = supposing(&decided, cell, is_mine)?;
                    let plan = self.replay(plan.iter(), &supposed, Goal::Broken)?;
                    let links = self.describe(&plan, supposed)?;
                    Link::Supposition(Supposition { cell: self.sheet.cell(cell), is_mine, links })
                }
            });
            finding.apply(&mut decided);
        }
        Some(links)
    }
}

/// What is decided with a cell supposed as well, unless that cell is decided already.
fn supposing(decided: &Decided, cell: usize, is_mine: bool) -> Option<Decided> {
    let mut supposed = decided.clone();
    supposed[cell].replace(is_mine).is_none().then_some(supposed)
}

/// Whether a finding reaches a goal, together with what is decided.
fn reaches(goal: Goal, finding: &Finding, decided: &Decided) -> bool {
    let is_proved = |&cell: &usize| decided[cell].is_some() || finding.proves(cell);
    match goal {
        Goal::Cells(cells) => cells.iter().all(is_proved),
        Goal::Broken => matches!(finding, Finding::Broken),
    }
}
