//! How good every site on the map is for one building.

use super::place::Surroundings;
use super::{Area, Building, BuildingId, Cell, Cents, City, Kind, Neighbour, Placing, Tile};

/// What neighbours would do for a building at one site, and it for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Site {
    /// Its own bonus, in percent.
    pub bonus: u32,
    /// The sum of what the others' bonuses would gain from it, in points.
    pub neighbours: i32,
    /// About what both come to, in cents a minute. Roads are taken as they are now.
    pub gain: i64,
    /// Where that lies between the worst site, 0, and the best, 100. If all are alike, it is 100.
    pub grade: u8,
}

/// A [`Site`] for each corner at which a building fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay(Vec<Option<Site>>);

impl Overlay {
    /// The site with its corner here, if the building fits.
    pub fn at(&self, corner: Cell) -> Option<Site> {
        self.0[corner.index()?]
    }

    /// Every site, row by row.
    pub fn sites(&self) -> impl Iterator<Item = (Cell, Site)> {
        Cell::all().zip(&self.0).filter_map(|(corner, site)| Some((corner, (*site)?)))
    }

    /// The corner with the most gain, and then the most points.
    pub fn best(&self) -> Option<Cell> {
        let worth = |site: &Site| (site.gain, site.bonus as i32 + site.neighbours);
        self.sites().max_by_key(|(_, site)| worth(site)).map(|(corner, _)| corner)
    }
}

impl City {
    /// Every site for it, whatever it costs. It is `None` for a building that is gone.
    pub fn overlay(&self, placing: Placing) -> Option<Overlay> {
        let mut city = self.copy_to_try();
        let own = match placing {
            Placing::New(kind) => {
                Building::new(BuildingId(self.next_building), kind, Cell::new(0, 0), Cents(0))
            }
            Placing::Moved(id) => {
                let lifted = city.buildings.remove(city.building_index(id).ok()?);
                city.cover(lifted.cell, lifted.kind.side, Tile::Grass);
                lifted
            }
        };
        let (kind, surroundings) = (own.kind, Surroundings::of(&city));
        let point = city.point_of(&own);
        let site = |corner| {
            city.check_site(kind, corner, None).ok()?;
            let bonus = kind.bonus_among(&surroundings.around(Area::square(corner, kind.side)));
            Some(Site { bonus, neighbours: 0, gain: point * i64::from(bonus), grade: 100 })
        };
        let mut sites: Vec<_> = Cell::all().map(site).collect();
        for other in &city.buildings {
            if other.kind.likings().iter().any(|liking| liking.neighbour == kind.counts_as()) {
                city.add_effect_on(other, kind, &surroundings, &mut sites);
            }
        }
        let gains = sites.iter().flatten().map(|site| site.gain);
        let (worst, best) = (gains.clone().min().unwrap_or(0), gains.max().unwrap_or(0));
        for site in sites.iter_mut().flatten() {
            site.grade = (100 * (site.gain - worst)).checked_div(best - worst).unwrap_or(100) as u8;
            site.gain /= 100;
        }
        Some(Overlay(sites))
    }

    /// What a point of its bonus is worth, in hundredths of a cent a minute.
    fn point_of(&self, building: &Building) -> i64 {
        let (kind, income) = (building.kind, self.income().total().0 as i64);
        if kind.earns() {
            self.rate_with(building, 0).0 as i64
        } else {
            let slope = if self.satisfaction() < 100 { self.satisfaction_slope() } else { 0 };
            income * i64::from(kind.satisfaction * slope) / i64::from(self.satisfaction_factor().0)
        }
    }

    fn add_effect_on(
        &self,
        other: &Building,
        kind: Kind,
        surroundings: &Surroundings,
        sites: &mut [Option<Site>],
    ) {
        let (nearby, sort) = (surroundings.around(other.area()), kind.counts_as());
        let (bonus, point) = (other.kind.bonus_among(&nearby), self.point_of(other));
        let distance = other.cell.x - kind.reach(other.cell).first.x;
        let reach = other.area().widened(distance);
        for corner in reach.widened(kind.side - 1).cells() {
            let Some(Some(site)) = corner.index().map(|index| &mut sites[index]) else { continue };
            let tiles = reach.overlap(Area::square(corner, kind.side)) as u8;
            let mut nearby = nearby;
            nearby[sort as usize] +=
                if sort == Neighbour::Landmarks { tiles.min(1) } else { tiles };
            let points = other.kind.bonus_among(&nearby) as i32 - bonus as i32;
            site.neighbours += points;
            site.gain += point * i64::from(points);
        }
    }
}
