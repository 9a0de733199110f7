//! How the reference player meets requests, and finds room to build.

use std::collections::{HashMap, VecDeque};

use geo_vermonter_rules::city::{
    Action, Area, Asked, BuildingId, Cell, City, Kind, Placing, Refused, Tile, Wish,
};
use geo_vermonter_rules::endless::Endless;

/// It claims what is met, meets what one action can, and declines what money will not solve.
pub fn next(city: &City) -> Option<Action> {
    let requests = city.requests();
    let claim = requests.iter().find(|asked| asked.is_met).map(|asked| Action::Claim(asked.id));
    let is_saving = |asked: &Asked| match asked.wish {
        Wish::Count(kind, _) => city.price(kind) <= city.cash() + city.collectable(),
        Wish::Land(_) => city.land_price() <= city.cash() + city.collectable(),
        _ => false,
    };
    claim.or_else(|| requests.iter().find_map(|asked| meet(city, asked))).or_else(|| {
        requests.iter().find(|asked| !is_saving(asked)).map(|asked| Action::Decline(asked.id))
    })
}

/// On the first site that is clear, as one who builds without much thought.
pub fn build_or_buy_land(city: &City, kind: Kind) -> Option<Action> {
    city.check_buy(kind).ok()?;
    let site = Cell::all().find(|&cell| city.check_build(kind, cell).is_ok());
    site.map(|site| Action::Build(kind, site)).or_else(|| buy_land(city))
}

/// On a full map, a step towards clearing the cheapest site that has nothing unique on it, if what
/// stands there cost at most a tenth of what will.
pub fn make_room(city: &City, kind: Kind) -> Option<Action> {
    let loss = |cell| match (city.tile(cell)?, city.building_at(cell)) {
        (_, Some(building)) => (city.count(building.kind) > 1).then_some(building.paid.0),
        (Tile::Grass | Tile::Road, _) => city.owns(cell).then_some(0),
        _ => None,
    };
    let sites = Cell::all().map(|corner| Area::square(corner, kind.side));
    let losses =
        sites.filter_map(|site| Some((site.cells().map(loss).sum::<Option<u64>>()?, site)));
    let is_worth_it = |&(loss, _): &(u64, Area)| loss <= city.price(kind).0 / 10;
    let (_, site) = losses.filter(is_worth_it).min_by_key(|&(loss, _)| loss)?;
    Some(match site.cells().find_map(|cell| city.building_at(cell)) {
        Some(building) => Action::Demolish(building.id, city.weakest(city.must_leave(building.id))),
        None => Action::RemoveRoads(site.cells().collect()),
    })
}

/// The plot nearest to the middle.
pub fn buy_land(city: &City) -> Option<Action> {
    let distance = |Cell { x, y }| (x - 14).pow(2) + (y - 14).pow(2);
    let plot = city.plots_for_sale().min_by_key(|plot| distance(plot.area().first))?;
    city.check_buy_land(plot).is_ok().then_some(Action::BuyLand(plot))
}

fn meet(city: &City, asked: &Asked) -> Option<Action> {
    let citizen = city.citizen(asked.citizen)?;
    let meets = |action: &Action| {
        let mut city = city.clone();
        city.apply(action).is_ok()
            && city.requests().iter().any(|it| it.id == asked.id && it.is_met)
    };
    let moved =
        |id| best_sites(city, id).into_iter().map(|site| Action::Move(id, site)).find(meets);
    match asked.wish {
        Wish::Count(kind, _) => build_or_buy_land(city, kind),
        Wish::Land(_) => buy_land(city),
        Wish::Job => {
            let company = city.buildings().iter().find(|b| b.staff < b.kind.jobs)?;
            Some(Action::Assign(citizen.id, company.id))
        }
        Wish::Road => {
            let [home, work] = [citizen.home?, citizen.job?].map(|id| city.building(id));
            road(city, home?.area(), work?.area()).map(Action::LayRoads)
        }
        Wish::Near(id, sort, _) => {
            let kind = sort.kinds().filter(|&kind| city.check_buy(kind).is_ok());
            let reach = city.building(id).map(|building| building.kind.reach(building.cell))?;
            let built = kind.min_by_key(|&kind| city.price(kind)).and_then(|kind| {
                let sites = reach.cells().filter(|&cell| city.check_build(kind, cell).is_ok());
                sites.map(|cell| Action::Build(kind, cell)).find(meets)
            });
            built.or_else(|| moved(id))
        }
        Wish::Away(id, _) => moved(id),
        _ => None,
    }
}

/// The twenty that the overlay grades highest for the building.
pub fn best_sites(city: &City, id: BuildingId) -> Vec<Cell> {
    let mut sites: Vec<_> =
        city.overlay(Placing::Moved(id)).iter().flat_map(|it| it.sites()).collect();
    sites.sort_by_key(|(_, site)| (-site.gain, -(site.bonus as i32)));
    sites.into_iter().take(20).map(|(corner, _)| corner).collect()
}

/// The shortest that can be laid from one building to the other.
fn road(city: &City, from: Area, to: Area) -> Option<Vec<Cell>> {
    let is_open = |cell| matches!(city.check_road(cell), Ok(()) | Err(Refused::RoadInTheWay));
    let (mut came_from, mut queue) = (HashMap::new(), from.cells().collect::<VecDeque<_>>());
    while let Some(cell) = queue.pop_front() {
        for side in cell.sides() {
            if to.contains(side) && !from.contains(cell) {
                let back = std::iter::successors(Some(cell), |cell| came_from.get(cell).copied());
                return Some(back.filter(|&cell| !from.contains(cell)).collect());
            }
            if is_open(side) && !came_from.contains_key(&side) {
                came_from.insert(side, cell);
                queue.push_back(side);
            }
        }
    }
    None
}
