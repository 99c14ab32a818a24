//! A saved game of Simon Tatham's Mines. Its lines are `KEY:LENGTH:VALUE`, and two of them are the
//! halves of a game ID.

use super::error::Fault;
use super::game_id;
use super::lines::first_lines;
use crate::Layout;

pub(super) fn is_recognised(text: &str) -> bool {
    value(text, "savefile")
        .is_some_and(|title| title.to_ascii_lowercase().starts_with("simon tatham"))
}

/// The board and its start. The moves are left out, since they have no times.
pub(super) fn read(text: &str) -> Result<Layout, Fault> {
    let required =
        |key| value(text, key).ok_or_else(|| Fault::new(format!("it has no {key} line")));
    if !required("GAME")?.eq_ignore_ascii_case("mines") {
        return Err(Fault::new("it is from another of Simon Tatham's puzzles"));
    }
    // PARAMS is for the next game, and CPARAMS for the current one.
    let parameters = required("CPARAMS")?;
    let description = required("DESC")?;
    if description.starts_with(['r', 'R']) {
        return Err(Fault::new("it has no mines yet; open a cell in Mines, then save it again"));
    }
    game_id::read(&format!("{parameters}:{description}"))
}

fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    for line in first_lines(text) {
        if let Some((found, length_and_value)) = line.key_and_value()
            && found.eq_ignore_ascii_case(key)
        {
            return Some(length_and_value.split_once(':')?.1.trim());
        }
    }
    None
}
