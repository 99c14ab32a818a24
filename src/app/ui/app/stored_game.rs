//! Opening a game of the history: to review it, to race or export it, or to try its board again.

use crate::history::{HistoryError, IfLive, OpenedGame};
use crate::session::{Correction, GameKey, Session};
use crate::text::t;
use crate::ui::framework::{Context, Effect, OpenFor, Reading, Risk, Route};

#[derive(Default)]
pub struct GameOpener {
    asked: Option<(GameKey, OpenFor)>,
    pub opened: Reading<OpenedGame>,
}

impl GameOpener {
    pub fn open(&mut self, key: GameKey, purpose: OpenFor, cx: &mut Context) {
        let is_asked_again = self.asked.replace((key, purpose)) == Some((key, purpose));
        let has_consent = is_asked_again && cx.was_warned_of(Risk::SeeingLiveGame(key));
        let if_live = if has_consent { IfLive::MakeItAided } else { IfLive::Refuse };
        self.opened = cx.try_history(move |history, _| history.open_game(key, if_live));
    }

    pub fn update(&mut self, session: &mut Session, cx: &mut Context) {
        let Some((opened, (key, purpose))) = self.opened.take().zip(self.asked) else { return };
        let OpenedGame { played, aided, .. } = match opened {
            Ok(opened) => opened,
            Err(HistoryError::GameIsLive) => {
                cx.confirm(Risk::SeeingLiveGame(key), t!("confirm-look"));
                return;
            }
            Err(error) => return cx.warn_of_unread(&error),
        };
        for key in aided {
            session.correct(Correction::Aided(key));
        }
        match purpose {
            OpenFor::Review(start) => cx.open(Route::Review(played, start)),
            OpenFor::Export => cx.ask(Effect::Export(played)),
            OpenFor::GhostRace => cx.open(Route::GhostRace(played)),
            OpenFor::Retry => {
                session.begin(played.again(cx.new_key()), cx.now);
                cx.ask(Effect::BackToGame);
            }
        }
    }
}
