//! The moments of a game that are worth practising.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::solved::Puzzle;
use crate::solver::{self, Analysis, Depth, Grade, Position, Verdict};
use crate::{Cell, Game, State, median};

/// A pause is a wait of at least this long, and this many times the game's median.
const SHORTEST_PAUSE_MS: u64 = 4000;
const PAUSE_TIMES_MEDIAN: u64 = 5;

/// The most mistakes of one game that are cut, since each takes an analysis.
const MOST_MISTAKES: usize = 200;
/// The side of the part of a board that is analysed for one mistake. It holds any puzzle with room
/// to spare, and keeps the cost from growing with the board.
const ANALYSED_SIDE: usize = 64;

/// The kinds of mistake, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MistakeKind {
    Fatal,
    Blunder,
    NeedlessGuess,
    Pause { wait_ms: Reverse<u64> },
}

struct Candidate {
    kind: MistakeKind,
    /// The move's index in the game's steps.
    index: usize,
    verdict: Verdict,
    /// The cell of the opening move before the mistake.
    previous: Cell,
}

/// A moment of a game that is worth practising, with the puzzle that is cut from it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's index in [`Game::steps`].
    pub step: usize,
    /// The cell of the board that the move opened.
    pub cell: Cell,
    /// The move's grade. A proved move is here for the long pause before it.
    pub grade: Grade,
    /// The position just before the move.
    pub puzzle: Puzzle,
    /// Where [`cell`](Self::cell) is in the puzzle, if it is in it.
    pub cell_in_puzzle: Option<Cell>,
}

impl Mistake {
    /// Each blunder, needless guess and long pause of a game that [`Puzzle::cut`] can make a puzzle
    /// of. The fatal move comes first, then blunders, guesses and pauses. A forced guess is no
    /// mistake, and a game past 256x256 has none. Only the worst 200 mistakes are looked at.
    pub fn all_of(game: &Game) -> Vec<Self> {
        Self::all_of_or_stop(game, &|| false)
    }

    /// Like [`Self::all_of`], but asks `should_stop` at each move, and gives only what it has by then
    /// once the answer is yes.
    pub fn all_of_or_stop(game: &Game, should_stop: &dyn Fn() -> bool) -> Vec<Self> {
        let mut candidates = candidates(game, should_stop);
        candidates.sort_by_key(|candidate| (candidate.kind, candidate.index));
        candidates.truncate(MOST_MISTAKES);
        candidates.sort_by_key(|candidate| Reverse(candidate.index));
        let mut before = game.clone();
        let mut mistakes = Vec::new();
        for Candidate { kind, index, verdict, previous } in candidates {
            if should_stop() {
                break;
            }
            before.rewind(index);
            mistakes.extend(Self::cut(&before, verdict, previous).map(|mistake| (kind, mistake)));
        }
        mistakes.sort_by_key(|(kind, mistake)| (*kind, mistake.step));

        // Several guesses in a row often overlook the same cell.
        let mut seen = BTreeSet::new();
        mistakes.retain(|(_, mistake)| seen.insert(mistake.puzzle.rows()));
        mistakes.into_iter().map(|(_, mistake)| mistake).collect()
    }

    /// The move at an index of [`Game::steps`], however long it took. `None` if it opened nothing,
    /// was a forced guess, or makes no puzzle.
    pub fn at(game: &Game, step: usize) -> Option<Self> {
        let action = game.steps().get(step)?.action;
        let before = game.rewound(step);
        let analysis = Analysis::of(&Position::near(&before, action.cell()?)).ok()?;
        let verdict = Verdict::of(&analysis, &before.targets(action))?;
        let previous = before.steps().iter().rev().find_map(|step| step.action.cell())?;
        Self::cut(&before, verdict, previous).filter(|_| verdict.grade != Grade::ForcedGuess)
    }

    fn cut(before: &Game, verdict: Verdict, previous: Cell) -> Option<Self> {
        let cut =
            |cell| Puzzle::cut_with_corner(&Position::within(before, cell, ANALYSED_SIDE), cell);
        let (puzzle, corner) = puzzle_centres(verdict, previous).into_iter().find_map(cut)?;
        let Verdict { cell, grade, .. } = verdict;
        let place = before.size().turned(cell, corner, Cell::new(0, 0));
        let cell_in_puzzle = Some(place).filter(|&place| puzzle.size().contains(place));
        Some(Self { step: before.steps().len(), cell, grade, puzzle, cell_in_puzzle })
    }
}

impl Puzzle {
    /// The puzzle of each of [`Mistake::all_of`], after its move's index in [`Game::steps`].
    pub fn of_mistakes(game: &Game) -> Vec<(usize, Self)> {
        Mistake::all_of(game).into_iter().map(|mistake| (mistake.step, mistake.puzzle)).collect()
    }
}

/// The moves that may be worth practising, in the order of the game.
fn candidates(game: &Game, should_stop: &dyn Fn() -> bool) -> Vec<Candidate> {
    let Some(grades) = solver::grades(game) else { return Vec::new() };
    let moves: Vec<_> = grades.without_best_guess().take_while(|_| !should_stop()).collect();
    let waits: Vec<_> =
        moves.windows(2).map(|pair| longest_wait(game, pair[0].0, pair[1].0)).collect();
    let usual_ms = median(waits.iter().map(|&wait_ms| wait_ms as f64)).unwrap_or(0.0);
    let pause_ms = SHORTEST_PAUSE_MS.max(PAUSE_TIMES_MEDIAN.saturating_mul(usual_ms as u64));
    let fatal = moves.last().filter(|_| game.state() == State::Lost).map(|&(index, _)| index);
    let mut mistakes = Vec::new();
    for (pair, wait_ms) in moves.windows(2).zip(waits) {
        let (_, previous) = pair[0];
        let (index, verdict) = pair[1];
        let kind = match verdict.grade {
            Grade::Blunder | Grade::NeedlessGuess if fatal == Some(index) => MistakeKind::Fatal,
            Grade::Blunder => MistakeKind::Blunder,
            Grade::NeedlessGuess => MistakeKind::NeedlessGuess,
            Grade::Proved if wait_ms >= pause_ms => {
                MistakeKind::Pause { wait_ms: Reverse(wait_ms) }
            }
            Grade::Proved | Grade::ForcedGuess => continue,
        };
        mistakes.push(Candidate { kind, index, verdict, previous: previous.cell });
    }
    mistakes
}

fn puzzle_centres(verdict: Verdict, previous: Cell) -> Vec<Cell> {
    match verdict.grade {
        // An easy move after a long wait is often a retreat from where the player was stuck.
        Grade::Proved if verdict.depth == Some(Depth::OneClue) => vec![previous, verdict.cell],
        Grade::Proved => vec![verdict.cell],
        Grade::Blunder => [verdict.cell].into_iter().chain(verdict.better).collect(),
        Grade::NeedlessGuess | Grade::ForcedGuess => Vec::from_iter(verdict.better),
    }
}

/// The longest time without any click between two steps. Time spent on flags is not a pause.
fn longest_wait(game: &Game, first: usize, last: usize) -> u64 {
    let pairs = game.steps()[first..=last].windows(2);
    pairs.map(|pair| pair[1].time_ms.saturating_sub(pair[0].time_ms)).max().unwrap_or(0)
}
