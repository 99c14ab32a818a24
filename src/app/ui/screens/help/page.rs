//! One page about one screen: a few sentences, its keys, and the figures that it shows.

use strum::IntoEnumIterator;

use super::reference::motion_keys;
use super::sheet::Sheet;
use crate::coach::Part;
use crate::settings::Action;
use crate::text::describe::Pair;
use crate::text::{glossary, names, t};
use crate::ui::framework::{Context, HelpTopic};

/// In a page's text, this stands between some keys and what they do.
const COLUMN_MARK: char = '|';

pub fn title(topic: HelpTopic) -> String {
    names::help_title(topic.into())
}

pub fn write(sheet: &mut Sheet, topic: HelpTopic, cx: &Context) {
    let keymap = &cx.settings.keys;
    let steps = [Action::Left, Action::Down, Action::Up, Action::Right];
    let arrows = motion_keys(keymap, &steps).into_iter().next().unwrap_or_default();
    let key_name = |action| if cx.player.may(action) { keymap.name(action) } else { String::new() };
    let mut keys = Vec::new();
    for line in names::help_page(topic.into(), arrows, key_name).lines() {
        match line.split_once(COLUMN_MARK) {
            // The player has not been handed what this key needs.
            Some((key, _)) if key.trim().is_empty() => {}
            Some((key, meaning)) => keys.push((key.trim().to_owned(), meaning.trim().to_owned())),
            None => sheet.paragraph(line),
        }
    }
    for table in [keys, figures(topic, cx)] {
        if !table.is_empty() {
            sheet.gap();
            sheet.table(&table);
        }
    }
}

/// The terms that a screen shows, with their meanings.
fn figures(topic: HelpTopic, cx: &Context) -> Vec<Pair> {
    let sees_figures = cx.player.sees_figures(cx.settings);
    let speed = [t!("label-bbbv"), t!("label-speed"), t!("label-efficiency")];
    let more = match topic {
        HelpTopic::AfterAGame if sees_figures => vec![
            t!("label-estimated"),
            t!("label-stnb"),
            t!("label-rqp"),
            t!("label-correctness"),
            t!("label-throughput"),
        ],
        HelpTopic::Review if sees_figures => vec![t!("label-zini"), t!("label-path")],
        HelpTopic::Progress => vec![t!("label-median"), t!("label-trend"), t!("label-career")],
        HelpTopic::History | HelpTopic::Sitting => vec![t!("label-false-starts")],
        HelpTopic::GameReport => {
            return Part::iter().map(|part| (names::part(part), names::about_part(part))).collect();
        }
        _ => return Vec::new(),
    };
    let mut glossary = glossary::all();
    glossary.retain(|(term, _)| speed.contains(term) || more.contains(term));
    glossary
}
