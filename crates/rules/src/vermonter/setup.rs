//! All that a round needs: its spots, their answers, and what they are played on.

use geo_vermonter_atlas::{Atlas, Location, Position, Third, TownLines};
use geo_vermonter_maps::Map;
use serde::{Deserialize, Serialize};

use super::action::Direction;
use super::answer::Answer;
use super::choices::{Challenge, PinChoices, Surface};
use super::terms::{LessonText, MAX_NAME_CHARS, Terms};
use super::walk;
use crate::BadSetup;

const CLASSIC_ZOOM: u8 = 18;
/// A little over three steps, so that a corner can be cut.
const FREE_STEPS: f64 = 3.2;

/// Where the player is dropped, and the truth about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spot {
    /// Where it is.
    pub position: Position,
    /// The right guess, or in a pin round the name of where it is.
    pub answer: Answer,
    /// What [`Clue::Third`](super::Clue::Third) tells.
    pub third: Third,
}

impl Spot {
    /// Its town in Vermont, from a source that agrees with the answer.
    pub fn town(&self, atlas: &Atlas, lines: Option<&TownLines>) -> Option<Location> {
        let mut found =
            [lines, None].into_iter().filter_map(|lines| atlas.locate(self.position, lines));
        found.find(|location| Some(location.county) == self.answer.county())
    }
}

/// All that a round or a tour needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// What is asked.
    pub challenge: Challenge,
    /// What the player looks at.
    pub surface: Surface,
    /// Whether clues are on.
    pub clues: bool,
    /// In the order in which they are played.
    pub spots: Vec<Spot>,
    /// `None` in a classic round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
}

impl Setup {
    /// The id of its map.
    pub fn map(&self) -> &str {
        self.terms.as_ref().map_or(Map::VERMONT, |terms| &terms.map)
    }

    /// Its map's name, as a sentence has it.
    pub fn map_name(&self) -> &str {
        self.terms.as_ref().map_or("Vermont", |terms| &terms.map_name)
    }

    /// What kind of place the answers are.
    pub fn noun(&self) -> &str {
        match (self.challenge, &self.terms) {
            (Challenge::Town, _) => "town",
            (Challenge::Burlington, _) => "neighbourhood",
            (_, terms) => terms.as_ref().map_or("county", |terms| &terms.noun),
        }
    }

    /// What its teacher wrote, if it is a lesson.
    pub fn lesson(&self) -> Option<&LessonText> {
        self.terms.as_ref()?.lesson.as_ref()
    }

    /// Whether the player may walk.
    pub fn allows_moving(&self) -> bool {
        self.terms.as_ref().is_none_or(|terms| terms.moving)
    }

    /// The Web Mercator zoom of a rung, from 0. Where there is no ladder, rung 1 is
    /// [`Clue::Look`](super::Clue::Look).
    pub fn zoom(&self, rung: u8) -> u8 {
        let [close, look] = match (&self.terms, self.surface, self.challenge) {
            (Some(Terms { zooms, .. }), ..) => {
                return zooms[usize::from(rung).min(zooms.len() - 1)];
            }
            (None, Surface::Imagery, _) => [CLASSIC_ZOOM, 14],
            // Four out from the chart would show it all.
            (None, Surface::Chart, Challenge::Burlington) => [15, 13],
            (None, Surface::Chart, _) => [12, 10],
        };
        if rung == 0 { close } else { look }
    }

    /// Where one step leads, in the view of a rung. A classic one is 0.002 degrees on imagery.
    pub fn step(&self, from: Position, direction: Direction, rung: u8) -> Position {
        if let Some(terms) = &self.terms {
            return walk::step(from, direction, terms.step, self.zoom(rung));
        }
        let microdegrees = 2_000 << (CLASSIC_ZOOM - self.zoom(0));
        match direction {
            Direction::North => from.offset(microdegrees, 0),
            Direction::South => from.offset(-microdegrees, 0),
            Direction::East => from.offset(0, microdegrees),
            Direction::West => from.offset(0, -microdegrees),
        }
    }

    /// Whether a pin round's player may walk to `to`, having bought so many rungs.
    pub(super) fn is_in_reach(&self, start: Position, to: Position, bought: u8) -> bool {
        let steps = |terms: &Terms| walk::steps_apart(start, to, terms.step, self.zoom(bought));
        self.terms.as_ref().is_none_or(|terms| steps(terms) <= FREE_STEPS)
    }

    pub(super) fn pin_choices(&self) -> PinChoices {
        self.terms.as_ref().map_or_else(PinChoices::default, |terms| PinChoices {
            rounds: self.spots.len() as u8,
            seconds: terms.seconds,
            moving: terms.moving,
            wild: terms.wild,
        })
    }

    pub(super) fn check(&self) -> Result<(), BadSetup> {
        let (count, challenge) = (self.spots.len(), self.challenge);
        let fits = |spot: &Spot| match &spot.answer {
            Answer::Area(name) => {
                self.map() != Map::VERMONT && name.chars().count() <= MAX_NAME_CHARS
            }
            _ if self.map() != Map::VERMONT => false,
            Answer::County(_) => !matches!(challenge, Challenge::Town | Challenge::Burlington),
            Answer::Town(_) => challenge == Challenge::Town,
            Answer::Neighbourhood(_) => challenge == Challenge::Burlington,
        };
        let count_fits = match &self.terms {
            None => challenge.is_classic() && count == challenge.spots(),
            Some(_) => {
                (1..=challenge.spots().max((*PinChoices::ROUNDS.end()).into())).contains(&count)
            }
        };
        // Only roughly, since the border itself may be redrawn under a saved round.
        let near_vermont = |Spot { position, .. }: &Spot| {
            (42.0..46.0).contains(&position.lat()) && (-74.0..-71.0).contains(&position.lon())
        };
        if !count_fits || !self.spots.iter().all(fits) {
            Err(BadSetup("its spots do not suit its challenge"))
        } else if self.map() == Map::VERMONT && !self.spots.iter().all(near_vermont) {
            Err(BadSetup("a spot is far from Vermont"))
        } else if self.terms.as_ref().is_some_and(|it| !it.is_sound(challenge.is_pinned(), count)) {
            Err(BadSetup("its map, zooms or notes are past their limits"))
        } else {
            Ok(())
        }
    }
}
