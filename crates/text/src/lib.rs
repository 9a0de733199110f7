//! Reading text from bytes, and counting things in words.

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
