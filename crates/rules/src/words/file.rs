//! What the dictionary's and the definitions' files share. `data/README.md` gives their format.

use super::Word;

const VERSION: u8 = 1;
/// The signature, the version and the CRC-32.
const HEADER: usize = 8;
/// Each file takes under 3 MB.
const MAX_BYTES: usize = 8_000_000;

/// Why the bytes of the dictionary or the definitions cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadFile {
    /// They do not begin as the file does.
    #[error("it is some other file, such as a web page")]
    Other,
    /// A later release wrote them.
    #[error("it is for a newer version of the game")]
    Newer,
    /// Their check fails.
    #[error("it is damaged or cut short")]
    Damaged,
    /// They are past the limit.
    #[error("it is larger than 8 MB")]
    TooLarge,
}

/// What follows a sound header.
pub(super) fn contents<'a>(bytes: &'a [u8], signature: &[u8; 3]) -> Result<&'a [u8], BadFile> {
    let (header, contents) = bytes.split_at_checked(HEADER).ok_or(BadFile::Damaged)?;
    if !header.starts_with(signature) {
        Err(BadFile::Other)
    } else if header[3] > VERSION {
        Err(BadFile::Newer)
    } else if bytes.len() > MAX_BYTES {
        Err(BadFile::TooLarge)
    } else if header[3] != VERSION || header[4..] != crc32fast::hash(contents).to_le_bytes() {
        Err(BadFile::Damaged)
    } else {
        Ok(contents)
    }
}

/// Reads a word that is given by how it differs from the one before, and moves past it.
///
/// One byte counts the letters to drop from the end of `previous`; letters to add follow.
pub(super) fn next_word(previous: Word, bytes: &mut &[u8]) -> Result<Word, BadFile> {
    let dropped = usize::from(*bytes.split_off_first().ok_or(BadFile::Damaged)?);
    let mut length = previous.length().checked_sub(dropped).ok_or(BadFile::Damaged)?;
    let mut word = previous.first(length);
    while let [letter @ b'a'..=b'z', rest @ ..] = *bytes {
        (word, length, *bytes) = (word.then(letter - b'a'), length + 1, rest);
    }
    (Word::SHORTEST..=Word::LONGEST).contains(&length).then_some(word).ok_or(BadFile::Damaged)
}

/// As [`next_word`], but for text in UTF-8, which it brings up to date.
pub(super) fn next_text<'a>(text: &'a mut Vec<u8>, bytes: &mut &[u8]) -> Result<&'a str, BadFile> {
    let dropped = usize::from(*bytes.split_off_first().ok_or(BadFile::Damaged)?);
    text.truncate(text.len().checked_sub(dropped).ok_or(BadFile::Damaged)?);
    while let [byte @ b'a'..=0xFF, rest @ ..] = *bytes {
        text.push(*byte);
        *bytes = rest;
    }
    // Combining accents could make a short word of any length.
    let is_short = text.len() <= 2 * Word::LONGEST;
    str::from_utf8(text).ok().filter(|_| is_short).ok_or(BadFile::Damaged)
}
