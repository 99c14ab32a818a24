//! A Minesweeper engine: the rules, a solver that explains itself, and the community's formats.
//!
//! It is pure. It knows no terminal, file, clock, thread or entropy, so time and seeds are passed
//! in. Turn off the default feature `app` to depend on it without the game around it.
//!
//! ```
//! use minesweeper::formats::{self, Content, Format};
//! use minesweeper::solver::{self, Analysis, Grade, Position};
//! use minesweeper::{Game, Level, Move, State, generate};
//!
//! // A seed and the first cell fix a board. Logic alone clears this one.
//! let rules = Level::Beginner.rules();
//! let start = rules.size().centre();
//! let mut game = Game::on(generate::deal_no_guess(rules, 7, start)?);
//! game.apply(Move::Open(start), 0)?;
//!
//! // The solver is given only what a player sees.
//! while game.state() == State::Playing {
//!     let analysis = Analysis::of(&Position::of(&game))?;
//!     let safe = analysis.safe().next().expect("no guess is needed");
//!     game.apply(Move::Open(safe), game.time_ms() + 250)?;
//! }
//! assert_eq!(game.state(), State::Won);
//!
//! // A game is a layout and its timed moves, so it can be graded and written as a replay.
//! let verdicts = solver::grade(&game).expect("the board is small");
//! assert!(verdicts.iter().all(|(_, verdict)| verdict.grade == Grade::Proved));
//! let replay = formats::write(&Content::Game(game.clone()), Format::Evf)?;
//! assert_eq!(formats::read(&replay, Format::detect(&replay))?.layout(), game.layout());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "fit-weights")]
#[doc(hidden)]
pub mod fit;
pub mod formats;
mod game;
pub mod generate;

// The solver's files are listed here and not in a `mod.rs`, because the public module also offers
// two functions of `generate`, which is built on the solver and which the solver must not import.
pub mod solver {
    //! A solver that sees only what a player sees: deductions with their reasons, exact odds, the
    //! best guess, and grades.

    mod analysis;
    pub(crate) mod count;
    pub(crate) mod deducer;
    mod deduction;
    mod explanation;
    mod forced;
    mod frontier;
    mod grade;
    pub(crate) mod groups;
    pub(crate) mod guess;
    mod hint;
    pub(crate) mod knowledge;
    pub(crate) mod patterns;
    pub(crate) mod player;
    mod position;
    pub(crate) mod prover;
    pub(crate) mod sample;
    mod stepper;
    pub(crate) mod steps;
    mod technique;
    #[cfg(test)]
    pub(crate) mod tests;
    mod verdict;
    mod ways;

    pub use analysis::{Analysis, Guess};
    pub use deduction::{Clue, Deduction};
    pub use explanation::{Advice, Explanation};
    pub use forced::Forced;
    pub use grade::{Grades, grade, grades};
    pub use guess::policy::Why;
    pub use hint::{Hint, Pattern, Reason};
    pub use player::{best_start, play};
    pub use position::Position;
    pub use technique::{Depth, Technique};
    pub use verdict::{Grade, Verdict};

    pub use crate::generate::{daily, deal_no_guess};
}

pub use game::{
    Button, Cell, Click, Clicks, Error, FirstClick, Game, Layout, LeastClicks, Level, Mark, Mouse,
    MouseEvent, Move, Pressed, Rules, Size, State, Step, Tile,
};
