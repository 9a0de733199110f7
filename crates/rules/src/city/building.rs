//! A building, and the money that it holds.

use serde::{Deserialize, Serialize};

use super::neighbour::Nearby;
use super::{Area, Cell, Cents, Kind};

pub(super) const MINUTE: u64 = 60_000;

/// Names a building for as long as it stands. A later building has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BuildingId(pub u32);

/// A house, company, decoration or landmark on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Building {
    /// Its id.
    pub id: BuildingId,
    /// What it is.
    pub kind: Kind,
    /// The corner of its footprint with the least `x` and `y`.
    pub cell: Cell,
    /// The price that was paid for it.
    pub paid: Cents,
    /// The rent or profit that waits in it.
    pub savings: Cents,
    /// Sixty-thousandths of a cent, kept so that short gaps add up to a long one exactly.
    pub(super) remainder: u16,
    /// What it gathers in a minute, a house only until it is full.
    #[serde(skip)]
    pub rate: Cents,
    /// How many citizens work in it.
    #[serde(skip)]
    pub staff: u32,
    /// The sum of their matching stat.
    #[serde(skip)]
    pub(super) skill: u32,
    /// How many of them have a road from their home.
    #[serde(skip)]
    pub commuters: u32,
    /// By how many percent its neighbours raise its income, or a decoration's satisfaction.
    #[serde(skip)]
    pub bonus: u32,
    #[serde(skip)]
    pub(super) nearby: Nearby,
    /// The networks of road that it touches.
    #[serde(skip)]
    pub(super) networks: Vec<u16>,
}

impl Building {
    pub(super) fn new(id: BuildingId, kind: Kind, cell: Cell, paid: Cents) -> Self {
        Self {
            id,
            kind,
            cell,
            paid,
            savings: Cents(0),
            remainder: 0,
            rate: Cents(0),
            staff: 0,
            skill: 0,
            commuters: 0,
            bonus: 0,
            nearby: Nearby::default(),
            networks: Vec::new(),
        }
    }

    /// The cells that it covers.
    pub fn area(&self) -> Area {
        Area::square(self.cell, self.kind.side)
    }

    /// Whether a road leads from it to the other.
    pub fn has_road_to(&self, other: &Self) -> bool {
        self.networks.iter().any(|network| other.networks.contains(network))
    }

    /// Whether its savings can be collected: any at all, but a house must be half full.
    pub fn is_collectable(&self) -> bool {
        self.savings >= self.least_to_collect()
    }

    /// Whether it is a house that can hold no more rent.
    pub fn is_full(&self) -> bool {
        self.kind.cap == Some(self.savings)
    }

    /// What demolishing it gives back, besides its savings.
    pub fn refund(&self) -> Cents {
        Cents(self.paid.0 / 2)
    }

    pub(super) fn least_to_collect(&self) -> Cents {
        Cents(self.kind.cap.map_or(1, |cap| cap.0.div_ceil(2)))
    }

    pub(super) fn gather(&mut self, millis: u64) {
        if self.rate.0 == 0 {
            return;
        }
        let cap = self.kind.cap.unwrap_or(Cents::MAX);
        let parts = u128::from(self.rate.0) * u128::from(millis) + u128::from(self.remainder);
        let cents = parts / u128::from(MINUTE);
        self.savings = (self.savings + Cents::capped(cents)).min(cap);
        let left = parts - cents * u128::from(MINUTE);
        self.remainder = if self.savings == cap { 0 } else { left as u16 };
    }
}
