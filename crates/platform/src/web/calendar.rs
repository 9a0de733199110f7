//! Dates by the browser's time zone.

/// The year, the month from 1, and the day from 1.
pub fn local_date(unix_millis: i64) -> (i16, i8, i8) {
    let parts = super::host::local_date(unix_millis as f64);
    (parts[0], parts[1] as i8, parts[2] as i8)
}
