//! The three levels as the programs that record replays mean them. Their Beginner is 8x8.

use crate::Size;

#[derive(Clone, Copy)]
pub(super) struct RankingLevel {
    pub name: &'static str,
    pub size: Size,
    pub mines: usize,
}

impl RankingLevel {
    pub const ALL: [Self; 3] = [
        Self { name: "Beginner", size: Size::known(8, 8), mines: 10 },
        Self { name: "Intermediate", size: Size::known(16, 16), mines: 40 },
        Self { name: "Expert", size: Size::known(30, 16), mines: 99 },
    ];

    /// The level whose board has this size.
    pub fn of_size(size: Size) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.size == size)
    }
}
