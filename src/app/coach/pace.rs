//! How long a player takes over a click that needs no thought.
//!
//! The model is that a click that does something takes a time for its kind, plus a time for its
//! distance from the last such click. Both are fitted by least squares to the moves that one clue
//! proves, without the long waits among them. Any other move can then be set against a simple one of
//! the same make-up. A wasted click costs what it delays the next click by, which may be nothing.

use minesweeper::median;
use minesweeper::solver::Depth;

use super::clicks::{ClickKind, TimedClick, moves_of};

/// Up to this distance a cell is the next cell, even across a corner.
const NEXT_CELL: f64 = 1.5;
/// Distances are fitted in bands that end at these. A band with few clicks joins the next.
const BAND_ENDS: [f64; 9] = [0.5, NEXT_CELL, 2.5, 3.9, 5.5, 8.0, 12.0, 18.0, 30.0];
const FEWEST_IN_A_BAND: usize = 4;
/// A wait is long if it passes the usual one by so many usual clicks, and by a second.
const PAUSE_CLICKS: f64 = 3.0;
const SHORTEST_PAUSE_MS: f64 = 1000.0;
/// An open and a flag, each after a flag or not.
const CLASSES: usize = 4;
const FITTING_ROUNDS: usize = 50;

#[derive(Clone, Debug)]
pub(super) struct Pace {
    /// For each class, the time of a click on the next cell.
    near_ms: [f64; CLASSES],
    /// Distances in rising order, each with what it adds.
    travel_ms: Vec<(f64, f64)>,
    /// The delay that one wasted click causes.
    waste_ms: f64,
    /// How much longer than usual a wait must be to count as a pause.
    pub pause_ms: f64,
    pub median_click_ms: f64,
}

/// What a click would have taken without thought.
#[derive(Clone, Copy, Default)]
pub(super) struct Expected {
    pub near_ms: f64,
    pub travel_ms: f64,
}

/// A click that did something.
#[derive(Clone, Copy)]
struct Sample {
    class: usize,
    distance: f64,
    /// The time and the wasted clicks since the last click that did something.
    gap_ms: f64,
    wasted: usize,
}

/// The samples of one band of distances, as sums.
#[derive(Default)]
struct Band {
    distance: f64,
    counts: [f64; CLASSES],
    gaps_ms: [f64; CLASSES],
}

/// A chord that follows its flag is far quicker than other opens, so that is a class of its own.
fn class_of(clicks: &[TimedClick], index: usize) -> Option<usize> {
    let kind = match clicks[index].kind {
        ClickKind::Correction | ClickKind::Wasted => return None,
        ClickKind::RightFlag => 1,
        _ => 0,
    };
    let before = clicks[..index].iter().rfind(|click| click.kind != ClickKind::Wasted);
    let follows_flag = before.is_some_and(|click| click.kind == ClickKind::RightFlag);
    Some(2 * kind + usize::from(follows_flag))
}

fn distance(squared: u16) -> f64 {
    let distance = f64::from(squared).sqrt();
    if distance <= NEXT_CELL { distance.min(1.0) } else { distance }
}

pub(super) fn is_simple(clicks: &[TimedClick]) -> bool {
    let last = clicks.last().map(|click| click.kind);
    matches!(last, Some(ClickKind::Proved { depth: Depth::OneClue, .. }))
}

fn samples_of<'a>(games: impl Iterator<Item = &'a [TimedClick]>) -> Vec<Sample> {
    let mut samples = Vec::new();
    for (_, clicks) in games.flat_map(moves_of).filter(|(_, clicks)| is_simple(clicks)) {
        let mut gap_ms = 0.0;
        let mut wasted = 0;
        for (index, click) in clicks.iter().enumerate() {
            gap_ms += f64::from(click.gap_ms);
            if click.kind == ClickKind::Wasted {
                wasted += 1;
                continue;
            }
            let distance = distance(click.distance_squared);
            let class = class_of(clicks, index);
            samples.extend(class.map(|class| Sample { class, distance, gap_ms, wasted }));
            gap_ms = 0.0;
            wasted = 0;
        }
    }
    // Waste that comes before every click of a class cannot be told from that click's own time.
    for class in 0..CLASSES {
        let of_class = samples.iter().filter(|sample| sample.class == class);
        let always = of_class.map(|sample| sample.wasted).min().unwrap_or(0);
        for sample in samples.iter_mut().filter(|sample| sample.class == class) {
            sample.wasted -= always;
        }
    }
    samples
}

