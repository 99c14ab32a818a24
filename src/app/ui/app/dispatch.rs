//! The full screen without its terminal: it hands events to the screen on top, and carries out
//! the effects that come back.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use crossterm::event::{
    Event as Report, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::charset;
use super::events::Event;
use super::keyboard::Keyboard;
use super::late_history::LateHistory;
use super::launch::Launch;
use super::stack::{Environment, Stack};
use super::workers::Workers;
use crate::history::SaveReport;
use crate::session::Now;
use crate::settings::{Action, Key, Role, Setting};
use crate::text::{describe, errors, printable, t};
use crate::ui::framework::{Absence, Canvas, Effect, Input, Notice, Route, Target};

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
    pub share: Option<String>,
}

pub struct App {
    environment: Environment,
    stack: Stack,
    workers: Workers,
    keyboard: Keyboard,
    late_history: Option<LateHistory>,
    notice: Option<Notice>,
    /// Input that waits, in order, while the screen is busy.
    typed_ahead: VecDeque<Report>,
    requests: Vec<Request>,
    last_copied: Option<String>,
    /// What could be clicked in the last frame, until something changes that.
    targets: Option<Vec<(Rect, Target)>>,
}

impl App {
    pub fn new(launch: Launch, area: Rect, now: Now, events: Sender<Event>) -> Self {
        let Launch { live, history, mut session, seed, news, unread, is_newcomer, route } = launch;
        let news = news.map(|text| Notice::news(Role::Bad, text, now.instant));
        let notice = news.or(live.warning(now.instant));
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let effects = Vec::from_iter(route.map(Effect::Open));
        let mut environment = Environment { live, area, now, random, effects };
        let late_history = unread
            .and_then(|unread| LateHistory::start(unread, &mut environment.context(&mut session)));
        let mut app = Self {
            environment,
            stack: Stack::new(session, is_newcomer),
            workers: Workers::new(history, events),
            keyboard: Keyboard::default(),
            late_history,
            notice,
            typed_ahead: VecDeque::new(),
            requests: Vec::new(),
            last_copied: None,
            targets: None,
        };
        app.settle();
        app
    }

    // Events

