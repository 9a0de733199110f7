//! Dates by the browser's time zone.

/// As "Dec 25, 2026".
pub fn local_date(unix_millis: i64) -> String {
    super::host::local_date(unix_millis as f64)
}
