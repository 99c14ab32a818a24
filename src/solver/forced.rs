//! Guesses that logic cannot spare the player, now or later.

use super::analysis::Analysis;
use super::blind_group::BlindGroup;
use super::deducer::Deducer;
use super::knowledge::Fact;
use crate::Cell;

/// Why a guess was forced: the first of these that holds. All but the first are *blind groups*:
/// unproved cells about which no number outside them can ever tell, so that waiting gains nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Forced {
    /// No covered cell was safe.
    NothingSafe,
    /// The guess was in a group of unproved cells, linked by numbers, that touches no other cell
    /// that might be safe and holds as many mines in every layout.
    SealedPocket,
    /// The guess was one of two cells that hold exactly one mine, and that no number can ever tell
    /// apart.
    BlindPair,
    /// The guess was in a blind group that is neither a sealed pocket nor a pair, and that has up
    /// to 8 cells or is a whole region. A 2x2 box with its mines on one diagonal or the other is
    /// the commonest.
    BlindGroup,
}

impl Analysis {
    /// Why opening `cells` together is a forced guess. `None` if it is needless, or no guess at
    /// all because it is certainly safe or certain to hit a mine. It never seeks the best guess.
    pub fn forced(&self, cells: &[Cell]) -> Option<Forced> {
        let cells = self.covered(cells);
        let forced = why_forced(&self.deducer, &cells)?;
        (self.deducer.risk_of_any(&cells) < 1.0).then_some(forced)
    }

    /// The indices of those cells that are covered and in sight.
    pub(super) fn covered(&self, cells: &[Cell]) -> Vec<usize> {
        let covered = cells.iter().filter(|&&cell| self.position.number(cell).is_none());
        covered.filter_map(|&cell| self.deducer.known.find(cell)).collect()
    }
}

/// Why the unknown cells among these are forced, if there are any and every one is. Where the
/// reasons differ, it is that of the first.
pub(crate) fn why_forced(deducer: &Deducer, cells: &[usize]) -> Option<Forced> {
    let reason = |&at: &usize| {
        if deducer.known.safe.is_empty() {
            return Some(Forced::NothingSafe);
        }
        Some(match BlindGroup::around(deducer, at)? {
            group if group.is_sealed => Forced::SealedPocket,
            group if group.cells.len() == 2 => Forced::BlindPair,
            _ => Forced::BlindGroup,
        })
    };
    let unknown = cells.iter().filter(|&&at| deducer.known.fact(at) == Fact::Unknown);
    let reasons: Vec<_> = unknown.map(reason).collect::<Option<_>>()?;
    reasons.first().copied()
}
