//! A word, small enough to copy.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Tile;

/// Three to 21 letters from a to z, or ñ. It displays in lower case, and sorts with ñ last.
///
/// Each letter takes five bits, from 1 for a, with the last letter lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Word(pub(super) u128);

impl Word {
    /// The fewest letters in a word. The Qu tile counts as two.
    pub(super) const SHORTEST: usize = 3;
    /// The most.
    pub const LONGEST: usize = 21;

    /// The word with these letters, in either case. [`Language::word`](super::Language::word)
    /// takes accents too.
    pub fn new(text: &str) -> Option<Self> {
        let (mut word, mut length) = (Self(0), 0);
        for letter in text.chars() {
            let number = match letter {
                'a'..='z' | 'A'..='Z' => (letter as u8 & 31) - 1,
                'ñ' | 'Ñ' => Tile::ENYE.0,
                _ => return None,
            };
            (word, length) = (word.then(number), length + 1);
        }
        (Self::SHORTEST..=Self::LONGEST).contains(&length).then_some(word)
    }

    /// How many letters it has.
    pub fn length(self) -> usize {
        (u128::BITS - self.0.leading_zeros()).div_ceil(5) as usize
    }

    /// As its tiles show it.
    pub fn capitals(self) -> String {
        self.to_string().to_uppercase()
    }

    pub(super) fn has_enye(self) -> bool {
        self.letters().any(|letter| letter == Tile::ENYE.0)
    }

    /// No word, but a key that sorts as a Spanish dictionary does.
    pub(super) fn with_enye_after_n(self) -> Self {
        const O: u8 = b'o' - b'a';
        let place =
            |letter| if letter == Tile::ENYE.0 { O } else { letter + u8::from(letter >= O) };
        self.letters().map(place).fold(Self(0), Self::then)
    }

    /// The tiles that spell it with no blank; nothing if it has a Q with no U.
    pub(super) fn tiles(self) -> Option<Vec<Tile>> {
        let (mut letters, mut tiles) = (self.letters().map(Tile), Vec::new());
        while let Some(tile) = letters.next() {
            if tile == Tile::QU && letters.next() != Some(Tile::U) {
                return None;
            }
            tiles.push(tile);
        }
        Some(tiles)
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
        word.letters().map(|letter| Tile(letter).symbol()).collect()
    }
}

impl TryFrom<String> for Word {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).ok_or("a word has 3 to 21 letters from a to z or ñ")
    }
}
