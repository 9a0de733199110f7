//! What collectors and burners do as time passes.
//!
//! Time since the last action is cut into batches, at ticks that depend on nothing else. Within a
//! batch the store is a closed formula of what it held at the opening and the ticks since, so it
//! cannot matter how time is split. Batches grow with the time since that action, so a year has
//! fewer than a thousand, whatever is in store. The queue is worked where one batch meets the next.

use super::store::{PARTS, Store, clamp};
use super::tables::TABLES;
use super::{Count, Elementary, Energy, Nuclide, Rate, Reaction, Upgrade};
use crate::Millis;

/// The proton-proton chain, which gives nearly all the energy.
pub(super) const CHAIN: [Reaction; 3] = [Reaction(0), Reaction(1), Reaction(2)];
/// The hydrogen that its burners can take each second, in a new game.
const CHAIN_APPETITE: u64 = 4;
const SHORTEST_BATCH: u64 = 4;
/// A batch lasts this fraction of the time since the last action.
const BATCH_DIVISOR: u64 = 64;
/// The proton-proton chain hands back a third of its hydrogen. Four rounds burn 99% of that.
const ROUNDS: usize = 4;
/// How many ticks ahead rates look.
const HORIZON: u64 = 10;

/// A nuclide that a burner takes or gives.
struct Flow {
    /// Its place among the nuclides that move.
    pool: usize,
    count: i128,
}

struct ActiveBurner {
    reaction: Reaction,
    /// Its speed in the coolest core, which is also its claim on a scarce ingredient.
    weight: i128,
    /// Its thousandths of a run each tick, when it has all it needs.
    speed: i128,
    kev: i128,
    takes: Vec<Flow>,
    gives: Vec<Flow>,
}

struct Pool {
    nuclide: Nuclide,
    reserve: i128,
    /// The claims of all burners on it.
    demand: i128,
}

/// The collectors, and the burners that are on.
struct BurnerSet {
    collected: i128,
    /// Hydrogen-1 is the first.
    pools: Vec<Pool>,
    burners: Vec<ActiveBurner>,
}

impl BurnerSet {
    fn of(game: &Elementary) -> Self {
        let new_pool = |nuclide| {
            let reserve = i128::from(game.left_unburnt(nuclide)) * i128::from(PARTS);
            Pool { nuclide, reserve, demand: 0 }
        };
        let mut pools = vec![new_pool(Nuclide::PROTON)];
        let mut places = vec![None; TABLES.nuclides.len()];
        places[Nuclide::PROTON.index()] = Some(0);
        let mut burners = Vec::new();
        let percent = i128::from(game.burner_percent());
        for (&reaction, _) in game.burners.iter().filter(|(of, on)| **on && !game.is_cold(**of)) {
            let row = reaction.row();
            let weight = i128::from(row.speed.unwrap_or(0));
            let mut flow = |&(nuclide, count): &(Nuclide, u16)| {
                let pool = *places[nuclide.index()].get_or_insert_with(|| {
                    pools.push(new_pool(nuclide));
                    pools.len() - 1
                });
                Flow { pool, count: count.into() }
            };
            let takes: Vec<_> = row.consumes.iter().map(&mut flow).collect();
            let gives = row.yields.iter().map(&mut flow).collect();
            for take in &takes {
                pools[take.pool].demand += weight * take.count;
            }
            let (speed, kev) = (weight * percent / 100, reaction.energy().0);
            burners.push(ActiveBurner { reaction, weight, speed, kev, takes, gives });
        }
        let collected = i128::from(game.collected().0 * PARTS);
        Self { collected, pools, burners }
    }

    /// Works `ticks` into a batch, and returns each burner's thousandths of a run.
    ///
    /// A burner gets a fixed share of all that has come in above the reserve. The shares add up to
    /// one, so no stock is burnt below its reserve; and runs can only grow with `ticks`.
    fn burn(&self, store: &mut Store, ticks: u64) -> Vec<i128> {
        let ticks = i128::from(ticks);
        let mut came_in: Vec<i128> =
            self.pools.iter().map(|pool| store.parts[pool.nuclide.index()].into()).collect();
        came_in[0] += self.collected * ticks;
        let mut runs = vec![0; self.burners.len()];
        for _ in 0..ROUNDS {
            for (burner, runs) in self.burners.iter().zip(&mut runs) {
                let mut most = burner.speed * ticks;
                for take in &burner.takes {
                    let pool = &self.pools[take.pool];
                    let claim = (came_in[take.pool] - pool.reserve).max(0) * burner.weight;
                    if claim < most * pool.demand {
                        most = claim / pool.demand;
                    }
                }
                for give in &burner.gives {
                    came_in[give.pool] += (most - *runs) * give.count;
                }
                *runs = most;
            }
        }

        let (mut left, mut released) = (came_in, 0);
        for (burner, runs) in self.burners.iter().zip(&runs) {
            released += runs * burner.kev;
            for take in &burner.takes {
                left[take.pool] -= runs * take.count;
            }
        }
        store.add_energy(released / i128::from(PARTS));
        for (pool, left) in self.pools.iter().zip(left) {
            store.parts[pool.nuclide.index()] = clamp(left);
        }
        runs
    }
}

