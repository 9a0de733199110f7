//! What the table, an element's panel and the workshop show.

use super::{Count, Element, Elementary, Energy, Missing, Nuclide, Rate, Reaction, Upgrade};

/// How near an element is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has been made.
    Found,
    /// One press would discover it.
    Ready,
    /// It is within reach, but something is missing.
    Next,
    /// Other elements must come first.
    Unknown,
}

/// An element in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// How near it is.
    pub status: Status,
    /// All its isotopes together.
    pub stock: Count,
}

/// An isotope that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Holding {
    /// Which.
    pub nuclide: Nuclide,
    /// How many there are.
    pub stock: Count,
    /// What burners must leave, if any that is built takes it.
    pub reserve: Option<Count>,
}

/// A fusion's burner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burner {
    /// It has yet to be built.
    ForSale {
        /// What it costs.
        price: Energy,
        /// What stands in the way.
        missing: Option<Missing>,
    },
    /// It has been built.
    Built {
        /// Whether it is switched on.
        on: bool,
        /// Its runs when it has all it needs. [`Rates::runs`](super::Rates::runs) has the real ones.
        top_speed: Rate,
    },
}

/// A reaction, as things stand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Its equation, its own energy and its note.
    pub reaction: Reaction,
    /// What its machine charges for each run; zero for a fusion.
    pub running: Energy,
    /// What its machine charges once, before the first run; zero after that.
    pub tuning: Energy,
    /// What machines would charge to make the ingredients that one run lacks.
    pub fetching: Energy,
    /// What stands in the way of one run.
    pub missing: Vec<Missing>,
    /// How many times it could be run now.
    pub most: Count,
    /// Its burner, if it is a fusion.
    pub burner: Option<Burner>,
}

/// The next level of an upgrade.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// What to buy.
    pub upgrade: Upgrade,
    /// The level that it would reach.
    pub level: u8,
    /// A model-written line about it. [`Upgrade::benefit`] has the figures.
    pub description: &'static str,
    /// The energy that it costs.
    pub price: Energy,
    /// The nuclei that it costs as well.
    pub nuclei: Option<(Nuclide, Count)>,
    /// What machines would charge to make those of them that are lacking.
    pub fetching: Energy,
    /// What stands in the way.
    pub missing: Vec<Missing>,
}

impl Holding {
    /// The next round reserve above `reserve`, in the series 0, 1, 2, 5, 10, 20, 50 and so on.
    pub fn reserve_above(reserve: u64) -> u64 {
        round_numbers().find(|round| *round > reserve).unwrap_or(reserve)
    }

    /// The next round reserve below `reserve`, down to 0.
    pub fn reserve_below(reserve: u64) -> u64 {
        round_numbers().take_while(|round| *round < reserve).last().unwrap_or(0)
    }
}

fn round_numbers() -> impl Iterator<Item = u64> {
    (0..16).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
}

impl Elementary {
    /// An element's cell in the table.
    pub fn cell(&self, element: Element) -> Cell {
        let stock = element.nuclides().iter().map(|nuclide| self.stock(*nuclide).0).sum();
        let status = match self.discovery(element) {
            None if self.has_found(element) => Status::Found,
            None => Status::Unknown,
            Some(reaction) if self.plan_runs(reaction, 1).missing.is_empty() => Status::Ready,
            Some(_) => Status::Next,
        };
        Cell { status, stock: Count(stock) }
    }

    /// How many of the 118 have been found.
    pub fn found(&self) -> usize {
        Element::all().filter(|element| self.has_found(*element)).count()
    }

    /// Every nuclide that has been made: the points of the binding-energy curve.
    pub fn nuclides_found(&self) -> impl Iterator<Item = Nuclide> {
        Nuclide::all().filter(|nuclide| self.made[nuclide.index()])
    }

