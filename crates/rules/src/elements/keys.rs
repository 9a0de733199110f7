//! What the tables are indexed by. Each has a file of methods that look it up in them.

use serde::{Deserialize, Serialize};

/// One of the 118 elements, or the neutron as number 0. It displays as `helium`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Element(pub(super) u8);

/// An isotope of an element, or the neutron. It displays as `helium-4`, and is stored as `He-4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nuclide(pub(super) u8);

/// The way to make one nuclide. It displays as `3 He-4 -> C-12`, and is stored as its product.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "Nuclide", try_from = "Nuclide")]
pub struct Reaction(pub(super) u8);

/// Something that is bought one level at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Upgrade {
    /// They gather hydrogen.
    Collectors,
    /// Each level opens fusions, and doubles the speed of burners. Every game has level 1.
    Core,
    /// Each level doubles the speed of burners.
    Density,
    /// The machine for lithium, beryllium and boron.
    Spallation,
    /// The machine for slow neutron capture.
    NeutronSource,
    /// The machine for rapid neutron capture.
    Burst,
    /// The machine for decays.
    Vault,
    /// The machine for the heaviest elements.
    Accelerator,
    /// Each level makes all machines cheaper to tune and to run.
    Efficiency,
}

impl Upgrade {
    /// In the workshop's order.
    pub const ALL: &[Self] = &[
        Self::Collectors,
        Self::Core,
        Self::Density,
        Self::Spallation,
        Self::NeutronSource,
        Self::Burst,
        Self::Vault,
        Self::Accelerator,
        Self::Efficiency,
    ];
}
