//! A city as it is stored, and the checks on one that is read back.

use data_encoding::BASE64_NOPAD;
use serde::{Deserialize, Serialize};

use super::building::MINUTE;
use super::citizen::MAX_CITIZENS;
use super::history::History;
use super::undo::{UNDO_TIME, is_light};
use super::{Action, Building, BuildingId, Cell, Cents, Citizen, CitizenId, City, MAP_SIDE, Tile};
use crate::endless::Endless;
use crate::{BadSetup, Millis};

const FORMAT: u8 = 1;
/// Twice what the largest city takes.
const MAX_CHARS: usize = 200_000;
/// Far from both real use and overflow.
const MAX_ID: u32 = 1 << 30;

/// A whole city, packed into a string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot(pub(super) String);

/// While an undo is open, `city` is as it was before the deed, and `actions` lead on from there.
/// That saves storing two cities.
#[derive(Serialize, Deserialize)]
struct Packed {
    city: Stored,
    actions: Vec<(Millis, Action)>,
    now: Millis,
}

/// What cannot be worked out again.
#[derive(Serialize, Deserialize)]
struct Stored {
    seed: u64,
    name: String,
    now: Millis,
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

impl Snapshot {
    pub(super) fn of(city: &City) -> Self {
        let (stored, actions) = match &city.undo {
            Some(undo) => (&undo.before, undo.actions.clone()),
            None => (city, Vec::new()),
        };
        let packed = Packed { city: Stored::of(stored), actions, now: city.now };
        let bytes = postcard::to_allocvec(&(FORMAT, packed)).expect("it is plain data");
        Self(BASE64_NOPAD.encode(&bytes))
    }

    pub(super) fn open(&self) -> Result<City, BadSetup> {
        const GARBLED: BadSetup = BadSetup("the city is cut short or garbled");
        require(self.0.len() <= MAX_CHARS, "the city is larger than any can be")?;
        let bytes = BASE64_NOPAD.decode(self.0.as_bytes()).or(Err(GARBLED))?;
        let (&format, bytes) = bytes.split_first().ok_or(GARBLED)?;
        require(format == FORMAT, "the city is in a format that this version does not know")?;
        let Packed { city, actions, now } = postcard::from_bytes(bytes).or(Err(GARBLED))?;

        let times = [city.now].into_iter().chain(actions.iter().map(|(at, _)| *at)).chain([now]);
        let is_orderly = times.clone().is_sorted()
            && times.clone().all(|time| time.0.is_multiple_of(City::TICK.0))
            && now.0 - city.now.0 < UNDO_TIME.0;
        require(is_orderly && is_light(&actions), "the city's last actions are out of order")?;
        let mut city = city.open()?;
        city.play_again(&actions, now);
        Ok(city)
    }
}

impl Stored {
    fn of(city: &City) -> Self {
        let mut roads = [0; MAP_SIDE as usize];
        for cell in city.roads() {
            roads[cell.y as usize] |= 1 << cell.x;
        }
        let changing = |c: &Citizen| (c.id, c.stats.map(|stat| stat.value), c.job);
        Self {
            seed: city.seed,
            name: city.name.clone(),
            now: city.now,
            cash: city.cash,
            experience: city.experience,
            most_built: city.most_built.clone(),
            has_collected: city.has_collected,
            roads,
            buildings: city.buildings.clone(),
            next_building: city.next_building,
            citizens: city.citizens.iter().map(changing).collect(),
            next_citizen: city.next_citizen,
            history: city.history.clone(),
        }
    }

    fn open(self) -> Result<City, BadSetup> {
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
        for cell in Cell::all().filter(|cell| self.roads[cell.y as usize] >> cell.x & 1 == 1) {
            city.cover(cell, 1, Tile::Road);
        }
        for building in self.buildings {
            city.restore_building(building)?;
        }
        for (id, values, job) in self.citizens {
            let mut citizen = Citizen::arriving(seed, id);
            citizen.job = job;
            for (stat, value) in citizen.stats.iter_mut().zip(values) {
                require(value <= stat.maximum, "a citizen's stat is above its maximum")?;
                stat.value = value;
            }
            city.citizens.push(citizen);
        }
        city.count_totals();
        for (index, most) in city.most_built.iter_mut().enumerate() {
            let stored = self.most_built.get(index).copied().unwrap_or(0);
            *most = stored.max(city.totals.counts[index]);
        }

        let has_room = city.population() <= city.room() && city.room() <= MAX_CITIZENS;
        require(has_room, "the city's houses do not fit its citizens")?;
        let jobs_exist = city.citizens.iter().all(|c| c.job.is_some() == c.desk.is_some())
            && city.buildings.iter().all(|b| b.staff <= b.kind.jobs);
        require(jobs_exist, "a citizen has a job that does not exist")?;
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

fn require(holds: bool, otherwise: &'static str) -> Result<(), BadSetup> {
    if holds { Ok(()) } else { Err(BadSetup(otherwise)) }
}
