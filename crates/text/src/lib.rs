//! Reading text from bytes, counting things in words, and keeping text from becoming code.

use std::borrow::Cow;

/// The text of a file.
pub struct Decoded<'a> {
    /// With U+FFFD in place of any bytes that could not be read.
    pub text: Cow<'a, str>,
    /// Whether there were such bytes.
    pub has_errors: bool,
}

/// Reads UTF-8, or the UTF-16 that a byte-order mark names.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    Decoded { text, has_errors }
}

/// As "1 step" or "3 steps".
pub fn count(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// As "12,500".
pub fn grouped(number: i64) -> String {
    match number {
        -999..=999 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), (number % 1000).abs()),
    }
}

/// So that it stays text in HTML or SVG.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// So that it stays text in a spreadsheet, and becomes neither a formula nor a second cell.
pub fn as_cell(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@', '"']) { "'" } else { "" };
    format!("{guard}{text}")
}

/// A CSV file, with the mark by which spreadsheets know UTF-8.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut file = csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
    rows.into_iter().for_each(|row| file.write_record(row).expect("memory takes any row"));
    String::from_utf8_lossy(&file.into_inner().unwrap_or_default()).into_owned()
}
