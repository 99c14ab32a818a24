//! The open screens, from the first one upwards.

use std::mem::{Discriminant, discriminant};

use crate::session::Session;
use crate::ui::framework::{Context, Environment, HelpTopic, Route, Scope, Screen, Visibility};
use crate::ui::screens::{self, PlayScreen};

/// The screen under all others.
pub enum Ground {
    Game(Box<PlayScreen>),
    Room(Box<dyn Screen>),
}

impl Ground {
    fn session(&self) -> Option<&Session> {
        if let Self::Game(game) = self { Some(&game.session) } else { None }
    }
}

struct Layer {
    screen: Box<dyn Screen>,
    route: Discriminant<Route>,
    scope: Scope,
    help_topic: Option<HelpTopic>,
}

pub struct Stack {
    ground: Ground,
    layers: Vec<Layer>,
}

impl Stack {
    pub fn new(ground: Ground) -> Self {
        Self { ground, layers: Vec::new() }
    }

    /// The game in play, if the player has one.
    pub fn session(&self) -> Option<&Session> {
        self.ground.session()
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Ground::Game(game) = &mut self.ground { Some(&mut game.session) } else { None }
    }

    pub fn is_at_ground(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn scope(&self) -> Scope {
        match (self.layers.last(), &self.ground) {
            (Some(layer), _) => layer.scope,
            (None, Ground::Game(_)) => Scope::Anything,
            (None, Ground::Room(_)) => Scope::Room,
        }
    }

    /// The page of help about the screen on top.
    pub fn help_topic(&self) -> Option<HelpTopic> {
        match (self.layers.last(), &self.ground) {
            (Some(layer), _) => layer.help_topic,
            (None, Ground::Game(_)) => Some(HelpTopic::Playing),
            (None, Ground::Room(_)) => Some(HelpTopic::Room),
        }
    }

    pub fn top(&self) -> &dyn Screen {
        match (self.layers.last(), &self.ground) {
            (Some(Layer { screen, .. }), _) | (None, Ground::Room(screen)) => screen.as_ref(),
            (None, Ground::Game(game)) => game.as_ref(),
        }
    }

    pub fn with_top<T>(
        &mut self,
        environment: &mut Environment,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        match (self.layers.last_mut(), &mut self.ground) {
            (Some(layer), ground) => {
                call(layer.screen.as_mut(), &mut environment.context(ground.session()))
            }
            (None, Ground::Game(game)) => call(game.as_mut(), &mut environment.context(None)),
            (None, Ground::Room(room)) => call(room.as_mut(), &mut environment.context(None)),
        }
    }

    pub fn tell_top(&mut self, visibility: Visibility, environment: &mut Environment) {
        self.with_top(environment, |screen, cx| screen.visibility(visibility, cx));
    }

    /// Whether the screen on top is of the kind that this route opens.
    pub fn shows(&self, route: &Route) -> bool {
        self.layers.last().is_some_and(|layer| layer.route == discriminant(route))
    }

    pub fn open(&mut self, route: Route, environment: &mut Environment) {
        self.tell_top(Visibility::Covered, environment);
        let kind = discriminant(&route);
        let scope = route.scope();
        let help_topic = route.help_topic();
        // Going from one list to another and back must not pile them up.
        if route.is_single() {
            self.layers.retain(|layer| layer.route != kind);
        }
        environment.is_in_room |= scope == Scope::Room;
        let screen = screens::open(route, &mut environment.context(self.session()));
        self.layers.push(Layer { screen, route: kind, scope, help_topic });
        self.tell_top(Visibility::Shown, environment);
    }

    /// Closes the screen on top, which cancels its tasks. The ground stays.
    pub fn close(&mut self, environment: &mut Environment) {
        if !self.is_at_ground() {
            self.leave_top(environment);
            self.tell_top(Visibility::Shown, environment);
        }
    }

    fn leave_top(&mut self, environment: &mut Environment) {
        self.tell_top(Visibility::Left, environment);
        if self.layers.pop().is_some_and(|layer| layer.scope == Scope::Room) {
            environment.is_in_room = false;
        }
    }

    /// Closes every screen that can be closed, without showing any, as the program ends.
    pub fn leave_all(&mut self, environment: &mut Environment) {
        for _ in 0..=self.layers.len() {
            self.leave_top(environment);
        }
    }
}
