mod careers;
mod findings;
mod focus;
mod one_game;
pub mod player;
mod sittings;
