//! Dealt boards and rulings, against oracles that share no code with them.

mod guesses;
mod logic;
mod no_guess;
mod oracle;
mod redeal;

use proptest::prelude::*;

use crate::generate::Logic;
use crate::solver::{Analysis, Position};
use crate::{Cell, Layout, Rules, Size};

fn custom(width: usize, height: usize, mines: usize) -> Rules {
    Rules::new(Size::new(width, height).unwrap(), mines).unwrap()
}

/// Strips, which need the most repair, and ordinary shapes.
fn sizes() -> impl Strategy<Value = Size> {
    let sides = prop_oneof![
        (1..=60usize, 1..=3usize),
        (1..=3usize, 1..=60usize),
        (4..=18usize, 4..=18usize),
    ];
    sides.prop_map(|(width, height)| Size::new(width, height).unwrap())
}

fn mean_bbbv(layouts: &[Layout]) -> f64 {
    layouts.iter().map(Layout::bbbv).sum::<usize>() as f64 / layouts.len() as f64
}
