//! Totals that follow from the buildings and the citizens.

use super::Cents;

/// Totals that follow from the buildings and the citizens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub counts: Vec<u32>,
    pub room: u32,
    pub jobs: u32,
    pub employed: u32,
    pub satisfaction: i32,
    pub income: Income,
}

/// What the whole city gathers in a minute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Income {
    /// From all houses, while they are not full.
    pub rent: Cents,
    /// From all companies.
    pub profit: Cents,
}

impl Income {
    /// Rent and profit together.
    pub fn total(self) -> Cents {
        self.rent + self.profit
    }
}
