//! How a game's timed clicks are spelt in the file, in eleven bytes each: the kind, two bytes of detail,
//! the squares of the two distances, and the gap. Numbers are little-endian. An earlier release spelt
//! them otherwise, so they are read only for a game that this one has analysed.

use minesweeper::solver::{Depth, Technique};

use crate::coach::{ClickKind, TimedClick};

/// The file calls a technique by its index in this list, so new ones go at the end.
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

pub(super) fn encode(clicks: &[TimedClick]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for click in clicks {
        let (kind, detail) = match click.kind {
            ClickKind::Proved { depth, technique } => {
                let index = TECHNIQUES.iter().position(|&known| known == technique);
                (0, [depth as u8, index.map_or(u8::MAX, |index| index as u8)])
            }
            ClickKind::NeedlessGuess { risk, is_avoidable } => {
                let risk = (risk * f64::from(u16::MAX)).round() as u16;
                (if is_avoidable { 6 } else { 1 }, risk.to_le_bytes())
            }
            ClickKind::OtherOpen => (2, [0; 2]),
            ClickKind::RightFlag => (3, [0; 2]),
            ClickKind::Wasted => (4, [0; 2]),
            ClickKind::Correction => (5, [0; 2]),
        };
        bytes.push(kind);
        bytes.extend(detail);
        bytes.extend(click.distance_squared.to_le_bytes());
        bytes.extend(click.nearest_distance_squared.to_le_bytes());
        bytes.extend(click.gap_ms.to_le_bytes());
    }
    bytes
}

pub(super) fn decode(bytes: &[u8]) -> Vec<TimedClick> {
    let mut clicks = Vec::new();
    for &[kind, first, second, low, high, nearest_low, nearest_high, gap @ ..] in
        bytes.as_chunks::<11>().0
    {
        clicks.push(TimedClick {
            kind: kind_of(kind, [first, second]).unwrap_or(ClickKind::OtherOpen),
            gap_ms: u32::from_le_bytes(gap),
            distance_squared: u16::from_le_bytes([low, high]),
            nearest_distance_squared: u16::from_le_bytes([nearest_low, nearest_high]),
        });
    }
    clicks
}

fn kind_of(kind: u8, detail: [u8; 2]) -> Option<ClickKind> {
    Some(match kind {
        0 => ClickKind::Proved {
            depth: *Depth::ALL.get(usize::from(detail[0]))?,
            technique: *TECHNIQUES.get(usize::from(detail[1]))?,
        },
        1 | 6 => ClickKind::NeedlessGuess {
            is_avoidable: kind == 6,
            risk: f64::from(u16::from_le_bytes(detail)) / f64::from(u16::MAX),
        },
        3 => ClickKind::RightFlag,
        4 => ClickKind::Wasted,
        5 => ClickKind::Correction,
        _ => return None,
    })
}
