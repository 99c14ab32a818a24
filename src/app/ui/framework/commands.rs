//! What a screen can be asked to do just now. Its key bar and its handling both come from this list,
//! so they cannot disagree.

use super::context::Context;
use super::screen::Response;
use crate::settings::Action;
use crate::text::t;

pub type Button = (Action, String);

pub type Handler<S> = fn(&mut S, &mut Context);

/// The commands of a screen `S`, in the order of its key bar.
pub struct Commands<S> {
    buttons: Vec<Button>,
    handlers: Vec<(Action, Handler<S>)>,
}

impl<S> Commands<S> {
    pub fn new() -> Self {
        Self { buttons: Vec::new(), handlers: Vec::new() }
    }

    pub fn add(&mut self, action: Action, label: String, handler: Handler<S>) {
        self.advertise(action, label);
        self.add_unlisted(action, handler);
    }

    /// A command that the key bar leaves out. Of two for one action, the first counts.
    pub fn add_unlisted(&mut self, action: Action, handler: Handler<S>) {
        self.handlers.push((action, handler));
    }

    /// Puts on the key bar an action that means the same on every screen, such as a motion.
    pub fn advertise(&mut self, action: Action, label: String) {
        self.buttons.push((action, label));
    }

    /// Takes all but these actions off the key bar.
    pub fn list_only(&mut self, actions: &[Action]) {
        self.buttons.retain(|(action, _)| actions.contains(action));
    }

    /// With the three buttons that end most key bars.
    pub fn with_ways_out(mut self) -> Self {
        self.advertise(Action::Menu, t!("bar-back"));
        self.advertise(Action::Help, t!("bar-help"));
        self.advertise(Action::Quit, t!("bar-quit"));
        self
    }

    pub fn buttons(&self) -> &[Button] {
        &self.buttons
    }

    /// Carries out the action's command, if it has one.
    pub fn run(&self, action: Action, screen: &mut S, cx: &mut Context) -> Response {
        let Some((_, handler)) = self.handlers.iter().find(|(known, _)| *known == action) else {
            return Response::Unused;
        };
        handler(screen, cx);
        Response::Used
    }
}