/// How fast things are changing, averaged over the next ten seconds.
#[derive(Clone, Debug)]
pub struct Rates {
    before: Store,
    after: Store,
    runs: Vec<(Reaction, i128)>,
}

impl Rates {
    /// The energy that burners give each second.
    pub fn energy(&self) -> Energy {
        Energy(((self.after.energy - self.before.energy) / HORIZON).into())
    }

    /// The net change of a stock.
    pub fn of(&self, nuclide: Nuclide) -> Rate {
        let parts = |store: &Store| i128::from(store.parts[nuclide.index()]);
        per_second(parts(&self.after) - parts(&self.before))
    }

    /// The runs of a reaction's burner: none if it is off, or has nothing to burn.
    pub fn runs(&self, reaction: Reaction) -> Rate {
        per_second(self.runs.iter().find(|(lit, _)| *lit == reaction).map_or(0, |(_, runs)| *runs))
    }
}

fn per_second(parts: i128) -> Rate {
    Rate((parts / i128::from(HORIZON)) as i64)
}

impl Elementary {
    /// How fast everything changes. Ask once a frame.
    pub fn rates(&self) -> Rates {
        let (burner_set, elapsed) = (BurnerSet::of(self), self.tick - self.opened);
        let (mut before, mut after) = (self.opening.clone(), self.opening.clone());
        let so_far = burner_set.burn(&mut before, elapsed);
        let by_then = burner_set.burn(&mut after, elapsed + HORIZON);
        let runs = by_then.iter().zip(so_far).map(|(by_then, so_far)| by_then - so_far);
        let runs = burner_set.burners.iter().map(|burner| burner.reaction).zip(runs).collect();
        Rates { before, after, runs }
    }

    /// What burners leave of a nuclide: its reserve, or what the queue wants if that is more.
    pub(super) fn left_unburnt(&self, nuclide: Nuclide) -> u64 {
        self.reserve(nuclide).max(self.held.get(&nuclide).copied().unwrap_or(0))
    }

    /// The speed of burners, in percent of a new game's.
    fn burner_percent(&self) -> u64 {
        let density = self.value_of(Upgrade::Density).unwrap_or(1);
        (1 << (self.level(Upgrade::Core) - 1)) * density * self.speeds().1
    }

    /// A burner's runs when it has all it needs.
    pub(super) fn top_speed(&self, reaction: Reaction) -> Rate {
        Rate((reaction.row().speed.unwrap_or(0) * self.burner_percent() / 100) as i64)
    }

    /// The hydrogen that the chain's burners could take each second.
    pub(super) fn appetite(&self) -> Count {
        Count(CHAIN_APPETITE * self.burner_percent() / 100)
    }

    /// Whether burners could take more hydrogen than collectors bring.
    pub(super) fn is_hungry(&self) -> bool {
        self.collected() < self.appetite()
    }

    /// Whether the core is too cool for a fusion, as after a supernova.
    pub(super) fn is_cold(&self, reaction: Reaction) -> bool {
        matches!(reaction.needs(), (Upgrade::Core, level) if self.level(Upgrade::Core) < level)
    }

    /// About how long burners will take to give so much, if that is under a century or so.
    pub(super) fn time_to_earn(&self, energy: Energy) -> Option<Millis> {
        let seconds = u32::try_from(energy.0.checked_div(self.rates().energy().0)? + 1).ok()?;
        Some(Millis(u64::from(seconds) * 1000))
    }

    pub(super) fn burn_until(&mut self, tick: u64) {
        let mut burner_set = BurnerSet::of(self);
        loop {
            let length = ((self.opened - self.acted) / BATCH_DIVISOR).max(SHORTEST_BATCH);
            if tick - self.opened < length {
                break;
            }
            burner_set.burn(&mut self.opening, length);
            self.opened += length;
            if !self.queue.is_empty() {
                self.tick = self.opened;
                self.store.clone_from(&self.opening);
                if self.work_queue() {
                    self.opening.clone_from(&self.store);
                    burner_set = BurnerSet::of(self);
                }
            }
        }
        self.store.clone_from(&self.opening);
        if tick > self.opened {
            burner_set.burn(&mut self.store, tick - self.opened);
        }
        self.tick = tick;
    }
}
