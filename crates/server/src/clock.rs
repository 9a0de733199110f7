//! The server's clock, against which players' clocks are checked.

use std::time::{SystemTime, UNIX_EPOCH};

use geo_vermonter_rules::Day;

pub(crate) const MINUTE: i64 = 60_000;
pub(crate) const DAY: i64 = 24 * 60 * MINUTE;
/// How far ahead an honest device's clock may be.
pub(crate) const CLOCK_TOLERANCE: i64 = 10 * MINUTE;

/// Milliseconds after the Unix epoch.
pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

pub(crate) fn today() -> Day {
    Day::at(now())
}
