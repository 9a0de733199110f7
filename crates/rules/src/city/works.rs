//! Building, moving and demolishing.

use super::citizen::MAX_CITIZENS;
use super::{
    Building, BuildingId, Category, Cell, Cents, Citizen, CitizenId, City, Effect, Kind, Refused,
    Tile,
};

impl City {
    /// Whether one of this kind could be built, given a clear site: for the Build menu.
    pub fn check_buy(&self, kind: Kind) -> Result<(), Refused> {
        let price = self.price(kind);
        if kind.category == Category::Landmark {
            self.check_landmark(kind)
        } else if kind.level > self.level().number {
            Err(Refused::Locked(kind))
        } else if self.room() + kind.room > MAX_CITIZENS {
            Err(Refused::TooManyCitizens)
        } else if price > self.cash {
            Err(Refused::ShortBy(price - self.cash))
        } else if kind.earns() {
            Ok(())
        } else {
            check_not_stuck(self.earners(), self.cash - price)
        }
    }

    /// Whether one can be built here: for the ghost.
    pub fn check_build(&self, kind: Kind, corner: Cell) -> Result<(), Refused> {
        self.check_buy(kind)?;
        self.check_site(kind, corner, None)
    }

    /// Whether the building can be moved here: for the ghost.
    pub fn check_move(&self, id: BuildingId, corner: Cell) -> Result<(), Refused> {
        self.check_site(self.known_building(id)?.kind, corner, Some(id))
    }

    /// Whether the building can be demolished, once those who [must leave](Self::must_leave) are
    /// chosen.
    pub fn check_demolish(&self, id: BuildingId) -> Result<(), Refused> {
        let building = self.known_building(id)?;
        let earners = self.earners() - u32::from(building.kind.earns());
        check_not_stuck(earners, self.cash + building.refund() + building.savings)
    }

    pub(super) fn earners(&self) -> u32 {
        Kind::all().filter(|kind| kind.earns()).map(|kind| self.count(kind)).sum()
    }

    /// The caller has checked that it can be built.
    pub(super) fn build(&mut self, kind: Kind, corner: Cell) -> Effect {
        let (price, experience) = (self.price(kind), self.experience_for(kind));
        let (old_level, old_population) = (self.level().number, self.citizens.len());
        self.cash = self.cash - price;
        self.experience = self.experience.saturating_add(experience);
        let id = self.place(kind, corner, price);
        let level = self.level().number;
        let is_unlocked = |kind: &Kind| old_level < kind.level && kind.level <= level;
        Effect::Built {
            id,
            price,
            experience,
            arrived: self.citizens[old_population..].iter().map(|c| c.id).collect(),
            level_up: (level > old_level).then_some(level),
            unlocked: Kind::all().filter(is_unlocked).collect(),
        }
    }

    /// Puts a building on a clear site, and fills it with new citizens.
    pub(super) fn place(&mut self, kind: Kind, corner: Cell, paid: Cents) -> BuildingId {
        let id = BuildingId(self.next_building);
        self.next_building += 1;
        self.buildings.push(Building::new(id, kind, corner, paid));
        self.cover(corner, kind.side, Tile::Building(id));
        for _ in 0..kind.room {
            self.citizens.push(Citizen::arriving(self.seed, CitizenId(self.next_citizen)));
            self.next_citizen += 1;
        }
        self.survey();
        self.most_built[kind.index()] = self.most_built[kind.index()].max(self.count(kind));
        id
    }

    pub(super) fn relocate(&mut self, id: BuildingId, corner: Cell) -> Result<Effect, Refused> {
        self.check_move(id, corner)?;
        let index = self.building_index(id)?;
        let Building { kind, cell, .. } = self.buildings[index];
        self.cover(cell, kind.side, Tile::Grass);
        self.cover(corner, kind.side, Tile::Building(id));
        self.buildings[index].cell = corner;
        self.survey();
        Ok(Effect::Moved(id))
    }

    /// Those who leave, in order, if they are just enough different citizens.
    pub(super) fn check_leaving(
        &self,
        id: BuildingId,
        leaving: &[CitizenId],
    ) -> Result<Vec<CitizenId>, Refused> {
        let needed = self.must_leave(id);
        let wrong = if needed == 0 { Refused::NobodyLeaves } else { Refused::MustLeave(needed) };
        if leaving.len() != needed as usize {
            return Err(wrong);
        }
        let mut sorted = leaving.to_vec();
        sorted.sort_unstable();
        sorted.iter().try_for_each(|&citizen| self.citizen_index(citizen).map(drop))?;
        if sorted.is_sorted_by(|a, b| a < b) { Ok(sorted) } else { Err(wrong) }
    }

    /// The caller has checked the demolition, and sorted those who leave.
    pub(super) fn demolish(&mut self, index: usize, leaving: &[CitizenId]) -> Effect {
        let building = self.buildings.remove(index);
        let Building { id, kind, cell, savings, .. } = building;
        self.cover(cell, kind.side, Tile::Grass);
        self.cash += building.refund() + savings;
        self.citizens.retain(|citizen| leaving.binary_search(&citizen.id).is_err());
        for citizen in &mut self.citizens {
            citizen.job.take_if(|job| *job == id);
        }
        self.survey();
        let (refund, left) = (building.refund(), leaving.len() as u32);
        Effect::Demolished { kind, cell, refund, savings, left }
    }
}

/// A city always has an income, or the money to build one.
pub(super) fn check_not_stuck(earners: u32, cash: Cents) -> Result<(), Refused> {
    let is_in_reach = |kind: Kind| kind.earns() && kind.level == 1 && kind.first_price <= cash;
    if earners > 0 || Kind::all().any(is_in_reach) { Ok(()) } else { Err(Refused::NoIncome) }
}
