//! The families of elements, and the states that they are found in.

use std::fmt;

/// Elements that behave alike. Past hassium, it goes by an element's place in the table alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// Group 1, but for hydrogen.
    AlkaliMetal,
    /// Group 2.
    AlkalineEarthMetal,
    /// Groups 3 to 12.
    TransitionMetal,
    /// The metals to the right of group 12.
    PostTransitionMetal,
    /// Between the metals and the nonmetals.
    Metalloid,
    /// The nonmetals that are neither halogens nor noble gases.
    Nonmetal,
    /// Group 17.
    Halogen,
    /// Group 18.
    NobleGas,
    /// Lanthanum to lutetium.
    Lanthanide,
    /// Actinium to lawrencium.
    Actinide,
}

impl Family {
    /// In the order of a legend: across the table, then the two rows below it.
    const ALL: [Self; 10] = [
        Self::AlkaliMetal,
        Self::AlkalineEarthMetal,
        Self::TransitionMetal,
        Self::PostTransitionMetal,
        Self::Metalloid,
        Self::Nonmetal,
        Self::Halogen,
        Self::NobleGas,
        Self::Lanthanide,
        Self::Actinide,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::AlkaliMetal => "Alkali metal",
            Self::AlkalineEarthMetal => "Alkaline earth metal",
            Self::TransitionMetal => "Transition metal",
            Self::PostTransitionMetal => "Post-transition metal",
            Self::Metalloid => "Metalloid",
            Self::Nonmetal => "Nonmetal",
            Self::Halogen => "Halogen",
            Self::NobleGas => "Noble gas",
            Self::Lanthanide => "Lanthanide",
            Self::Actinide => "Actinide",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What an element is at room temperature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// Seen to be a solid.
    Solid,
    /// Seen to be a liquid.
    Liquid,
    /// Seen to be a gas.
    Gas,
    /// Too little has ever been gathered to see, but it should be a solid.
    PredictedSolid,
    /// Too little has ever been gathered to see, and the predictions leave it in doubt.
    Unknown,
}

impl State {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Solid => "Solid",
            Self::Liquid => "Liquid",
            Self::Gas => "Gas",
            Self::PredictedSolid => "Predicted solid",
            Self::Unknown => "Unknown",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        [Self::Solid, Self::Liquid, Self::Gas, Self::PredictedSolid, Self::Unknown]
            .into_iter()
            .find(|state| state.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
