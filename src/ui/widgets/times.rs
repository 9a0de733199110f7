//! Times and dates as they are shown.

use geo_vermonter_language as language;
use geo_vermonter_platform::calendar;
use geo_vermonter_rules::{Day, Millis};

/// As "1:05", or "1:02:03" past an hour.
pub(crate) fn clock_time(time: Millis) -> String {
    let seconds = time.0 / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// As "December 2026".
pub(crate) fn month(day: Day) -> String {
    let (year, month, _) = day.parts();
    language::month(year, month)
}

/// As "Dec 25, 2026", in the player's time zone.
pub(crate) fn local_date(unix_millis: i64) -> String {
    language::date(calendar::local_date(unix_millis))
}
