//! Fair and strict games, in which the kind of a guess decides its outcome.

use super::redeal::{NoRedeal, ShownCells};
use crate::game::Random;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::{Analysis, Position};
use crate::{Cell, Game, Layout, Move, Tile};

/// The side of the square around a move in which its proof is looked for first.
const NEARBY_SIDE: usize = 11;

/// What becomes of a guess.
///
/// A guess is *forced* when no covered cell is safe, or when waiting can tell nothing about it: see
/// [`Analysis::forced`]. Any other is *needless*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Guesses {
    /// The mines never move.
    #[default]
    Luck,
    /// A forced guess is safe, and a needless one is luck.
    Fair,
    /// A forced guess is safe, and a needless one is a mine.
    Strict,
}

/// What must happen before a move is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Nothing: the move is no guess, or is left to luck, or its outcome has been shown already.
    Stands,
    /// The move is a forced guess, and safe: on this new layout, if the mines have to move.
    Safe(Option<Layout>),
    /// The move is a needless guess, and hits a mine: on this new layout, if the mines have to
    /// move.
    Mine(Option<Layout>),
    /// Exact odds are past the solver's budget, or the board past 256x256, so the move is luck.
    OutOfBudget,
}

impl Ruling {
    /// The layout to hand to [`Game::move_mines`] before the move, if there is one.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Safe(layout) | Self::Mine(layout) => layout.as_ref(),
            Self::Stands | Self::OutOfBudget => None,
        }
    }
}

impl Guesses {
    /// Every treatment of guesses, the default first.
    pub const ALL: [Self; 3] = [Self::Luck, Self::Fair, Self::Strict];

    /// `luck`, `fair` or `strict`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Luck => "luck",
            Self::Fair => "fair",
            Self::Strict => "strict",
        }
    }

    /// The treatment with this [`name`](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|guesses| guesses.name().eq_ignore_ascii_case(name))
    }

    /// Rules on a move that is about to be made. A chord is one guess at all its cells.
    ///
    /// The guess is judged by what the player sees now. A new layout is a uniform draw from those
    /// that have the outcome and that keep every cell ever opened, even by an undone move. One
    /// `seed` serves a whole game, and may be the one that dealt it.
    ///
    /// ```
    /// use minesweeper::generate::Guesses;
    /// use minesweeper::solver::{Analysis, Position};
    /// use minesweeper::{Game, Level, Move, State};
    ///
    /// let rules = Level::Expert.rules();
    /// let mut game = Game::on(rules.deal(7, rules.size().centre())?);
    /// game.apply(Move::Open(rules.size().centre()), 0)?;
    /// while let Some(cell) = Analysis::of(&Position::of(&game))?.best_move() {
    ///     if let Some(layout) = Guesses::Fair.rule_on(&game, Move::Open(cell), 7).layout() {
    ///         game.move_mines(layout.clone())?;
    ///     }
    ///     game.apply(Move::Open(cell), 0)?;
    /// }
    /// assert_eq!(game.state(), State::Won);
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    pub fn rule_on(self, game: &Game, action: Move, seed: u64) -> Ruling {
        let Some(layout) = game.layout() else { return Ruling::Stands };
        if !self.has_a_say_in(game) {
            return Ruling::Stands;
        }
        let cells = game.targets(action);
        if cells.is_empty() || are_proved_nearby(game, &cells) {
            return Ruling::Stands;
        }
        if !game.size().is_analysable() {
            return Ruling::OutOfBudget;
        }
        match judge(game, &cells) {
            Judgement::Proved => Ruling::Stands,
            Judgement::Unknown => Ruling::OutOfBudget,
            Judgement::Needless if self == Self::Fair => Ruling::Stands,
            Judgement::Needless => give_outcome(game, layout, &cells, Outcome::Mine, seed),
            Judgement::Forced => give_outcome(game, layout, &cells, Outcome::Safe, seed),
        }
    }

    /// Whether opening a cell now, flagged or not, is a guess that cannot lose, because
    /// [`rule_on`](Self::rule_on) will make it safe. It rests only on what the player has been
    /// shown, so a hint may say so.
    pub fn makes_safe(self, game: &Game, cell: Cell) -> bool {
        let Some(layout) = game.layout() else { return false };
        let is_covered = game.size().contains(cell) && matches!(game.tile(cell), Tile::Covered(_));
        self.has_a_say_in(game)
            && is_covered
            && game.size().is_analysable()
            && matches!(judge(game, &[cell]), Judgement::Forced)
            && ShownCells::new(layout, &game.ever_open()).can_be_safe(cell)
    }

    /// Whether the next move of a game is subject to a ruling.
    fn has_a_say_in(self, game: &Game) -> bool {
        self != Self::Luck && !game.state().is_over() && game.start().is_none()
    }
}

