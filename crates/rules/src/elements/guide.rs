//! The guide to all 118 elements. Its figures are public data and its prose is model-written.

mod entry;
mod file;
mod kinds;
mod search;

pub use entry::Entry;
pub use file::BadGuide;
pub use kinds::{Family, State};

/// The atomic number that ends each period: those of the noble gases.
const PERIOD_ENDS: [u8; 7] = [2, 10, 18, 36, 54, 86, 118];
const COLUMNS: u8 = 18;
/// Lanthanum to lutetium, or actinium to lawrencium.
const F_ROW_LENGTH: u8 = 15;

/// What the guide says of every element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    entries: Vec<Entry>,
    /// One for each entry, made once so that a search can follow every key press.
    terms: Vec<search::Terms>,
}

impl Guide {
    /// How many characters of a search are read.
    pub const MAX_SEARCH_CHARS: usize = 100;

    fn new(entries: Vec<Entry>) -> Self {
        Self { terms: entries.iter().map(search::Terms::of).collect(), entries }
    }

    /// The element with this atomic number, if that is 1 to 118.
    pub fn entry(&self, number: u8) -> Option<&Entry> {
        self.entries.get(usize::from(number).checked_sub(1)?)
    }

    /// The elements that match what was typed, best first and by number among equals: a whole
    /// number, symbol or name; a name's beginning; a family, state, "group 17" or "period 2"; any
    /// part of a name; then words of the prose or the discovery. An empty search gives all.
    ///
    /// Case, accents, punctuation, plurals and British or American spelling make no difference.
    pub fn search(&self, typed: &str) -> Vec<&Entry> {
        let typed: String = typed.trim().chars().take(Self::MAX_SEARCH_CHARS).collect();
        search::search(&self.entries, &self.terms, &typed)
    }
}

/// An element's row and column in the periodic table, each counted from 1, if its number is 1 to 118.
///
/// In rows 1 to 7 these are its period and group. The lanthanides are row 8 and the actinides row 9,
/// in columns 3 to 17, which leaves column 3 of rows 6 and 7 empty.
pub const fn table_position(number: u8) -> Option<(u8, u8)> {
    if number == 0 || number > PERIOD_ENDS[6] {
        return None;
    }
    let (mut period, mut before) = (1, 0);
    while number > PERIOD_ENDS[period as usize - 1] {
        before = PERIOD_ENDS[period as usize - 1];
        period += 1;
    }
    let from_left = number - before;
    Some(if from_left <= 2 && number != 2 {
        (period, from_left)
    } else if period >= 6 && from_left <= 2 + F_ROW_LENGTH {
        (period + 2, from_left)
    } else {
        (period, COLUMNS - (PERIOD_ENDS[period as usize - 1] - number))
    })
}
