//! A game's opening moves, each with its verdict and the time spent on it.

use minesweeper::solver::Verdict;
use minesweeper::{Game, Move, State, Step};

use crate::session::Judged;

#[derive(Clone, Copy, Debug)]
pub struct GradedMove {
    /// The move's index in the game's steps.
    pub step: usize,
    pub judged: Judged,
    pub think_ms: u64,
}

fn opens_cells(step: &Step) -> bool {
    step.changed && matches!(step.action, Move::Open(_) | Move::Chord(_))
}

/// The time between a step and the opening move before it. Flags in between are part of the thought.
pub fn think_ms(game: &Game, step: usize) -> u64 {
    let steps = game.steps();
    let previous = steps[..step].iter().rfind(|earlier| opens_cells(earlier));
    previous.map_or(0, |previous| steps[step].time_ms - previous.time_ms)
}

/// Puts the solver's verdicts, which must come in order, beside what happened in the game.
pub fn graded_moves(
    game: &Game,
    verdicts: impl Iterator<Item = (usize, Verdict)>,
) -> impl Iterator<Item = GradedMove> {
    let mut replay = game.rewound(0);
    verdicts.map(move |(step, verdict)| {
        for due in &game.steps()[replay.steps().len()..=step] {
            let applied = replay.apply(due.action, due.time_ms);
            debug_assert!(applied.is_ok(), "the game accepted this step once");
        }
        let is_fatal = replay.state() == State::Lost;
        let is_chord = matches!(game.steps()[step].action, Move::Chord(_));
        let judged = Judged { verdict, had_wrong_flag: is_fatal && is_chord };
        GradedMove { step, judged, think_ms: think_ms(game, step) }
    })
}
