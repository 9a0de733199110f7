//! A cell of the periodic table.

use std::fmt;

use super::tables::{ElementRow, TABLES};
use super::{Element, Nuclide, Reaction};

impl Element {
    /// No element, but it has a stock, a reaction and a cell like one.
    pub const NEUTRON: Self = Self(0);
    /// Where every game starts.
    pub const HYDROGEN: Self = Self(1);
    pub(super) const HELIUM: Self = Self(2);
    pub(super) const IRON: Self = Self(26);
    /// The heaviest.
    pub(super) const OGANESSON: Self = Self(118);

    /// The element with this many protons, from 0 to 118.
    pub fn new(number: u8) -> Option<Self> {
        (number <= Self::OGANESSON.0).then_some(Self(number))
    }

    /// Hydrogen to oganesson.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::OGANESSON.0).map(Self)
    }

    /// Its atomic number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Such as `He`.
    pub fn symbol(self) -> &'static str {
        self.row().symbol
    }

    /// Such as `Helium`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Its isotopes in the game, in the order in which they are met.
    pub(super) fn nuclides(self) -> &'static [Nuclide] {
        &self.row().nuclides
    }

    /// How to make it here. The first is the one that discovers it.
    pub fn reactions(self) -> impl Iterator<Item = Reaction> {
        self.nuclides().iter().filter_map(|nuclide| nuclide.reaction())
    }

    /// The isotope by which it is found.
    pub(super) fn first_nuclide(self) -> Nuclide {
        self.nuclides()[0]
    }

    fn row(self) -> &'static ElementRow {
        &TABLES.elements[usize::from(self.0)]
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().to_ascii_lowercase())
    }
}
