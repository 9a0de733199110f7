//! A word, small enough to copy.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Path;
use crate::offensive::is_offensive;

/// Three to seventeen letters from a to z. It displays in lower case, and sorts alphabetically.
///
/// Each letter takes five bits, from 1 for a, with the last letter lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Word(pub(super) u128);

impl Word {
    /// The fewest letters in a word. The Qu tile counts as two.
    pub(super) const SHORTEST: usize = 3;
    /// The most: every tile, with Qu among them.
    pub const LONGEST: usize = 17;

    /// The word with these letters, in either case.
    pub fn new(text: &str) -> Option<Self> {
        let fits = (Self::SHORTEST..=Self::LONGEST).contains(&text.len());
        (fits && text.bytes().all(|byte| byte.is_ascii_alphabetic())).then(|| {
            text.bytes().fold(Self(0), |word, byte| word.then(byte.to_ascii_lowercase() - b'a'))
        })
    }

    /// How many letters it has.
    pub(super) fn length(self) -> usize {
        (u128::BITS - self.0.leading_zeros()).div_ceil(5) as usize
    }

    /// See [`is_offensive`].
    pub(super) fn is_offensive(self) -> bool {
        is_offensive(&self.to_string())
    }

    /// With one more letter, from 0 for a.
    pub(super) fn then(self, letter: u8) -> Self {
        Self(self.0 << 5 | u128::from(letter + 1))
    }

    /// Its first `count` letters, or all if it has fewer.
    pub(super) fn first(self, count: usize) -> Self {
        Self(self.0 >> (5 * self.length().saturating_sub(count)))
    }

    /// From 0 for a.
    pub(super) fn letters(self) -> impl Iterator<Item = u8> {
        (0..self.length()).rev().map(move |place| ((self.0 >> (5 * place)) as u8 & 31) - 1)
    }

    fn left_aligned(self) -> u128 {
        self.0 << (5 * (Self::LONGEST - self.length()))
    }
}

impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        self.left_aligned().cmp(&other.left_aligned())
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.letters().map(|letter| char::from(b'a' + letter)).collect()
    }
}

impl TryFrom<String> for Word {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).ok_or("a word has 3 to 17 letters from a to z")
    }
}

/// A word and the tiles that spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    /// The word, with the letters that any blanks stand for.
    pub word: Word,
    /// Its tiles.
    pub path: Path,
}