impl Pace {
    pub fn fit<'a>(games: impl Iterator<Item = &'a [TimedClick]>) -> Self {
        let (mut clean, delayed): (Vec<_>, Vec<_>) =
            samples_of(games).into_iter().partition(|sample| sample.wasted == 0);
        clean.sort_unstable_by(|a, b| a.distance.total_cmp(&b.distance));
        let median_click_ms = median(clean.iter().map(|sample| sample.gap_ms)).unwrap_or(0.0);
        let pause_ms = SHORTEST_PAUSE_MS.max(PAUSE_CLICKS * median_click_ms);
        let bands = in_bands(&clean).into_iter().map(|band| Band::of(band, pause_ms));
        let (near_ms, travel_ms) = fit_bands(&Vec::from_iter(bands));
        let pace = Self { near_ms, travel_ms, waste_ms: 0.0, pause_ms, median_click_ms };
        Self { waste_ms: pace.delay_of_a_wasted_click(&delayed), ..pace }
    }

    fn delay_of_a_wasted_click(&self, delayed: &[Sample]) -> f64 {
        let mut delay_ms = 0.0;
        let mut wasted = 0.0;
        for sample in delayed {
            let Expected { near_ms, travel_ms } = self.of_class(sample.class, sample.distance);
            let excess_ms = sample.gap_ms - near_ms - travel_ms;
            if excess_ms <= self.pause_ms * sample.wasted as f64 {
                delay_ms += excess_ms;
                wasted += sample.wasted as f64;
            }
        }
        delay_ms.max(0.0) / wasted.max(1.0)
    }

    /// For the click at an index among those of one move.
    pub fn expected(&self, clicks: &[TimedClick], index: usize) -> Expected {
        let click = clicks[index];
        match class_of(clicks, index) {
            Some(class) => self.of_class(class, distance(click.distance_squared)),
            None if click.kind == ClickKind::Wasted => {
                Expected { near_ms: self.waste_ms, travel_ms: 0.0 }
            }
            None => Expected::default(),
        }
    }

    /// How much less travel a click would have taken on the nearest route. That may be below 0.
    pub fn detour_ms(&self, click: &TimedClick) -> f64 {
        let travel_ms = |squared: u16| self.of_class(0, distance(squared)).travel_ms;
        travel_ms(click.distance_squared) - travel_ms(click.nearest_distance_squared)
    }

    fn of_class(&self, class: usize, distance: f64) -> Expected {
        let added_ms = self.added_by(distance);
        if distance > NEXT_CELL {
            Expected { near_ms: self.near_ms[class].max(0.0), travel_ms: added_ms.max(0.0) }
        } else {
            Expected { near_ms: (self.near_ms[class] + added_ms).max(0.0), travel_ms: 0.0 }
        }
    }

    /// The time that a distance adds, read off a line through the bands. Past the last band, the
    /// line goes on at its mean slope.
    fn added_by(&self, distance: f64) -> f64 {
        let points = &self.travel_ms;
        let after = points.partition_point(|point| point.0 < distance);
        let (from, to) = match (points.get(after), after.checked_sub(1)) {
            (Some(&to), Some(before)) => (points[before], to),
            (None, Some(last)) if points[last].0 > NEXT_CELL => ((1.0, 0.0), points[last]),
            (Some(&first), None) => return first.1,
            (None, _) => return 0.0,
        };
        from.1 + (to.1 - from.1) * (distance - from.0) / (to.0 - from.0)
    }
}

/// The samples must be in order of distance.
fn in_bands(samples: &[Sample]) -> Vec<&[Sample]> {
    let mut bands = Vec::new();
    let mut rest = samples;
    for end in BAND_ENDS {
        let (band, beyond) = rest.split_at(rest.partition_point(|sample| sample.distance <= end));
        let are_enough = band.len().min(beyond.len()) >= FEWEST_IN_A_BAND;
        if are_enough || end <= NEXT_CELL {
            bands.push(band);
            rest = beyond;
        }
    }
    bands.push(rest);
    bands.retain(|band| !band.is_empty());
    bands
}

impl Band {
    fn of(samples: &[Sample], pause_ms: f64) -> Self {
        let usual_ms = median(samples.iter().map(|sample| sample.gap_ms)).unwrap_or(0.0);
        let mut band = Self::default();
        for sample in samples.iter().filter(|sample| sample.gap_ms <= usual_ms + pause_ms) {
            band.distance += sample.distance;
            band.counts[sample.class] += 1.0;
            band.gaps_ms[sample.class] += sample.gap_ms;
        }
        band.distance /= band.counts.iter().sum::<f64>();
        band
    }
}

/// Fits the classes and the bands by turns, each to what the other leaves.
fn fit_bands(bands: &[Band]) -> ([f64; CLASSES], Vec<(f64, f64)>) {
    let mut near_ms = [0.0; CLASSES];
    let mut added_ms = vec![0.0; bands.len()];
    let count_of = |class: usize| bands.iter().map(|band| band.counts[class]).sum::<f64>();
    for _ in 0..FITTING_ROUNDS {
        for (class, near) in near_ms.iter_mut().enumerate() {
            let left =
                |(band, added): (&Band, &f64)| band.gaps_ms[class] - band.counts[class] * added;
            *near = bands.iter().zip(&added_ms).map(left).sum::<f64>() / count_of(class).max(1.0);
        }
        for (band, added) in bands.iter().zip(&mut added_ms) {
            let left = |class: usize| band.gaps_ms[class] - band.counts[class] * near_ms[class];
            *added = (0..CLASSES).map(left).sum::<f64>() / band.counts.iter().sum::<f64>();
        }
    }

    // The next cell is to add nothing. A class that was never seen takes the time of its twin, or
    // else of an open.
    let next_cell = bands.iter().position(|band| band.distance > 0.0).unwrap_or(0);
    let shift_ms = added_ms.get(next_cell).copied().unwrap_or(0.0);
    let near_ms = std::array::from_fn(|class| {
        let known = [class, class ^ 1, 0, 1].into_iter().find(|&class| count_of(class) > 0.0);
        known.map_or(0.0, |class| near_ms[class] + shift_ms)
    });
    let points = bands.iter().zip(added_ms).map(|(band, added)| (band.distance, added - shift_ms));
    (near_ms, points.collect())
}
