//! The seasons, which change only how the city looks.

use std::fmt;

use super::City;
use super::building::MINUTE;

const SEASON_LENGTH: u64 = 8 * MINUTE;

/// A quarter of the city's year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl fmt::Display for Season {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl City {
    /// The season, by the city's age. It is founded as spring begins.
    pub fn season(&self) -> Season {
        use Season::*;
        [Spring, Summer, Autumn, Winter][(self.now.0 / SEASON_LENGTH % 4) as usize]
    }
}
