//! A Minesweeper engine: the rules, a solver that explains itself, and the community's formats.
//!
//! The engine is pure. It knows no terminal, file, clock, thread or entropy, so time and seeds are
//! passed in. Turn off the default feature `app` to depend on it without the game around it.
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
pub mod riddle;
pub mod solver;

pub use game::{
    Button, Cell, Click, Clicks, Error, FirstClick, Game, Layout, LeastClicks, Level, Mark, Mouse,
    MouseEvent, Move, Pressed, Rules, Shape, Size, State, Step, Tile, bbbv_per_second, efficiency,
    median,
};
