//! How far off a wrong guess is.

use geo_vermonter_atlas::{Atlas, Compass, Position};
use geo_vermonter_maps::Map;

use super::answer::Answer;

/// Where one band gives way to the next. They are whole miles that are also round in kilometres.
const BAND_MILES: [u32; 11] = [1, 2, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000];
const MILE_METRES: u32 = 1_600;

/// Where a spot lies from a wrong guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// What was guessed.
    pub guess: Answer,
    /// From the nearest edge of one of Vermont's counties, or from the middle of any other place.
    pub metres: u32,
    /// From the guess to the spot.
    pub direction: Compass,
}

impl Miss {
    pub(super) fn of(guess: &Answer, spot: Position, map: &Map) -> Option<Self> {
        let from = match *guess {
            Answer::County(county) => Atlas::vermont().nearest_in(county, spot),
            _ => guess.middle(map)?,
        };
        let (metres, direction) = (from.great_circle_to(spot), from.heading_to(spot));
        Some(Self { guess: guess.clone(), metres, direction })
    }

    /// All that a clue tells of the distance: the least and the most that it may be, in metres.
    /// An exact one would name the answer with no look at the picture.
    pub fn band(&self) -> (Option<u32>, Option<u32>) {
        let finest = if matches!(self.guess, Answer::Neighbourhood(_)) { 0 } else { 2 };
        let mut limits = BAND_MILES[finest..].iter().map(|miles| miles * MILE_METRES);
        (limits.clone().rfind(|&it| it <= self.metres), limits.find(|&it| it > self.metres))
    }
}

#[cfg(test)]
mod tests {
    use geo_vermonter_atlas::County;

    use super::*;

    #[test]
    fn a_miss_says_roughly_how_far_and_which_way_the_start_lies() {
        let montpelier = Position::from_degrees(44.26, -72.58).unwrap();
        let miss = |guess| Miss::of(&guess, montpelier, &Map::vermont()).unwrap();
        let far = miss(Answer::Town(Atlas::vermont().search_towns("Brattleboro")[0].id()));
        assert_eq!((far.metres / 10_000, far.direction), (15, Compass::North));
        assert_eq!(far.band(), (Some(80_000), Some(160_000)));
        let none = miss(County::Washington.into());
        assert_eq!((none.metres, none.band()), (0, (None, Some(16_000))));
    }
}
