//! What a screen is written against: the trait, what it is given, and what it can ask for.

mod canvas;
mod commands;
mod context;
mod effect;
mod environment;
mod event;
mod grants;
mod hosting;
mod membership;
mod notice;
mod route;
mod screen;
mod task;

pub use canvas::{Canvas, Target};
pub use commands::{Button, Commands};
pub use context::{Context, Risk};
pub use effect::{Effect, Job, OpenFor};
pub use environment::Environment;
pub use event::{Event, ReplayNews};
pub use grants::{Grants, PlayerView};
pub use hosting::{Hosting, RoomRequest};
#[cfg(any(feature = "host", test))]
pub use membership::ClubDesk;
pub use membership::Membership;
pub use notice::Notice;
pub use route::{HelpTopic, Mistakes, ReviewStart, Route, Scope};
pub use screen::{Input, Response, Screen, Visibility};
pub use task::{Promise, Reading, Task};
