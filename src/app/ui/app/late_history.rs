//! Fetching the saved game from a history that another program had locked at the launch.

use std::path::{Path, PathBuf};

use super::launch::Unread;
use crate::session::Wish;
use crate::settings::Role;
use crate::store::{Patience, Recalled, Store, StoreError};
use crate::text::{errors, t};
use crate::ui::framework::{Context, Effect, Notice, Reading};

#[derive(Default)]
pub struct LateHistory {
    recalling: Reading<Recalled>,
}

fn recall(folder: Option<&Path>, wish: &Wish) -> Result<Recalled, StoreError> {
    match Store::existing(folder, Patience::Background)? {
        Some(store) => store.recall(wish),
        None => Ok(Recalled::without_history(wish)),
    }
}

impl LateHistory {
    /// Tells the player what is wrong, and if it is only a lock, waits for that to go.
    pub fn start(unread: Unread, folder: Option<PathBuf>, cx: &mut Context) -> Self {
        if unread.error != StoreError::Busy {
            cx.warn(errors::not_read(&unread.error));
            return Self::default();
        }
        cx.warn(t!("history-locked"));
        let recalling = cx.compute(move |cancel| {
            loop {
                // Each try waits a while for the lock, so this does not spin.
                let recalled = recall(folder.as_deref(), &unread.wish);
                if !matches!(recalled, Err(StoreError::Busy)) || cancel.is_cancelled() {
                    return recalled;
                }
            }
        });
        Self { recalling }
    }

    pub fn update(&mut self, cx: &mut Context) {
        let recalled = match self.recalling.take() {
            None => return,
            Some(Err(error)) => return cx.warn(errors::not_read(&error)),
            Some(Ok(recalled)) => recalled,
        };
        let own_key = cx.session.round().entry().key;
        let lock = recalled.lock.filter(|_| recalled.round.entry().key != own_key);
        let news = match lock {
            None => t!("history-free"),
            Some(_) if cx.session.round().is_begun() => t!("history-free-game-waits"),
            Some(lock) => {
                cx.session.learn_history(Some(recalled.round.entry().kind));
                cx.session.begin(recalled.round, cx.now);
                cx.ask(Effect::Hold(lock));
                t!("history-free-game-back")
            }
        };
        cx.ask(Effect::Tell(Notice::news(Role::Accent, news, cx.now)));
    }
}
