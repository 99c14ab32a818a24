//! EVF, the replays of Metasweeper. Programs disagree on its bit for question marks, so it is
//! always played without them.

mod codes;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;
