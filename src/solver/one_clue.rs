//! The one-clue rule, which everything that reads a single number asks.

use super::technique::Technique;

/// What one number proves of its unproved `cells`, given that they hold `need` mines:
/// [`Technique::AllSafe`], [`Technique::AllMines`] or nothing.
///
/// ```
/// use minesweeper::solver::{Technique, one_clue_rule};
///
/// assert_eq!(one_clue_rule(0, 3), Some(Technique::AllSafe));
/// assert_eq!(one_clue_rule(3, 3), Some(Technique::AllMines));
/// assert_eq!(one_clue_rule(1, 3), None);
/// ```
pub const fn one_clue_rule(need: isize, cells: usize) -> Option<Technique> {
    if need == 0 {
        Some(Technique::AllSafe)
    } else if need == cells as isize {
        Some(Technique::AllMines)
    } else {
        None
    }
}
