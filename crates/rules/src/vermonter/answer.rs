//! A place that can be guessed.

use std::fmt;

use geo_vermonter_atlas::{Atlas, Burlington, County, Neighbourhood, Position, TownId};
use geo_vermonter_maps::Map;
use serde::{Deserialize, Serialize};

/// A place that can be guessed. It displays as "Essex County", "Stowe" or "South End", which is
/// also its area's title on a map.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// One of Vermont's 14.
    County(County),
    /// One of its 256.
    Town(TownId),
    /// One of Burlington's six.
    Neighbourhood(Neighbourhood),
    /// An area of any other map, by its title.
    Area(String),
}

impl Answer {
    /// One of a map's areas.
    pub fn of(map: &Map, area: usize) -> Self {
        let area = &map.areas()[area];
        let county = || County::ALL.into_iter().find(|it| it.name() == area.name());
        let part = || Neighbourhood::ALL.into_iter().find(|it| it.name() == area.name());
        let town = || {
            let mut towns =
                County::ALL.into_iter().flat_map(|county| Atlas::vermont().towns(county));
            towns.find(|it| it.name() == area.name())
        };
        let classic = match map.id() {
            Map::VERMONT => county().map(Self::County),
            "burlington" => part().map(Self::Neighbourhood),
            "us-vt-towns" => town().map(|town| Self::Town(town.id())),
            _ => None,
        };
        classic.unwrap_or_else(|| Self::Area(area.title().to_owned()))
    }

    /// Which of a map's areas it is.
    pub fn on(&self, map: &Map) -> Option<usize> {
        map.area_titled(&self.to_string())
    }

    /// Its name alone.
    pub fn name(&self) -> &str {
        match self {
            Self::County(county) => county.name(),
            Self::Town(id) => {
                Atlas::vermont().town(*id).map_or("a former town", |town| town.name())
            }
            Self::Neighbourhood(neighbourhood) => neighbourhood.name(),
            Self::Area(title) => title,
        }
    }

    /// The county of Vermont that it is, or is in. A town that the atlas no longer has is in none.
    pub fn county(&self) -> Option<County> {
        match *self {
            Self::County(county) => Some(county),
            Self::Town(id) => Some(Atlas::vermont().town(id)?.county()),
            Self::Neighbourhood(_) => Some(County::Chittenden),
            Self::Area(_) => None,
        }
    }

    /// A point well inside it, on the round's map.
    pub fn middle(&self, map: &Map) -> Option<Position> {
        match *self {
            Self::County(county) => Some(Atlas::vermont().label_point(county)),
            Self::Town(id) => Some(Atlas::vermont().town(id)?.point()),
            Self::Neighbourhood(part) => Some(Burlington::drawn().label_point(part)),
            Self::Area(_) => Some(map.areas()[self.on(map)?].label_point()),
        }
    }

    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl From<County> for Answer {
    fn from(county: County) -> Self {
        Self::County(county)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if matches!(self, Self::County(_)) { " County" } else { "" };
        write!(f, "{}{kind}", self.name())
    }
}
