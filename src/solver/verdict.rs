//! Judging a move by what the player could see, whatever came of it.

use super::analysis::Analysis;
use super::blind_group::BlindGroup;
use super::count::ROUNDING;
use super::deducer::Deducer;
use super::explainer::Explainer;
use super::forced::{Forced, why_forced};
use super::guess::policy::Policy;
use super::knowledge::Fact;
use super::technique::{Depth, Technique};
use crate::Cell;

/// How many cells farther away a safe cell may be, and still be preferred for being a depth easier.
const CELLS_PER_DEPTH: f64 = 3.0;

/// How good a move was, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Certainly safe, or a protected first click.
    Proved,
    /// A guess that logic could not spare: see [`Forced`].
    ForcedGuess,
    /// Any other guess. Some cell was safe.
    NeedlessGuess,
    /// A provable mine, or a chord that was certain to hit one.
    Blunder,
}

/// The verdict on a move that opened a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The cell opened. For a chord it is the worst of them: the riskiest, or else the deepest.
    pub cell: Cell,
    /// The move's grade.
    pub grade: Grade,
    /// The chance that the cell was a mine; for a chord, that any of its cells was.
    pub risk: f64,
    /// The least risk that any cell had. For a guess in a blind group it is the
    /// least in there, since safe cells elsewhere would not have spared the guess.
    pub least_risk: f64,
    /// The cell that the solver would have opened, unless the move was proved. After a mistake it
    /// is an easy safe cell nearby, if any was safe. Otherwise it is the best guess, within the
    /// blind group if there is one.
    pub better: Option<Cell>,
    /// Whether the analysis behind the verdict was [exact](Analysis::is_exact). It is also false
    /// past the budget of [`grades`](super::grades).
    pub is_exact: bool,
    /// The depth of `cell`, if the move was proved and not a protected first click.
    pub depth: Option<Depth>,
    /// The hardest step that `cell` rests on, wherever there is a depth.
    pub technique: Option<Technique>,
    /// Why a [`Grade::ForcedGuess`] was forced.
    pub forced: Option<Forced>,
    /// Whether the move was a forced guess that deserves no blame: the solver's own, or no riskier.
    pub is_best_guess: bool,
}

impl Verdict {
    /// The verdict on opening `cells` together, as [`Game::targets`](crate::Game::targets) lists
    /// them.
    pub fn of(analysis: &Analysis, cells: &[Cell]) -> Option<Self> {
        Self::in_position(analysis, cells, true)
    }

    pub(super) fn in_position(
        analysis: &Analysis,
        cells: &[Cell],
        seeks_best_guess: bool,
    ) -> Option<Self> {
        let cells = analysis.covered(cells);
        let mut explainer = analysis.explainer()?;
        Self::if_proved(&mut explainer, &cells).or_else(|| {
            let mut policy = seeks_best_guess.then(Policy::default);
            let verdict = Self::unproved(&explainer, &analysis.deducer, &cells, policy.as_mut())?;
            Some(Self { is_exact: analysis.is_exact(), ..verdict })
        })
    }

    /// The verdict on a move that was safe without any reasoning.
    pub(super) fn protected(cell: Cell) -> Self {
        Self {
            cell,
            grade: Grade::Proved,
            risk: 0.0,
            least_risk: 0.0,
            better: None,
            is_exact: true,
            depth: None,
            technique: None,
            forced: None,
            is_best_guess: false,
        }
    }

    /// The verdict, if all the cells are proved safe. Of those that are deepest, it names the first
    /// with the hardest technique.
    pub(super) fn if_proved(explainer: &mut Explainer, cells: &[usize]) -> Option<Self> {
        let safe = explainer.prove(cells).into_iter();
        let safe = safe.map(|proved| proved.filter(|proved| proved.fact == Fact::Safe));
        let safe: Vec<_> = safe.collect::<Option<_>>()?;
        let depth = safe.iter().map(|proved| proved.depth).max()?;
        let deepest = cells.iter().zip(safe).filter(|(_, proved)| proved.depth == depth);
        let techniques = deepest.map(|(&at, proved)| (at, explainer.technique(at, proved)));
        let (at, technique) = techniques.rev().max_by_key(|&(_, technique)| technique)?;
        Some(Self { depth: Some(depth), technique, ..Self::protected(explainer.bare().cell(at)) })
    }

    /// The verdict on cells that are not all safe, given the completed `deducer`. Without a `policy`
    /// the best guess is not sought.
    pub(super) fn unproved(
        explainer: &Explainer,
        deducer: &Deducer,
        cells: &[usize],
        policy: Option<&mut Policy>,
    ) -> Option<Self> {
        let known = &deducer.known;
        let by_risk = |a: &usize, b: &usize| deducer.risk(*a).total_cmp(&deducer.risk(*b));
        let riskiest = cells.iter().copied().rev().max_by(by_risk)?;
        let risk = deducer.risk_of_any(cells);
        let forced = why_forced(deducer, cells).filter(|_| risk < 1.0);
        let grade = match forced {
            Some(_) => Grade::ForcedGuess,
            None if risk == 1.0 => Grade::Blunder,
            None => Grade::NeedlessGuess,
        };
        let seeks_best_guess = policy.is_some();
        let best_of = |deducer: &Deducer| Some(policy?.choose(deducer)?.at);
        let safest;
        let mut better = None;
        if forced.is_none() && !known.safe.is_empty() {
            safest = easy_safe_cell(explainer, deducer, known.cell(riskiest));
            better = safest;
        } else if known.safe.is_empty() {
            safest = deducer.safest();
            better = best_of(deducer);
        } else if forced == Some(Forced::BlindPair) {
            // The two cells are alike.
            safest = Some(riskiest);
            better = safest.filter(|_| seeks_best_guess);
        } else {
            let group = BlindGroup::around(deducer, riskiest)?;
            safest = group.cells.iter().copied().min_by(by_risk);
            if seeks_best_guess {
                better = group.alone(deducer).and_then(|alone| best_of(&alone));
            }
        }
        let least_risk = safest.map_or(1.0, |at| deducer.risk(at));
        let accepted_risk = better.map_or(least_risk, |at| deducer.risk(at));
        Some(Self {
            grade,
            risk,
            least_risk,
            better: better.map(|at| known.cell(at)),
            is_exact: deducer.counter.exact,
            forced,
            is_best_guess: forced.is_some() && risk <= accepted_risk + ROUNDING,
            ..Self::protected(known.cell(riskiest))
        })
    }
}

/// The safe cell that a player working at `near` would most easily have found.
fn easy_safe_cell(explainer: &Explainer, deducer: &Deducer, near: Cell) -> Option<usize> {
    let effort = |at: usize| {
        let depth = explainer.by_rules(at).map_or(Depth::ManyClues, |proved| proved.depth);
        let distance = (deducer.known.cell(at).distance_squared(near) as f64).sqrt();
        distance + CELLS_PER_DEPTH * f64::from(depth as u8)
    };
    let safe = deducer.known.safe.iter().map(|&at| (effort(at), at));
    safe.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, at)| at)
}
