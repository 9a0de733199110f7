//! How words are written, where that is more than their tiles.

use super::Word;

/// The words that have accents, in alphabetical order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Spellings {
    text: String,
    /// Each word, and where its spelling ends in the text.
    ends: Vec<(Word, usize)>,
}

impl Spellings {
    /// Words must come in order. One without accents is left out.
    pub(super) fn push(&mut self, word: Word, spelling: &str) {
        if !spelling.is_ascii() {
            self.text.push_str(spelling);
            self.ends.push((word, self.text.len()));
        }
    }

    pub(super) fn get(&self, word: Word) -> Option<&str> {
        let at = self.ends.binary_search_by_key(&word, |&(word, _)| word).ok()?;
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before].1);
        Some(&self.text[start..self.ends[at].1])
    }

    /// In lower case.
    pub(super) fn of(&self, word: Word) -> String {
        self.get(word).map_or_else(|| word.to_string(), str::to_owned)
    }
}
