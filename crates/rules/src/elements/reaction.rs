//! A nuclear reaction, and its energy.

use std::fmt;

use super::tables::{ReactionRow, TABLES};
use super::units::mev_of_mass;
use super::{Energy, Nuclide, Particle, Reaction, Term, Upgrade};

impl Reaction {
    /// Every reaction, each after those that make its ingredients.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLES.all_reactions()
    }

    /// What it is for. Each run makes one.
    pub fn product(self) -> Nuclide {
        Nuclide(self.0 + 1)
    }

    /// The left side of its equation.
    pub fn inputs(self) -> &'static [Term] {
        &self.row().inputs
    }

    /// The right side of its equation, with the product first.
    pub fn outputs(self) -> &'static [Term] {
        &self.row().outputs
    }

    /// The electrons given off, less those captured and less the positrons.
    pub fn electrons(self) -> i32 {
        let net = |side: &[Term]| -> i32 {
            let signed = |term: &Term| match term.particle {
                Particle::Nucleus(_) => 0,
                Particle::Electron => i32::from(term.count),
                Particle::Positron => -i32::from(term.count),
            };
            side.iter().map(signed).sum()
        };
        net(self.outputs()) - net(self.inputs())
    }

    /// Its Q value, from atomic masses: negative if it takes energy in.
    pub fn mev(self) -> f64 {
        mev_of_mass(self.row().mass_lost)
    }

    /// Its Q value as the game pays it, to the nearest keV.
    pub fn energy(self) -> Energy {
        Energy::of_mass(self.row().mass_lost)
    }

    /// The upgrade in which it happens, and the level that it needs.
    pub fn needs(self) -> (Upgrade, u8) {
        self.row().needs
    }

    /// Whether it happens in the core, where a burner can run it, and not in a machine.
    pub fn is_fusion(self) -> bool {
        self.row().speed.is_some()
    }

    /// A model-written line about it, which says when a chain is one step in the game.
    pub fn note(self) -> &'static str {
        self.row().note
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn row(self) -> &'static ReactionRow {
        &TABLES.reactions[self.index()]
    }
}

impl From<Reaction> for Nuclide {
    fn from(reaction: Reaction) -> Self {
        reaction.product()
    }
}

impl TryFrom<Nuclide> for Reaction {
    type Error = &'static str;

    fn try_from(product: Nuclide) -> Result<Self, Self::Error> {
        product.reaction().ok_or("no reaction makes hydrogen-1")
    }
}

impl fmt::Display for Reaction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (opening, side) in [("", self.inputs()), (" -> ", self.outputs())] {
            for (place, term) in side.iter().enumerate() {
                write!(f, "{}{term}", if place == 0 { opening } else { " + " })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Reaction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
