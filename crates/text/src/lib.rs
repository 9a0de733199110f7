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
    // encoding_rs would add its tables for every other encoding, 130 kB, to the browser's download.
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            let text = String::from_utf8_lossy(rest);
            Decoded { has_errors: matches!(text, Cow::Owned(_)), text }
        }
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded<'static> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let letters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok);
    let mut has_errors = false;
    let text = (letters.chain(odd_byte.iter().map(|_| None)))
        .inspect(|letter| has_errors |= letter.is_none())
        .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();
    Decoded { text, has_errors }
}

/// As "1 step" or "3 steps".
pub fn count(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
