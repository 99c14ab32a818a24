//! Fetching the saved game from a history that another program had locked at the launch.

use super::launch::Unread;
use crate::history::{HistoryError, Recalled};
use crate::session::{GameRequest, Session};
use crate::settings::Role;
use crate::text::{errors, t};
use crate::ui::framework::{Context, Effect, Job, Notice, Reading};

/// The wait for the lock to go. It is given up once the player begins another game.
pub struct LateHistory {
    request: GameRequest,
    recalled: Reading<Recalled>,
}

impl LateHistory {
    /// Tells the player what is wrong, and if it is only a lock, waits for that to go.
    pub fn start(unread: Unread, cx: &mut Context) -> Option<Self> {
        if unread.error != HistoryError::Busy {
            cx.warn_of_unread(&unread.error);
            return None;
        }
        let is_daily = unread.request.setup().origin().daily_date().is_some();
        cx.warn(if is_daily { t!("history-locked-daily") } else { t!("history-locked") });
        Some(Self::ask(unread.request, cx))
    }

    fn ask(request: GameRequest, cx: &mut Context) -> Self {
        let key = cx.new_key();
        let asked = request.clone();
        Self { request, recalled: cx.try_history(move |history, _| history.recall(&asked, key)) }
    }

    /// Returns itself while there is more to wait for.
    pub fn update(mut self, session: &mut Session, cx: &mut Context) -> Option<Self> {
        let Some(answer) = self.recalled.take() else {
            return self.recalled.is_pending().then_some(self);
        };
        let has_moved_on = session.round().is_begun();
        let news = match answer {
            // Each try waits a while for the lock, so this does not spin.
            Err(HistoryError::Busy) => return (!has_moved_on).then(|| Self::ask(self.request, cx)),
            Err(error) => errors::not_read(&error, cx.player.history_file()),
            Ok(Recalled::Resumed(round)) if has_moved_on => {
                let key = round.key();
                cx.ask(Effect::Start(Job::History(Box::new(move |history| history.put_back(key)))));
                t!("history-free-game-waits")
            }
            Ok(Recalled::Resumed(round)) => {
                session.begin(round, cx.now);
                t!("history-free-game-back")
            }
            Ok(Recalled::New(round)) => {
                // Only now is it known whether a daily is the first try.
                let setup = round.setup();
                let in_play = session.round().setup();
                if !has_moved_on && in_play.is_same_daily(setup.kind, setup.origin()) {
                    session.begin(round, cx.now);
                }
                t!("history-free")
            }
        };
        cx.ask(Effect::Tell(Notice::news(Role::Accent, news, cx.now.instant)));
        None
    }
}