    /// Handles one event, and tells whether the screen may have changed.
    pub fn handle(&mut self, event: Event, now: Now) -> bool {
        self.environment.now = if let Event::Input(_, at) = event { at } else { now };
        let mut has_changed = true;
        // The pointer moves nothing that can be clicked by passing over it.
        let is_hover = matches!(event, Event::Input(Report::Mouse(report), _) if report.kind == MouseEventKind::Moved);
        match event {
            Event::Input(Report::Key(key), _) if Key::from(key) == Key::INTERRUPT => {
                self.requests.push(Request::Quit);
            }
            Event::Input(report, _) if self.is_busy() => self.typed_ahead.push_back(report),
            Event::Input(report, _) => has_changed = self.take_input(&report),
            Event::Answered => {}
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
        self.targets.take_if(|_| !is_hover);
        // The clock starts when a board is dealt, so what was typed ahead counts from now too.
        while !self.is_busy()
            && let Some(report) = self.typed_ahead.pop_front()
        {
            self.take_input(&report);
            self.settle();
            self.targets = None;
        }
        has_changed
    }

    pub fn is_busy(&self) -> bool {
        self.stack.top().0.is_busy()
    }

    fn take_input(&mut self, report: &Report) -> bool {
        match *report {
            Report::Key(event) if event.kind != KeyEventKind::Release => {
                let keymap = &self.environment.live.settings.keys;
                for (index, key) in
                    self.keyboard.interpret(event.into(), keymap).into_iter().enumerate()
                {
                    if index > 0 {
                        self.settle();
                    }
                    self.press(key);
                }
            }
            Report::Mouse(report) => return self.point(report) == Input::Used,
            Report::FocusLost => self.hide(Absence::Unfocused),
            _ => return false,
        }
        true
    }

    fn press(&mut self, key: Key) {
        let action = self.environment.live.settings.keys.action(key);
        if action == Some(Action::Repaint) {
            return self.requests.push(Request::Repaint);
        }
        if let Some(action) = action {
            let is_move = matches!(action, Action::Open | Action::Flag | Action::Chord);
            self.begin_command(is_move || action.motion().is_some());
        }
        let input = self.stack.with_top(&mut self.environment, |screen, cx| screen.key(key, cx));
        if let Some(action) = action.filter(|_| input == Input::Unused) {
            self.act(action);
        }
    }

    /// Whatever the player does ends a notice, though a warning outlasts a few moves.
    fn begin_command(&mut self, is_move: bool) {
        let now = self.environment.now;
        self.notice.take_if(|notice| !(is_move && notice.outlasts_a_move(now.instant)));
        self.stack.with_top(&mut self.environment, |_, cx| cx.session.begin_command());
    }

    fn point(&mut self, report: MouseEvent) -> Input {
        if let MouseEventKind::Down(_) = report.kind {
            self.begin_command(true);
        }
        let input =
            self.stack.with_top(&mut self.environment, |screen, cx| screen.mouse(report, cx));
        if input != Input::Unused {
            return input;
        }
        let is_sideways = report.modifiers.contains(KeyModifiers::SHIFT);
        let place = Position::new(report.column, report.row);
        match report.kind {
            MouseEventKind::ScrollUp if !is_sideways => self.act(Action::Up),
            MouseEventKind::ScrollDown if !is_sideways => self.act(Action::Down),
            MouseEventKind::Down(MouseButton::Left) => self.click(place),
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                let is_dragging = report.kind != MouseEventKind::Moved;
                return match self.target_at(place) {
                    Some(Target::Row { index, then: Some(Action::Open) }) => self.select(index),
                    Some(Target::Slider { index }) if is_dragging => self.select(index),
                    _ => Input::Idle,
                };
            }
            _ => {}
        }
        Input::Used
    }

    fn click(&mut self, place: Position) {
        let action = match self.target_at(place) {
            Some(Target::Action(action)) => Some(action),
            Some(Target::Row { index, then }) => {
                self.select(index);
                then
            }
            Some(Target::Key(typed)) => {
                return self.press(Key::from(KeyEvent::from(KeyCode::Char(typed))));
            }
            Some(Target::Control { index, then }) => {
                self.stack.with_top(&mut self.environment, |screen, _| screen.focus(index));
                then
            }
            Some(Target::Slider { index }) => {
                self.select(index);
                None
            }
            None => None,
        };
        if let Some(action) = action {
            self.notice = None;
            self.act(action);
        }
    }

    fn select(&mut self, index: usize) -> Input {
        self.stack.with_top(&mut self.environment, |screen, _| screen.select(index))
    }

    /// What is drawn at a place. In a burst of input that no frame has caught up with, the screen
    /// is drawn aside to find out.
    fn target_at(&mut self, place: Position) -> Option<Target> {
        if self.targets.is_none() {
            self.draw(&mut Buffer::empty(self.environment.area));
        }
        let mut targets = self.targets.iter().flatten();
        targets.rfind(|(area, _)| area.contains(place)).map(|&(_, target)| target)
    }

    /// Offers an action to the screen on top, and does what it means anywhere if that has no use
    /// for it.
    fn act(&mut self, action: Action) {
        let input = self.stack.with_top(&mut self.environment, |screen, cx| screen.act(action, cx));
        if input != Input::Unused {
            return;
        }
        let begins_a_game = action == Action::Restart || action.level().is_some();
        match (action, Route::of(action)) {
            (_, Some(route)) if self.stack.shows(&route) => self.stack.close(&mut self.environment),
            (_, Some(route)) => self.stack.open(route, &mut self.environment),
            (Action::Menu, _) => self.stack.close(&mut self.environment),
            _ if begins_a_game && self.stack.top().0.is_training() => {}
            _ if begins_a_game && !self.stack.is_at_game() => {
                self.stack.close(&mut self.environment);
                self.act(action);
            }
            (Action::Suspend, _) => {
                self.hide(Absence::Suspended);
                self.requests.extend(cfg!(unix).then_some(Request::Suspend));
            }
            (Action::Quit, _) => self.requests.push(Request::Quit),
            _ => {}
        }
    }

