//! Slow work that belongs to no screen, such as exporting a game or opening a room.

use std::path::PathBuf;

use minesweeper::Level;
use minesweeper::formats::Format;

use super::daily::DailyOpener;
use super::late_history::LateHistory;
use super::stored_game::GameOpener;
use crate::room::MatchMode;
use crate::session::{BoardKind, Dealing, PlayedGame, Session, Setup};
use crate::text::{printable, t};
use crate::ui::framework::{Context, Effect, Environment, Hosting, RoomRequest, Route, Task};

#[derive(Default)]
pub struct Errands {
    pub daily: DailyOpener,
    pub stored_game: GameOpener,
    pub late_history: Option<LateHistory>,
    /// The file that was written, or the cause of the failure.
    exported: Task<Result<PathBuf, String>>,
    exported_riddle: Task<std::io::Result<PathBuf>>,
    opened_room: Task<Result<Hosting, String>>,
}

impl Errands {
    pub fn export(&mut self, played: PlayedGame, environment: &mut Environment) {
        let Some(folder) = environment.grants.exports.clone() else { return };
        let cx = &mut environment.context(None);
        let own_name = cx.settings.player.clone();
        let started =
            cx.player.zone().to_datetime(played.credit.started.unwrap_or(cx.now.timestamp));
        let stem = started.strftime("minesweeper-%Y-%m-%d-%H%M%S").to_string();
        self.exported = cx.compute(move |_| {
            let bytes = played.export(Format::Evf, own_name.as_deref());
            let bytes = bytes.map_err(|error| error.to_string())?;
            folder.write_new(&stem, "evf", &bytes).map_err(|error| error.to_string())
        });
    }

    pub fn export_riddle(&mut self, text: String, environment: &mut Environment) {
        let Some(folder) = environment.grants.exports.clone() else { return };
        let write = move |_: &_| folder.write_new("riddle", "txt", text.as_bytes());
        self.exported_riddle = environment.context(None).compute(write);
    }

    /// Opens a room whose first board is like this one.
    pub fn host(&mut self, own: BoardKind, environment: &mut Environment) {
        let Some(open_room) = environment.grants.open_room.clone() else { return };
        let rules =
            if own.rules.size().is_analysable() { own.rules } else { Level::Expert.rules() };
        let dealing = Dealing::new(true, own.dealing.logic());
        let setup = Setup::fresh(BoardKind { dealing, ..BoardKind::classic(rules) }, None);
        let mut settings = environment.appearance.settings.clone();
        settings.language = Some(environment.appearance.language());
        let request = RoomRequest { mode: MatchMode::Race, setup, settings };
        self.opened_room = environment.context(None).compute(move |_| open_room(request));
    }

    pub fn update(&mut self, session: Option<&mut Session>, cx: &mut Context) {
        if let Some(session) = session {
            self.late_history = self.late_history.take().and_then(|late| late.update(session, cx));
            self.daily.update(session, cx);
            self.stored_game.update(session, cx);
        }
        match self.exported.take() {
            Some(Ok(path)) => cx.tell(t!("exported", file = printable(path.display()))),
            Some(Err(cause)) => cx.warn(t!("export-failed", cause = printable(&cause))),
            None => {}
        }
        match self.exported_riddle.take() {
            Some(Ok(path)) => cx.tell(t!("riddle-saved", file = printable(path.display()))),
            Some(Err(cause)) => cx.warn(t!("riddle-not-saved", cause = printable(&cause))),
            None => {}
        }
        match self.opened_room.take() {
            Some(Ok(hosting)) => {
                cx.ask(Effect::BackToGame);
                cx.open(Route::HostedRoom(hosting));
            }
            Some(Err(sentence)) => cx.warn(sentence),
            None => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        self.exported.is_pending()
            || self.exported_riddle.is_pending()
            || self.opened_room.is_pending()
            || self.daily.is_busy()
            || self.stored_game.opened.is_pending()
    }
}
