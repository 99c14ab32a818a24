//! When a game was played, in the forms that replays give it.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::strtime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

/// When a game began. It is always a real date, in the years 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayedAt {
    /// What the player's clock showed, in an unknown time zone, as AVF gives it.
    Local(CivilTime),
    /// An instant in milliseconds since 1970 began in UTC, as EVF and RMV give it.
    UnixMs(i64),
}

/// A date and a time of day, without a time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CivilTime {
    /// The year, from 1970 to 9999.
    pub year: i16,
    /// The month, from 1 to 12.
    pub month: i8,
    /// The day, from 1 to the length of the month.
    pub day: i8,
    /// The hour, from 0 to 23.
    pub hour: i8,
    /// The minute, from 0 to 59.
    pub minute: i8,
    /// The second, from 0 to 59.
    pub second: i8,
    /// The millisecond, from 0 to 999.
    pub millisecond: i16,
}

/// The ways to write a date with the year first that are not ISO 8601.
const YEAR_FIRST_PATTERNS: [&str; 4] =
    ["%Y-%m-%d %T%.f", "%Y-%m-%d %T%.f %:z", "%Y/%m/%d %T%.f", "%Y.%m.%d %T%.f"];

impl PlayedAt {
    /// An instant, unless it is 0, which programs write for a time that they do not know.
    pub(super) fn from_unix_ms(unix_ms: i64) -> Option<Self> {
        let is_known = unix_ms > 0 && Timestamp::from_millisecond(unix_ms).is_ok();
        is_known.then_some(Self::UnixMs(unix_ms))
    }

    /// Reads an instant as a local time, for programs that store the player's clock as if it were
    /// UTC.
    pub(super) fn utc_as_local(self) -> Option<Self> {
        let Self::UnixMs(unix_ms) = self else { return Some(self) };
        Self::from_local(Offset::UTC.to_datetime(Timestamp::from_millisecond(unix_ms).ok()?))
    }

    fn from_local(local: DateTime) -> Option<Self> {
        (local.year() >= 1970).then_some(Self::Local(CivilTime {
            year: local.year(),
            month: local.month(),
            day: local.day(),
            hour: local.hour(),
            minute: local.minute(),
            second: local.second(),
            millisecond: local.millisecond(),
        }))
    }

    /// Reads a Unix time, Arbiter's stamp, or a date and time with the year first.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        match text.parse::<i64>() {
            // The size tells seconds from milliseconds and microseconds, for any date after 1973.
            Ok(seconds @ 0..100_000_000_000) => Self::from_unix_ms(seconds * 1000),
            Ok(milliseconds @ ..100_000_000_000_000) => Self::from_unix_ms(milliseconds),
            Ok(microseconds) => Self::from_unix_ms(microseconds / 1000),
            Err(_) => {
                parse_arbiter(text).or_else(|| parse_iso(text)).or_else(|| parse_year_first(text))
            }
        }
    }
}

/// Reads `17.4.2018.19:45:57:5503`, where the last three digits are the milliseconds.
fn parse_arbiter(text: &str) -> Option<PlayedAt> {
    let (to_the_second, fraction) = text.rsplit_once(':')?;
    let millisecond = fraction.parse::<i16>().ok()? % 1000;
    let local = strtime::parse("%d.%m.%Y.%T", to_the_second).ok()?.to_datetime().ok()?;
    PlayedAt::from_local(local.with().millisecond(millisecond).build().ok()?)
}

/// Reads `2021-05-23T17:55:44`. With `Z` or an offset it is an instant.
fn parse_iso(text: &str) -> Option<PlayedAt> {
    let pieces = Pieces::parse(text).ok()?;
    let local = pieces.date().to_datetime(pieces.time()?);
    match pieces.to_numeric_offset() {
        Some(offset) => PlayedAt::from_unix_ms(offset.to_timestamp(local).ok()?.as_millisecond()),
        None => PlayedAt::from_local(local),
    }
}

fn parse_year_first(text: &str) -> Option<PlayedAt> {
    let parsed =
        YEAR_FIRST_PATTERNS.iter().find_map(|pattern| strtime::parse(pattern, text).ok())?;
    match parsed.offset() {
        Some(_) => PlayedAt::from_unix_ms(parsed.to_timestamp().ok()?.as_millisecond()),
        None => PlayedAt::from_local(parsed.to_datetime().ok()?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_as_programs_write_them() {
        let local = |millisecond| {
            let time = CivilTime {
                year: 2020,
                month: 2,
                day: 29,
                hour: 9,
                minute: 5,
                second: 7,
                millisecond,
            };
            Some(PlayedAt::Local(time))
        };
        let instant = |millisecond: i64| Some(PlayedAt::UnixMs(1_582_967_107_000 + millisecond));
        for (text, expected) in [
            ("29.2.2020.09:05:07:5503", local(503)),
            ("29.2.2020.09:05:07:079", local(79)),
            ("2020-02-29T09:05:07", local(0)),
            ("2020/2/29 9:05:07.25", local(250)),
            ("2020-02-29T09:05:07.250Z", instant(250)),
            ("2020-02-29T17:05:07+08:00", instant(0)),
            ("2020-02-28 23:35:07 -09:30", instant(0)),
            ("1582967107", instant(0)),
            ("1582967107250", instant(250)),
            ("1582967107250999", instant(250)),
            // Old versions of Arbiter leave out the month and the year.
            ("29.09:05:07:5503", None),
            ("29.2.2021.09:05:07:0", None),
            ("2020-02-29T24:05:07", None),
            // The day and the month cannot be told apart.
            ("02/03/2020 09:05:07", None),
            ("0", None),
            ("-9223372036854775808", None),
            ("9223372036854775807", None),
            ("", None),
        ] {
            assert_eq!(PlayedAt::parse(text), expected, "{text}");
        }
    }
}
