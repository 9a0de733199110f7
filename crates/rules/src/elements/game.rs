//! What actions do to a game.

use std::collections::BTreeMap;

use super::legacy::Legacy;
use super::plan::Plan;
use super::state::USUAL_RESERVE;
use super::store::Store;
use super::{
    Action, Amount, Count, Effect, Element, Elementary, Energy, Missing, Nuclide, Reaction,
    Refused, Report, Score, Snapshot, Upgrade,
};
use crate::endless::Endless;
use crate::{BadSetup, Millis, Outcome, Standing};

impl Elementary {
    /// The energy in store.
    pub fn energy(&self) -> Energy {
        Energy(self.store.energy.into())
    }

    /// The whole nuclei in store.
    pub fn stock(&self, nuclide: Nuclide) -> Count {
        Count(self.store.count(nuclide))
    }

    /// How many of a nuclide burners must leave in stock.
    pub fn reserve(&self, nuclide: Nuclide) -> u64 {
        self.reserves.get(&nuclide).copied().unwrap_or(USUAL_RESERVE)
    }

    /// How many levels of an upgrade are owned.
    pub fn level(&self, upgrade: Upgrade) -> u8 {
        self.levels[upgrade as usize]
    }

    /// Whether an element has ever been made.
    pub fn has_found(&self, element: Element) -> bool {
        self.made[element.first_nuclide().index()]
    }

    /// The hydrogen that collectors bring each second.
    pub fn collected(&self) -> Count {
        Count((self.value_of(Upgrade::Collectors).unwrap_or(0) * self.speeds().0).div_ceil(100))
    }

    /// The hydrogen that one [`Action::Gather`] brings.
    pub fn handful(&self) -> Count {
        Count(2 + self.collected().0 / 8)
    }

    pub(super) fn value_of(&self, upgrade: Upgrade) -> Option<u64> {
        Some(upgrade.level(self.level(upgrade))?.value)
    }

    /// What stands in the way of a reaction's burner.
    pub(super) fn burner_lacks(&self, reaction: Reaction) -> Option<Missing> {
        if !self.made[reaction.product().index()] {
            return Some(Missing::FirstRun);
        }
        if self.is_cold(reaction) {
            return Some(Missing::Upgrade(Upgrade::Core, reaction.needs().1));
        }
        self.lacks_energy(reaction.row().price)
    }

    /// The first thing that stands in the way of an upgrade's next level.
    pub(super) fn upgrade_lacks(&self, upgrade: Upgrade) -> Option<Missing> {
        self.offer(upgrade)?.missing.first().copied()
    }

    pub(super) fn lacks_energy(&self, price: Energy) -> Option<Missing> {
        (price > self.energy()).then(|| Missing::Energy(Energy(price.0 - self.energy().0)))
    }

    pub(super) fn make(&mut self, reaction: Reaction, count: u64) -> Result<Effect, Refused> {
        let (element, before) = (reaction.product().element(), self.energy());
        let is_new = element != Element::NEUTRON && !self.has_found(element);
        self.carry_out(&self.plan_runs(reaction, count))?;
        let energy = Energy(self.energy().0 - before.0);
        Ok(Effect::Made {
            reaction,
            count: Count(count),
            energy,
            discovered: is_new.then_some(element),
        })
    }

    pub(super) fn buy(&mut self, upgrade: Upgrade) -> Result<Effect, Refused> {
        let level = self.level(upgrade) + 1;
        let row = upgrade.level(level).ok_or(Refused::Complete)?;
        self.carry_out(&self.plan_purchase(upgrade, row))?;
        self.levels[upgrade as usize] = level;
        self.judge_challenge();
        Ok(Effect::Bought(upgrade, level))
    }

    pub(super) fn build(&mut self, reaction: Reaction) -> Result<Effect, Refused> {
        if !reaction.is_fusion() {
            return Err(Refused::NotFusion);
        }
        if self.burners.contains_key(&reaction) {
            return Err(Refused::AlreadyBuilt);
        }
        if let Some(missing) = self.burner_lacks(reaction) {
            return Err(Refused::Needs(missing));
        }
        self.store.add_energy(-reaction.row().price.0);
        self.burners.insert(reaction, true);
        Ok(Effect::Built(reaction))
    }

