//! A Minesweeper engine.

pub mod formats;
mod game;
pub mod solver;

pub use game::{
    Button, Cell, Click, Clicks, Error, FirstClick, Game, Layout, Level, Mark, Mouse, MouseEvent,
    Move, Pressed, Rules, Size, State, Step, Tile,
};
