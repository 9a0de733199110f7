//! The queue of things to make and buy, which is worked after each action and each batch.
//!
//! It takes the first order that it can. It saves up for one that lacks only energy, and passes
//! over one that lacks anything else, so that an order never waits on a later one for ever.

use super::legacy::STELLAR;
use super::plan::Plan;
use super::store::PARTS;
use super::{Effect, Elementary, Missing, Nuclide, Order, Refused, Upgrade};
use crate::Millis;

/// Burners leave what an order wants, if its source gives that much in so many seconds. More
/// would stall the star.
const MOST_HELD_SECONDS: i128 = 120;

impl Order {
    pub(super) fn check(self) -> Result<(), Refused> {
        match self {
            Self::Make(_, runs) if !(1..=Self::MOST_RUNS).contains(&runs) => Err(Refused::BadCount),
            Self::Buy(upgrade, level) if upgrade.level(level).is_none() => {
                Err(Refused::NoSuchLevel)
            }
            Self::Build(reaction) if !reaction.is_fusion() => Err(Refused::NotFusion),
            _ => Ok(()),
        }
    }
}

/// An order in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Queued {
    /// What is to be done.
    pub order: Order,
    /// The first thing that its next step lacks. With none, it only waits for its turn.
    pub missing: Option<Missing>,
    /// About how long its next step will take, if it is the order being saved for.
    pub wait: Option<Millis>,
}

impl Elementary {
    /// The queue, first order first.
    pub fn queue(&self) -> Vec<Queued> {
        let mut is_saving = false;
        let queued = |&order: &Order| {
            let missing = self.next_step(order).missing.first().copied();
            let wait = match missing {
                Some(Missing::Energy(short)) if !is_saving => {
                    is_saving = true;
                    self.time_to_earn(short)
                }
                _ => None,
            };
            Queued { order, missing, wait }
        };
        self.queue.iter().map(queued).collect()
    }

    /// Whether the queue would take an order, or else why not.
    pub fn can_queue(&self, order: Order) -> Result<(), Refused> {
        order.check()?;
        match self.challenge() {
            Some(challenge) if order == Order::Regrow => {
                Err(Refused::Needs(Missing::Challenge(challenge)))
            }
            _ if self.is_done(order) => Err(Refused::AlreadyDone),
            _ if self.queue.contains(&order) => Err(Refused::AlreadyQueued),
            _ if self.queue.len() >= Order::MOST => Err(Refused::QueueFull),
            _ => Ok(()),
        }
    }

    pub(super) fn enqueue(&mut self, order: Order) -> Result<Effect, Refused> {
        self.can_queue(order)?;
        self.queue.push(order);
        Ok(Effect::Queued(order))
    }

    pub(super) fn dequeue(&mut self, order: Order) -> Result<(), Refused> {
        let place = self.queue.iter().position(|it| *it == order).ok_or(Refused::NotQueued)?;
        self.queue.remove(place);
        Ok(())
    }

    /// Takes every step that can be taken now, and returns whether burners or stocks have changed.
    pub(super) fn work_queue(&mut self) -> bool {
        let held = std::mem::take(&mut self.held);
        let (mut place, mut has_worked) = (0, false);
        while let Some(&order) = self.queue.get(place) {
            if self.is_done(order) {
                self.queue.remove(place);
                continue;
            }
            let plan = self.next_step(order);
            if plan.missing.is_empty() && self.take_step(order).is_ok() {
                if matches!(order, Order::Make(..)) {
                    self.queue.remove(place);
                }
                self.held.clear();
                (place, has_worked) = (0, true);
                continue;
            }
            plan.fuels.iter().for_each(|&(nuclide, wanted)| self.hold(nuclide, wanted));
            if matches!(plan.missing[..], [Missing::Energy(_)]) {
                break;
            }
            place += 1;
        }
        has_worked || held != self.held
    }

    fn hold(&mut self, nuclide: Nuclide, wanted: i128) {
        let supply = match nuclide.reaction() {
            Some(source) => i128::from(self.top_speed(source).0),
            None => i128::from(self.collected().0 * PARTS),
        };
        let is_small = wanted * i128::from(PARTS) <= supply * MOST_HELD_SECONDS;
        if is_small && wanted > self.left_unburnt(nuclide).into() {
            self.held.insert(nuclide, wanted as u64);
        }
    }

    fn take_step(&mut self, order: Order) -> Result<Effect, Refused> {
        match order {
            Order::Make(reaction, runs) => self.make(reaction, runs.into()),
            Order::Buy(upgrade, _) => self.buy(upgrade),
            Order::Build(reaction) => self.build(reaction),
            Order::Regrow => self.buy(self.to_regrow().ok_or(Refused::AlreadyDone)?),
        }
    }

    fn is_done(&self, order: Order) -> bool {
        match order {
            Order::Make(..) => false,
            Order::Buy(upgrade, level) => self.level(upgrade) >= level,
            Order::Build(reaction) => self.burners.contains_key(&reaction),
            Order::Regrow => STELLAR.iter().all(|of| self.level(*of) == self.peak(*of)),
        }
    }

    fn next_step(&self, order: Order) -> Plan {
        let purchase = |upgrade: Upgrade| {
            Some(self.plan_purchase(upgrade, upgrade.level(self.level(upgrade) + 1)?))
        };
        match order {
            Order::Make(reaction, runs) => self.plan_runs(reaction, runs.into()),
            Order::Buy(upgrade, _) => purchase(upgrade).unwrap_or_default(),
            Order::Regrow => self.to_regrow().and_then(purchase).unwrap_or_default(),
            Order::Build(reaction) => {
                let mut plan = Plan::default();
                plan.missing.extend(self.burner_lacks(reaction));
                plan
            }
        }
    }

    /// The bottleneck, unless that is back at its peak or lacks more than energy.
    fn to_regrow(&self) -> Option<Upgrade> {
        let [collectors, core, density] = STELLAR;
        let turns = if self.is_hungry() { STELLAR } else { [core, density, collectors] };
        let mut behind = turns.into_iter().filter(|of| self.level(*of) < self.peak(*of));
        let is_open =
            |of: &Upgrade| matches!(self.upgrade_lacks(*of), None | Some(Missing::Energy(_)));
        behind.clone().find(is_open).or_else(|| behind.next())
    }
}