/// The cell to guess in place of `guess`: that same cell, unless moves that were undone have shown
/// it to be a mine, and then the covered cell that they leave safest.
///
/// The solver sees only the board as it is now, and no ruling can move a mine that has been shown.
/// So a hint must pass its guess through this for a fair game to be sure of a win after an undo.
pub fn avoid_shown_mine(game: &Game, guess: Cell) -> Cell {
    let size = game.size();
    let Some(layout) = game.layout() else { return guess };
    if !size.is_analysable() || !size.contains(guess) {
        return guess;
    }
    let shown = ShownCells::new(layout, &game.ever_open());
    let Some(risk) = shown.risks().filter(|risk| risk(guess) == 1.0) else { return guess };
    let covered = size.cells().filter(|&cell| matches!(game.tile(cell), Tile::Covered(_)));
    covered.min_by(|&a, &b| risk(a).total_cmp(&risk(b))).unwrap_or(guess)
}

/// Whether the simple rules prove all the cells safe from the numbers near them. That settles most
/// moves, at a cost that does not grow with the board.
fn are_proved_nearby(game: &Game, cells: &[Cell]) -> bool {
    let position = Position::within(game, cells[cells.len() / 2], NEARBY_SIDE);
    let mut known = Knowledge::of(&position);
    loop {
        let is_safe =
            |&cell: &Cell| known.find(cell).is_some_and(|at| known.fact(at) == Fact::Safe);
        if cells.iter().all(is_safe) {
            return true;
        }
        if known.apply_next_rule() != Ok(true) {
            return false;
        }
    }
}

enum Judgement {
    /// All the cells are safe, or every layout has a mine among them.
    Proved,
    Forced,
    Needless,
    Unknown,
}

fn judge(game: &Game, cells: &[Cell]) -> Judgement {
    let analysis = Analysis::of(&Position::of(game)).expect("a layout fits its own numbers");
    let indices: Vec<_> = cells.iter().map(|&cell| analysis.deducer.known.index(cell)).collect();
    let risk = analysis.deducer.risk_of_any(&indices);
    if risk == 0.0 || risk == 1.0 {
        Judgement::Proved
    } else if !analysis.is_exact() {
        Judgement::Unknown
    } else if analysis.forced(cells).is_some() {
        Judgement::Forced
    } else {
        Judgement::Needless
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Safe,
    Mine,
}

/// Gives a guess its outcome.
///
/// A layout that has the outcome already is left alone. If it was uniform over those that fit the
/// game, it is uniform over those with the outcome too, just as a new draw is.
fn give_outcome(
    game: &Game,
    layout: &Layout,
    cells: &[Cell],
    wanted: Outcome,
    seed: u64,
) -> Ruling {
    let ruling = |layout| match wanted {
        Outcome::Safe => Ruling::Safe(layout),
        Outcome::Mine => Ruling::Mine(layout),
    };
    let ever_open = game.ever_open();
    if cells.iter().all(|&cell| ever_open[game.size().index(cell)]) {
        return Ruling::Stands;
    }
    if cells.iter().any(|&cell| layout.is_mine(cell)) == (wanted == Outcome::Mine) {
        return ruling(None);
    }
    let mut random = random_for_guess(seed, &ever_open);
    let shown = ShownCells::new(layout, &ever_open);
    let redealt = match wanted {
        Outcome::Safe => shown.with_all_safe(cells, &mut random),
        Outcome::Mine => shown.with_a_mine(cells, &mut random),
    };
    match redealt {
        Ok(layout) => ruling(Some(layout)),
        Err(NoRedeal::Impossible) => Ruling::Stands,
        Err(NoRedeal::OutOfBudget) => Ruling::OutOfBudget,
    }
}

/// Random numbers that neither the deal nor another guess of the game has used. Each guess shows
/// at least one new cell, so the count of cells shown tells the guesses apart.
fn random_for_guess(seed: u64, ever_open: &[bool]) -> Random {
    let shown = ever_open.iter().filter(|&&was_open| was_open).count();
    Random::new(Random::new(seed).next().wrapping_add(shown as u64))
}
