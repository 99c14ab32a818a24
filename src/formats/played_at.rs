//! When a game was played, in the forms that replays give it.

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
    /// From 1970 to 9999.
    pub year: i16,
    /// From 1 to 12.
    pub month: i8,
    /// From 1 to the length of the month.
    pub day: i8,
    /// From 0 to 23.
    pub hour: i8,
    /// From 0 to 59.
    pub minute: i8,
    /// From 0 to 59.
    pub second: i8,
    /// From 0 to 999.
    pub millisecond: i16,
}

/// The start of the last day of 9999, which is in that year or before it in every time zone.
const LAST_UNIX_MS: i64 = 253_402_214_400_000;

impl PlayedAt {
    /// Programs write 0 for a time that they do not know.
    pub(super) fn from_unix_ms(unix_ms: i64) -> Option<Self> {
        (1..LAST_UNIX_MS).contains(&unix_ms).then_some(Self::UnixMs(unix_ms))
    }

    /// Reads a Unix time, Arbiter's stamp, or a date and time with the year first.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        match text.parse::<i64>() {
            // The size tells seconds from milliseconds and microseconds, for any date after 1973.
            Ok(seconds @ 0..100_000_000_000) => Self::from_unix_ms(seconds * 1000),
            Ok(milliseconds @ ..100_000_000_000_000) => Self::from_unix_ms(milliseconds),
            Ok(microseconds) => Self::from_unix_ms(microseconds / 1000),
            Err(_) => parse_arbiter(text).or_else(|| parse_year_first(text)),
        }
    }
}

/// `17.4.2018.19:45:57:5503`, where the last three digits are the milliseconds.
fn parse_arbiter(text: &str) -> Option<PlayedAt> {
    let [day, month, year, hour, minute, second, fraction] = numbers(text, &['.', ':'])?;
    CivilTime::new([year, month, day], [hour, minute, second], fraction % 1000).map(PlayedAt::Local)
}

/// `2021-05-23T17:55:44`, perhaps with a fraction. With `Z` or an offset it is an instant.
fn parse_year_first(text: &str) -> Option<PlayedAt> {
    let (date, time) = text.split_once(['T', 't', ' '])?;
    let (time, zone) = time.split_at(time.find(['Z', 'z', '+', '-']).unwrap_or(time.len()));
    let (time, fraction) = time.trim().split_once('.').unwrap_or((time.trim(), ""));
    // The fraction is cut or padded to three digits.
    let millisecond = format!("{fraction:0<3.3}").parse().ok()?;
    let date = numbers(date, &['-', '/', '.'])?;
    let civil = CivilTime::new(date, numbers(time, &[':'])?, millisecond)?;
    let offset_minutes = match zone {
        "" => return Some(PlayedAt::Local(civil)),
        "Z" | "z" => 0,
        _ => {
            let [hours, minutes] = numbers(&zone[1..], &[':'])?.map(i64::from);
            (hours * 60 + minutes) * if zone.starts_with('-') { -1 } else { 1 }
        }
    };
    PlayedAt::from_unix_ms(civil.unix_ms_in_utc() - offset_minutes * 60_000)
}

/// Exactly `N` numbers.
fn numbers<const N: usize>(text: &str, separators: &[char]) -> Option<[u16; N]> {
    let numbers = text.splitn(N, separators).map(|number| number.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl CivilTime {
    fn new(date: [u16; 3], time: [u16; 3], millisecond: u16) -> Option<Self> {
        let [year, month, day] = date;
        let [hour, minute, second] = time;
        let is_date = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year.into(), month.into())).contains(&day.into());
        let is_time = hour < 24 && minute < 60 && second < 60 && millisecond < 1000;
        (is_date && is_time).then_some(Self {
            year: year as i16,
            month: month as i8,
            day: day as i8,
            hour: hour as i8,
            minute: minute as i8,
            second: second as i8,
            millisecond: millisecond as i16,
        })
    }

    fn unix_ms_in_utc(self) -> i64 {
        let days_before = |year, month| (1..month).map(|m| days_in_month(year, m)).sum::<i64>();
        let year = i64::from(self.year);
        let days = (1970..year).map(|earlier| days_before(earlier, 13)).sum::<i64>()
            + days_before(year, self.month.into())
            + i64::from(self.day - 1);
        let minutes = (days * 24 + i64::from(self.hour)) * 60 + i64::from(self.minute);
        (minutes * 60 + i64::from(self.second)) * 1000 + i64::from(self.millisecond)
    }
}

fn days_in_month(year: i64, month: i64) -> i64 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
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
