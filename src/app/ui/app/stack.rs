//! The open screens, from the game in play upwards, and the sessions that they show.

use std::mem::{Discriminant, discriminant};
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Rect;

use super::live_settings::LiveSettings;
use crate::session::{Change, Now, Preference, Purpose, Session};
use crate::ui::framework::{Context, Effect, Route, Scope, Screen, Visibility};
use crate::ui::screens;

/// What every screen's [`Context`] is made from.
pub struct Environment {
    pub live: LiveSettings,
    pub area: Rect,
    pub now: Now,
    pub random: Xoshiro256PlusPlus,
    pub effects: Vec<Effect>,
}

impl Environment {
    pub fn new(live: LiveSettings, area: Rect, now: Now, seed: u64) -> Self {
        Self {
            live,
            area,
            now,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            effects: Vec::new(),
        }
    }

    pub fn context<'a>(&'a mut self, session: &'a mut Session) -> Context<'a> {
        let LiveSettings { settings, config, theme, .. } = &self.live;
        let Self { area, now, ref mut random, ref mut effects, .. } = *self;
        Context { session, settings, config, theme, area, now, random, effects }
    }
}

struct Layer {
    screen: Box<dyn Screen>,
    /// The kind of route that opened it. The game in play has none.
    route: Option<Discriminant<Route>>,
    scope: Scope,
    /// The session of a side game.
    own_session: Option<Session>,
}

pub struct Stack {
    pub session: Session,
    /// Never empty.
    layers: Vec<Layer>,
    /// What side games had left to save when they closed.
    unsaved: Vec<Change>,
}

impl Stack {
    /// The first screen is never closed.
    pub fn new(session: Session, first: Box<dyn Screen>, scope: Scope) -> Self {
        let first = Layer { screen: first, route: None, scope, own_session: None };
        Self { session, layers: vec![first], unsaved: Vec::new() }
    }

    pub fn is_in_room(&self) -> bool {
        self.layers.iter().any(|layer| layer.scope == Scope::Room)
    }

    /// Tells every screen that the program is about to end.
    pub fn leave_all(&mut self, environment: &mut Environment) {
        for layer in &mut self.layers {
            let session = layer.own_session.as_mut().unwrap_or(&mut self.session);
            layer.screen.visibility(Visibility::Left, &mut environment.context(session));
        }
    }

    pub fn scope(&self) -> Scope {
        self.layers[self.layers.len() - 1].scope
    }

    pub fn is_at_game(&self) -> bool {
        self.layers.len() == 1
    }

    /// The screen on top, and the session that it is given.
    pub fn top(&self) -> (&dyn Screen, &Session) {
        let layer = &self.layers[self.layers.len() - 1];
        (layer.screen.as_ref(), layer.own_session.as_ref().unwrap_or(&self.session))
    }

    pub fn with_top<T>(
        &mut self,
        environment: &mut Environment,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        let top = self.layers.len() - 1;
        let layer = &mut self.layers[top];
        let session = layer.own_session.as_mut().unwrap_or(&mut self.session);
        call(layer.screen.as_mut(), &mut environment.context(session))
    }

    /// Whether the screen on top is of the kind that this route opens.
    pub fn shows(&self, route: &Route) -> bool {
        self.layers[self.layers.len() - 1].route == Some(discriminant(route))
    }

    pub fn open(&mut self, route: Route, environment: &mut Environment) {
        self.with_top(environment, |screen, cx| screen.visibility(Visibility::Covered, cx));
        let kind = Some(discriminant(&route));
        let scope = route.scope();
        // Going from one list to another and back must not pile them up.
        if route.is_single() {
            self.layers.retain(|layer| layer.route != kind);
        }
        let (screen, side_game) = screens::open(route, &mut environment.context(&mut self.session));
        let seed = environment.random.random();
        let own_session = side_game
            .map(|round| Session::new(Purpose::SideGame, round, Preference::default(), seed));
        self.layers.push(Layer { screen, route: kind, scope, own_session });
        self.with_top(environment, |screen, cx| screen.visibility(Visibility::Shown, cx));
    }

    /// Closes the screen on top, which cancels its tasks.
    pub fn close(&mut self, environment: &mut Environment) {
        if self.is_at_game() {
            return;
        }
        self.with_top(environment, |screen, cx| screen.visibility(Visibility::Left, cx));
        if let Some(mut session) = self.layers.pop().and_then(|layer| layer.own_session) {
            self.unsaved.extend(session.take_changes(environment.now));
            if session.has_won() {
                self.with_top(environment, |screen, _| screen.side_game_won());
            }
        }
        self.with_top(environment, |screen, cx| screen.visibility(Visibility::Shown, cx));
    }

    /// Runs the clock of the game that is in sight, if any is, and stops all others.
    pub fn run_clocks(&mut self, now: Instant) {
        let top = self.layers.len() - 1;
        for (index, layer) in self.layers.iter_mut().enumerate() {
            let is_in_sight = index == top && layer.screen.shows_game();
            if let Some(session) = &mut layer.own_session {
                session.set_in_sight(is_in_sight, now);
            } else if index == 0 {
                self.session.set_in_sight(is_in_sight, now);
            }
        }
    }

    pub fn take_changes(&mut self, now: Now) -> Vec<Change> {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        unsaved.extend(self.session.take_changes(now));
        for session in self.layers.iter_mut().filter_map(|layer| layer.own_session.as_mut()) {
            unsaved.extend(session.take_changes(now));
        }
        unsaved
    }
}
