//! What the application holds for its screens, and lends them as a [`Context`].

use std::sync::mpsc::Sender;

use rand::rngs::Xoshiro256PlusPlus;
use ratatui::layout::Rect;

use super::context::{Context, Risk};
use super::effect::Effect;
use super::event::Event;
use super::grants::{Grants, PlayerView};
use crate::session::{Confirmation, Now, Session};
use crate::settings::Appearance;
use crate::trainer::Experience;

pub struct Environment {
    pub grants: Grants,
    pub events: Sender<Event>,
    pub appearance: Appearance,
    pub area: Rect,
    pub now: Now,
    pub random: Xoshiro256PlusPlus,
    pub effects: Vec<Effect>,
    pub confirmation: Confirmation<Risk>,
    /// Whether the player has a game of their own, under all other screens.
    pub has_game: bool,
    pub is_in_room: bool,
    pub imports: usize,
    pub experience: Experience,
}

impl Environment {
    /// `game` is the session under the screen that is to be called.
    pub fn player<'a>(&'a self, game: Option<&'a Session>) -> PlayerView<'a> {
        PlayerView {
            grants: &self.grants,
            game,
            has_game: self.has_game,
            is_in_room: self.is_in_room,
            imports: self.imports,
            experience: self.experience,
        }
    }

    pub fn context<'a>(&'a mut self, game: Option<&'a Session>) -> Context<'a> {
        let Self { ref grants, ref events, area, now, has_game, is_in_room, imports, .. } = *self;
        let Appearance { settings, theme, .. } = &self.appearance;
        let experience = self.experience;
        let player = PlayerView { grants, game, has_game, is_in_room, imports, experience };
        let Self { random, effects, confirmation, .. } = self;
        Context { player, settings, theme, area, now, random, effects, events, confirmation }
    }
}
