//! Dates by the system's time zone.

use jiff::{Timestamp, tz::TimeZone};

/// As "Dec 25, 2026".
pub fn local_date(unix_millis: i64) -> String {
    let time = Timestamp::from_millisecond(unix_millis).unwrap_or_default();
    time.to_zoned(TimeZone::system()).strftime("%b %-d, %Y").to_string()
}
