//! Asking for a few words, such as a name.

use crossterm::event::{KeyCode, KeyModifiers};

use crate::room::Name;
use crate::settings::{Key, Role};
use crate::text::t;
use crate::ui::framework::{Canvas, Context, Input, Response};
use crate::ui::widgets::{Dialog, Message};

const WIDTH: u16 = 42;

#[derive(Default)]
pub struct Prompt {
    pub typed: String,
}

impl Prompt {
    fn append(&mut self, text: &str) {
        let room = Name::MOST_CHARACTERS.saturating_sub(self.typed.chars().count());
        self.typed.extend(text.chars().filter(|&c| Name::allows(c)).take(room));
    }

    pub fn edit(&mut self, input: Input) -> Response {
        match input {
            Input::Paste(text) => self.append(text),
            Input::Key(Key { code: KeyCode::Char(c), modifiers })
                if !modifiers.contains(KeyModifiers::CONTROL) =>
            {
                self.append(&c.to_string())
            }
            Input::Key(Key { code: KeyCode::Char('u'), .. }) => self.typed.clear(),
            Input::Key(Key { code: KeyCode::Backspace, .. }) => drop(self.typed.pop()),
            _ => return Response::Unused,
        }
        Response::Used
    }

    /// What has been typed as a name. If it is none, the player is told.
    pub fn name(&self, cx: &mut Context) -> Option<Name> {
        let name = Name::new(&self.typed);
        if name.is_none() {
            cx.tell(t!("room-no-name"));
        }
        name
    }

    /// `keys` says how to go on, and how to leave.
    pub fn draw(&self, canvas: &mut Canvas, title: &str, question: String, keys: String) {
        let dialog = Dialog::new(canvas.area(), WIDTH, 2);
        dialog.draw(canvas, title, Some(Message::muted(keys)), &[]);
        canvas.line(dialog.inside, 0, canvas.span(Role::Screen, question));
        let cursor = canvas.span(Role::Selected, " ");
        canvas.line(dialog.inside, 1, canvas.span(Role::Accent, &self.typed) + cursor);
    }
}
