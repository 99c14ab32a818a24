//! The parts that screens are made of.

pub mod board;
pub mod footer;
mod large_marks;
pub mod list;
