//! Opening a game of the history: to review it, to race or export it, or to try its board again.

use super::export::Exporter;
use crate::history::{HistoryError, IfLive, OpenedGame};
use crate::session::{Correction, GameKey};
use crate::text::{errors, t};
use crate::ui::framework::{Context, Effect, Reading, ReviewStart, Route};

#[derive(Clone, Copy, PartialEq)]
pub enum OpenFor {
    Review(ReviewStart),
    GhostRace,
    Retry,
    Export,
}

#[derive(Default)]
pub struct GameOpener {
    asked: Option<(GameKey, OpenFor)>,
    opened: Reading<OpenedGame>,
    exporter: Exporter,
    /// Whether the game that was asked for proved to be live, so that asking again is consent.
    awaits_consent: bool,
}

impl GameOpener {
    pub fn open(&mut self, key: GameKey, purpose: OpenFor, cx: &mut Context) {
        let is_asked_again = self.asked.replace((key, purpose)) == Some((key, purpose));
        let has_consent = std::mem::take(&mut self.awaits_consent) && is_asked_again;
        let if_live = if has_consent { IfLive::MakeItAided } else { IfLive::Refuse };
        cx.session.let_go_of(key);
        self.opened = cx.ask_history(move |history| history.open_game(key, if_live));
    }

    pub fn is_opening(&self) -> bool {
        self.opened.is_pending() || self.exporter.is_busy()
    }

    /// Whether the player has just been warned, and has not turned to anything else.
    pub fn awaits_consent(&self) -> bool {
        self.awaits_consent
    }

    pub fn withdraw(&mut self) {
        self.awaits_consent = false;
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.exporter.update(cx);
        let Some((opened, (_, purpose))) = self.opened.take().zip(self.asked) else { return };
        let OpenedGame { played, aided, .. } = match opened {
            Ok(opened) => opened,
            Err(HistoryError::GameIsLive) => {
                self.awaits_consent = true;
                return cx.tell(t!("confirm-look"));
            }
            Err(error) => return cx.warn(errors::not_read(&error)),
        };
        for key in aided {
            cx.session.correct(Correction::Aided(key));
        }
        match purpose {
            OpenFor::Review(start) => cx.open(Route::Review(played, start)),
            OpenFor::Export => self.exporter.export(played, cx),
            OpenFor::GhostRace => cx.open(Route::GhostRace(played)),
            OpenFor::Retry => {
                let round = played.again(cx.session.new_key());
                cx.session.begin(round, cx.now);
                cx.ask(Effect::BackToGame(None));
            }
        }
    }
}
