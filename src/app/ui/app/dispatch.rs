//! The full screen without its terminal: it hands actions to the screen on top, and carries out
//! the effects that come back.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use crossterm::event::Event as Report;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::charset;
use super::events::Event;
use super::keyboard::Keyboard;
use super::late_history::LateHistory;
use super::launch::Launch;
use super::repeats::Repeats;
use super::stack::{Environment, Stack};
use super::workers::Workers;
use crate::history::{HistoryThread, SaveReport};
use crate::session::Now;
use crate::settings::{Action, Role, Setting, SettingValue};
use crate::text::{coaching, describe, errors, printable, t};
use crate::ui::framework::{
    Canvas, Effect, Notice, OpenRoom, Response, Route, Scope, Target, Visibility,
};
use crate::ui::screens;

/// What only the loop can do, since it has the terminal.
#[derive(Debug, PartialEq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    Reclaim,
    Copy(String),
}

/// What is printed on the restored screen.
pub struct Farewell {
    pub warnings: Vec<String>,
    pub sitting: Option<String>,
    pub share: Option<String>,
}

pub struct App {
    pub(super) environment: Environment,
    pub(super) stack: Stack,
    pub(super) workers: Workers,
    pub(super) open_room: Option<OpenRoom>,
    pub(super) keyboard: Keyboard,
    late_history: Option<LateHistory>,
    pub(super) notice: Option<Notice>,
    /// Input that waits, in order, while the screen is busy.
    pub(super) typed_ahead: VecDeque<(Report, Instant)>,
    pub(super) repeats: Repeats,
    /// The digits typed before a motion, as in `4j`.
    pub(super) count: u32,
    pub(super) requests: Vec<Request>,
    last_copied: Option<String>,
    /// What could be clicked in the last frame, until something changes that.
    pub(super) targets: Option<Vec<(Rect, Target)>>,
}

impl App {
    pub fn new(launch: Launch, area: Rect, now: Now, events: Sender<Event>) -> Self {
        let Launch {
            live,
            history,
            mut session,
            seed,
            news,
            unread,
            is_newcomer,
            route,
            open_room,
            hosting,
        } = launch;
        let news = news.map(|text| Notice::news(Role::Bad, text, now.instant));
        let notice = news.or(live.warning(now.instant));
        let mut environment = Environment::new(live, area, now, seed);
        environment.effects.extend(route.map(Effect::Open));
        let late_history = unread
            .and_then(|unread| LateHistory::start(unread, &mut environment.context(&mut session)));
        let game = screens::game(&session, is_newcomer);
        let parts = Self::of_parts(
            environment,
            Stack::new(session, game, Scope::Anything),
            Workers::new(Some(history), events),
        );
        let mut app = Self { late_history, notice, open_room, ..parts };
        if let Some(hosting) = hosting {
            app.enter_as_host(hosting);
        }
        app.settle();
        app
    }

    pub(super) fn of_parts(environment: Environment, stack: Stack, workers: Workers) -> Self {
        Self {
            environment,
            stack,
            workers,
            open_room: None,
            keyboard: Keyboard::default(),
            late_history: None,
            notice: None,
            typed_ahead: VecDeque::new(),
            repeats: Repeats::default(),
            count: 0,
            requests: Vec::new(),
            last_copied: None,
            targets: None,
        }
    }

    // Events

    /// Takes an event that is not the player's input.
    pub(super) fn take_news(&mut self, event: Event) {
        match event {
            Event::Input(..) | Event::Answered | Event::RoomChanged => {}
            Event::Saving(SaveReport::Failing(error)) => {
                self.announce(Role::Bad, errors::not_saving(&error));
            }
            Event::Saving(SaveReport::Recovered) => self.announce(Role::Accent, t!("saving-again")),
            Event::Saving(SaveReport::Corrected(correction)) => {
                if self.stack.session.correct(correction) {
                    self.announce(Role::Bad, errors::correction(correction));
                }
            }
            Event::ConfigUnsaved(error) => self.announce(Role::Bad, config_unsaved(&error)),
            Event::Resized => self.requests.push(Request::Repaint),
            Event::Continued => self.requests.push(Request::Reclaim),
            Event::Suspend => self.act(Action::Suspend),
            Event::Quit => self.requests.push(Request::Quit),
        }
        self.settle();
        self.targets = None;
    }

