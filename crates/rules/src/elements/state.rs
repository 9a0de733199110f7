//! The state of a game.

use std::collections::BTreeMap;

use super::legacy::Legacy;
use super::store::Store;
use super::{Nuclide, Order, Reaction, Upgrade};

/// What burners leave until the player says otherwise: enough to try the next reaction by hand.
pub(super) const USUAL_RESERVE: u64 = 10;

/// A game of Elementary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elementary {
    pub(super) tick: u64,
    /// The tick of the last action.
    pub(super) acted: u64,
    /// The tick at which the burners' present batch opened, and what was in store then.
    pub(super) opened: u64,
    pub(super) opening: Store,
    /// What is in store now, which follows from the rest.
    pub(super) store: Store,
    pub(super) levels: [u8; Upgrade::ALL.len()],
    /// By nuclide.
    pub(super) made: Vec<bool>,
    /// Whether each that is built is on.
    pub(super) burners: BTreeMap<Reaction, bool>,
    /// Those that are not the usual.
    pub(super) reserves: BTreeMap<Nuclide, u64>,
    pub(super) queue: Vec<Order>,
    /// What burners leave for the queue, beside the reserves.
    pub(super) held: BTreeMap<Nuclide, u64>,
    pub(super) legacy: Legacy,
}
