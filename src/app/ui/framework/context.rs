//! What a screen is given as it handles something, and how it asks for effects.

use minesweeper::Cell;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use ratatui::layout::Rect;

use super::effect::{Effect, Job};
use super::notice::Notice;
use super::route::Route;
use super::task::Task;
use crate::cancel::Cancel;
use crate::history::{History, HistoryError};
use crate::session::{Aid, Now, Session};
use crate::settings::{Config, Role, Settings, Theme};
use crate::text::t;
use crate::trainer::Sketch;

/// The answer to a question put to the history.
pub type Reading<T> = Task<Result<T, HistoryError>>;

pub struct Context<'a> {
    /// The game in play; for a side game's screen, that game.
    pub session: &'a mut Session,
    pub settings: &'a Settings,
    pub config: &'a Config,
    pub theme: &'a Theme,
    pub area: Rect,
    /// The time of the input being handled, or of the frame to be drawn.
    pub now: Now,
    pub random: &'a mut Xoshiro256PlusPlus,
    pub effects: &'a mut Vec<Effect>,
}

/// Asks for work to be done on a thread of its own.
pub fn compute<T: Send + 'static>(
    effects: &mut Vec<Effect>,
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
) -> Task<T> {
    let (task, promise) = Task::with_promise();
    effects.push(Effect::Start(Job::Compute(Box::new(|| promise.keep(work)))));
    task
}

impl Context<'_> {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn open(&mut self, route: Route) {
        self.ask(Effect::Open(route));
    }

    /// Opens the analysis board, unless there is no sketch because the board is too large.
    pub fn analyse(&mut self, sketch: Option<Sketch>, cursor: Option<Cell>) {
        match sketch {
            Some(sketch) => self.open(Route::Analysis(sketch, cursor)),
            None => self.tell(t!("analysis-too-large")),
        }
    }

    pub fn tell(&mut self, text: String) {
        self.ask(Effect::Tell(Notice::remark(text)));
    }

    pub fn warn(&mut self, text: String) {
        self.ask(Effect::Tell(Notice::news(Role::Bad, text, self.now.instant)));
    }

    /// Whether an aid may go ahead. If not, the player is asked to confirm it.
    pub fn permit(&mut self, aid: Aid) -> bool {
        let is_permitted = self.session.permit(aid);
        if !is_permitted {
            self.tell(t!("confirm-aid"));
        }
        is_permitted
    }

    pub fn compute<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        compute(self.effects, work)
    }

    /// Asks the history something, once all that is unsaved has been written.
    pub fn ask_history<T: Send + 'static>(
        &mut self,
        query: impl FnOnce(&mut History) -> Result<T, HistoryError> + Send + 'static,
    ) -> Reading<T> {
        self.ask_history_until_cancelled(|history, _| query(history))
    }

    /// The same for slow work, which looks now and then whether it is still wanted.
    pub fn ask_history_until_cancelled<T: Send + 'static>(
        &mut self,
        query: impl FnOnce(&mut History, &Cancel) -> Result<T, HistoryError> + Send + 'static,
    ) -> Reading<T> {
        let (task, promise) = Task::with_promise();
        let job = |history: &mut History| promise.keep(|cancel| query(history, cancel));
        self.ask(Effect::Start(Job::History(Box::new(job))));
        task
    }

    /// A source of randomness that can go to another thread.
    pub fn fork_random(&mut self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::from_rng(self.random)
    }
}
