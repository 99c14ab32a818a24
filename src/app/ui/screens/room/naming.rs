//! Asking a guest who came without a name for one.

use crossterm::event::{KeyCode, KeyModifiers};

use crate::room::Name;
use crate::settings::{Action, Key, Role};
use crate::text::{names, t};
use crate::ui::framework::{Button, Canvas, Input, Response};
use crate::ui::widgets::{Dialog, Message};

const WIDTH: u16 = 42;

fn append(name: &mut String, text: &str) {
    let room = Name::MOST_CHARACTERS.saturating_sub(name.chars().count());
    name.extend(text.chars().filter(|&c| Name::allows(c)).take(room));
}

pub fn edit(name: &mut String, input: Input) -> Response {
    match input {
        Input::Paste(text) => append(name, text),
        Input::Key(Key { code: KeyCode::Char(c), modifiers })
            if !modifiers.contains(KeyModifiers::CONTROL) =>
        {
            append(name, &c.to_string())
        }
        Input::Key(Key { code: KeyCode::Backspace, .. }) => drop(name.pop()),
        _ => return Response::Unused,
    }
    Response::Used
}

pub fn draw(canvas: &mut Canvas, typed: &str, buttons: &[Button]) {
    let dialog = Dialog::new(canvas.area(), WIDTH, 2);
    let keys = Message::muted(t!("room-name-keys"));
    dialog.draw(canvas, &names::action(Action::PlayTogether), Some(keys), buttons);
    canvas.line(dialog.inside, 0, canvas.span(Role::Screen, t!("room-name")));
    let cursor = canvas.span(Role::Selected, " ");
    canvas.line(dialog.inside, 1, canvas.span(Role::Accent, typed) + cursor);
}
