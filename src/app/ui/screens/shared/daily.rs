//! Going to today's board: dealing it, and asking the history for the try that waits.

use minesweeper::Error;

use crate::history::HistoryError;
use crate::session::{BoardKind, GameRequest, Preset, Round, Session, Setup};
use crate::text::errors;
use crate::ui::framework::{Canvas, Context, Effect, GameChange, PlayerView, Task};

#[derive(Default)]
pub struct DailyOpener {
    dealt: Task<Result<Setup, Error>>,
    round: Task<(Round, Option<HistoryError>)>,
}

impl DailyOpener {
    /// The level of the game in play if that has a daily, and otherwise the usual one.
    pub fn usual_level(player: PlayerView) -> Preset {
        let level = Preset::of(player.kind_in_play().rules);
        level.filter(|level| Preset::DAILY.contains(level)).unwrap_or(Preset::Intermediate)
    }

    pub fn usual_kind(canvas: &Canvas) -> BoardKind {
        BoardKind::daily(
            Self::usual_level(canvas.player),
            canvas.settings.shape.unwrap_or_default(),
        )
    }

    /// Goes on with today's board, or begins it.
    pub fn open(&mut self, level: Preset, cx: &mut Context) {
        let today = cx.now.today;
        let shape = cx.settings.shape.unwrap_or_default();
        let Some(round) = cx.player.game.map(Session::round) else { return };
        let is_in_play = round.setup().origin().daily_date() == Some(today)
            && round.setup().kind == BoardKind::daily(level, shape);
        if is_in_play && !round.game().state().is_over() {
            cx.ask(Effect::BackToGame);
        } else {
            self.dealt = cx.compute(move |_| Setup::daily(level, shape, today, today));
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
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
                cx.warn(errors::not_read(&error, cx.player.history_file()));
            }
            cx.play(GameChange::Begin(Box::new(round)));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.dealt.is_pending() || self.round.is_pending()
    }
}
