//! Figures that are worked out from other figures, so that stored numbers give them too.

/// 3BV/s: the 3BV that was solved in each second. `None` if no time has passed.
pub fn bbbv_per_second(solved_bbbv: usize, time_ms: u64) -> Option<f64> {
    (time_ms > 0).then(|| solved_bbbv as f64 * 1000.0 / time_ms as f64)
}

/// The 3BV that was solved by each click, where 1 is 100%. `None` if there was no click.
pub fn efficiency(solved_bbbv: usize, clicks: usize) -> Option<f64> {
    (clicks > 0).then(|| solved_bbbv as f64 / clicks as f64)
}

/// The middle value, or the mean of the middle two. `None` if there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    let upper = *values.get(values.len() / 2)?;
    let lower = values[(values.len() - 1) / 2];
    Some(lower.midpoint(upper))
}
