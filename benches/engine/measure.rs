//! Timing, and summaries of times.

use std::hint::black_box;
use std::time::Instant;

pub struct Timed<T> {
    pub millis: f64,
    pub result: T,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let start = Instant::now();
    let result = black_box(work());
    Timed { millis: start.elapsed().as_secs_f64() * 1e3, result }
}

/// The milliseconds of the fastest run, which is the one that other programs disturbed least.
pub fn fastest_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    (0..runs).map(|_| timed(&mut work).millis).fold(f64::INFINITY, f64::min)
}

/// The mean of some values, or NaN if there are none.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The value that this share of the values, from 0 to 1, do not exceed.
pub fn percentile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share) as usize]
}
