//! When a wish is met, and how it is put into words.

use super::{Area, BuildingId, Citizen, City, Neighbour, Plot, Wish};

impl Wish {
    pub(super) fn is_met(self, citizen: &Citizen, city: &City) -> bool {
        let near = |id, sort: Neighbour| city.building(id).map(|b| b.nearby[sort as usize]);
        match self {
            Self::Near(id, sort, tiles) => near(id, sort) >= Some(tiles),
            Self::Away(id, sort) => near(id, sort) == Some(0),
            Self::Road => city.commutes(citizen),
            Self::Job => citizen.job.is_some(),
            Self::Count(kind, count) => city.count(kind) >= count,
            Self::Land(plots) => city.plots_owned() >= plots,
        }
    }

    /// What the citizen says, and how the player can meet it.
    pub(super) fn in_words(self, citizen: &Citizen, city: &City) -> (String, String) {
        let name = |id: Option<BuildingId>| {
            id.and_then(|id| city.building(id)).map_or("company", |building| building.kind.name)
        };
        let place = |id| match citizen.home == Some(id) {
            true => "my home".to_owned(),
            false => format!("the {}", name(Some(id))),
        };
        match self {
            Self::Near(id, sort, tiles) => {
                let more = if tiles > 1 { "more " } else { "" };
                let unlocked = sort.kinds().filter(|kind| kind.level <= city.level().number);
                let build = unlocked.min_by_key(|&kind| city.price(kind));
                let build = build.map(|kind| format!(" Each {} counts.", kind.name));
                let tiles = geo_vermonter_text::count(tiles.into(), "tile", "tiles");
                (
                    format!("I would love {more}{sort} near {}.", place(id)),
                    format!(
                        "Have {tiles} of {sort} in reach of this {}, which you may move.{}",
                        name(Some(id)),
                        build.unwrap_or_default()
                    ),
                )
            }
            Self::Away(id, sort) => (
                format!("I could do without the {sort} near {}.", place(id)),
                format!("Move things until this {} has no {sort} in reach.", name(Some(id))),
            ),
            Self::Road => (
                "I would love a road from my home to my work.".to_owned(),
                format!(
                    "Join their {} to their {} by road.",
                    name(citizen.home),
                    name(citizen.job)
                ),
            ),
            Self::Job => (
                "I would love a job.".to_owned(),
                format!("Give {} a job at any company.", citizen.name),
            ),
            Self::Count(kind, count) => (
                format!(
                    "Our town could use {} {}.",
                    if count > 1 { "another" } else { "its first" },
                    kind.name
                ),
                format!("Build one, so that the city has {count}."),
            ),
            Self::Land(_) => {
                ("We could do with more room.".to_owned(), "Buy a plot of land.".to_owned())
            }
        }
    }

    pub(super) fn place_to_look(self, citizen: &Citizen, city: &City) -> Area {
        let plot = city.plots_for_sale().next().filter(|_| matches!(self, Self::Land(_)));
        let building = self.building().or(citizen.home).and_then(|id| city.building(id));
        plot.map(Plot::area).or(building.map(|it| it.area())).unwrap_or_else(|| city.extent())
    }
}
