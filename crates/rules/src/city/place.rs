//! What is near each building, and the bonus that it gives.

use super::neighbour::{Nearby, REACH};
use super::{Area, Building, BuildingId, Cell, City, Neighbour, Tile};

/// One line of a building's bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What it likes or dislikes.
    pub neighbour: Neighbour,
    /// How many tiles of that count, or how many landmarks. It may be none.
    pub count: u8,
    /// What each adds, in percent. It is negative for a dislike.
    pub each: i32,
}

/// The map as neighbours see it.
pub(super) struct Surroundings {
    tiles: Vec<Option<Neighbour>>,
    landmark_reaches: Vec<Area>,
}

impl Surroundings {
    pub fn of(city: &City) -> Self {
        let wild = |tile: &Tile| match tile {
            Tile::Water | Tile::Bridge => Some(Neighbour::Water),
            Tile::Woods => Some(Neighbour::Trees),
            Tile::Rocks => Some(Neighbour::Rocks),
            Tile::Grass | Tile::Road | Tile::Building(_) => None,
        };
        let mut tiles: Vec<_> = city.tiles.iter().map(wild).collect();
        let mut landmark_reaches = Vec::new();
        for building in &city.buildings {
            match building.kind.counts_as() {
                Neighbour::Landmarks => landmark_reaches.push(building.kind.reach(building.cell)),
                sort => building.area().cells().filter_map(Cell::index).for_each(|index| {
                    tiles[index] = Some(sort);
                }),
            }
        }
        Self { tiles, landmark_reaches }
    }

    pub fn around(&self, footprint: Area) -> Nearby {
        let mut nearby = Nearby::default();
        footprint.widened(REACH).cells().for_each(|cell| {
            if let Some(sort) = cell.index().and_then(|index| self.tiles[index])
                && !footprint.contains(cell)
            {
                nearby[sort as usize] += 1;
            }
        });
        let landmarks = self.landmark_reaches.iter().filter(|reach| reach.overlap(footprint) > 0);
        nearby[Neighbour::Landmarks as usize] = landmarks.count() as u8;
        nearby
    }
}

impl Building {
    pub(super) fn reasons(&self) -> Vec<Reason> {
        let likings = self.kind.likings().iter();
        let reasons = likings.map(|liking| Reason {
            neighbour: liking.neighbour,
            count: liking.counted(&self.nearby),
            each: liking.percent,
        });
        reasons.collect()
    }
}

impl City {
    /// How a building's bonus comes about: a line for each of its likings.
    pub fn reasons(&self, id: BuildingId) -> Vec<Reason> {
        self.building(id).map(Building::reasons).unwrap_or_default()
    }

    pub(super) fn renew(&mut self) {
        self.is_renewed = true;
        self.survey();
    }

    /// Works out all that follows from the map, after any change to it.
    pub(super) fn survey(&mut self) {
        let surroundings = Surroundings::of(self);
        for building in &mut self.buildings {
            building.nearby = surroundings.around(building.area());
            building.bonus =
                if self.is_renewed { building.kind.bonus_among(&building.nearby) } else { 0 };
        }
        self.find_networks();
        self.house_everyone();
        self.count_totals();
    }
}
