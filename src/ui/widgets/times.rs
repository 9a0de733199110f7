//! Times and dates as they are shown.

use geo_vermonter_rules::{Day, Millis};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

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
    format!("{} {year}", MONTHS[month as usize - 1])
}
