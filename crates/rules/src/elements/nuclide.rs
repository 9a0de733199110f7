//! A kind of nucleus.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::tables::{NuclideRow, TABLES};
use super::units::mev_of_mass;
use super::{Element, Nuclide, Reaction};

impl Nuclide {
    /// Hydrogen-1, the only nuclide that is gathered and not made.
    pub const PROTON: Self = Self(0);

    /// Every nuclide of the game, each after those that it is made from.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::PROTON).chain(Reaction::all().map(Reaction::product))
    }

    /// The nuclide with this [`Self::symbol`].
    pub(super) fn from_symbol(symbol: &str) -> Option<Self> {
        Self::all().find(|nuclide| nuclide.symbol() == symbol)
    }

    /// Such as `He-4`, or `n`.
    pub fn symbol(self) -> &'static str {
        self.row().symbol
    }

    /// What its protons make it.
    pub fn element(self) -> Element {
        self.row().element
    }

    /// Its mass number.
    pub fn nucleons(self) -> u16 {
        self.row().nucleons
    }

    /// The one reaction whose main product it is.
    pub(super) fn reaction(self) -> Option<Reaction> {
        self.0.checked_sub(1).map(Reaction)
    }

    /// Its binding energy for each nucleon, in MeV.
    pub fn binding_mev(self) -> f64 {
        let protons = i64::from(self.element().number());
        let neutrons = i64::from(self.nucleons()) - protons;
        let apart = protons * Self::PROTON.row().mass
            + neutrons * Element::NEUTRON.first_nuclide().row().mass;
        mev_of_mass(apart - self.row().mass) / f64::from(self.nucleons())
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    fn row(self) -> &'static NuclideRow {
        &TABLES.nuclides[self.index()]
    }
}

impl fmt::Display for Nuclide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.element() {
            Element::NEUTRON => f.write_str("neutrons"),
            element => write!(f, "{element}-{}", self.nucleons()),
        }
    }
}

impl fmt::Debug for Nuclide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.symbol())
    }
}

impl Serialize for Nuclide {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.symbol())
    }
}

impl<'de> Deserialize<'de> for Nuclide {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_symbol(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("a nuclide that the game does not have"))
    }
}
