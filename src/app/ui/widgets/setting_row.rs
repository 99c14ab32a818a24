//! A setting as a row of a list.

use super::list;
use super::list::Item;
use crate::settings::{Setting, Settings};
use crate::text::{names, printable};
use crate::ui::framework::{Context, Effect};

pub fn item(index: usize, setting: Setting, settings: &Settings) -> Item {
    let value = settings.in_force(setting);
    let choice = value.name();
    let is_built_in = setting.choices(&[]).iter().any(|known| known.name() == choice);
    let value = if is_built_in { names::choice(choice) } else { printable(choice) };
    Item::new(index, names::setting(setting), value).with_arrows()
}

/// Changes a setting to the choice before or after its present one.
pub fn adjust(setting: Setting, by: isize, own_themes: &[String], cx: &mut Context) {
    let choices = setting.choices(own_themes);
    let present = cx.settings.in_force(setting);
    let index = choices.iter().position(|choice| choice.name() == present.name()).unwrap_or(0);
    let next = choices[list::cycled(index, by, choices.len())].clone();
    for change in cx.settings.changes_for(next) {
        cx.ask(Effect::ChangeSetting(change));
    }
}