    pub fn is_busy(&self) -> bool {
        self.stack.top().0.is_busy()
    }

    /// Offers an action to the screen on top, and does what it means anywhere if that has no use
    /// for it.
    pub(super) fn act(&mut self, action: Action) {
        if self.stack.is_in_room() && !action.is_for_a_room() {
            return;
        }
        let response =
            self.stack.with_top(&mut self.environment, |screen, cx| screen.act(action, cx));
        if response != Response::Unused {
            return;
        }
        let begins_a_game = action == Action::Restart || action.level().is_some();
        match (action, Route::of(action)) {
            (_, Some(route)) if self.stack.shows(&route) => self.stack.close(&mut self.environment),
            (_, Some(route)) => self.stack.open(route, &mut self.environment),
            (Action::More, _) => {
                let texts = self.cut_texts();
                if !texts.is_empty() {
                    self.notice = None;
                    self.stack.open(Route::WholeText(texts), &mut self.environment);
                }
            }
            (Action::PlayTogether, _) => self.host(),
            (Action::Menu, _) => self.stack.close(&mut self.environment),
            _ if begins_a_game && self.stack.scope() == Scope::Training => {}
            _ if begins_a_game && !self.stack.is_at_game() => {
                self.stack.close(&mut self.environment);
                self.act(action);
            }
            (Action::Suspend, _) if cfg!(unix) => self.requests.push(Request::Suspend),
            (Action::Suspend, _) => self.hide(Visibility::Suspended),
            // The room's own screen asks a host before their guests are sent away.
            (Action::Quit, _) if self.stack.is_in_room() && self.stack.scope() != Scope::Room => {
                self.stack.close(&mut self.environment);
                self.act(action);
            }
            (Action::Quit, _) => self.requests.push(Request::Quit),
            _ => {}
        }
    }

    pub(super) fn hide(&mut self, visibility: Visibility) {
        self.stack.with_top(&mut self.environment, |screen, cx| screen.visibility(visibility, cx));
    }

    // Effects

