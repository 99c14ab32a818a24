//! Asking somebody who joins a club for their name.

use crate::room::Name;
use crate::settings::Action;
use crate::text::{names, t};
use crate::ui::framework::{Canvas, Context, Effect, Input, Response, Screen};
use crate::ui::screens::shared::Prompt;

/// Joins under a name, or fails with a sentence.
pub type JoinAs = Box<dyn FnMut(Name) -> Result<(), String>>;

pub struct NamingScreen {
    prompt: Prompt,
    /// `None` once it has worked.
    join: Option<JoinAs>,
}

impl NamingScreen {
    pub fn new(join: JoinAs) -> Self {
        Self { prompt: Prompt::default(), join: Some(join) }
    }
}

impl Screen for NamingScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let Some(join) = self.join.as_mut().filter(|_| action == Action::Open) else {
            return Response::Unused;
        };
        match self.prompt.name(cx).map(join) {
            Some(Ok(())) => {
                self.join = None;
                cx.ask(Effect::Act(Action::Quit));
            }
            Some(Err(sentence)) => cx.warn(sentence),
            None => {}
        }
        Response::Used
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.prompt.edit(input)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.prompt.draw(
            canvas,
            &names::action(Action::Club),
            t!("room-name"),
            t!("room-name-keys"),
        );
    }
}
