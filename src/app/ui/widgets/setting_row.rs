//! A setting as a row of a list.

use super::list;
use super::list::Item;
use crate::settings::{Setting, Settings};
use crate::text::{names, printable};
use crate::ui::framework::{Context, Effect};

pub fn item(index: usize, setting: Setting, settings: &Settings) -> Item {
    let choice = settings.get(setting);
    let is_built_in = setting.choices(&[]).contains(&choice);
    let value = if is_built_in { names::choice(choice) } else { printable(choice) };
    Item::new(index, names::setting(setting), value).with_arrows()
}

/// Changes a setting to the choice before or after its present one.
pub fn adjust(setting: Setting, by: isize, own_themes: &[String], cx: &mut Context) {
    let choices = setting.choices(own_themes);
    let next = list::next(cx.settings.get(setting), by, &choices);
    for (setting, choice) in cx.settings.changes_for(setting, next) {
        cx.ask(Effect::ChangeSetting(setting, choice.to_owned()));
    }
}
