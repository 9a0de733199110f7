//! What to do next: pick the cheapest useful goal, and trace what it lacks back to one step.

use super::burning::CHAIN;
use super::state::USUAL_RESERVE;
use super::{
    Action, Amount, Count, Element, Elementary, Energy, Holding, Missing, Nuclide, Order, Reaction,
    Reward, Upgrade,
};
use crate::endless::Span;

/// More than this is a job for a burner.
const FEW: u64 = 3;

/// Where on the screen a hint points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The gather button.
    Gather,
    /// An element's panel.
    Element(Element),
    /// An upgrade in the workshop.
    Workshop(Upgrade),
    /// The list of achievements.
    Achievements,
}

/// What to do next. Following nothing but hints finds all 118, but never blows a star up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What it is all for, such as `Discover carbon`.
    pub goal: String,
    /// The next step, as one short sentence that stands without the goal.
    pub step: String,
    /// Where that step is taken.
    pub place: Place,
    /// The step itself, which the rules will allow, unless it is to wait.
    pub action: Option<Action>,
    /// While it is to wait: an order that the queue would take, for what is being waited for.
    pub order: Option<Order>,
}

impl Hint {
    /// A word for a button that takes [`Self::action`].
    pub fn button(&self) -> Option<&'static str> {
        Some(match self.action? {
            Action::Gather => "Gather",
            Action::Make(..) => "Make",
            Action::Buy(_) => "Buy",
            Action::Build(_) => "Build",
            Action::Claim(..) => "Claim",
            Action::Switch(..) => "Switch On",
            _ => "Set",
        })
    }
}

#[derive(Clone, Copy)]
enum Goal {
    Make(Reaction),
    Buy(Upgrade),
    Build(Reaction),
}

fn step(text: String, place: Place, action: Option<Action>) -> Hint {
    Hint { goal: String::new(), step: text, place, action, order: None }
}

fn at(nuclide: Nuclide, text: String, action: Action) -> Hint {
    step(text, Place::Element(nuclide.element()), Some(action))
}

fn gather() -> Hint {
    step("Gather hydrogen.".to_owned(), Place::Gather, Some(Action::Gather))
}

impl Elementary {
    /// What to do next.
    pub fn hint(&self) -> Hint {
        if let Some(earned) = self.unclaimed().next() {
            let reward = if self.is_hungry() { Reward::Collectors } else { Reward::Burners };
            let (text, action) = ("Claim your reward.".to_owned(), Action::Claim(earned, reward));
            let goal = format!("Earned {}", earned.name());
            return Hint { goal, ..step(text, Place::Achievements, Some(action)) };
        }
        let goal = self.cheapest_goal();
        let text = match goal {
            Goal::Make(reaction) => match reaction.product().element() {
                element if self.has_found(element) => format!("Make more {element}"),
                element => format!("Discover {element}"),
            },
            Goal::Buy(upgrade) => format!("Buy {}", upgrade.title(self.level(upgrade) + 1)),
            Goal::Build(reaction) => format!("Automate {}", reaction.product()),
        };
        let hint = self.towards(goal);
        let order = hint.order.filter(|order| self.can_queue(*order).is_ok());
        Hint { goal: text, order, ..hint }
    }

    fn cheapest_goal(&self) -> Goal {
        let next_price = |upgrade: Upgrade| {
            let row = upgrade.level(self.level(upgrade) + 1)?;
            (self.has_materials(upgrade) && self.forbids(upgrade).is_none()).then_some(row.price)
        };
        let discoveries = Element::all().filter_map(|element| {
            let reaction = self.discovery(element)?;
            let (upgrade, level) = reaction.needs();
            let opening =
                if self.level(upgrade) < level { next_price(upgrade)? } else { Energy::ZERO };
            Some((opening.max(self.tuning_cost(reaction)), Goal::Make(reaction)))
        });
        let unbuilt = CHAIN.into_iter().filter(|reaction| !self.burners.contains_key(reaction));
        let burners = unbuilt.map(|reaction| (reaction.row().price, Goal::Build(reaction)));
        let bottleneck = if self.is_hungry() { Upgrade::Collectors } else { Upgrade::Density };
        // After a supernova no discovery leads to a hotter core.
        let reheating = (self.supernovae() > 0).then_some(Upgrade::Core);
        let upgrades = [bottleneck, Upgrade::Efficiency]
            .into_iter()
            .chain(reheating)
            .filter_map(|upgrade| Some((next_price(upgrade)?, Goal::Buy(upgrade))));
        let cheapest = discoveries.chain(burners).chain(upgrades).min_by_key(|(price, _)| *price);
        cheapest.map_or_else(|| Self::goal_of(Element::OGANESSON), |(_, goal)| goal)
    }

