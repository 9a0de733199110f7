//! How a round compares with its board.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Definitions, Language, Placed, Word, Words};

/// A round against the common words that need no blank.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// How many of them were found, by any path.
    pub found: u32,
    /// How many there were.
    pub total: u32,
    /// All the others, best first. None is offensive.
    pub missed: Vec<Placed>,
}

impl Review {
    /// The share found, rounded down, so that 100 means all.
    pub fn percent(&self) -> u32 {
        (self.found * 100).checked_div(self.total).unwrap_or(0)
    }
}

/// How many of a board's common words of one length are still to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordsLeft {
    /// How many letters they have.
    pub length: usize,
    /// How many are left.
    pub left: usize,
    /// How many there were.
    pub total: usize,
}

impl Words {
    /// For each length that the board has, shortest first.
    pub fn words_left(&self) -> Vec<WordsLeft> {
        let mut counts: Vec<_> =
            (0..=Word::LONGEST).map(|length| WordsLeft { length, left: 0, total: 0 }).collect();
        for placed in &self.setup().common {
            let count = &mut counts[placed.word.length()];
            count.total += 1;
            count.left += usize::from(!self.has_found(placed.word));
        }
        counts.retain(|count| count.total > 0);
        counts
    }

    /// Whether no common word is left.
    pub fn is_cleared(&self) -> bool {
        let common = &self.setup().common;
        !common.is_empty() && common.iter().all(|placed| self.has_found(placed.word))
    }

    /// Missed words go by points and then by length. Given definitions, an English word that has none, or
    /// is another form of one already listed, goes after the rest.
    pub fn review(&self, definitions: Option<&Definitions>) -> Review {
        let (setup, language) = (self.setup(), self.setup().variant.language);
        let common = setup.common.iter().filter(|placed| !language.is_offensive(placed.word));
        let (found, mut missed): (Vec<Placed>, Vec<Placed>) =
            common.partition(|placed| self.has_found(placed.word));
        missed.sort_by_key(|it| Reverse((setup.points(*it), it.word.length())));
        if let Some(definitions) = definitions.filter(|_| language == Language::English) {
            let mut bases = BTreeSet::new();
            let (fresh, rest): (Vec<Placed>, Vec<Placed>) = missed.iter().partition(|placed| {
                setup.is_vocabulary(placed.word)
                    || definitions.base(placed.word).is_some_and(|base| bases.insert(base))
            });
            missed = [fresh, rest].concat();
        }
        Review { found: found.len() as u32, total: (found.len() + missed.len()) as u32, missed }
    }
}
