//! Words in the colour of what they point at. The colour travels through a sentence as two
//! characters of a private plane, which [`printable`](super::printable) lets no other text have.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use crate::settings::Role;

pub(super) const MARKERS: RangeInclusive<char> = '\u{f0000}'..=END;
const END: char = '\u{f00ff}';

pub fn tinted(role: Role, text: &str) -> String {
    let marker = char::from_u32(*MARKERS.start() as u32 + role as u32).unwrap_or(END);
    format!("{marker}{text}{END}")
}

/// Each character of a text, with its tint if it has one.
pub fn tints(text: &str) -> Vec<(char, Option<Role>)> {
    let mut tint = None;
    let mut characters = Vec::new();
    for c in text.chars() {
        if MARKERS.contains(&c) {
            tint = Role::iter().nth(c as usize - *MARKERS.start() as usize);
        } else {
            characters.push((c, tint));
        }
    }
    characters
}
