//! Judging moves by what the player could see, whatever came of them.

use super::analysis::Analysis;
use super::knowledge::{Fact, Knowledge};
use super::position::Position;
use crate::{Cell, Game, Move, State, Tile};

/// How good a move was, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Certainly safe, or a protected first click.
    Proved,
    /// A guess when no cell was safe.
    ForcedGuess,
    /// A guess when some cell was safe.
    NeedlessGuess,
    /// A provable mine.
    Blunder,
}

/// The verdict on a move that opened a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The cell opened; for a chord, the worst of them.
    pub cell: Cell,
    /// Its grade.
    pub grade: Grade,
    /// The chance that it was a mine.
    pub risk: f64,
    /// The least risk that any cell had.
    pub least_risk: f64,
    /// Unless the move was proved, the solver's: the nearest safe cell, or its best guess.
    pub better: Option<Cell>,
    /// See [`Analysis::is_exact`].
    pub is_exact: bool,
}

impl Verdict {
    /// The verdict on opening `cells` together, as [`Game::targets`] lists them.
    pub fn of(analysis: &Analysis, cells: &[Cell]) -> Option<Self> {
        let risks = cells.iter().filter_map(|&cell| Some((cell, analysis.odds(cell)?)));
        let (cell, risk) =
            risks.reduce(|worst, next| if next.1 > worst.1 { next } else { worst })?;
        let least_risk = analysis.least_risk();
        let grade = match risk {
            0.0 => return Some(Self::proved(cell)),
            1.0 => Grade::Blunder,
            _ if least_risk == 0.0 => Grade::NeedlessGuess,
            _ => Grade::ForcedGuess,
        };
        let safe = analysis.safe().min_by_key(|safe| safe.distance_squared(cell));
        let better = safe.or_else(|| analysis.best_move());
        Some(Self { cell, grade, risk, least_risk, better, is_exact: analysis.is_exact() })
    }

    fn proved(cell: Cell) -> Self {
        Self {
            cell,
            grade: Grade::Proved,
            risk: 0.0,
            least_risk: 0.0,
            better: None,
            is_exact: true,
        }
    }
}

/// The verdict on every move that opened a cell, with its index in [`Game::steps`]. `None` past
/// 256x256.
pub fn grade(game: &Game) -> Option<Vec<(usize, Verdict)>> {
    if !game.size().is_analysable() {
        return None;
    }
    let mut now = game.rewound(0);
    // Most moves are proved by the cheap rules, which are kept up to date from move to move.
    let mut known = Knowledge::of(&Position::of(&now));
    let mut verdicts = Vec::new();
    for (index, step) in game.steps().iter().enumerate() {
        let cells = now.targets(step.action);
        if let Some(&first) = cells.first() {
            let protected =
                now.start().is_some() || (now.state() == State::Ready && now.mines() == 0);
            let verdict = if protected
                || cells.iter().all(|&cell| known.fact(known.index(cell)) == Fact::Safe)
            {
                Some(Verdict::proved(first))
            } else {
                Verdict::of(&Analysis::of(&Position::of(&now)).ok()?, &cells)
            };
            verdicts.extend(verdict.map(|verdict| (index, verdict)));
        }
        now.repeat(step);
        if step.action == Move::Undo {
            known = Knowledge::of(&Position::of(&now));
        }
        let mut opened = cells;
        while let Some(cell) = opened.pop() {
            let at = known.index(cell);
            if let (Tile::Open(number), Fact::Unknown | Fact::Safe) =
                (now.tile(cell), known.fact(at))
            {
                known.open(at, number);
                opened.extend(now.size().neighbours(cell));
            }
        }
        while known.apply_next_rule().ok()? {}
    }
    Some(verdicts)
}
