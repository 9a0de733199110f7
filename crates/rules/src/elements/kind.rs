//! The kinds of star that may follow a supernova, and what each is good at.

use serde::{Deserialize, Serialize};

use super::Element;

/// Machines charge this many times less for a star's own elements.
pub(super) const OWN_DISCOUNT: i128 = 4;

/// A kind of star. Every game begins with a star of no kind, which is better at nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StarKind {
    /// Best at the elements of slow neutron capture.
    Dwarf,
    /// Best at fusion, and at the first elements past iron.
    Giant,
    /// Two neutron stars: best at the elements of rapid neutron capture.
    Pair,
}

impl StarKind {
    /// In the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Dwarf, Self::Giant, Self::Pair];

    /// Such as `Long-lived dwarf`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dwarf => "Long-lived dwarf",
            Self::Giant => "Giant",
            Self::Pair => "Neutron-star pair",
        }
    }

    /// What it does in the game, a sentence for each strength.
    pub fn strengths(self) -> &'static [&'static str] {
        match self {
            Self::Dwarf => &[
                "Most elements from strontium to samarium, hafnium to tungsten, and mercury to \
                 bismuth cost a quarter as much.",
                "When it is blown up, its matter counts four times towards metals.",
            ],
            Self::Giant => &[
                "Burners are twice as fast, so helium to nickel come sooner.",
                "Cobalt to rubidium cost a quarter as much.",
            ],
            Self::Pair => &["Silver, tellurium to xenon, europium to lutetium, rhenium to gold, \
                 and polonium to fermium cost a quarter as much."],
        }
    }

    /// A model-written line about the real thing.
    pub fn fact(self) -> &'static str {
        match self {
            Self::Dwarf => "Stars like the Sun swell in old age, and slowly feed neutrons to iron.",
            Self::Giant => "Massive stars made most of the elements from oxygen to rubidium.",
            Self::Pair => "Merging neutron stars fling out matter that becomes gold and uranium.",
        }
    }

    /// Whether machines make an element for a quarter of the cost. Each has at most one such kind.
    pub fn favours(self, element: Element) -> bool {
        let best = match element.number() {
            27..=37 => Self::Giant,
            47 | 52..=54 | 63..=71 | 75..=79 | 84..=100 => Self::Pair,
            38..=83 => Self::Dwarf,
            _ => return false,
        };
        self == best
    }

    /// What astronomers call the blast that ends it.
    pub(super) fn ending(kind: Option<Self>) -> &'static str {
        match kind {
            None | Some(Self::Giant) => "Core-collapse supernova",
            Some(Self::Dwarf) => "Type Ia supernova",
            Some(Self::Pair) => "Kilonova",
        }
    }

    /// How many times faster its burners are.
    pub(super) fn burner_factor(kind: Option<Self>) -> u64 {
        if kind == Some(Self::Giant) { 2 } else { 1 }
    }

    /// How many times over its matter counts towards metals.
    pub(super) fn yield_factor(kind: Option<Self>) -> u64 {
        if kind == Some(Self::Dwarf) { 4 } else { 1 }
    }
}
