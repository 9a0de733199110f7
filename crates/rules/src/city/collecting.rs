//! Finding buildings, and collecting what they hold.

use super::{Building, BuildingId, Cell, Cents, City, Refused};

impl City {
    /// Every building, oldest first.
    pub fn buildings(&self) -> &[Building] {
        &self.buildings
    }

    /// The building with this id, if it stands.
    pub fn building(&self, id: BuildingId) -> Option<&Building> {
        self.known_building(id).ok()
    }

    /// The building that covers the cell.
    pub fn building_at(&self, cell: Cell) -> Option<&Building> {
        match self.tile(cell)? {
            super::Tile::Building(id) => self.building(id),
            _ => None,
        }
    }

    /// What collecting from this building would give.
    pub fn check_collect(&self, id: BuildingId) -> Result<Cents, Refused> {
        let building = self.known_building(id)?;
        match building.kind.cap {
            _ if building.is_collectable() => Ok(building.savings),
            Some(_) => Err(Refused::NotHalfFull(building.least_to_collect())),
            None => Err(Refused::NothingToCollect),
        }
    }

    /// What collecting from every building would give.
    pub fn collectable(&self) -> Cents {
        self.buildings.iter().filter(|b| b.is_collectable()).map(|b| b.savings).sum()
    }

    pub(super) fn building_index(&self, id: BuildingId) -> Result<usize, Refused> {
        self.buildings.binary_search_by_key(&id, |b| b.id).or(Err(Refused::NoSuchBuilding))
    }

    pub(super) fn known_building(&self, id: BuildingId) -> Result<&Building, Refused> {
        Ok(&self.buildings[self.building_index(id)?])
    }

    pub(super) fn collect(&mut self, id: BuildingId) -> Result<(BuildingId, Cents), Refused> {
        let (amount, index) = (self.check_collect(id)?, self.building_index(id)?);
        self.buildings[index].savings = Cents(0);
        self.cash += amount;
        self.has_collected = true;
        Ok((id, amount))
    }

    pub(super) fn collect_all(&mut self) -> Result<Vec<(BuildingId, Cents)>, Refused> {
        let ready: Vec<_> =
            self.buildings.iter().filter(|b| b.is_collectable()).map(|b| b.id).collect();
        if ready.is_empty() {
            return Err(Refused::NothingToCollect);
        }
        ready.into_iter().map(|id| self.collect(id)).collect()
    }
}
