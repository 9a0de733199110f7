//! Dates by the system's time zone.

use jiff::{Timestamp, tz::TimeZone};

/// The year, the month from 1, and the day from 1.
pub fn local_date(unix_millis: i64) -> (i16, i8, i8) {
    let time = Timestamp::from_millisecond(unix_millis).unwrap_or_default();
    let date = TimeZone::system().to_datetime(time);
    (date.year(), date.month(), date.day())
}
