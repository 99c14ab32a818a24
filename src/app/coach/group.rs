//! Games whose results can be compared.

use minesweeper::{FirstClick, Shape};
use rustc_hash::FxHashMap;

use super::past::{Owner, PastGame};
use crate::session::{BoardKind, Caveat, Origin, Setup};

/// What keeps the records of one kind of board apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Series {
    Ordinary,
    Daily,
    Imported,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub kind: BoardKind,
    pub series: Series,
    pub owner: Owner,
}

impl Series {
    fn of(origin: Origin) -> Self {
        match origin {
            Origin::Daily { .. } => Self::Daily,
            Origin::Imported { .. } => Self::Imported,
            Origin::Random | Origin::Seed(_) | Origin::Club(_) | Origin::Given => Self::Ordinary,
        }
    }

    /// In a career, the player's claimed games are one series with those played here.
    fn in_career(game: &PastGame) -> Self {
        match Self::of(game.entry.origin) {
            _ if game.entry.origin.daily_anywhere().is_some() => Self::Daily,
            Self::Imported if game.owner == Owner::You => Self::Ordinary,
            series => series,
        }
    }
}

impl Group {
    /// The group of a game that is played here.
    pub fn of_setup(setup: &Setup) -> Self {
        Self { kind: setup.kind, series: Series::of(setup.origin()), owner: Owner::You }
    }

    /// The group that keeps imported games apart, whoever played them.
    pub fn by_source(game: &PastGame) -> Self {
        Self { series: Series::of(game.entry.origin), ..Self::by_career(game) }
    }

    pub fn by_career(game: &PastGame) -> Self {
        Self { kind: game.entry.kind, series: Series::in_career(game), owner: game.owner.clone() }
    }

    /// The group under the usual rule for the first click. That rule parts records, but a player
    /// has the same habits under either, so the coach takes both together.
    pub fn for_coaching(&self) -> Self {
        let rules = self.kind.rules.with_first_click(FirstClick::default());
        Self { kind: BoardKind { rules, ..self.kind }, ..self.clone() }
    }

    /// The games that are coached together with the group's own, those included, in their order.
    pub fn coached<'a>(&self, games: impl Iterator<Item = &'a PastGame>) -> Vec<&'a PastGame> {
        let group = self.for_coaching();
        let size = group.kind.rules.size();
        let of_size = games.filter(|game| game.entry.kind.rules.size() == size);
        of_size.filter(|game| Self::by_career(game).for_coaching() == group).collect()
    }

    /// The player's own groups come first, and smaller boards before larger.
    pub fn order(&self) -> impl Ord + use<> {
        let BoardKind { rules, dealing, guesses } = self.kind;
        let shape = Shape::ALL.iter().position(|&shape| shape == self.kind.shape());
        let board = (shape, rules.size().area(), rules.mines(), rules.size().width());
        let is_only_safe = rules.first_click() == FirstClick::Safe;
        (self.owner.clone(), board, self.series, dealing, guesses, is_only_safe)
    }

    /// Sorts the games that were begun as ranked into groups. Each keeps its games in their order.
    pub fn sort<'a>(
        games: impl Iterator<Item = &'a PastGame>,
        group_of: fn(&PastGame) -> Self,
    ) -> Vec<(Self, Vec<&'a PastGame>)> {
        let mut groups: FxHashMap<Self, Vec<&PastGame>> = FxHashMap::default();
        for game in games.filter(|game| !game.entry.verdict().has(Caveat::Practice)) {
            groups.entry(group_of(game)).or_default().push(game);
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(group, _)| group.order());
        groups
    }
}
