//! Who lives in the city, and who must leave it.

use super::{BuildingId, Citizen, CitizenId, City, Refused};

impl City {
    /// Everyone, in the order that they came.
    pub fn citizens(&self) -> &[Citizen] {
        &self.citizens
    }

    /// The citizen with this id, if they live here.
    pub fn citizen(&self, id: CitizenId) -> Option<&Citizen> {
        self.citizen_index(id).ok().map(|index| &self.citizens[index])
    }

    /// How many citizens there are.
    pub fn population(&self) -> u32 {
        self.citizens.len() as u32
    }

    /// How many citizens all the houses together can hold.
    pub fn room(&self) -> u32 {
        self.totals.room
    }

    /// How many must leave town if this building is demolished.
    pub fn must_leave(&self, id: BuildingId) -> u32 {
        let lost = self.building(id).map_or(0, |building| building.kind.room);
        self.population().saturating_sub(self.room() - lost)
    }

    /// The `count` weakest unemployed, by their best stat. If too few are unemployed, the weakest
    /// workers follow, so that the list always serves for a demolition. It sorts every citizen.
    pub fn weakest(&self, count: u32) -> Vec<CitizenId> {
        let ranked = self.citizens.iter().map(|c| (c.job.is_some(), c.strength(), c.id));
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_unstable();
        ranked.into_iter().take(count as usize).map(|(.., id)| id).collect()
    }

    /// Whoever has no home takes the first room that is free.
    pub(super) fn house_everyone(&mut self) {
        let mut free: Vec<_> = self.buildings.iter().map(|building| building.kind.room).collect();
        for citizen in &mut self.citizens {
            // The first format stores no homes, so they must not depend on what came before.
            let home = citizen.home.filter(|_| self.is_renewed);
            match self.buildings.binary_search_by_key(&home, |b| Some(b.id)) {
                Ok(index) if free[index] > 0 => free[index] -= 1,
                _ => citizen.home = None,
            }
        }
        let rooms = self.buildings.iter().zip(free).flat_map(|(b, free)| (0..free).map(|_| b.id));
        for (citizen, home) in self.citizens.iter_mut().filter(|c| c.home.is_none()).zip(rooms) {
            citizen.home = Some(home);
        }
    }

    pub(super) fn citizen_index(&self, id: CitizenId) -> Result<usize, Refused> {
        self.citizens.binary_search_by_key(&id, |c| c.id).or(Err(Refused::NoSuchCitizen))
    }
}
