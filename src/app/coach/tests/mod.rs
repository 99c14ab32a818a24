mod careers;
mod findings;
mod one_game;
pub mod player;
