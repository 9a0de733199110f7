//! Numbers and dates, as the language in use writes them.

use crate::t;

/// As "12,500".
pub fn number(number: i64) -> String {
    match number {
        -999..=999 => number.to_string(),
        _ => {
            let (head, tail) = (self::number(number / 1000), (number % 1000).abs());
            t!("number-thousands", head, tail = format_args!("{tail:03}"))
        }
    }
}

/// As "3.4", with so many decimal places.
pub fn decimal(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    match text.split_once('.') {
        Some((whole, fraction)) => t!("number-decimal", whole, fraction),
        None => text,
    }
}

/// As "Dec 25, 2026". Months and days count from 1.
pub fn date((year, month, day): (i16, i8, i8)) -> String {
    t!("date", year, month = t!("month-short", number = format_args!("m{month}")), day)
}

/// As "December 2026".
pub fn month(year: i16, month: i8) -> String {
    t!("date-month", year, month = t!("month-long", number = format_args!("m{month}")))
}
