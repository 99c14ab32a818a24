//! Telling players apart by the names in their replays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::past::Owner;

/// What stands for the name of a replay that has none.
const NO_NAME: &str = "(no name)";

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// What all spellings of the name have in common. The history keeps a claim under it.
    pub key: String,
    /// The commonest spelling.
    pub name: Arc<str>,
    pub games: usize,
    /// Whether the player has said that this is their own name.
    pub is_claimed: bool,
    pub(super) spellings: Vec<String>,
}

/// The name that a game is filed under.
pub fn spelling(player: Option<&str>) -> &str {
    player.unwrap_or(NO_NAME)
}

/// A name without its letter case and its spaces. Any other difference may be another person's.
pub fn player_key(name: &str) -> String {
    name.split_whitespace().collect::<String>().to_lowercase()
}

/// Whether a name contains some text, in any letter case. `Player1` is not in `Player12`.
pub fn name_contains(name: &str, text: &str) -> bool {
    let name = name.to_lowercase();
    let ends_in_number = text.ends_with(|c: char| c.is_ascii_digit());
    let goes_on =
        |end: usize| ends_in_number && name[end..].starts_with(|c: char| c.is_ascii_digit());
    name.match_indices(&text.to_lowercase()).any(|(start, found)| !goes_on(start + found.len()))
}

impl Player {
    /// The players behind some names, each given with its count of games. The busiest comes first.
    pub fn all_of(mut spellings: Vec<(&str, usize)>, claims: &BTreeSet<String>) -> Vec<Self> {
        spellings.sort_by_key(|&(name, games)| (Reverse(games), name));
        let mut by_key: BTreeMap<String, Self> = BTreeMap::new();
        for (name, games) in spellings {
            let player = by_key.entry(player_key(name)).or_insert_with_key(|key| Self {
                key: key.clone(),
                name: name.into(),
                games: 0,
                is_claimed: claims.contains(key),
                spellings: Vec::new(),
            });
            player.games += games;
            player.spellings.push(name.to_owned());
        }
        let mut players = Vec::from_iter(by_key.into_values());
        players.sort_by_key(|player| Reverse(player.games));
        players
    }

    /// Whether any spelling of the name contains this text.
    pub fn matches(&self, text: &str) -> bool {
        self.spellings.iter().any(|name| name_contains(name, text))
    }

    pub fn owner(&self) -> Owner {
        if self.is_claimed { Owner::You } else { Owner::Other(Arc::clone(&self.name)) }
    }
}
