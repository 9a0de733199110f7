//! A teacher's words, which are planted in the boards and earn more.

use serde::{Deserialize, Serialize};

use super::{Language, Word};

const MAX_WORDS: usize = 12;
/// The smallest board's.
const MAX_TILES: usize = 16;
const MAX_WORD_BYTES: usize = 32;
const MAX_TEXT_BYTES: usize = 2_000;

/// Why words cannot be planted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadVocabulary {
    /// It is past a limit.
    #[error("a vocabulary has at most 12 words")]
    TooMany,
    /// This entry is no word, or too long for a board.
    #[error("\"{0}\" is not a word of 3 to 16 letters")]
    NotAWord(String),
    /// No tiles spell this word.
    #[error("\"{0}\" has a Q with no U after it, and the only tile with a Q is Qu")]
    LoneQ(String),
    /// The game never suggests this word.
    #[error("\"{0}\" is an offensive word")]
    Offensive(String),
}

/// Up to twelve words as they are written, in lower case. They need be in no dictionary.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Vocabulary(Vec<String>);

impl Vocabulary {
    /// What one of its words scores on top of its usual points.
    pub const BONUS: u32 = 20;

    /// Reads words that are parted by spaces, commas or lines, and perhaps numbered.
    pub fn read(text: &str, language: Language) -> Result<Self, BadVocabulary> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BadVocabulary::TooMany);
        }
        let lower = text.to_lowercase();
        let pieces = lower.split(|c: char| c.is_whitespace() || ",;/|".contains(c));
        let entries = pieces.map(|it| it.trim_matches(|c| "\"“”.:()•*-\u{FEFF}".contains(c)));
        let mut words: Vec<String> = Vec::new();
        for entry in entries.filter(|entry| entry.contains(char::is_alphabetic)) {
            let word = language.word(entry);
            if word.is_none() || words.iter().all(|known| language.word(known) != word) {
                words.push(entry.to_owned());
            }
        }
        let vocabulary = Self::try_from(words)?;
        vocabulary.check(language).map(|()| vocabulary)
    }

    /// Its words as they are written.
    pub fn spellings(&self) -> &[String] {
        &self.0
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fails if a word is offensive in this language.
    pub fn check(&self, language: Language) -> Result<(), BadVocabulary> {
        match self.words(language).find(|&(word, _)| language.is_offensive(word)) {
            Some((_, spelling)) => Err(BadVocabulary::Offensive(spelling.to_owned())),
            None => Ok(()),
        }
    }

    pub(super) fn words(&self, language: Language) -> impl Iterator<Item = (Word, &str)> {
        self.0.iter().filter_map(move |it| Some((language.word(it)?, it.as_str())))
    }

    /// The same words, with those that pass a test after the rest.
    pub(super) fn with_last(&self, is_last: impl Fn(&str) -> bool) -> Self {
        let (last, first): (Vec<_>, Vec<_>) = self.0.iter().cloned().partition(|it| is_last(it));
        Self([first, last].concat())
    }
}

impl TryFrom<Vec<String>> for Vocabulary {
    type Error = BadVocabulary;

    fn try_from(words: Vec<String>) -> Result<Self, BadVocabulary> {
        if words.len() > MAX_WORDS {
            return Err(BadVocabulary::TooMany);
        }
        for text in &words {
            let shown = || text.chars().take(MAX_WORD_BYTES).collect();
            let word = Language::English.word(text).filter(|_| text.len() <= MAX_WORD_BYTES);
            let word = word.ok_or_else(|| BadVocabulary::NotAWord(shown()))?;
            if word.tiles().ok_or_else(|| BadVocabulary::LoneQ(shown()))?.len() > MAX_TILES {
                return Err(BadVocabulary::NotAWord(shown()));
            }
        }
        Ok(Self(words))
    }
}