    fn goal_of(element: Element) -> Goal {
        Goal::Make(element.reactions().next().expect("every element has a reaction"))
    }

    fn towards(&self, goal: Goal) -> Hint {
        let (missing, order, done) = match goal {
            Goal::Make(reaction) => {
                let product = reaction.product();
                let action = Action::Make(reaction, Amount::One);
                let missing = self.plan_runs(reaction, 1).missing.first().copied();
                (missing, Order::Make(reaction, 1), at(product, format!("Make {product}."), action))
            }
            Goal::Buy(upgrade) => {
                let order = Order::Buy(upgrade, self.level(upgrade) + 1);
                let (place, action) = (Place::Workshop(upgrade), Action::Buy(upgrade));
                (self.upgrade_lacks(upgrade), order, step(format!("{order}."), place, Some(action)))
            }
            Goal::Build(reaction) => {
                let order = Order::Build(reaction);
                let done = at(reaction.product(), format!("{order}."), Action::Build(reaction));
                (self.burner_lacks(reaction), order, done)
            }
        };
        let hint = match (missing, goal) {
            (Some(Missing::Upgrade(upgrade, _)), _) => self.towards(Goal::Buy(upgrade)),
            (Some(Missing::Element(element)), _) => self.towards(Self::goal_of(element)),
            (Some(Missing::Nuclei(nuclide, short)), _) => self.obtain(nuclide, short.0),
            (Some(Missing::Energy(short)), _) => self.earn(short, done.place),
            (Some(Missing::FirstRun), Goal::Build(reaction)) => self.towards(Goal::Make(reaction)),
            _ => done,
        };
        Hint { order: hint.order.or(hint.action.is_none().then_some(order)), ..hint }
    }

    /// A step towards more of a nuclide that only the core gives.
    fn obtain(&self, nuclide: Nuclide, short: u64) -> Hint {
        let wanted = self.stock(nuclide).0.saturating_add(short);
        if self.reserve(nuclide) < wanted && self.burners_of(nuclide).any(|on| on) {
            let reserve = Holding::reserve_above(wanted - 1).max(USUAL_RESERVE);
            let text = format!("Have burners leave {} {nuclide} in stock.", Count(reserve));
            return at(nuclide, text, Action::Keep(nuclide, reserve));
        }
        let Some(reaction) = nuclide.reaction() else { return gather() };
        let is_built = self.burners.contains_key(&reaction);
        let can_build = !is_built && self.burner_lacks(reaction).is_none();
        // Early on, burners cannot be waited for; later, a burner saves the same steps next time.
        let is_quick = self.collected().0 == 0 || CHAIN.contains(&reaction) || !is_built;
        if short <= FEW && is_quick && !can_build {
            return self.towards(Goal::Make(reaction));
        }
        self.unblock(reaction).unwrap_or_else(|| {
            let text = format!("Wait for burners to make {} more {nuclide}.", Count(short));
            step(text, Place::Element(nuclide.element()), None)
        })
    }

    /// A step towards more energy, for something at `place`.
    fn earn(&self, short: Energy, place: Place) -> Hint {
        let helium = CHAIN[2];
        if !CHAIN.iter().all(|reaction| self.burners.contains_key(reaction)) {
            return self.towards(Goal::Make(helium));
        }
        self.unblock(helium).unwrap_or_else(|| {
            let text = match self.time_to_earn(short) {
                Some(wait) => format!("Wait about {} for energy.", Span(wait)),
                None => format!("Wait for {short} more energy."),
            };
            step(text, place, None)
        })
    }

    /// What keeps a burner, or one that feeds it, from working.
    fn unblock(&self, reaction: Reaction) -> Option<Hint> {
        let product = reaction.product();
        match self.burners.get(&reaction) {
            None => return Some(self.towards(Goal::Build(reaction))),
            Some(false) => {
                let text = format!("Switch on the burner for {product}.");
                return Some(at(product, text, Action::Switch(reaction, true)));
            }
            Some(true) if self.is_cold(reaction) => {
                return Some(self.towards(Goal::Buy(Upgrade::Core)));
            }
            Some(true) => {}
        }
        reaction.row().consumes.iter().find_map(|&(nuclide, _)| {
            let reserve = self.reserve(nuclide);
            if reserve > USUAL_RESERVE && self.stock(nuclide).0 < reserve / 2 {
                let text = format!("Have burners leave only {USUAL_RESERVE} {nuclide} in stock.");
                return Some(at(nuclide, text, Action::Keep(nuclide, USUAL_RESERVE)));
            }
            match nuclide.reaction() {
                Some(feeder) => self.unblock(feeder),
                None => (self.collected().0 == 0).then(gather),
            }
        })
    }
}
