//! Work with the history that several screens do in the same way.

mod analyser;
mod export;
mod stored_game;
mod waiting_drills;

pub use analyser::Analyser;
pub use export::Exporter;
pub use stored_game::{GameOpener, OpenFor};
pub use waiting_drills::WaitingDrills;
