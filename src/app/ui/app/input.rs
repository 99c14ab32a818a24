//! From keys and the mouse to actions.

use std::time::Instant;

use crossterm::event::{
    Event as Report, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::dispatch::{App, Request};
use super::repeats::Press;
use crate::session::Now;
use crate::settings::{Action, Key};
use crate::ui::framework::{Event, Input, Response, Target, Visibility};

/// The most times that a count repeats a motion.
const LARGEST_COUNT: u32 = 999;
/// Past this much input that waits for a busy screen, the rest is dropped.
const MOST_TYPED_AHEAD: usize = 1024;

fn is_hover(report: &Report) -> bool {
    matches!(report, Report::Mouse(mouse) if mouse.kind == MouseEventKind::Moved)
}

impl App {
    /// Handles one event, and tells whether the screen may have changed.
    pub fn handle(&mut self, event: Event, now: Now) -> bool {
        let Event::Input(report, at) = event else {
            self.wake(now);
            self.take_news(event);
            self.catch_up();
            return true;
        };
        self.wake(at);
        if matches!(report, Report::Key(key) if Key::from(key) == Key::INTERRUPT) {
            self.requests.push(Request::Quit);
            return true;
        }
        // Of the pointer's way while a screen is busy, only its end matters.
        if is_hover(&report) {
            self.typed_ahead.pop_back_if(|(last, _)| is_hover(last));
        }
        if self.typed_ahead.len() < MOST_TYPED_AHEAD {
            self.typed_ahead.push_back((report, at.instant));
        }
        self.catch_up()
    }

    pub fn tick(&mut self, now: Now) {
        self.wake(now);
        if self.repeats.deadline().is_some_and(|due| due <= now.instant) {
            self.press_held_back();
        }
        self.settle();
    }

    /// Takes the input that waits, as far as the screen is ready for it. The clock starts when a
    /// board is dealt, so what was typed ahead counts from now too.
    fn catch_up(&mut self) -> bool {
        let mut has_changed = false;
        while !self.is_busy()
            && let Some((report, at)) = self.typed_ahead.pop_front()
        {
            has_changed |= self.take_input(&report, at);
            self.settle();
            // The pointer moves nothing that can be clicked by passing over it.
            self.targets.take_if(|_| !is_hover(&report));
        }
        has_changed
    }

    fn take_input(&mut self, report: &Report, at: Instant) -> bool {
        match *report {
            Report::Key(event) if event.kind != KeyEventKind::Release => {
                let keymap = &self.environment.appearance.settings.keys;
                let keys = if self.stack.top().takes_text() {
                    vec![event.into()]
                } else {
                    self.keyboard.interpret(event.into(), keymap)
                };
                for key in keys {
                    self.press_unless_repeated(key, at);
                    self.settle();
                }
            }
            Report::Mouse(report) => return self.point(report, at) == Response::Used,
            Report::Paste(ref text) => {
                self.offer(Input::Paste(text));
            }
            Report::FocusLost => self.stack.tell_top(Visibility::Unfocused, &mut self.environment),
            _ => return false,
        }
        true
    }

    /// Whether an action would now do harm if the player had not meant it.
    fn is_costly(&self, action: Action) -> bool {
        self.environment.confirmation.is_awaited() || self.stack.top().is_costly(action)
    }

    fn press_unless_repeated(&mut self, key: Key, at: Instant) {
        let press = self.repeats.judge_key(key, at);
        self.press_held_back();
        let action = self.environment.appearance.settings.keys.action(key);
        match press {
            _ if !action.is_some_and(|action| self.is_costly(action)) => self.press(key),
            Press::Deliberate => self.press(key),
            Press::Doubtful => self.repeats.hold_back(key, at),
            Press::Echo => {}
        }
    }

    fn press_held_back(&mut self) {
        if let Some(key) = self.repeats.release() {
            self.press(key);
            self.settle();
        }
    }

    fn press(&mut self, key: Key) {
        let action = self.environment.appearance.settings.keys.action(key);
        if action == Some(Action::Repaint) {
            return self.requests.push(Request::Repaint);
        }
        // A notice may be the very text that is cut.
        if let Some(action) = action.filter(|&action| action != Action::More) {
            self.begin_command(action.is_move() || action.motion().is_some());
        }
        let response = self.offer(Input::Key(key));
        let count = std::mem::take(&mut self.count);
        let digit = key.code.as_char().and_then(|c| c.to_digit(10));
        match (action, digit) {
            _ if response != Response::Unused => {}
            (Some(action), _) if action.motion().is_some() => {
                for _ in 0..count.max(1) {
                    self.act(action);
                }
            }
            (Some(action), _) => self.act(action),
            (None, Some(digit)) => self.count = (10 * count + digit).min(LARGEST_COUNT),
            (None, None) => {}
        }
    }

    /// Whatever the player does ends a notice, though a warning outlasts a few moves.
    fn begin_command(&mut self, is_move: bool) {
        let now = self.environment.now;
        self.notice.take_if(|notice| !(is_move && notice.outlasts_a_move(now.instant)));
        self.environment.confirmation.begin_command();
    }

    fn point(&mut self, report: MouseEvent, at: Instant) -> Response {
        let place = Position::new(report.column, report.row);
        if let MouseEventKind::Down(_) = report.kind {
            self.press_held_back();
            if self.repeats.judge_click(place, at) == Press::Echo && self.is_costly(Action::Open) {
                return Response::Idle;
            }
            self.begin_command(true);
        }
        let response = self.offer(Input::Mouse(report));
        if response != Response::Unused {
            return response;
        }
        let is_sideways = report.modifiers.contains(KeyModifiers::SHIFT);
        match report.kind {
            MouseEventKind::ScrollUp if !is_sideways => self.act(Action::Up),
            MouseEventKind::ScrollDown if !is_sideways => self.act(Action::Down),
            MouseEventKind::Down(MouseButton::Left) => self.click(place),
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                let is_dragging = report.kind != MouseEventKind::Moved;
                return match self.target_at(place) {
                    Some(Target::Row { index, then: Some(Action::Open) }) => {
                        self.offer(Input::Row(index))
                    }
                    Some(Target::Slider { index }) if is_dragging => self.offer(Input::Row(index)),
                    _ => Response::Idle,
                };
            }
            _ => {}
        }
        Response::Used
    }

    fn click(&mut self, place: Position) {
        let action = match self.target_at(place) {
            Some(Target::Action(action)) => Some(action),
            Some(Target::Row { index, then }) => {
                self.offer(Input::Row(index));
                then
            }
            Some(Target::Control { index, then }) => {
                self.offer(Input::Control(index));
                then
            }
            Some(Target::Pane { index }) => {
                self.offer(Input::Control(index));
                self.targets = None;
                return self.click(place);
            }
            Some(Target::Slider { index }) => {
                self.offer(Input::Row(index));
                None
            }
            None => None,
        };
        if let Some(action) = action {
            self.notice.take_if(|_| action != Action::More);
            self.act(action);
        }
    }

    fn offer(&mut self, input: Input) -> Response {
        self.stack.with_top(&mut self.environment, |screen, cx| screen.input(input, cx))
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
}
