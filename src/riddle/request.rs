//! What a fresh riddle is to be like.

use super::clue::ClueKind;
use crate::generate::Logic;
use crate::{Cell, Size};

/// A kind of clue that can be asked for, besides plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// The totals of rows, and on the square of columns.
    Lines,
    /// The totals of regions.
    Regions,
    /// Crosses, which only the square takes.
    Cross,
    /// Wide clues, which only the square takes.
    Wide,
    /// The count of mines. A riddle shows it anyway, but need not depend on it.
    Count,
}

impl Feature {
    /// Every feature.
    pub const ALL: [Self; 5] = [Self::Lines, Self::Regions, Self::Cross, Self::Wide, Self::Count];

    /// `lines`, `regions`, `cross`, `wide` or `count`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Regions => "regions",
            Self::Cross => "cross",
            Self::Wide => "wide",
            Self::Count => "count",
        }
    }

    /// The feature with this [`name`](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|feature| feature.name().eq_ignore_ascii_case(name))
    }

    /// The feature that a kind of clue belongs to. A plain number has none.
    pub const fn of(kind: ClueKind) -> Option<Self> {
        match kind {
            ClueKind::Number => None,
            ClueKind::Cross => Some(Self::Cross),
            ClueKind::Wide => Some(Self::Wide),
            ClueKind::Row(_) | ClueKind::Column(_) => Some(Self::Lines),
            ClueKind::Region(_) => Some(Self::Regions),
            ClueKind::Count => Some(Self::Count),
        }
    }
}

/// A fresh riddle to [`make`](Self::make).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RiddleRequest {
    /// The rectangle and the shape.
    pub size: Size,
    /// The logic of the hardest round.
    pub logic: Logic,
    /// The kinds of clue to use. The riddle is not fair without any one of them.
    pub features: Vec<Feature>,
    /// The places that are to have no cell.
    pub gaps: Vec<Cell>,
    /// Cells with their regions' letters, for [`Feature::Regions`]. With none, regions are grown.
    pub regions: Vec<(Cell, char)>,
    /// The rounds past `easy` to aim for. With `None` it is one for every seven cells.
    pub rounds: Option<usize>,
    /// Whether safe cells may hide their numbers.
    pub has_hidden_cells: bool,
    /// Whether the count of mines is shown. It is anyway with [`Feature::Count`].
    pub shows_count: bool,
}

impl RiddleRequest {
    /// A request for a full rectangle of numbers and hidden cells, with the count of mines.
    pub fn new(size: Size, logic: Logic) -> Self {
        Self {
            size,
            logic,
            features: Vec::new(),
            gaps: Vec::new(),
            regions: Vec::new(),
            rounds: None,
            has_hidden_cells: true,
            shows_count: true,
        }
    }
}
