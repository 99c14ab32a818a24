//! How a game's thoughts are spelt in the file: six bytes each.

use minesweeper::solver::{Depth, Technique};

use crate::coach::Thought;

/// Each is at the index that stands for it in the file, so new ones go at the end.
const TECHNIQUES: [Technique; 12] = [
    Technique::AllMines,
    Technique::AllSafe,
    Technique::OneOne,
    Technique::OneTwo,
    Technique::OneTwoOne,
    Technique::OneTwoTwoOne,
    Technique::Reduction,
    Technique::Hole,
    Technique::Corner,
    Technique::ThreeClues,
    Technique::Chain,
    Technique::MineCount,
];

pub(super) fn encode(thoughts: &[Thought]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for thought in thoughts {
        let technique = TECHNIQUES.iter().position(|&known| known == thought.technique);
        bytes.extend([thought.depth as u8, technique.map_or(u8::MAX, |index| index as u8)]);
        bytes.extend(thought.ms.to_le_bytes());
    }
    bytes
}

/// A thought of a technique that this release does not know is left out.
pub(super) fn decode(bytes: &[u8]) -> impl Iterator<Item = Thought> {
    bytes.as_chunks::<6>().0.iter().filter_map(|&[depth, technique, ms @ ..]| {
        Some(Thought {
            depth: *Depth::ALL.get(usize::from(depth))?,
            technique: *TECHNIQUES.get(usize::from(technique))?,
            ms: u32::from_le_bytes(ms),
        })
    })
}
