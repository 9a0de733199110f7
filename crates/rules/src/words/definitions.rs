//! Short definitions of the common words.

use std::borrow::Cow;
use std::ops::Range;

use super::{BadFile, Language, Word, file};

/// What the digits from 1 call an inflected form.
const FORMS: [&str; 6] = ["plural", "form", "past", "-ing form", "comparative", "superlative"];

#[derive(Clone)]
enum Meaning {
    /// Where its text lies in the file.
    Text(Range<u32>),
    /// One of [`FORMS`], of another word.
    Form(u8, Word),
}

/// A short definition for nearly every common word.
#[derive(Clone)]
pub struct Definitions {
    bytes: Cow<'static, [u8]>,
    entries: Vec<(Word, Meaning)>,
}

impl Definitions {
    /// Opens `data/words/definitions.bin`.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, BadFile> {
        let mut rest = file::contents(&bytes, b"GVD")?;
        let (mut entries, mut previous) = (Vec::new(), Word(0));
        while !rest.is_empty() {
            let word = file::next_word(previous, &mut rest)?;
            let meaning = match rest.split_off_first() {
                Some(b':') => {
                    let start = bytes.len() - rest.len();
                    let length =
                        rest.iter().take_while(|byte| (b' '..=b'~').contains(byte)).count();
                    rest = &rest[length..];
                    Meaning::Text(start as u32..(start + length) as u32)
                }
                Some(digit @ b'1'..=b'6') => {
                    Meaning::Form(digit - b'1', file::next_word(word, &mut rest)?)
                }
                _ => return Err(BadFile::Damaged),
            };
            if word <= previous {
                return Err(BadFile::Damaged);
            }
            entries.push((word, meaning));
            previous = word;
        }
        Ok(Self { bytes, entries })
    }

    /// What a word means, such as `plural of goose: web-footed long-necked ... birds`.
    pub fn of(&self, word: Word) -> Option<String> {
        match self.meaning(word)? {
            Meaning::Text(_) => self.text(word).map(str::to_owned),
            &Meaning::Form(form, base) => {
                Some(format!("{} of {base}: {}", FORMS[usize::from(form)], self.text(base)?))
            }
        }
    }

    /// As [`Self::of`], for a word of a round in this language. Only English has definitions.
    pub fn in_language(&self, word: Word, language: Language) -> Option<String> {
        self.of(word).filter(|_| language == Language::English)
    }

    /// The word that this one is a form of, or itself; nothing if it has no definition.
    pub(super) fn base(&self, word: Word) -> Option<Word> {
        self.meaning(word).map(|meaning| match meaning {
            Meaning::Text(_) => word,
            Meaning::Form(_, base) => *base,
        })
    }

    fn meaning(&self, word: Word) -> Option<&Meaning> {
        let at = self.entries.binary_search_by_key(&word, |&(word, _)| word).ok()?;
        Some(&self.entries[at].1)
    }

    fn text(&self, word: Word) -> Option<&str> {
        let Meaning::Text(range) = self.meaning(word)? else { return None };
        str::from_utf8(&self.bytes[range.start as usize..range.end as usize]).ok()
    }
}
