//! One square of a board.

/// The symbol of every kind of tile, in order.
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyzñ?";

/// A letter, Qu, or a blank. A letter's number is the same as in a [`Word`](super::Word).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub(super) u8);

impl Tile {
    pub(super) const KINDS: usize = 28;
    pub(super) const QU: Self = Self(b'q' - b'a');
    pub(super) const U: Self = Self(b'u' - b'a');
    pub(super) const ENYE: Self = Self(26);
    pub(super) const BLANK: Self = Self(27);

    /// The tile with this lower-case symbol.
    pub(super) fn of(symbol: char) -> Option<Self> {
        match symbol {
            'a'..='z' => Some(Self(symbol as u8 - b'a')),
            'ñ' => Some(Self::ENYE),
            '?' => Some(Self::BLANK),
            _ => None,
        }
    }

    /// Its first letter, or `?`.
    pub(super) fn symbol(self) -> char {
        self.letters().chars().next().unwrap_or('?')
    }

    /// What it spells, in lower case: `a`, `qu`, or `?` for a blank.
    pub fn letters(self) -> &'static str {
        let at = usize::from(self.0);
        match self {
            Self::QU => "qu",
            Self::ENYE => "ñ",
            Self::BLANK => "?",
            _ => &SYMBOLS[at..=at],
        }
    }

    /// Whether it stands for any one letter.
    pub fn is_blank(self) -> bool {
        self == Self::BLANK
    }

    /// What is left of a text in lower case once this tile has spelled its start.
    pub(super) fn strip(self, text: &str) -> Option<&str> {
        if self.is_blank() {
            text.strip_prefix(|symbol| Self::of(symbol).is_some())
        } else {
            text.strip_prefix(self.letters())
        }
    }
}
