//! The application as a guest has it: the room, and nothing under it.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use ratatui::layout::Rect;

use super::dispatch::App;
use super::events::Event;
use super::live_settings::LiveSettings;
use super::stack::{Environment, Stack};
use super::workers::Workers;
use crate::room::Seat;
use crate::session::{BoardKind, GameKey, Now, Preference, Purpose, Round, Session, Setup};
use crate::ui::screens;

impl App {
    /// The screens for a guest. They have no history, and a session that is never played.
    pub fn for_guest(
        seat: Arc<Seat>,
        live: LiveSettings,
        area: Rect,
        now: Now,
        events: Sender<Event>,
    ) -> Self {
        let unplayed = Round::new(Setup::fresh(BoardKind::default(), None), GameKey(0));
        let session = Session::new(Purpose::SideGame, unplayed, Preference::default(), 0);
        let stack =
            Stack::new(session, screens::room(seat, None), crate::ui::framework::Scope::Room);
        let mut app =
            Self::of_parts(Environment::new(live, area, now, 0), stack, Workers::new(None, events));
        app.settle();
        app
    }
}
