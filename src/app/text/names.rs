//! The words for things that have a name in the config or in JSON. A test looks up every one.

use minesweeper::Shape;
use minesweeper::solver::{Depth, Technique};
use strum::IntoEnumIterator;

use super::translate::lookup;
use crate::coach::Part;
use crate::settings::{Action, Setting};

fn named(kind: &str, name: &str) -> String {
    lookup(&format!("{kind}-{name}"), Vec::new())
}

/// The help names motions in fours, so they have no words of their own.
pub fn action(action: Action) -> String {
    named("action", action.name())
}

pub fn setting(setting: Setting) -> String {
    named("setting", setting.name())
}

pub fn about_setting(setting: Setting) -> String {
    named("about", setting.name())
}

/// A built-in value of a setting.
pub fn choice(choice: &str) -> String {
    named("choice", choice)
}

pub fn technique(technique: Technique) -> String {
    named("technique", technique.name())
}

pub fn depth(depth: Depth) -> String {
    named("depth", depth.name())
}

pub fn part(part: Part) -> String {
    named("part", part.into())
}

pub fn about_part(part: Part) -> String {
    named("part-about", part.into())
}

/// Which cells touch on a shape, in a sentence.
pub fn touching(shape: Shape) -> String {
    named("touch", shape.name())
}

pub fn help_title(topic: &str) -> String {
    named("page-title", topic)
}

/// A page of the help, in which `$ACTION` stands for the key of that action, and `$arrows` for
/// those that move.
pub fn help_page(topic: &str, arrows: String, key_name: impl Fn(Action) -> String) -> String {
    let keys = Action::iter().map(|action| (action.name(), key_name(action).into()));
    lookup(&format!("page-{topic}"), keys.chain([("arrows", arrows.into())]).collect())
}
