//! The whole of what a small window had to cut.

use crate::settings::{Action, Role};
use crate::text::t;
use crate::ui::framework::{Canvas, Commands, Context, Effect, Response, Screen};
use crate::ui::widgets::{Dialog, Scroll, paragraph};

pub struct WholeTextScreen {
    text: String,
    scroll: Scroll,
}

impl WholeTextScreen {
    pub fn new(texts: &[String]) -> Self {
        Self { text: texts.join("\n\n"), scroll: Scroll::default() }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::new();
        commands.advertise(Action::Down, t!("bar-more"));
        commands.add_unlisted(Action::More, |_, cx| cx.ask(Effect::Close));
        commands.advertise(Action::Menu, t!("bar-back"));
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }
}

impl Screen for WholeTextScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.commands().run(action, self, cx).or_else(|| self.scroll.act(action))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = Dialog::full(canvas);
        dialog.draw(canvas, &t!("whole-text"), None, self.commands().buttons());
        self.scroll.draw(canvas, dialog.inside, |canvas, page| {
            paragraph::draw(canvas, page, Role::Screen, &self.text)
        });
    }
}