    fn carry_out(&mut self, plan: &Plan) -> Result<(), Refused> {
        if let Some(missing) = plan.missing.first() {
            return Err(Refused::Needs(*missing));
        }
        self.store.add_energy(plan.released.0 - plan.cost.0);
        for &(nuclide, change) in &plan.changes {
            self.store.add(nuclide, change);
        }
        for reaction in &plan.reactions {
            self.made[reaction.product().index()] = true;
        }
        Ok(())
    }
}

impl Endless for Elementary {
    const ID: &'static str = "elements";
    const RULES: u32 = 2;
    /// The second rules only add actions, and store nothing new until one of those is taken.
    const OLDEST_REPLAYED: u32 = 1;
    const FILES: &'static [&'static str] = &["data/guide/guide.tsv"];
    const TICK: Millis = Millis(1000);

    type Snapshot = Snapshot;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Report = Report;

    /// Nothing here is left to chance, so every seed gives the same game.
    fn begin(_seed: u64) -> Self {
        let mut levels = [0; Upgrade::ALL.len()];
        levels[Upgrade::Core as usize] = 1;
        Self {
            tick: 0,
            acted: 0,
            opened: 0,
            opening: Store::empty(),
            store: Store::empty(),
            levels,
            made: Nuclide::all().map(|nuclide| nuclide == Nuclide::PROTON).collect(),
            burners: BTreeMap::new(),
            reserves: BTreeMap::new(),
            queue: Vec::new(),
            held: BTreeMap::new(),
            legacy: Legacy::default(),
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore(snapshot: &Snapshot) -> Result<Self, BadSetup> {
        snapshot.game()
    }

    fn tick(&self) -> u64 {
        self.tick
    }

    fn advance(&mut self, to_tick: u64) {
        if to_tick > self.tick {
            self.burn_until(to_tick);
        }
    }

    fn apply(&mut self, action: &Action) -> Result<Effect, Refused> {
        let effect = match *action {
            Action::Gather => {
                self.store.add(Nuclide::PROTON, self.handful().0.into());
                Effect::Gathered(self.handful())
            }
            Action::Make(reaction, Amount::One) => self.make(reaction, 1)?,
            Action::Make(reaction, Amount::Ten) => self.make(reaction, 10)?,
            Action::Make(reaction, Amount::Max) => {
                self.make(reaction, self.most(reaction).max(1))?
            }
            Action::Buy(upgrade) => self.buy(upgrade)?,
            Action::Build(reaction) => self.build(reaction)?,
            Action::Switch(reaction, on) => {
                *self.burners.get_mut(&reaction).ok_or(Refused::NotBuilt)? = on;
                Effect::Set
            }
            Action::Keep(nuclide, reserve) => {
                self.reserves.insert(nuclide, reserve);
                self.reserves.retain(|_, reserve| *reserve != USUAL_RESERVE);
                Effect::Set
            }
            Action::Queue(order) => self.enqueue(order)?,
            Action::Hurry(order) => {
                self.dequeue(order)?;
                self.queue.insert(0, order);
                Effect::Set
            }
            Action::Cancel(order) => self.dequeue(order).map(|()| Effect::Set)?,
            Action::Claim(achievement, reward) => self.claim(achievement, reward)?,
            Action::Supernova(kind, challenge) => self.explode(kind, challenge)?,
            Action::GiveUp => {
                self.legacy.challenge.take().ok_or(Refused::NoChallenge)?;
                Effect::Set
            }
        };
        self.work_queue();
        // A new batch opens, so that the past is never burnt again at the new rates.
        (self.acted, self.opened) = (self.tick, self.tick);
        self.opening.clone_from(&self.store);
        Ok(effect)
    }

    fn report(&self, earlier: &Self) -> Report {
        Report::between(earlier, self)
    }

    fn standing(&self) -> Standing {
        let time = Millis(self.acted.saturating_mul(Self::TICK.0));
        Standing::new(Outcome::UnderWay, self.score().points(), 0, time)
    }

    fn title(&self) -> String {
        self.score().to_string()
    }

    fn news(player: &str, score: i64, best: Option<i64>) -> Option<String> {
        let heaviest = |points| Score::from_points(points).map(|score| score.heaviest);
        let made = heaviest(score)?;
        let (element, number) = (made.name().to_lowercase(), made.number());
        (made > best.and_then(heaviest).unwrap_or(Element::HYDROGEN))
            .then(|| format!("{player} has made {element} ({number}), the heaviest element yet."))
    }
}
