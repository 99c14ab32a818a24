//! Numbers in the engine's error messages.

/// A number and a regular English noun that agrees with it: "1 mine", "2 mines".
pub(crate) fn counted(number: usize, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{ending}")
}
