//! Dealt boards and rulings, against oracles that share no code with them.

mod guesses;
mod logic;
mod no_guess;
mod oracle;
mod redeal;
mod stopping;

use std::collections::BTreeMap;

use proptest::prelude::*;

use self::oracle::{Cells, mines_of};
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

/// Checks that `draw` gives each of the allowed layouts, no other, and none more often than chance.
fn check_equally_likely(allowed: Vec<Cells>, mut draw: impl FnMut() -> Layout) {
    const DRAWS_PER_LAYOUT: usize = 40;
    assert!(allowed.len() > 1, "the case must leave a choice");
    let mut counts: BTreeMap<_, _> = allowed.into_iter().map(|mines| (mines, 0)).collect();
    for _ in 0..DRAWS_PER_LAYOUT * counts.len() {
        *counts.get_mut(&mines_of(&draw())).expect("the layout is allowed") += 1;
    }
    assert!(counts.values().all(|&count| count > 0), "a layout never came up");
    // Chi-squared has a mean of its degrees of freedom, and twice that for its variance.
    let expected = DRAWS_PER_LAYOUT as f64;
    let chi_squared: f64 =
        counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}, {freedom}");
}
