//! A solver that sees only what a player sees: deductions with their proofs, exact odds, the
//! best guess, and grades.

mod analysis;
mod blind_group;
pub(crate) mod clue_groups;
pub(crate) mod count;
pub(crate) mod deducer;
mod deduction;
pub(crate) mod explainer;
mod explanation;
mod forced;
mod frontier;
mod grade;
pub(crate) mod grid;
pub(crate) mod guess;
pub(crate) mod knowledge;
mod one_clue;
pub(crate) mod patterns;
pub(crate) mod player;
mod position;
pub(crate) mod proof;
mod route;
pub(crate) mod sample;
mod square;
mod stepper;
pub(crate) mod steps;
mod technique;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;
mod waiting;
mod ways;
mod window;

pub use analysis::{Analysis, Guess};
pub use deduction::{Clue, Deduction};
pub use explanation::{Advice, Explanation};
pub use forced::Forced;
pub use grade::{Grades, grade, grades};
pub use guess::policy::Why;
pub use one_clue::one_clue_rule;
pub use player::{best_start, play};
pub use position::Position;
pub use proof::{ClueSource, Comparison, Consequences, Link, Proof, ProofClue, Supposition};
pub use route::nearest_first;
pub use technique::{Depth, Technique};
pub use verdict::{Grade, Verdict};
pub use waiting::spared_by_waiting;
