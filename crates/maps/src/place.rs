//! A named point of a map.

use geo_vermonter_atlas::Position;

/// A city, a village, or any point that a player has named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) name: String,
    /// For search, separated by `|`.
    pub(crate) other_names: String,
    pub(crate) position: Position,
    pub(crate) population: Option<u32>,
    pub(crate) area: Option<usize>,
    pub(crate) is_settlement: bool,
    pub(crate) is_capital: bool,
    /// The rough coast leaves it in the sea.
    pub(crate) is_offshore: bool,
    /// How many metres from it a start may fall, if one may.
    pub(crate) scatter: Option<u32>,
}

impl Place {
    pub(crate) fn new(name: String, position: Position) -> Self {
        Self {
            name,
            other_names: String::new(),
            position,
            population: None,
            area: None,
            is_settlement: true,
            is_capital: false,
            is_offshore: false,
            scatter: None,
        }
    }

    /// Its name, in English where it has one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How many live there, where known.
    pub fn population(&self) -> Option<u32> {
        self.population
    }

    /// Its area. In a built-in pack that is what GeoNames records, whatever the outlines say.
    pub fn area(&self) -> Option<usize> {
        self.area
    }

    /// False for the middle of a Vermont town, which is often woods.
    pub fn is_settlement(&self) -> bool {
        self.is_settlement
    }

    /// Whether it is the capital or seat of its area.
    pub fn is_capital(&self) -> bool {
        self.is_capital
    }
}
