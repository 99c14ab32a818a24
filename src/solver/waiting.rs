//! Which needless guesses a little patience would have spared.

use super::knowledge::Fact;
use super::player::{Player, SimpleRules};
use super::verdict::{Grade, Verdict};
use crate::{Game, Move};

/// The cells that the counts for one game may go through. After that only the two rules are used.
const BUDGET_CELLS: usize = 4 << 20;

/// The steps of the needless guesses that would have been no guess after every safe move.
///
/// Any other needless guess was made early, but had to be made. `verdicts` are those of
/// [`grade`](super::grade). Nothing after an undo is looked at.
pub fn spared_by_waiting(game: &Game, verdicts: &[(usize, Verdict)]) -> Vec<usize> {
    let is_needless = |verdict: &Verdict| verdict.grade == Grade::NeedlessGuess;
    let last_guess = verdicts.iter().rposition(|(_, verdict)| is_needless(verdict));
    let Some((layout, last_guess)) = game.layout().zip(last_guess) else { return Vec::new() };
    let first_undo = game.steps().iter().position(|step| step.action == Move::Undo);

    // More open cells never prove less, so one patient player can follow the whole game.
    let mut patient = Player::new(layout);
    let mut counts_left = BUDGET_CELLS / layout.size().area();
    let mut spared = Vec::new();
    for (step, verdict) in &verdicts[..=last_guess] {
        let cells = match game.steps()[*step].action {
            _ if first_undo.is_some_and(|undo| undo < *step) => break,
            Move::Chord(cell) => Vec::from_iter(layout.size().neighbours(cell)),
            _ => vec![verdict.cell],
        };
        let is_settled = |player: &Player| {
            let is_known = |&cell| player.deducer.known.fact(player.index(cell)) != Fact::Unknown;
            player.is_done() || cells.iter().all(is_known)
        };
        if is_needless(verdict) {
            patient.follow_rules(SimpleRules::Both, 0);
            if !is_settled(&patient) && counts_left > 0 {
                counts_left -= 1;
                patient.follow_logic();
            }
            if is_settled(&patient) {
                spared.push(*step);
            }
        }
        for cell in cells {
            let at = patient.index(cell);
            if patient.deducer.known.fact(at) == Fact::Unknown {
                patient.open(at);
            }
        }
    }
    spared
}
