//! A player's own words.

use std::borrow::Cow;

use geo_vermonter_text::{count, grouped};
use serde::{Deserialize, Serialize};

use super::spelling::Spellings;
use super::{BadList, Language, Word, list_file};

/// A player's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredList", into = "StoredList")]
pub struct OwnList {
    /// In alphabetical order, with Ñ kept apart from N.
    pub(super) words: Vec<Word>,
    pub(super) spellings: Spellings,
    /// How many of the file's entries were repeats, or could not be played.
    pub skipped: usize,
    /// How many of those had letters that are not UTF-8 or UTF-16.
    pub unreadable: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredList {
    /// With a space between each two.
    words: String,
    skipped: usize,
    #[serde(default, skip_serializing_if = "is_zero")]
    unreadable: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl OwnList {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 64_000_000;

    /// Reads a file, however it was saved.
    pub fn read(bytes: &[u8]) -> Result<Self, BadList> {
        let text = list_file::plain_text(bytes, Self::MAX_BYTES)?;
        let entries = list_file::entries(&text)?;
        let list = Self::of(entries.iter().copied(), Language::Spanish);
        if list.words.is_empty() {
            return Err(BadList::NoWords);
        }
        let unreadable = entries.iter().filter(|entry| entry.contains('\u{FFFD}')).count();
        Ok(Self { skipped: entries.len() - list.words.len(), unreadable, ..list })
    }

    /// How many words it has.
    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Whether one word in 200 has an Ñ, so that it is best played with Spanish tiles.
    pub fn looks_spanish(&self) -> bool {
        self.words.iter().filter(|word| word.has_enye()).count() * 200 >= self.words.len().max(1)
    }

    /// A sentence on what to do, if some entries could not be read.
    pub fn warning(&self) -> Option<String> {
        (self.unreadable > 0).then(|| {
            let entries = count(self.unreadable, "entry", "entries");
            let kept = grouped(self.words.len() as i64);
            format!(
                "The accents of {entries} could not be read, which leaves {kept}; \
                 save the list as UTF-8."
            )
        })
    }

    /// Of entries with the same tiles, the first gives the spelling.
    pub(super) fn of<'a>(entries: impl Iterator<Item = &'a str>, language: Language) -> Self {
        let entries: Vec<_> = entries.collect();
        let word = |(at, entry): (usize, &&str)| Some((language.word(entry)?, at));
        let mut words: Vec<_> = entries.iter().enumerate().filter_map(word).collect();
        words.sort_unstable();
        words.dedup_by_key(|&mut (word, _)| word);
        let mut spellings = Spellings::default();
        for &(word, at) in words.iter().filter(|&&(_, at)| !entries[at].is_ascii()) {
            spellings.push(word, &entries[at].to_lowercase());
        }
        Self { words: words.iter().map(|it| it.0).collect(), spellings, skipped: 0, unreadable: 0 }
    }

    /// With N for Ñ, unless the language has that letter.
    pub(super) fn in_language(&self, language: Language) -> Cow<'_, Self> {
        if language.has_enye() || !self.words.iter().any(|word| word.has_enye()) {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self::of(self.text().split(' '), language))
    }

    fn text(&self) -> String {
        self.words.iter().map(|&word| self.spellings.of(word)).collect::<Vec<_>>().join(" ")
    }
}

impl From<StoredList> for OwnList {
    fn from(StoredList { words, skipped, unreadable }: StoredList) -> Self {
        Self { skipped, unreadable, ..Self::of(words.split(' '), Language::Spanish) }
    }
}

impl From<OwnList> for StoredList {
    fn from(list: OwnList) -> Self {
        Self { words: list.text(), skipped: list.skipped, unreadable: list.unreadable }
    }
}
