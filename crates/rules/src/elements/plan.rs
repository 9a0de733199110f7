//! What it takes to run a reaction or buy an upgrade, with machines making what is lacking.

use std::collections::BTreeMap;

use super::tables::LevelRow;
use super::{Count, Element, Elementary, Energy, Missing, Nuclide, Reaction, Upgrade};

/// More than any stock can hold.
const TOO_MANY: u64 = 1 << 55;

#[derive(Default)]
pub(super) struct Plan {
    /// What must be in store at the start: prices, running costs, and all that reactions take in.
    pub(super) cost: Energy,
    /// The part of the cost that goes on making ingredients.
    pub(super) fetching: Energy,
    pub(super) released: Energy,
    /// Changes of stock, with those that take away first.
    pub(super) changes: Vec<(Nuclide, i128)>,
    pub(super) reactions: Vec<Reaction>,
    /// Upgrades first, and energy last.
    pub(super) missing: Vec<Missing>,
    /// All that it takes of what only the core gives, whether in stock or not.
    pub(super) fuels: Vec<(Nuclide, i128)>,
    /// Ingredients that have yet to be accounted for.
    wanted: BTreeMap<Nuclide, i128>,
    gains: Vec<(Nuclide, i128)>,
}

impl Plan {
    fn lacks(&mut self, missing: Missing) {
        if !self.missing.contains(&missing) {
            let is_first = matches!(missing, Missing::Upgrade(..));
            self.missing.insert(if is_first { 0 } else { self.missing.len() }, missing);
        }
    }

    /// Adds runs of a reaction, leaving its product for the caller to place.
    fn run(&mut self, game: &Elementary, reaction: Reaction, runs: i128) {
        let (row, energy) = (reaction.row(), reaction.energy().0);
        let (upgrade, level) = row.needs;
        if game.level(upgrade) < level {
            self.lacks(Missing::Upgrade(upgrade, level));
        }
        self.cost.0 += runs * (game.running_cost(reaction).0 + (-energy).max(0));
        self.released.0 += runs * energy.max(0);
        for &(nuclide, count) in &row.consumes {
            *self.wanted.entry(nuclide).or_default() += runs * i128::from(count);
        }
        let by_products = row.yields.iter().skip(1);
        self.gains.extend(by_products.map(|&(of, count)| (of, runs * i128::from(count))));
        self.reactions.push(reaction);
    }

    /// Takes ingredients from stock, and has machines make the rest. Ingredients come before
    /// their products in the tables, so working from the last meets each only once.
    fn fetch(mut self, game: &Elementary) -> Self {
        let own_cost = self.cost.0;
        while let Some((nuclide, wanted)) = self.wanted.pop_last() {
            let taken = wanted.min(game.stock(nuclide).0.into());
            self.changes.push((nuclide, -taken));
            if nuclide.reaction().is_none_or(Reaction::is_fusion) {
                self.fuels.push((nuclide, wanted));
            }
            let short = wanted - taken;
            if short == 0 {
                continue;
            }
            let element = nuclide.element();
            match nuclide.reaction() {
                _ if element != Element::NEUTRON && !game.has_found(element) => {
                    self.lacks(Missing::Element(element));
                }
                Some(reaction) if !reaction.is_fusion() => self.run(game, reaction, short),
                _ => self
                    .lacks(Missing::Nuclei(nuclide, Count(short.try_into().unwrap_or(u64::MAX)))),
            }
        }
        self.changes.append(&mut self.gains);
        self.fetching = Energy(self.cost.0 - own_cost);
        self.missing.extend(game.lacks_energy(self.cost));
        self
    }
}

impl Elementary {
    pub(super) fn plan_runs(&self, reaction: Reaction, runs: u64) -> Plan {
        let mut plan = Plan { cost: self.tuning_cost(reaction), ..Plan::default() };
        let product = reaction.product();
        if product != product.element().first_nuclide() && !self.has_found(product.element()) {
            plan.lacks(Missing::Element(product.element()));
        }
        plan.run(self, reaction, runs.into());
        plan.gains.push((product, runs.into()));
        plan.fetch(self)
    }

    pub(super) fn plan_purchase(&self, upgrade: Upgrade, row: &LevelRow) -> Plan {
        let mut plan = Plan { cost: row.price, ..Plan::default() };
        plan.missing.extend(self.forbids(upgrade));
        if let Some((nuclide, count)) = row.nuclei {
            plan.wanted.insert(nuclide, count.into());
        }
        plan.fetch(self)
    }

    /// How many times a reaction could be run now.
    pub(super) fn most(&self, reaction: Reaction) -> u64 {
        let is_possible = |runs| self.plan_runs(reaction, runs).missing.is_empty();
        let (mut possible, mut impossible) = (0, 1);
        while impossible < TOO_MANY && is_possible(impossible) {
            (possible, impossible) = (impossible, impossible * 32);
        }
        while impossible - possible > 1 {
            let middle = possible.midpoint(impossible);
            if is_possible(middle) {
                possible = middle;
            } else {
                impossible = middle;
            }
        }
        possible
    }

    /// What a machine charges for each run, apart from the reaction's own energy.
    pub(super) fn running_cost(&self, reaction: Reaction) -> Energy {
        let (upgrade, level) = reaction.needs();
        match upgrade.level(level) {
            Some(row) if !reaction.is_fusion() => {
                self.discounted(Energy::from_mev(row.value), reaction.product().element())
            }
            _ => Energy::ZERO,
        }
    }

    /// What a machine charges once, before the first run.
    pub(super) fn tuning_cost(&self, reaction: Reaction) -> Energy {
        let is_free = reaction.is_fusion() || self.made[reaction.product().index()];
        let element = reaction.product().element();
        if is_free { Energy::ZERO } else { self.discounted(reaction.row().price, element) }
    }
}
