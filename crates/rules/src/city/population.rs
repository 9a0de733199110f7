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

    pub(super) fn citizen_index(&self, id: CitizenId) -> Result<usize, Refused> {
        self.citizens.binary_search_by_key(&id, |c| c.id).or(Err(Refused::NoSuchCitizen))
    }
}
