//! The full reference: the player's own keys, the mouse, and what the figures mean.

use strum::IntoEnumIterator;

use super::sheet::Sheet;
use crate::settings::{Action, Keymap};
use crate::text::{glossary, names, t};
use crate::ui::framework::Context;

const KEYS_WIDTH: usize = 14;
const ROW_WIDTH: usize = 37;

pub fn write(sheet: &mut Sheet, cx: &Context) {
    write_keys(sheet, cx);
    write_motions(sheet, &cx.settings.keys);
    sheet.heading(t!("help-mouse-title"));
    sheet.paragraph(&t!("help-mouse"));
    sheet.heading(t!("help-figures-title"));
    sheet.table(&glossary::all());
}

/// The heading of the group that an action is the first of.
fn heading_above(action: Action) -> Option<String> {
    match action {
        Action::Open => Some(t!("help-keys-playing")),
        Action::Hint => Some(t!("help-keys-aids")),
        Action::Restart => Some(t!("help-keys-games")),
        Action::Lesson => Some(names::action(Action::Train)),
        Action::Menu => Some(t!("help-keys-screens")),
        _ => None,
    }
}

fn write_keys(sheet: &mut Sheet, cx: &Context) {
    let actions = Vec::from_iter(Action::iter().filter(|action| action.motion().is_none()));
    for group in actions.chunk_by(|_, &next| heading_above(next).is_none()) {
        let mut rows = Vec::new();
        for &action in group {
            let keys = Vec::from_iter(cx.settings.keys.keys(action).map(|key| key.to_string()));
            if !keys.is_empty() && cx.player.may(action) {
                rows.push((keys.join(", "), names::action(action)));
            }
        }
        if let Some(heading) = heading_above(group[0]).filter(|_| !rows.is_empty()) {
            sheet.heading(heading);
        }
        sheet.columns(&rows, KEYS_WIDTH, ROW_WIDTH);
    }
}

fn write_motions(sheet: &mut Sheet, keymap: &Keymap) {
    let motions = Vec::from_iter(Action::iter().filter(|action| action.motion().is_some()));
    let meanings = [t!("help-move"), t!("help-stride"), t!("help-edge")];
    let keys = motions.chunks(4).map(|four| motion_keys(keymap, four).join(", "));
    let mut rows = Vec::from_iter(keys.zip(meanings));
    rows.push(("4j, 12l".to_owned(), t!("help-count")));
    sheet.heading(t!("help-keys-moving"));
    sheet.table(&rows);
}

/// The keys of four motions, as sets such as `arrows` and `hjkl`.
pub fn motion_keys(keymap: &Keymap, motions: &[Action]) -> Vec<String> {
    let mut sets = Vec::new();
    for nth in 0.. {
        let keys = motions.iter().filter_map(|&action| keymap.keys(action).nth(nth));
        let names: Vec<String> = keys.map(|key| key.to_string()).collect();
        let Some(prefix) = names.first().map(|name| name.trim_end_matches("left")) else { break };
        let arrows = ["left", "down", "up", "right"].map(|arrow| format!("{prefix}{arrow}"));
        sets.push(match names.concat().as_str() {
            _ if names == arrows => format!("{prefix}{}", t!("help-arrows")),
            "aswd" => "wasd".into(),
            "homepagedownpageupend" => "home, end, pageup, pagedown".into(),
            letters if letters.len() == names.len() => letters.into(),
            _ => names.join(", "),
        });
    }
    sets
}
