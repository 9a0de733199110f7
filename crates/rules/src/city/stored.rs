//! What is stored of a city, and the checks on one that is read back.

use serde::{Deserialize, Serialize};

use super::building::MINUTE;
use super::citizen::MAX_CITIZENS;
use super::history::History;
use super::land::FIRST_PLOTS;
use super::request::Requests;
use super::{
    Building, BuildingId, Cell, Cents, Citizen, CitizenId, City, MAP_SIDE, Milestone, Tile, Valley,
};
use crate::endless::Endless;
use crate::{BadSetup, Millis};

/// Far from both real use and overflow.
const MAX_ID: u32 = 1 << 30;
/// The catalogue of the first rules. Servers know their snapshots by digest, so no byte may change.
const FIRST_KINDS: usize = 36;

/// What cannot be worked out again.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    seed: u64,
    name: String,
    pub now: Millis,
    cash: Cents,
    experience: u64,
    most_built: Vec<u32>,
    has_collected: bool,
    /// A row each, a bit for each column.
    roads: [u32; MAP_SIDE as usize],
    buildings: Vec<Building>,
    next_building: u32,
    citizens: Vec<(CitizenId, [u8; 4], Option<BuildingId>)>,
    next_citizen: u32,
    history: History,
}

/// What a renewed city stores besides.
#[derive(Serialize, Deserialize)]
pub(super) struct Additions {
    valley: Option<Valley>,
    plots: u64,
    /// In the order of the citizens.
    homes: Vec<BuildingId>,
    requests: Requests,
}

impl Additions {
    pub fn of(city: &City) -> Option<Self> {
        city.is_renewed.then(|| Self {
            valley: city.valley,
            plots: city.plots,
            homes: city.citizens.iter().filter_map(|citizen| citizen.home).collect(),
            requests: city.requests.clone(),
        })
    }

    /// Returns the homes, for the citizens who are yet to be restored.
    fn restore(self, city: &mut City) -> Result<Vec<BuildingId>, BadSetup> {
        let given = if self.valley.is_some() { FIRST_PLOTS } else { u64::MAX };
        require(self.plots & given == given, "the city lacks the land that it began with")?;
        if let Some(valley) = self.valley {
            city.settle(valley);
        }
        (city.is_renewed, city.plots, city.requests) = (true, self.plots, self.requests);
        Ok(self.homes)
    }
}

impl Stored {
    pub fn of(city: &City) -> Self {
        let mut roads = [0; MAP_SIDE as usize];
        for cell in city.roads() {
            roads[cell.y as usize] |= 1 << cell.x;
        }
        let kinds = if city.is_renewed { city.most_built.len() } else { FIRST_KINDS };
        let changing = |c: &Citizen| (c.id, c.stats.map(|stat| stat.value), c.job);
        Self {
            seed: city.seed,
            name: city.name.clone(),
            now: city.now,
            cash: city.cash,
            experience: city.experience,
            most_built: city.most_built[..kinds].to_vec(),
            has_collected: city.has_collected,
            roads,
            buildings: city.buildings.clone(),
            next_building: city.next_building,
            citizens: city.citizens.iter().map(changing).collect(),
            next_citizen: city.next_citizen,
            history: city.history.clone(),
        }
    }

    pub fn open(self, additions: Option<Additions>) -> Result<City, BadSetup> {
        let Self { seed, name, now, cash, experience, has_collected, history, .. } = self;
        let Self { next_building, next_citizen, .. } = self;
        let is_tidy = City::check_name(&name).is_ok_and(|tidy| tidy == name);
        require(is_tidy, "the city's name is not allowed")?;
        require(cash <= Cents::MAX, "the city has more money than any can")?;
        require(history.is_possible_at(now), "the city's history does not fit its age")?;
        require(are_ids(self.buildings.iter().map(|b| b.id.0), next_building), "bad building ids")?;
        require(are_ids(self.citizens.iter().map(|c| c.0.0), next_citizen), "bad citizen ids")?;
        require(self.citizens.len() <= MAX_CITIZENS as usize, "the city has too many citizens")?;

        let mut city = City {
            name,
            now,
            cash,
            experience,
            has_collected,
            next_building,
            next_citizen,
            history,
            ..City::begin(seed)
        };
        let homes = additions.map(|additions| additions.restore(&mut city)).transpose()?;
        for cell in Cell::all().filter(|cell| self.roads[cell.y as usize] >> cell.x & 1 == 1) {
            require(city.check_road(cell).is_ok(), "a road lies where none can")?;
            let is_wet = city.tile(cell) == Some(Tile::Water);
            city.cover(cell, 1, if is_wet { Tile::Bridge } else { Tile::Road });
        }
        for building in self.buildings {
            city.restore_building(building)?;
        }
        for (id, values, job) in self.citizens {
            let mut citizen = Citizen::arriving(seed, id);
            citizen.job = job;
            citizen.home = homes.as_ref().and_then(|homes| homes.get(city.citizens.len()).copied());
            for (stat, value) in citizen.stats.iter_mut().zip(values) {
                require(value <= stat.maximum, "a citizen's stat is above its maximum")?;
                stat.value = value;
            }
            city.citizens.push(citizen);
        }
        city.survey();
        for (index, most) in city.most_built.iter_mut().enumerate() {
            let stored = self.most_built.get(index).copied().unwrap_or(0);
            *most = stored.max(city.totals.counts[index]);
        }

        let has_room = city.population() <= city.room() && city.room() <= MAX_CITIZENS;
        require(has_room, "the city's houses do not fit its citizens")?;
        let jobs_exist = city.citizens.iter().all(|c| c.job.is_some() == c.desk.is_some())
            && city.buildings.iter().all(|b| b.staff <= b.kind.jobs);
        require(jobs_exist, "a citizen has a job that does not exist")?;
        let housed = city.citizens.iter().filter_map(|citizen| citizen.home);
        require(homes.is_none_or(|homes| housed.eq(homes)), "a citizen's home has no room")?;
        let is_single = |milestone: &Milestone| city.count(milestone.landmark) <= 1;
        require(city.milestones().iter().all(is_single), "a landmark stands twice")?;
        require(city.has_possible_requests(), "the city has a request that nobody could make")?;
        Ok(city)
    }
}

impl City {
    fn restore_building(&mut self, building: Building) -> Result<(), BadSetup> {
        let Building { id, kind, cell, paid, savings, remainder, .. } = building;
        let is_clear = self.check_site(kind, cell, None).is_ok();
        require(is_clear, "a building overlaps something or is off the map")?;
        let cap = if kind.rate == Cents(0) { Cents(0) } else { kind.cap.unwrap_or(Cents::MAX) };
        let is_possible = paid <= Cents::MAX && savings <= cap && u64::from(remainder) < MINUTE;
        require(is_possible, "a building holds more money than it can")?;
        self.cover(cell, kind.side, Tile::Building(id));
        self.buildings.push(building);
        Ok(())
    }
}

/// Whether they rise, and are all below the next to be given out.
fn are_ids(ids: impl Iterator<Item = u32>, next: u32) -> bool {
    ids.chain([next, MAX_ID]).is_sorted_by(|a, b| a < b)
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), BadSetup> {
    if holds { Ok(()) } else { Err(BadSetup(otherwise)) }
}
