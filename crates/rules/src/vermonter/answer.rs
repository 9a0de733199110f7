//! A place that can be guessed, and how far off a wrong one is.

use std::fmt;

use geo_vermonter_atlas::{Atlas, Burlington, Compass, County, Neighbourhood, Position, TownId};
use serde::{Deserialize, Serialize};

/// A place that can be guessed. It displays as "Essex County", "Stowe" or "South End".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// One of the 14.
    County(County),
    /// One of the 256.
    Town(TownId),
    /// One of Burlington's six.
    Neighbourhood(Neighbourhood),
}

/// Where a spot lies from a wrong guess. It displays as "34 km north-east of Essex County".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// What was guessed.
    pub guess: Answer,
    /// From a county's nearest edge, or from the middle of a town or a neighbourhood.
    pub metres: u32,
    /// From the guess to the spot.
    pub direction: Compass,
}

impl Answer {
    /// Its name alone.
    pub fn name(self) -> &'static str {
        match self {
            Self::County(county) => county.name(),
            Self::Town(id) => Atlas::vermont().town(id).map_or("a former town", |town| town.name()),
            Self::Neighbourhood(neighbourhood) => neighbourhood.name(),
        }
    }

    /// The county that it is, or is in. A town that the atlas no longer has is in none.
    pub fn county(self) -> Option<County> {
        match self {
            Self::County(county) => Some(county),
            Self::Town(id) => Some(Atlas::vermont().town(id)?.county()),
            Self::Neighbourhood(_) => Some(County::Chittenden),
        }
    }

    /// A point well inside it.
    pub fn middle(self) -> Option<Position> {
        match self {
            Self::County(county) => Some(Atlas::vermont().label_point(county)),
            Self::Town(id) => Some(Atlas::vermont().town(id)?.point()),
            Self::Neighbourhood(neighbourhood) => {
                Some(Burlington::drawn().label_point(neighbourhood))
            }
        }
    }

    /// How far off it is as a guess at `spot`.
    pub(super) fn miss(self, spot: Position) -> Option<Miss> {
        let from = match self {
            Self::County(county) => Atlas::vermont().nearest_in(county, spot),
            _ => self.middle()?,
        };
        Some(Miss { guess: self, metres: from.metres_to(spot), direction: from.compass_to(spot) })
    }

    pub(super) fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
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

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = usize::from(self.metres < 9_950);
        let km = f64::from(self.metres) / 1000.0;
        write!(f, "{km:.decimals$} km {} of {}", self.direction, self.guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_says_how_far_and_which_way_the_start_lies() {
        let montpelier = Position::from_degrees(44.26, -72.58).unwrap();
        let brattleboro = Answer::Town(Atlas::vermont().search_towns("Brattleboro")[0].id());
        let miss = brattleboro.miss(montpelier).unwrap().to_string();
        assert!(miss.starts_with("15") && miss.ends_with(" km north of Brattleboro"), "{miss}");
        assert_eq!(Answer::from(County::Washington).miss(montpelier).unwrap().metres, 0);
    }
}
