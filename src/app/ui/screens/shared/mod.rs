//! What several screens do in the same way.

mod analyser;
pub mod banner;
mod daily;
mod export;
mod frame;
pub mod preview;
mod stored_game;
mod stored_preview;
mod waiting_drills;

pub use analyser::Analyser;
pub use daily::DailyOpener;
pub use export::Exporter;
pub use frame::Frame;
pub use stored_game::{GameOpener, OpenFor};
pub use stored_preview::{Moment, StoredPreview};
pub use waiting_drills::WaitingDrills;
