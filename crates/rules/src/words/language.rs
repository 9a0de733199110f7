//! What differs from one language to another: the tiles, their values, and what is offensive.

use serde::{Deserialize, Serialize};

use super::{Tile, Word};
use crate::offensive::is_offensive;

/// Scrabble's values from A to Z, then Ñ and the blank. Qu is a Q and a U.
const VALUES: [[u8; Tile::KINDS]; 3] = [
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 11, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0, 0],
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 10, 1, 2, 1, 1, 3, 9, 1, 1, 1, 1, 4, 10, 10, 10, 10, 0, 0],
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 8, 1, 3, 1, 1, 3, 6, 1, 1, 1, 1, 4, 8, 8, 4, 10, 8, 0],
];
/// How many of each are in a Scrabble bag. Spanish has a C, an L and an R for its CH, LL and RR.
const BAGS: [[u8; Tile::KINDS]; 3] = [
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 0, 2],
    [9, 2, 2, 3, 15, 2, 2, 2, 8, 1, 1, 5, 3, 6, 6, 2, 1, 6, 6, 6, 6, 2, 1, 1, 1, 1, 0, 2],
    [12, 2, 5, 5, 12, 1, 2, 2, 6, 1, 0, 5, 2, 5, 9, 2, 1, 6, 6, 4, 5, 1, 0, 1, 1, 1, 1, 2],
];
pub(super) const FILES: [&str; 3] =
    ["data/words/dictionary.bin", "data/words/french.bin", "data/words/spanish.bin"];

/// The language of a round's tiles and of its built-in dictionary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    /// With English and American spellings.
    #[default]
    English,
    /// Its accents are forgiven.
    French,
    /// Its accents are forgiven, but Ñ is a letter of its own.
    Spanish,
}

impl Language {
    /// In the order of a menu.
    pub const ALL: [Self; 3] = [Self::English, Self::French, Self::Spanish];

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        ["English", "French", "Spanish"][self as usize]
    }

    /// Its dictionary, by its path in the project.
    pub fn file(self) -> &'static str {
        FILES[self as usize]
    }

    /// What a tile is worth.
    pub fn value(self, tile: Tile) -> u32 {
        VALUES[self as usize][usize::from(tile.0)].into()
    }

    /// A typed character as the letters of tiles: `e` for É and `oe` for Œ. Nothing if it is none.
    pub fn letters_of(self, typed: char) -> Option<String> {
        self.fold(typed.encode_utf8(&mut [0; 4])).filter(|it| !it.is_empty() && it != "?")
    }

    /// In lower case and without accents; nothing if it holds more than letters and `?`.
    pub(super) fn fold(self, text: &str) -> Option<String> {
        let mut plain = String::with_capacity(text.len());
        for letter in text.chars() {
            match letter {
                'a'..='z' | 'A'..='Z' | '?' => plain.push(letter.to_ascii_lowercase()),
                'ñ' | 'Ñ' if self.has_enye() => plain.push('ñ'),
                '\u{303}' if self.has_enye() && plain.ends_with('n') => {
                    plain.pop();
                    plain.push('ñ');
                }
                '\u{300}'..='\u{36f}' => {}
                _ if letter.is_ascii() => return None,
                _ => {
                    let bare = geo_vermonter_maps::plain_words(letter.encode_utf8(&mut [0; 4]));
                    plain.push_str(bare.first().filter(|bare| bare.is_ascii())?);
                }
            }
        }
        Some(plain)
    }

    /// The word that a text makes here, accents aside.
    pub fn word(self, text: &str) -> Option<Word> {
        if text.is_ascii() { Word::new(text) } else { Word::new(&self.fold(text)?) }
    }

    pub(super) fn has_enye(self) -> bool {
        self == Self::Spanish
    }

    /// Every letter that a blank may stand for.
    pub(super) fn alphabet(self) -> impl Iterator<Item = char> {
        ('a'..='z').chain(self.has_enye().then_some('ñ'))
    }

    pub(super) fn bag(self) -> Vec<Tile> {
        let kinds = (0..).zip(BAGS[self as usize]);
        kinds.flat_map(|(kind, count)| std::iter::repeat_n(Tile(kind), count.into())).collect()
    }

    /// Whether a word is a slur, a profanity or an obscenity here.
    pub fn is_offensive(self, word: Word) -> bool {
        let text = word.to_string();
        let list = match self {
            Self::English => return is_offensive(&text),
            Self::French => include_str!("offensive-fr.txt"),
            Self::Spanish => include_str!("offensive-es.txt"),
        };
        // A * stands for any ending.
        list.lines()
            .any(|it| it.strip_suffix('*').map_or(it == text, |stem| text.starts_with(stem)))
    }
}