    /// Updates the screen on top and carries out effects, until none are left.
    pub(super) fn settle(&mut self) {
        if let Some(late) = self.late_history.take() {
            self.late_history = late.update(&mut self.environment.context(&mut self.stack.session));
        }
        let Environment { live, effects, .. } = &mut self.environment;
        live.update(effects);
        loop {
            for effect in std::mem::take(&mut self.environment.effects) {
                self.carry_out(effect);
            }
            self.stack.with_top(&mut self.environment, |screen, cx| screen.update(cx));
            if self.environment.effects.is_empty() {
                break;
            }
        }
        self.stack.run_clocks(self.environment.now.instant);
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Open(route) => self.stack.open(route, &mut self.environment),
            Effect::Close => self.stack.close(&mut self.environment),
            Effect::BackToGame(action) => {
                while !self.stack.is_at_game() {
                    self.stack.close(&mut self.environment);
                }
                self.environment.effects.extend(action.map(Effect::Act));
            }
            Effect::Act(action) => self.act(action),
            Effect::Tell(notice) => self.notice = Some(notice),
            Effect::ChangeSetting(value) => self.change_setting(value),
            Effect::Start(job) => self.workers.queue(job),
            Effect::Record(result) => {
                if let Some(history) = &self.workers.history {
                    history.record(result);
                }
            }
            Effect::Copy(text) => {
                // An invitation is of no use once the program has ended.
                self.last_copied = Some(text.clone()).filter(|_| !self.stack.is_in_room());
                self.requests.push(Request::Copy(text));
            }
        }
    }

    fn change_setting(&mut self, value: SettingValue) {
        let setting = value.setting();
        let Environment { live, effects, .. } = &mut self.environment;
        live.change(value.clone(), effects);
        self.workers.save_setting(live.config.clone(), value);
        let session = &mut self.stack.session;
        let is_ranked_play = session.round().is_begun() && session.round().verdict().is_at_stake();
        let must_wait = session.prefer(live.settings.preference_in(setting));
        if must_wait || (setting == Setting::Autopilot && is_ranked_play) {
            self.notice = Some(Notice::remark(t!("from-next-game")));
        }
    }

    pub(super) fn announce(&mut self, role: Role, text: String) {
        self.notice = Some(Notice::news(role, text, self.environment.now.instant));
    }

    // For the loop

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn resize(&mut self, area: Rect, now: Now) {
        self.environment.now = now;
        self.environment.area = area;
        self.targets = None;
        self.settle();
    }

    pub fn deadline(&mut self) -> Option<Instant> {
        let own = self.stack.with_top(&mut self.environment, |screen, cx| screen.deadline(cx));
        [own, self.repeats.deadline(), self.stack.session.clock_due()].into_iter().flatten().min()
    }

    /// Draws the screen on an empty buffer.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        // Only drawing can tell whether the key bar must offer the rest of some text.
        if !self.draw_once(buffer, false).is_empty() {
            buffer.reset();
            self.draw_once(buffer, true);
        }
    }

    /// The whole of each text that the screen cuts.
    pub fn cut_texts(&mut self) -> Vec<String> {
        self.draw_once(&mut Buffer::empty(self.environment.area), false)
    }

    /// Returns the texts that were cut.
    fn draw_once(&mut self, buffer: &mut Buffer, offers_more: bool) -> Vec<String> {
        let live = &self.environment.live;
        buffer.set_style(buffer.area, live.theme.style(Role::Screen));
        let (screen, session) = self.stack.top();
        let mut canvas = Canvas {
            buffer,
            theme: &live.theme,
            settings: &live.settings,
            session,
            notice: self.notice.as_ref(),
            now: self.environment.now,
            is_in_room: self.stack.is_in_room(),
            targets: Vec::new(),
            cut_texts: Vec::new(),
            offers_more,
        };
        screen.draw(&mut canvas);
        charset::reduce(canvas.buffer, live.theme.charset);
        self.targets = Some(canvas.targets);
        canvas.cut_texts
    }

    /// Starts what a frame should not have waited for. Saves go first, so that reads see them.
    pub fn start_work(&mut self) {
        self.workers.save(self.stack.take_changes(self.environment.now));
        self.workers.start_queued();
    }

    fn save_everything(&mut self, now: Now) {
        self.workers.save(self.stack.take_changes(now));
        self.workers.save(self.stack.session.take_everything(now));
    }

    /// Stops every clock and saves. The clocks go on at the next event.
    pub fn prepare_to_stop(&mut self, now: Now) {
        self.environment.now = now;
        self.hide(Visibility::Suspended);
        self.stack.run_clocks(now.instant);
        self.save_everything(now);
        if let Some(history) = &self.workers.history {
            history.flush();
        }
    }

    pub fn finish(mut self, now: Now, events: &Receiver<Event>) -> Farewell {
        self.environment.now = now;
        self.stack.leave_all(&mut self.environment);
        self.save_everything(now);
        let share = self.last_copied.or_else(|| describe::share(self.stack.session.round()));
        let rules = self.stack.session.last_finished();
        // Dropping the screens cancels their queries, so that the last write does not wait for them.
        drop(self.stack);
        let sitting = rules.and_then(|rules| {
            let read = self
                .workers
                .history
                .as_ref()?
                .wait_for(move |history| history.sitting(rules, now.today));
            let sitting = read?.ok().filter(|sitting| sitting.games > 0)?;
            Some(coaching::sitting_in_a_line(&sitting, rules))
        });
        let saved = self.workers.history.map_or(Ok(()), HistoryThread::finish);
        let mut warnings: Vec<_> =
            self.environment.live.problems.iter().map(errors::problem).collect();
        for event in events.try_iter() {
            if let Event::ConfigUnsaved(error) = event {
                warnings.push(config_unsaved(&error));
            }
        }
        warnings.extend(saved.err().as_ref().map(errors::not_saving));
        Farewell { warnings, sitting, share }
    }
}

fn config_unsaved(error: &std::io::Error) -> String {
    t!("config-unsaved", cause = printable(&error.to_string()))
}
