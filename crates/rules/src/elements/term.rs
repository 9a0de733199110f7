//! One term of an equation.

use std::fmt;

use super::Nuclide;

/// What goes into a reaction or comes out. Photons and neutrinos are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Particle {
    /// A nucleus or a neutron.
    Nucleus(Nuclide),
    /// `e-`
    Electron,
    /// `e+`
    Positron,
}

/// One part of an equation. It displays as `3 He-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// How many.
    pub count: u16,
    /// Of what.
    pub particle: Particle,
}

impl Term {
    /// What it counts, unless that is electrons or positrons.
    pub fn nuclide(self) -> Option<Nuclide> {
        match self.particle {
            Particle::Nucleus(nuclide) => Some(nuclide),
            Particle::Electron | Particle::Positron => None,
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count > 1 {
            write!(f, "{} ", self.count)?;
        }
        f.write_str(match self.particle {
            Particle::Nucleus(nuclide) => nuclide.symbol(),
            Particle::Electron => "e-",
            Particle::Positron => "e+",
        })
    }
}
