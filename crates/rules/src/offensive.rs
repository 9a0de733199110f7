//! Words that no game suggests or quotes.

use std::sync::LazyLock;

/// In alphabetical order. `data/rebuild_words.py` writes the file.
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("offensive.txt").lines().collect());

/// Whether one word, in any letter case, is a slur, a profanity or an obscenity.
pub(crate) fn is_offensive(word: &str) -> bool {
    let lower = || word.bytes().map(|letter| letter.to_ascii_lowercase());
    WORDS.binary_search_by(|listed| listed.bytes().cmp(lower())).is_ok()
}

/// Whether any whole word of a text is offensive.
pub fn has_offensive_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(is_offensive)
}
