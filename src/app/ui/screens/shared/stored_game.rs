//! Opening a game of the history: to review it, to race it, or to try its board again.

use crate::session::{Aid, Entry, PlayedGame};
use crate::settings::Action;
use crate::text::{errors, t};
use crate::ui::framework::{Context, Effect, Reading, ReviewStart, Route};

/// The actions that do something with a stored game.
pub const OPENING_ACTIONS: [Action; 4] =
    [Action::Open, Action::Review, Action::Retry, Action::Race];

#[derive(Default)]
pub struct GameOpener {
    /// A game that is being read, and the action that asked for it.
    loading: Reading<Option<(Action, PlayedGame)>>,
}

impl GameOpener {
    pub fn open(&mut self, entry: &Entry, action: Action, cx: &mut Context) {
        // Its mines must not be given away while it can still be played for a record.
        if entry.key == cx.session.round().entry().key {
            if !cx.permit(Aid::Peek) {
                return;
            }
        } else if entry.is_resumable && entry.is_at_stake() {
            return cx.tell(t!("after-the-game"));
        }
        cx.session.rule_out(entry.key);
        let entry = entry.clone();
        self.loading = cx
            .read(move |store| Ok(Some((action, PlayedGame::stored(&entry, store.game(&entry)?)))));
    }

    pub fn update(&mut self, cx: &mut Context) {
        match self.loading.take() {
            Some(Ok(Some((Action::Retry, played)))) => {
                cx.session.begin(played.again(), cx.now);
                cx.ask(Effect::BackToGame(None));
            }
            Some(Ok(Some((Action::Race, played)))) => cx.open(Route::Race(played)),
            Some(Ok(Some((_, played)))) => cx.open(Route::Review(played, ReviewStart::Usual)),
            Some(Err(error)) => cx.warn(errors::not_read(&error)),
            Some(Ok(None)) | None => {}
        }
    }
}
