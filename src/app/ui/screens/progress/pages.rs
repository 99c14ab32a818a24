//! The views of progress, and how a large window shows several at once.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::text::t;

/// The least room in which each of four views has about what it has in an ordinary window.
const WIDE: u16 = 156;
const TALL: u16 = 42;

#[derive(Clone, Copy, Default, PartialEq, strum::VariantArray)]
pub enum View {
    #[default]
    Advice,
    Time,
    Moves,
    Trend,
    Months,
    Bests,
    Records,
    Learning,
    Boards,
}

pub const VIEWS: &[View] = <View as strum::VariantArray>::VARIANTS;

impl View {
    pub fn name(&self) -> String {
        match self {
            Self::Advice => t!("tab-advice"),
            Self::Time => t!("tab-time"),
            Self::Moves => t!("tab-moves"),
            Self::Trend => t!("tab-trend"),
            Self::Months => t!("tab-months"),
            Self::Bests => t!("tab-bests"),
            Self::Records => t!("tab-records"),
            Self::Learning => t!("tab-learning"),
            Self::Boards => t!("tab-boards"),
        }
    }
}

/// The views that share a page with this one, each with its place. It is empty where the area has
/// room for only one.
pub fn page_of(view: View, area: Rect) -> Vec<(View, Rect)> {
    if area.width < WIDE || area.height < TALL {
        return Vec::new();
    }
    let [upper, lower] = area.layout(&Layout::vertical([Constraint::Fill(1); 2]));
    let halves = Layout::horizontal([Constraint::Fill(1); 2]);
    let split = |area: Rect, width: u16| -> [Rect; 2] {
        area.layout(&Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]))
    };
    if matches!(view, View::Advice | View::Time | View::Moves | View::Trend) {
        let [advice, time] = upper.layout(&halves);
        let [moves, trend] = split(lower, 64);
        return vec![
            (View::Advice, advice),
            (View::Time, time),
            (View::Moves, moves),
            (View::Trend, trend),
        ];
    }
    let [months, rest] = split(upper, 44);
    let [bests, records] = split(rest, (rest.width / 2).max(80));
    let [learning, boards] = split(lower, 64);
    vec![
        (View::Months, months),
        (View::Bests, bests),
        (View::Records, records),
        (View::Learning, learning),
        (View::Boards, boards),
    ]
}
