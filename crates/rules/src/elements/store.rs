//! What the player has.

use super::Nuclide;
use super::tables::TABLES;

/// Burners work in thousandths of a nucleus, so that slow ones lose nothing to rounding.
pub(super) const PARTS: u64 = 1000;

/// Energy and nuclei. Each stops at its largest value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Store {
    /// In keV.
    pub(super) energy: u64,
    /// By nuclide, in thousandths.
    pub(super) parts: Vec<u64>,
}

impl Store {
    pub(super) fn empty() -> Self {
        Self { energy: 0, parts: vec![0; TABLES.nuclides.len()] }
    }

    pub(super) fn count(&self, nuclide: Nuclide) -> u64 {
        self.parts[nuclide.index()] / PARTS
    }

    pub(super) fn add(&mut self, nuclide: Nuclide, count: i128) {
        let parts = &mut self.parts[nuclide.index()];
        *parts = clamp(i128::from(*parts) + count * i128::from(PARTS));
    }

    pub(super) fn add_energy(&mut self, kev: i128) {
        self.energy = clamp(i128::from(self.energy) + kev);
    }
}

pub(super) fn clamp(value: i128) -> u64 {
    u64::try_from(value.max(0)).unwrap_or(u64::MAX)
}
