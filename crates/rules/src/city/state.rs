//! The city as a whole.

use super::history::History;
use super::request::Requests;
use super::totals::Totals;
use super::{Action, Building, Cents, Citizen, Deed, Tile, Valley};
use crate::Millis;

/// A city, at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    pub(super) seed: u64,
    pub(super) name: String,
    pub(super) now: Millis,
    pub(super) cash: Cents,
    pub(super) experience: u64,
    /// For each kind, the most that have stood at once.
    pub(super) most_built: Vec<u32>,
    pub(super) has_collected: bool,
    /// False under the first rules, in which place counts for nothing and nobody asks for things.
    /// Released saves hold actions that were taken under them.
    pub(super) is_renewed: bool,
    /// `None` on a lawn.
    pub(super) valley: Option<Valley>,
    /// A bit for each plot that is owned.
    pub(super) plots: u64,
    pub(super) requests: Requests,
    pub(super) tiles: Vec<Tile>,
    /// In the order of their ids, as the citizens are.
    pub(super) buildings: Vec<Building>,
    pub(super) next_building: u32,
    pub(super) citizens: Vec<Citizen>,
    pub(super) next_citizen: u32,
    pub(super) totals: Totals,
    pub(super) history: History,
    pub(super) undo: Option<Box<Undo>>,
}

impl City {
    /// The money that the player can spend.
    pub fn cash(&self) -> Cents {
        self.cash
    }

    /// The cash, the savings in every building, and what was paid for every building and plot.
    pub fn net_worth(&self) -> Cents {
        self.cash + self.paid_for_land() + self.buildings.iter().map(|b| b.paid + b.savings).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Undo {
    pub deed: Deed,
    /// It has no undo of its own.
    pub before: City,
    /// The deed, and then every action since.
    pub actions: Vec<(Millis, Action)>,
}