    fn hide(&mut self, absence: Absence) {
        self.stack.with_top(&mut self.environment, |screen, cx| screen.hide(absence, cx));
    }

    // Effects

    /// Updates the screen on top and carries out effects, until none are left.
    fn settle(&mut self) {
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
            Effect::ChangeSetting(setting, choice) => self.change_setting(setting, choice),
            Effect::Start(job) => self.workers.queue(job),
            Effect::Record(result) => self.workers.history.record(result),
            Effect::Copy(text) => {
                self.last_copied = Some(text.clone());
                self.requests.push(Request::Copy(text));
            }
        }
    }

    fn change_setting(&mut self, setting: Setting, choice: String) {
        let Environment { live, effects, .. } = &mut self.environment;
        live.change(setting, &choice, effects);
        self.workers.save_setting(live.config.clone(), setting, choice);
        let session = &mut self.stack.session;
        let is_ranked_play = session.round().is_begun() && session.round().is_at_stake();
        let must_wait = session.prefer(live.settings.preference_in(setting));
        if must_wait || (setting == Setting::Autopilot && is_ranked_play) {
            self.notice = Some(Notice::remark(t!("from-next-game")));
        }
    }

    fn announce(&mut self, role: Role, text: String) {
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

    pub fn tick(&mut self, now: Now) {
        self.environment.now = now;
        self.stack.with_top(&mut self.environment, |screen, cx| screen.tick(cx));
        self.settle();
    }

    pub fn deadline(&mut self) -> Option<Instant> {
        let own = self.stack.with_top(&mut self.environment, |screen, cx| screen.deadline(cx));
        own.into_iter().chain(self.stack.session.clock_due()).min()
    }

    /// Draws the screen on an empty buffer.
    pub fn draw(&mut self, buffer: &mut Buffer) {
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
            targets: Vec::new(),
        };
        screen.draw(&mut canvas);
        charset::reduce(canvas.buffer, live.theme.charset);
        self.targets = Some(canvas.targets);
    }

    /// Starts what a frame should not have waited for. Saves go first, so that reads see them.
    pub fn start_work(&mut self) {
        self.workers.history.save(self.stack.take_changes(self.environment.now));
        self.workers.start_queued();
    }

    fn save_everything(&mut self, now: Now) {
        self.workers.history.save(self.stack.take_changes(now));
        self.workers.history.save(self.stack.session.take_everything(now));
    }

    /// For when the process is about to stop.
    pub fn save_and_wait(&mut self, now: Now) {
        self.save_everything(now);
        self.workers.history.flush();
    }

    pub fn finish(mut self, now: Now, events: &Receiver<Event>) -> Farewell {
        self.save_everything(now);
        let share = self.last_copied.or_else(|| describe::share(self.stack.session.round()));
        // Dropping the screens cancels their queries, so that the last write does not wait for them.
        drop(self.stack);
        let saved = self.workers.history.finish();
        let mut warnings: Vec<_> =
            self.environment.live.problems.iter().map(errors::problem).collect();
        for event in events.try_iter() {
            if let Event::ConfigUnsaved(error) = event {
                warnings.push(config_unsaved(&error));
            }
        }
        warnings.extend(saved.err().as_ref().map(errors::not_saving));
        Farewell { warnings, share }
    }
}

fn config_unsaved(error: &std::io::Error) -> String {
    t!("config-unsaved", cause = printable(&error.to_string()))
}
