//! A game as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::legacy::Legacy;
use super::store::Store;
use super::{Elementary, Nuclide, Order, Reaction, Upgrade};
use crate::BadSetup;
use crate::endless::Endless;

/// The whole state of a game, by name, so that rows may be added to the tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    tick: u64,
    acted: u64,
    opened: u64,
    /// In keV, when the batch opened.
    energy: u64,
    /// Every nuclide that has been made, with its thousandths when the batch opened.
    stock: BTreeMap<Nuclide, u64>,
    levels: BTreeMap<Upgrade, u8>,
    burners: BTreeMap<Reaction, bool>,
    reserves: BTreeMap<Nuclide, u64>,
    // Left out while empty, so that a state of the first rules keeps its seal and its digest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queue: Vec<Order>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    held: BTreeMap<Nuclide, u64>,
    #[serde(default, skip_serializing_if = "Legacy::is_default")]
    legacy: Legacy,
}

impl Snapshot {
    pub(super) fn of(game: &Elementary) -> Self {
        let parts = |nuclide: Nuclide| (nuclide, game.opening.parts[nuclide.index()]);
        let levels = Upgrade::ALL.iter().map(|&upgrade| (upgrade, game.level(upgrade)));
        Self {
            tick: game.tick,
            acted: game.acted,
            opened: game.opened,
            energy: game.opening.energy,
            stock: game.nuclides_found().map(parts).collect(),
            levels: levels.filter(|(_, level)| *level > 0).collect(),
            burners: game.burners.clone(),
            reserves: game.reserves.clone(),
            queue: game.queue.clone(),
            held: game.held.clone(),
            legacy: game.legacy.clone(),
        }
    }

    pub(super) fn game(&self) -> Result<Elementary, BadSetup> {
        if self.acted > self.opened || self.opened > self.tick {
            return Err(BadSetup("its times are out of order"));
        }
        let mut game = Elementary::begin(0);
        (game.acted, game.opened) = (self.acted, self.opened);
        game.opening = Store { energy: self.energy, ..Store::empty() };
        for (nuclide, &parts) in &self.stock {
            game.made[nuclide.index()] = true;
            game.opening.parts[nuclide.index()] = parts;
        }
        for (&upgrade, &level) in &self.levels {
            upgrade.level(level).ok_or(BadSetup("an upgrade has no such level"))?;
            game.levels[upgrade as usize] = level;
        }
        if !self.burners.keys().all(|of| of.is_fusion() && game.made[of.product().index()]) {
            return Err(BadSetup("it has a burner that cannot have been built"));
        }
        game.burners.clone_from(&self.burners);
        game.reserves.clone_from(&self.reserves);
        if self.queue.len() > Order::MOST || self.queue.iter().any(|order| order.check().is_err()) {
            return Err(BadSetup("its queue holds what cannot have been ordered"));
        }
        game.queue.clone_from(&self.queue);
        game.held.clone_from(&self.held);
        self.legacy.check(self.acted)?;
        game.legacy.clone_from(&self.legacy);
        game.burn_until(self.tick);
        Ok(game)
    }
}
