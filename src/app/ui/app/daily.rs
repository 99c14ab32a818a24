//! Going to today's board: dealing it, and asking the history for the try that waits.

use minesweeper::Error;

use crate::history::HistoryError;
use crate::session::{BoardKind, GameRequest, Preset, Round, Session, Setup};
use crate::text::errors;
use crate::ui::framework::{Context, Effect, Task};

#[derive(Default)]
pub struct DailyOpener {
    dealt: Task<Result<Setup, Error>>,
    round: Task<(Round, Option<HistoryError>)>,
}

impl DailyOpener {
    /// Goes on with today's board, or begins it.
    pub fn open(&mut self, level: Preset, in_play: &Round, cx: &mut Context) {
        let today = cx.now.today;
        let shape = cx.settings.shape.unwrap_or_default();
        let is_in_play = in_play.setup().origin().daily_date() == Some(today)
            && in_play.setup().kind == BoardKind::daily(level, shape);
        if is_in_play && !in_play.game().state().is_over() {
            cx.ask(Effect::BackToGame);
        } else {
            self.dealt = cx.compute(move |_| Setup::daily(level, shape, today, today));
        }
    }

    pub fn update(&mut self, session: &mut Session, cx: &mut Context) {
        match self.dealt.take() {
            Some(Ok(setup)) => {
                let key = cx.new_key();
                self.round = cx.ask_history(move |history| {
                    Ok(match history.recall(&GameRequest::Exactly(setup.clone()), key) {
                        Ok(recalled) => (recalled.into_round(), None),
                        // Trouble with the history must not keep the player from the board.
                        Err(error) => (Round::new(setup, key), Some(error)),
                    })
                });
            }
            Some(Err(error)) => cx.warn(errors::engine(&error)),
            None => {}
        }
        if let Some((round, trouble)) = self.round.take() {
            if let Some(error) = trouble {
                cx.warn_of_unread(&error);
            }
            session.begin(round, cx.now);
            cx.ask(Effect::BackToGame);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.dealt.is_pending() || self.round.is_pending()
    }
}
