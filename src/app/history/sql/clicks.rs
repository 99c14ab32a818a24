//! How a game's timed clicks are spelt in the file, in nine bytes each: the kind, two bytes of detail,
//! the square of the distance, and the gap. Numbers are little-endian.

use minesweeper::solver::{Depth, Technique};

use crate::coach::{ClickKind, TimedClick};

/// This bit is added to the kind of a click that is a return.
const RETURN: u8 = 0x80;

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
            ClickKind::NeedlessGuess { risk } => {
                (1, ((risk * f64::from(u16::MAX)).round() as u16).to_le_bytes())
            }
            ClickKind::OtherOpen => (2, [0; 2]),
            ClickKind::RightFlag => (3, [0; 2]),
            ClickKind::Wasted => (4, [0; 2]),
            ClickKind::Correction => (5, [0; 2]),
        };
        bytes.push(kind + if click.is_return { RETURN } else { 0 });
        bytes.extend(detail);
        bytes.extend(click.distance_squared.to_le_bytes());
        bytes.extend(click.gap_ms.to_le_bytes());
    }
    bytes
}

pub(super) fn decode(bytes: &[u8]) -> Vec<TimedClick> {
    let mut clicks = Vec::new();
    for &[kind, first, second, low, high, gap @ ..] in bytes.as_chunks::<9>().0 {
        clicks.push(TimedClick {
            kind: kind_of(kind & !RETURN, [first, second]).unwrap_or(ClickKind::OtherOpen),
            gap_ms: u32::from_le_bytes(gap),
            distance_squared: u16::from_le_bytes([low, high]),
            is_return: kind & RETURN != 0,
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
        1 => ClickKind::NeedlessGuess {
            risk: f64::from(u16::from_le_bytes(detail)) / f64::from(u16::MAX),
        },
        3 => ClickKind::RightFlag,
        4 => ClickKind::Wasted,
        5 => ClickKind::Correction,
        _ => return None,
    })
}
