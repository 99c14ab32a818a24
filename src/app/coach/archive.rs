//! Every game of the history, in the order in which they were played.

use std::collections::BTreeSet;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::group::Group;
use super::past::{Owner, PastGame};
use super::players::{Player, spelling};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    /// By number.
    games: Vec<PastGame>,
    /// The indices of the games, oldest first.
    order: Vec<usize>,
    players: Vec<Player>,
}

impl Archive {
    /// The games must come by number. `claims` are the keys of the names that are the player's own.
    pub fn new(mut games: Vec<PastGame>, claims: &BTreeSet<String>) -> Self {
        let mut spellings: FxHashMap<&str, usize> = FxHashMap::default();
        for game in games.iter().filter(|game| game.entry.is_imported()) {
            *spellings.entry(spelling(game.entry.player.as_deref())).or_default() += 1;
        }
        let players = Player::all_of(Vec::from_iter(spellings), claims);
        let mut owners: FxHashMap<&str, Owner> = FxHashMap::default();
        for player in &players {
            owners.extend(player.spellings.iter().map(|name| (name.as_str(), player.owner())));
        }
        for game in games.iter_mut().filter(|game| game.entry.is_imported()) {
            game.owner = owners[spelling(game.entry.player.as_deref())].clone();
        }
        Self { order: order_of_play(&games), games, players }
    }

    pub fn by_number(&self) -> &[PastGame] {
        &self.games
    }

    pub fn into_games(self) -> Vec<PastGame> {
        self.games
    }

    pub fn oldest_first(&self) -> impl DoubleEndedIterator<Item = &PastGame> + Clone {
        self.order.iter().map(|&index| &self.games[index])
    }

    pub fn game(&self, number: i64) -> Option<&PastGame> {
        Some(&self.games[self.games.binary_search_by_key(&number, |game| game.number).ok()?])
    }

    /// The players of the imported games.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The games of one career group, oldest first.
    pub fn career<'a>(&'a self, group: &'a Group) -> impl DoubleEndedIterator<Item = &'a PastGame> {
        self.oldest_first().filter(move |game| Group::by_career(game) == *group)
    }
}

/// Games played here keep the order of their numbers, even where the clock was set back between them.
fn order_of_play(games: &[PastGame]) -> Vec<usize> {
    let mut latest_here = Timestamp::MIN;
    let mut dated = Vec::with_capacity(games.len());
    for (index, game) in games.iter().enumerate() {
        let mut date = game.entry.started;
        if !game.entry.is_imported() {
            latest_here = latest_here.max(date);
            date = latest_here;
        }
        dated.push((date, index));
    }
    dated.sort();
    dated.into_iter().map(|(_, index)| index).collect()
}
