//! Times, chances and dates as text.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::translate::t;

/// Whole seconds, as `1:52`.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// To the millisecond, as `9.840` or `1:52.400`.
pub fn time(ms: u64) -> String {
    let whole = if ms < 60_000 { (ms / 1000).to_string() } else { clock(ms) };
    format!("{whole}.{:03}", ms % 1000)
}

/// A chance that is not certain never reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    let tenths = (chance * 1000.0).round() as u32;
    match tenths {
        0 if chance > 0.0 => "<0.1%".into(),
        1000 if chance < 1.0 => ">99.9%".into(),
        _ if tenths.is_multiple_of(10) => format!("{}%", tenths / 10),
        _ => format!("{:.1}%", chance * 100.0),
    }
}

pub fn whole_percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// A rate such as 3BV/s.
pub fn two_places(figure: f64) -> String {
    format!("{figure:.2}")
}

/// A date and time on the player's own clock.
pub fn when(moment: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(moment).strftime("%Y-%m-%d %H:%M").to_string()
}

/// A date on the player's own clock.
pub fn date(moment: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(moment).date().to_string()
}

/// A dash stands for a figure that there is none of.
pub fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| "-".to_owned(), |figure| figure.to_string())
}

/// To a tenth, as `0.6`.
pub fn seconds(ms: u64) -> String {
    format!("{:.1}", ms as f64 / 1000.0)
}

/// Seconds with their unit, for a player who does not count thousandths.
pub fn in_seconds(ms: u64) -> String {
    t!("seconds", seconds = seconds(ms))
}

/// To two figures, or whole from 10 on: `0.35`, `3.1` or `41`.
pub fn brief(figure: f64) -> String {
    let places = if figure < 0.995 { 2 } else { usize::from(figure < 9.95) };
    format!("{figure:.places$}")
}

pub fn brief_seconds(ms: f64) -> String {
    brief(ms / 1000.0)
}

/// With as few places as it needs, up to three.
pub fn plain(figure: f64) -> String {
    ((figure * 1000.0).round() / 1000.0).to_string()
}
