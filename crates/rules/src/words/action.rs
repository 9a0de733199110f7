//! What a player can do, and what comes of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Path, Placed};

/// Something that the player does. A [`Dictionary`](super::Dictionary) makes those that hold a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Plays a word that the dictionary has.
    Word(Placed),
    /// Plays a word that has already scored.
    Repeat(Placed),
    /// Plays letters that are no word, or too few.
    Miss {
        /// Their tiles.
        path: Path,
        /// In lower case, with `?` for a blank that was given no letter.
        letters: String,
    },
    /// Plays a word that the family setting refuses.
    Blocked(Path),
    /// Spends a bonus on ten more seconds.
    MoreTime,
    /// Spends a bonus to be shown a word.
    Hint(Placed),
    /// Spends a bonus to double the next word.
    Double,
    /// Ends the round, when time is up or before.
    Finish,
}

impl Action {
    /// The tiles that it plays or shows.
    pub fn path(&self) -> Option<Path> {
        match self {
            Self::Word(placed) | Self::Repeat(placed) | Self::Hint(placed) => Some(placed.path),
            Self::Miss { path, .. } | Self::Blocked(path) => Some(*path),
            Self::MoreTime | Self::Double | Self::Finish => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let capitals = |placed: &Placed| placed.word.capitals();
        match self {
            Self::Word(placed) => write!(f, "Found {}", capitals(placed)),
            Self::Repeat(placed) => write!(f, "Repeated {}", capitals(placed)),
            Self::Miss { letters, .. } => write!(f, "Tried {}", letters.to_uppercase()),
            Self::Blocked(_) => f.write_str("Tried a word that the family setting refuses"),
            Self::MoreTime => f.write_str("Took ten more seconds"),
            Self::Hint(placed) => write!(f, "Took a hint: {}", capitals(placed)),
            Self::Double => f.write_str("Doubled the next word"),
            Self::Finish => f.write_str("Finished"),
        }
    }
}

/// What an action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// A new word scored.
    Good {
        /// The word and its tiles.
        placed: Placed,
        /// What it scored, after any doubling.
        points: u32,
        /// Whether it was doubled.
        doubled: bool,
        /// Whether it is one of the teacher's words.
        vocabulary: bool,
        /// How many bonuses it earned.
        bonuses: u32,
    },
    /// The word has already scored.
    Repeat(Placed),
    /// The letters are no word.
    NotAWord(Path),
    /// There are fewer than three letters.
    TooShort(Path),
    /// The family setting refuses the word.
    Blocked(Path),
    /// The clock gained ten seconds.
    MoreTime,
    /// Here is a word to find.
    Hint(Placed),
    /// The next word will be doubled.
    Double,
    /// The round is over.
    Finished,
}

/// Why an action cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused {
    /// The round has finished.
    #[error("the round is over")]
    Over,
    /// Only [`Action::Finish`] is left.
    #[error("time is up")]
    TimeUp,
    /// There is no bonus to spend.
    #[error("every 50 points earns a bonus, and there is none to spend")]
    NoBonus,
    /// More time is of no use.
    #[error("this round has no clock")]
    NoClock,
    /// A double is waiting for its word.
    #[error("the next word is already doubled")]
    AlreadyDoubled,
    /// The action was not made for this round as it stands.
    #[error("that does not fit the board or the words found so far")]
    DoesNotFit,
    /// Only [`Action::Finish`] is left.
    #[error("this round can hold no more words or tries; finish it to keep its score")]
    Full,
}
