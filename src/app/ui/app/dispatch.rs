//! The full screen without its terminal: it hands actions to the screen on top, and draws that.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::Event as Report;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::charset;
use super::errands::Errands;
use super::keyboard::Keyboard;
use super::late_history::LateHistory;
use super::launch::{Launch, OwnGame, Start};
use super::live_settings::LiveSettings;
use super::repeats::Repeats;
use super::stack::{Ground, Stack};
use crate::history::{HistoryError, SaveReport};
use crate::session::{Confirmation, Now, Session};
use crate::settings::{Action, Appearance, Role};
use crate::text::{self, errors, sitting, t};
use crate::trainer::Experience;
use crate::ui::framework::{
    Canvas, Effect, Environment, Event, Job, Notice, ReplayNews, Response, Route, Scope, Target,
    Visibility,
};
use crate::ui::screens::{NamingScreen, PlayMode, PlayScreen, RoomScreen};

/// What only the loop can do, since it has the terminal.
#[derive(Debug, PartialEq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    Reclaim,
}

pub struct App {
    pub(super) environment: Environment,
    pub(super) stack: Stack,
    pub(super) live_settings: LiveSettings,
    pub(super) errands: Errands,
    /// Jobs wait for the frame, so that starting them does not hold it up.
    pub(super) jobs: Vec<Job>,
    pub(super) keyboard: Keyboard,
    pub(super) notice: Option<Notice>,
    /// The history's last error, which is not told again for each read that fails.
    told_error: Option<HistoryError>,
    /// Input that waits, in order, while the screen is busy.
    pub(super) typed_ahead: VecDeque<(Report, Instant)>,
    pub(super) repeats: Repeats,
    /// The digits typed before a motion, as in `4j`.
    pub(super) count: u32,
    pub(super) requests: Vec<Request>,
    pub(super) last_copied: Option<String>,
    /// What could be clicked in the last frame, until something changes that.
    pub(super) targets: Option<Vec<(Rect, Target)>>,
}

impl App {
    /// Whatever happens on another thread is sent to `events`, for the loop to hand back.
    pub fn new(launch: Launch, area: Rect, now: Now, events: Sender<Event>) -> Self {
        let Launch { grants, appearance, start, seed } = launch;
        text::activate(appearance.language());
        let has_game = matches!(start, Start::Game(_));
        let mut environment = Environment {
            now: Now::new(now.instant, now.timestamp, &grants.zone),
            grants,
            events,
            appearance,
            area,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            effects: Vec::new(),
            confirmation: Confirmation::NONE,
            has_game,
            is_in_room: !has_game,
            imports: 0,
            experience: Experience::NONE,
        };
        let mut warning = config_warning(&environment.appearance);
        let mut unread = None;
        let ground = match start {
            Start::Room(seat) => Ground::Room(Box::new(RoomScreen::new(seat))),
            Start::Naming(join) => Ground::Room(Box::new(NamingScreen::new(join))),
            Start::Game(own) => {
                let OwnGame { session, experience, route, news, .. } = *own;
                environment.experience = experience;
                unread = own.unread;
                warning = news.or(warning);
                environment.effects.extend(route.map(Effect::Open));
                Ground::Game(Box::new(PlayScreen::new(session, PlayMode::Own)))
            }
        };
        let told_error = unread.as_ref().map(|unread| unread.error.clone());
        let mut errands = Errands::default();
        errands.late_history =
            unread.and_then(|unread| LateHistory::start(unread, &mut environment.context(None)));
        let mut app = Self {
            told_error,
            notice: warning.map(|text| Notice::news(Role::Bad, text, now.instant)),
            environment,
            stack: Stack::new(ground),
            live_settings: LiveSettings::default(),
            errands,
            jobs: Vec::new(),
            keyboard: Keyboard::default(),
            typed_ahead: VecDeque::new(),
            repeats: Repeats::default(),
            count: 0,
            requests: Vec::new(),
            last_copied: None,
            targets: None,
        };
        app.settle();
        app
    }

    /// Every call from the loop begins here. The date is the player's own, and the thread's language
    /// may have been another application's.
    pub(super) fn wake(&mut self, now: Now) {
        self.environment.now = Now::new(now.instant, now.timestamp, &self.environment.grants.zone);
        text::activate(self.environment.appearance.language());
    }

    /// Takes an event that is not the player's input.
    pub(super) fn take_news(&mut self, event: Event) {
        let file = self.environment.player(None).history_file();
        match event {
            Event::Input(..) | Event::Answered | Event::OthersActed => {}
            Event::Crashed | Event::Saving(SaveReport::Crashed) => {
                self.announce(Role::Bad, t!("crashed"))
            }
            Event::HistoryUnread(error) => {
                if self.told_error.replace(error.clone()).as_ref() != Some(&error) {
                    self.announce(Role::Bad, errors::not_read(&error, file));
                }
            }
            Event::Saving(SaveReport::Failing(error)) => {
                self.announce(Role::Bad, errors::not_saving(&error, file));
                self.told_error = Some(error);
            }
            Event::Saving(SaveReport::Recovered) => {
                self.announce(Role::Accent, t!("saving-again"));
                self.told_error = None;
            }
            Event::Saving(SaveReport::Corrected(correction)) => {
                if self.stack.session_mut().is_some_and(|session| session.correct(correction)) {
                    self.announce(Role::Bad, errors::correction(correction));
                }
            }
            Event::Replays(news) => self.take_replay_news(news),
            Event::Resized(area) => {
                self.environment.area = area;
                self.requests.push(Request::Repaint);
            }
            Event::Continued => self.requests.push(Request::Reclaim),
            Event::Suspend => self.act(Action::Suspend),
            Event::Quit => self.requests.push(Request::Quit),
        }
        self.settle();
        self.targets = None;
    }

