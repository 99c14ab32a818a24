//! What a screen is given as it handles something, and how it asks for effects.

use std::sync::mpsc::Sender;

use minesweeper::Cell;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Rect;

use super::effect::{Effect, Job};
use super::event::Event;
use super::grants::PlayerView;
use super::notice::Notice;
use super::route::Route;
use super::task::{Promise, Reading, Task};
use crate::cancel::Cancel;
use crate::history::{History, HistoryError};
use crate::session::{Aid, Confirmation, GameKey, Now};
use crate::settings::{Action, Config, Role, Settings, Theme};
use crate::text::{errors, t};
use crate::trainer::Sketch;

/// Something costly, which the player must ask for twice running.
#[derive(PartialEq)]
pub enum Risk {
    Aid(Aid),
    SeeingLiveGame(GameKey),
    GivingUpPuzzle,
    RestartingRiddle,
    ChangingInvitation,
    ReplacingPass,
    ForgettingKeys,
    /// The action is the one that would close the room.
    LosingGuests(Action),
}

pub struct Context<'a> {
    pub player: PlayerView<'a>,
    pub settings: &'a Settings,
    pub theme: &'a Theme,
    pub area: Rect,
    /// The time of the input being handled, or of the frame to be drawn.
    pub now: Now,
    pub random: &'a mut Xoshiro256PlusPlus,
    pub(super) effects: &'a mut Vec<Effect>,
    pub(super) events: &'a Sender<Event>,
    pub(super) confirmation: &'a mut Confirmation<Risk>,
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

    pub fn warn_of_unread(&mut self, error: &HistoryError) {
        self.warn(errors::not_read(error, self.player.history_file()));
    }

    pub fn was_warned_of(&self, risk: Risk) -> bool {
        self.confirmation.was_warned_of(&risk)
    }

    /// Whether the player was warned of this risk by their last command. If not, they now are.
    pub fn confirm(&mut self, risk: Risk, warning: String) -> bool {
        let is_confirmed = self.confirmation.confirms(risk);
        if !is_confirmed {
            self.tell(warning);
        }
        is_confirmed
    }

    /// A task whose answer comes from whoever is given the promise.
    pub fn promise<T>(&self) -> (Task<T>, Promise<T>) {
        Task::with_promise(self.events.clone())
    }

    /// Has a worker do something. Work that has steps looks at the [`Cancel`] between them.
    pub fn compute<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, promise) = self.promise();
        self.ask(Effect::Start(Job::Compute(Box::new(|| promise.keep(work)))));
        task
    }

    /// Has a worker do something with the player's config. Without one there is no answer.
    pub fn with_config<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Config) -> T + Send + 'static,
    ) -> Task<T> {
        let config = self.player.grants.config.clone();
        config.map_or_else(Task::default, |config| self.compute(move |_| work(&config)))
    }

    /// Asks the history something, once all that is unsaved has been written. If it cannot be read,
    /// the task fails and the player is told. Without a history there is no answer.
    pub fn ask_history<T: Send + 'static>(
        &mut self,
        query: impl FnOnce(&mut History) -> Result<T, HistoryError> + Send + 'static,
    ) -> Task<T> {
        self.with_history(|history, promise| promise.keep_or_fail(|_| query(history)))
    }

    /// Asks the history something, and leaves it to the screen to show an error.
    pub fn try_history<T: Send + 'static>(
        &mut self,
        query: impl FnOnce(&mut History, &Cancel) -> Result<T, HistoryError> + Send + 'static,
    ) -> Reading<T> {
        self.with_history(|history, promise| promise.keep(|cancel| query(history, cancel)))
    }

    /// Has a worker go on from what the history answers, so that saves do not wait for that work.
    /// If the history cannot be read, the player is told, and the work starts from nothing.
    pub fn ask_history_then<R: Default + Send + 'static, T: Send + 'static>(
        &mut self,
        query: impl FnOnce(&mut History) -> Result<R, HistoryError> + Send + 'static,
        work: impl FnOnce(R, &Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let workers = self.player.grants.workers.clone();
        let events = self.events.clone();
        self.with_history(move |history, promise| {
            let read = query(history).unwrap_or_else(|error| {
                events.send(Event::HistoryUnread(error)).ok();
                R::default()
            });
            workers.run(Box::new(|| promise.keep(|cancel| work(read, cancel))));
        })
    }

    fn with_history<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut History, Promise<T>) + Send + 'static,
    ) -> Task<T> {
        if !self.player.has_history() {
            return Task::default();
        }
        let (task, promise) = self.promise();
        self.ask(Effect::Start(Job::History(Box::new(|history| job(history, promise)))));
        task
    }

    pub fn new_key(&mut self) -> GameKey {
        GameKey(self.random.random())
    }

    /// A source of randomness that can go to another thread.
    pub fn fork_random(&mut self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::from_rng(self.random)
    }
}
