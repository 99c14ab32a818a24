//! Asking a guest who came without a name for one.

use crossterm::event::{KeyCode, KeyModifiers};

use crate::room::Name;
use crate::settings::{Action, Key, Role};
use crate::text::{names, t};
use crate::ui::framework::{Button, Canvas, Input};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::footer::Message;

const WIDTH: u16 = 42;

pub fn append(name: &mut String, text: &str) {
    let room = Name::MOST_CHARACTERS.saturating_sub(name.chars().count());
    name.extend(text.chars().filter(|&c| Name::allows(c)).take(room));
}

pub fn edit(name: &mut String, key: Key) -> Input {
    match key.code {
        KeyCode::Char(c) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
            append(name, &c.to_string())
        }
        KeyCode::Backspace => drop(name.pop()),
        _ => return Input::Unused,
    }
    Input::Used
}

pub fn draw(canvas: &mut Canvas, typed: &str, buttons: &[Button]) {
    let dialog = Dialog::new(canvas.area(), WIDTH, 2);
    let keys = Message::muted(t!("room-name-keys"));
    dialog.draw(canvas, &names::action(Action::PlayTogether), Some(keys), buttons);
    canvas.line(dialog.inside, 0, canvas.span(Role::Screen, t!("room-name")));
    canvas.line(
        dialog.inside,
        1,
        canvas.span(Role::Accent, typed) + canvas.span(Role::Selected, " "),
    );
}