    fn take_replay_news(&mut self, news: ReplayNews) {
        let mut lines = match news {
            ReplayNews::CaughtUp(games) if games.is_empty() => return,
            ReplayNews::CaughtUp(games) => vec![t!("arrival-many", count = games.len())],
            ReplayNews::Arrived(arrival) => vec![sitting::arrival(&arrival)],
            ReplayNews::Trouble(text) | ReplayNews::Stopped(text) => {
                return self.announce(Role::Bad, text);
            }
        };
        if !self.stack.shows(&Route::Sitting) {
            let key = self.environment.appearance.settings.keys.name(Action::Sitting);
            lines.push(t!("arrival-see-sitting", key));
        }
        self.environment.imports += 1;
        self.announce(Role::Accent, lines.join(&t!("sentence-separator")));
    }

    pub fn is_busy(&self) -> bool {
        self.stack.top().is_busy() || self.errands.is_busy()
    }

    /// Offers an action to the screen on top, and does what it means anywhere if that has no use
    /// for it.
    pub(super) fn act(&mut self, action: Action) {
        let environment = &mut self.environment;
        if !environment.player(None).may(action)
            || self.stack.with_top(environment, |screen, cx| screen.act(action, cx))
                != Response::Unused
        {
            return;
        }
        let begins_a_game = action == Action::Restart || action.level().is_some();
        let scope = self.stack.scope();
        match (action, Route::of(action, environment.grants.club.as_ref())) {
            (_, Some(route)) if self.stack.shows(&route) => self.stack.close(environment),
            (_, Some(route)) => self.stack.open(route, environment),
            (Action::Help, _) if let Some(topic) = self.stack.help_topic() => {
                self.stack.open(Route::Help(topic), environment);
            }
            (Action::More, _) => {
                let texts = self.cut_texts();
                if !texts.is_empty() {
                    self.notice = None;
                    self.stack.open(Route::WholeText(texts), &mut self.environment);
                }
            }
            (Action::PlayTogether, _) => {
                let kind = environment.player(self.stack.session()).kind_in_play();
                self.errands.host(kind, environment);
            }
            (Action::Menu, _) => self.stack.close(environment),
            _ if begins_a_game && (scope == Scope::Training || self.stack.is_at_ground()) => {}
            _ if begins_a_game => self.pass_down(action),
            (Action::Suspend, _) if cfg!(unix) => self.requests.push(Request::Suspend),
            (Action::Suspend, _) => self.stack.tell_top(Visibility::Suspended, environment),
            // The room's own screen asks a host before their guests are sent away.
            (Action::Quit, _) if environment.is_in_room && scope != Scope::Room => {
                self.pass_down(action)
            }
            (Action::Quit, _) => self.requests.push(Request::Quit),
            _ => {}
        }
    }

    /// Closes the screen on top, and offers an action to the one under it.
    fn pass_down(&mut self, action: Action) {
        self.stack.close(&mut self.environment);
        self.act(action);
    }

    pub(super) fn announce(&mut self, role: Role, text: String) {
        self.notice = Some(Notice::news(role, text, self.environment.now.instant));
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn resize(&mut self, area: Rect, now: Now) {
        self.wake(now);
        self.environment.area = area;
        self.targets = None;
        self.settle();
    }

    pub fn area(&self) -> Rect {
        self.environment.area
    }

    pub fn deadline(&mut self) -> Option<Instant> {
        let own = self.stack.with_top(&mut self.environment, |screen, cx| screen.deadline(cx));
        let clock = self.stack.session().and_then(Session::clock_due);
        [own, self.repeats.deadline(), clock].into_iter().flatten().min()
    }

    /// Draws the screen over all that a buffer holds.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        // Only drawing can tell whether the key bar must offer the rest of some text.
        if !self.draw_once(buffer, false).is_empty() {
            self.draw_once(buffer, true);
        }
    }

    /// The whole of each text that the screen cuts.
    pub fn cut_texts(&mut self) -> Vec<String> {
        self.draw_once(&mut Buffer::empty(self.environment.area), false)
    }

    /// Returns the texts that were cut.
    fn draw_once(&mut self, buffer: &mut Buffer, offers_more: bool) -> Vec<String> {
        text::activate(self.environment.appearance.language());
        let Appearance { settings, theme, .. } = &self.environment.appearance;
        // One fill is much quicker than clearing the buffer and then styling it place by place.
        let mut blank = Cell::EMPTY;
        blank.set_style(theme.style(Role::Screen));
        buffer.content.fill(blank);
        let mut canvas = Canvas {
            buffer,
            theme,
            settings,
            player: self.environment.player(self.stack.session()),
            notice: self.notice.as_ref(),
            now: self.environment.now,
            targets: Vec::new(),
            cut_texts: Vec::new(),
            offers_more,
        };
        self.stack.top().draw(&mut canvas);
        charset::reduce(canvas.buffer, theme.charset);
        self.targets = Some(canvas.targets);
        canvas.cut_texts
    }
}

fn config_warning(appearance: &Appearance) -> Option<String> {
    let first = errors::problem(appearance.problems.first()?);
    Some(t!("config-problems", first, more = appearance.problems.len() - 1))
}