    /// The isotopes of an element that have been made.
    pub fn holdings(&self, element: Element) -> Vec<Holding> {
        let holding = |&nuclide| Holding {
            nuclide,
            stock: self.stock(nuclide),
            reserve: self.burners_of(nuclide).next().map(|_| Count(self.reserve(nuclide))),
        };
        element.nuclides().iter().filter(|of| self.made[of.index()]).map(holding).collect()
    }

    /// An element's reactions: its first, and those others that are within reach.
    pub fn recipes(&self, element: Element) -> Vec<Recipe> {
        let is_shown = |(place, reaction): &(usize, Reaction)| {
            *place == 0 || (self.has_found(element) && self.is_within_reach(*reaction))
        };
        let shown = element.reactions().enumerate().filter(is_shown);
        shown.map(|(_, reaction)| self.recipe(reaction)).collect()
    }

    /// The next level of each upgrade. A first level shows once what it is built of is found.
    pub fn workshop(&self) -> Vec<Offer> {
        let on_sale = Upgrade::ALL.iter().filter(|upgrade| self.is_on_sale(**upgrade));
        on_sale.filter_map(|upgrade| self.offer(*upgrade)).collect()
    }

    /// The reaction that would discover an element, if that is within reach.
    pub(super) fn discovery(&self, element: Element) -> Option<Reaction> {
        let reaction = element.first_nuclide().reaction()?;
        (!self.has_found(element) && self.is_within_reach(reaction)).then_some(reaction)
    }

    /// Whether each burner that takes a nuclide is on.
    pub(super) fn burners_of(&self, nuclide: Nuclide) -> impl Iterator<Item = bool> {
        let takes = move |of: &Reaction| of.row().consumes.iter().any(|(n, _)| *n == nuclide);
        self.burners.iter().filter(move |(reaction, _)| takes(reaction)).map(|(_, on)| *on)
    }

    pub(super) fn offer(&self, upgrade: Upgrade) -> Option<Offer> {
        let level = self.level(upgrade) + 1;
        let row = upgrade.level(level)?;
        let plan = self.plan_purchase(upgrade, row);
        Some(Offer {
            upgrade,
            level,
            description: row.description,
            price: row.price,
            nuclei: row.nuclei.map(|(nuclide, count)| (nuclide, Count(count))),
            fetching: plan.fetching,
            missing: plan.missing,
        })
    }

    fn recipe(&self, reaction: Reaction) -> Recipe {
        let (row, plan) = (reaction.row(), self.plan_runs(reaction, 1));
        let burner = row.speed.map(|_| match self.burners.get(&reaction) {
            Some(&on) => Burner::Built { on, top_speed: self.top_speed(reaction) },
            None => Burner::ForSale { price: row.price, missing: self.burner_lacks(reaction) },
        });
        Recipe {
            reaction,
            running: self.running_cost(reaction),
            tuning: self.tuning_cost(reaction),
            fetching: plan.fetching,
            missing: plan.missing,
            most: Count(self.most(reaction)),
            burner,
        }
    }

    /// Whether its ingredients are of known elements, and at most one purchase stands in the way.
    fn is_within_reach(&self, reaction: Reaction) -> bool {
        let (upgrade, level) = reaction.needs();
        let owned = self.level(upgrade);
        let is_known = |element| element == Element::NEUTRON || self.has_found(element);
        (level <= owned || (level == owned + 1 && self.is_on_sale(upgrade)))
            && reaction.row().consumes.iter().all(|(nuclide, _)| is_known(nuclide.element()))
    }

    fn is_on_sale(&self, upgrade: Upgrade) -> bool {
        self.level(upgrade) > 0 || self.has_materials(upgrade)
    }

    /// Whether the element that an upgrade's next level is built of has been found.
    pub(super) fn has_materials(&self, upgrade: Upgrade) -> bool {
        upgrade.level(self.level(upgrade) + 1).is_some_and(|row| {
            row.nuclei.is_none_or(|(nuclide, _)| self.has_found(nuclide.element()))
        })
    }
}
