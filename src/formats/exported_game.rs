//! The part of a game that a replay holds. No format has undo, and in all of them the clock starts
//! at the first open.

use crate::{Game, Mark, Move, State, Step};

/// The game up to the move that first won or lost it, or all of it if none did.
pub(super) fn up_to_first_end(game: &Game) -> Game {
    let mut played = game.rewound(0);
    for step in game.steps() {
        if played.state().is_over() {
            break;
        }
        played.repeat(step);
    }
    played.wait_until(game.time_ms());
    played
}

/// Whether the player took back a move after seeing some of the board.
pub(super) fn has_undo_after_first_open(game: &Game) -> bool {
    let mut from_first_open = game.steps().iter().skip_while(|step| !is_opening(step));
    from_first_open.any(|step| step.changed && step.action == Move::Undo)
}

/// The game that a replay plays: no undos, and its first open at time 0. Later moves keep their
/// times, so it lasts as long as `game` even if the open that started the clock was taken back.
pub(super) fn without_undos(game: &Game) -> Game {
    let kept = steps_not_undone(game.steps());
    let plain = play(game, &kept);
    if plain.time_ms() == game.time_ms() {
        return plain;
    }
    // No open is left, or only the one that ended the game. The very first then starts the clock,
    // unless that would change the result.
    let restored = play(game, &with_first_open_restored(game, &kept));
    if restored.time_ms() == game.time_ms()
        && (restored.state() == game.state() || game.state() == State::Ready)
    {
        restored
    } else {
        plain
    }
}

/// Plays steps on the board of `game`, with a clock that starts at the first open.
fn play(game: &Game, steps: &[Step]) -> Game {
    let mut played = game.rewound(0);
    for step in steps {
        let time_ms = if played.state() == State::Ready { 0 } else { step.time_ms };
        let applied = played.apply(step.action, time_ms);
        debug_assert!(applied.is_ok(), "the game accepted this move");
    }
    if played.state() != State::Ready {
        played.wait_until(game.time_ms());
    }
    played
}

/// The game's steps up to its very first open, and then those of `kept` that came later.
fn with_first_open_restored(game: &Game, kept: &[Step]) -> Vec<Step> {
    let Some(first_open) = game.steps().iter().position(is_opening) else { return Vec::new() };
    let mut steps = steps_not_undone(&game.steps()[..=first_open]);
    let shared = steps.iter().zip(kept).take_while(|(early, kept)| early == kept).count();
    // A flag from before that open may have been taken back too, and must not block a later one.
    for index in shared..steps.len() {
        if let Move::Mark(cell, Mark::Flag) = steps[index].action {
            steps.push(Step { action: Move::Mark(cell, Mark::None), time_ms: 0, changed: true });
        }
    }
    steps.extend(&kept[shared..]);
    steps
}

/// Whether a step opened a cell.
pub(super) fn is_opening(step: &Step) -> bool {
    step.changed && matches!(step.action, Move::Open(_) | Move::Chord(_))
}

/// The steps without the undos, the moves that they took back, and the idle clicks between the two.
fn steps_not_undone(all_steps: &[Step]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for &step in all_steps {
        if step.action != Move::Undo {
            steps.push(step);
        } else if step.changed {
            let undone = steps.iter().rposition(|earlier| earlier.changed);
            steps.truncate(undone.unwrap_or(0));
        }
    }
    steps
}
