//! A teacher's lesson: chosen places on one map, and how they are asked about.

use geo_vermonter_atlas::{Atlas, Position};
use geo_vermonter_maps::{Map, Start};
use serde::{Deserialize, Serialize};

use super::choices::{Challenge, Choices, PinChoices, Surface};
use super::round::Vermonter;
use super::setup::{Setup, Spot};
use super::terms::{LessonText, Terms};
use crate::Code;

/// Why a lesson cannot be changed so, or handed out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLesson {
    /// It needs at least one.
    #[error("add a place first")]
    NoPlaces,
    /// It is full.
    #[error("a lesson has at most 20 places")]
    TooManyPlaces,
    /// The place is in none of the map's areas.
    #[error("that place is outside {0}")]
    Outside(String),
    /// Its code would be past the limit.
    #[error("the notes are too long to fit in a link; shorten some")]
    TooLong,
}

/// One place of a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    /// Where it is, and its answer.
    pub spot: Spot,
    /// Shown after it.
    pub note: String,
}

/// The result codes of one class, as they were pasted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultTable {
    /// As "Period 3".
    pub name: String,
    /// For [`ClassResults::read`](super::ClassResults::read).
    pub pasted: String,
}

/// All that a teacher keeps of a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// What it is called.
    pub title: String,
    /// Its map's id.
    pub map: String,
    /// Whether pupils drop a pin, or name the area.
    pub is_pinned: bool,
    /// What they look at.
    pub surface: Surface,
    /// Whether they can buy clues, where they name the area.
    pub clues: bool,
    /// The time limit at each place.
    pub seconds: Option<u16>,
    /// In order.
    pub stops: Vec<Stop>,
    /// Never part of what is handed out.
    pub tables: Vec<ResultTable>,
}

impl Lesson {
    /// The most places that it may have.
    pub const MAX_STOPS: usize = *PinChoices::ROUNDS.end() as usize;

    /// Five places, drawn at random.
    pub fn new(map: &Map, seed: u64) -> Self {
        let choices = Choices { villages: true, ..Challenge::Tour.into() };
        let title: String = format!("Where in {}?", map.name_in_sentence())
            .chars()
            .take(LessonText::MAX_TITLE_CHARS)
            .collect();
        Self::of_tour(&title, &Setup::on_map(map, choices, Surface::Imagery, seed))
    }

    /// With the spots and settings of a tour.
    pub fn of_tour(title: &str, setup: &Setup) -> Self {
        let stop = |spot: &Spot| Stop { spot: spot.clone(), note: String::new() };
        Self {
            title: title.to_owned(),
            map: setup.map().to_owned(),
            is_pinned: setup.challenge.is_pinned(),
            surface: setup.surface,
            clues: setup.clues,
            seconds: None,
            stops: setup.spots.iter().map(stop).collect(),
            tables: Vec::new(),
        }
    }

    /// Adds a place that is drawn at random, away from the others.
    pub fn add_random(&mut self, map: &Map, seed: u64) -> Result<(), BadLesson> {
        self.add_stop(Stop { spot: self.draw(map, seed), note: String::new() })
    }

    /// Draws another place for one of them. Its note goes, since that was about the old one.
    pub fn swap(&mut self, index: usize, map: &Map, seed: u64) {
        let spot = self.draw(map, seed);
        if let Some(stop) = self.stops.get_mut(index) {
            *stop = Stop { spot, note: String::new() };
        }
    }

    /// Adds a place of the teacher's choosing.
    pub fn add(&mut self, map: &Map, position: Position, note: &str) -> Result<(), BadLesson> {
        let area = map.area_at(position);
        let listed = (0..map.places().len()).filter(|_| map.areas().is_empty());
        let place =
            listed.min_by_key(|&place| map.places()[place].position().great_circle_to(position));
        if area.is_none() && place.is_none() {
            return Err(BadLesson::Outside(map.name_in_sentence()));
        }
        let mut spot = Spot::of_start(map, &Start { position, area, place });
        if map.id() == Map::VERMONT {
            spot.third = Atlas::vermont().third(position);
        }
        self.add_stop(Stop { spot, note: note.chars().take(LessonText::MAX_NOTE_CHARS).collect() })
    }

    /// What a pupil plays.
    pub fn setup(&self, map: &Map) -> Result<Setup, BadLesson> {
        if self.stops.is_empty() {
            return Err(BadLesson::NoPlaces);
        }
        let is_pinned = self.is_pinned || !map.has_divisions();
        let challenge = if is_pinned { Challenge::Pin } else { Challenge::Tour };
        let pins = PinChoices { seconds: self.seconds, ..PinChoices::default() };
        let notes = self.stops.iter().map(|stop| stop.note.trim().to_owned()).collect();
        let lesson = Some(LessonText { title: self.title.trim().to_owned(), notes });
        let setup = Setup {
            challenge,
            surface: self.surface,
            clues: self.clues && !is_pinned,
            spots: self.stops.iter().map(|stop| stop.spot.clone()).collect(),
            terms: Some(Terms { lesson, ..Terms::of(map, challenge, self.surface, pins) }),
        };
        let fits = Code::to_play::<Vermonter>(&setup).to_string().parse::<Code>().is_ok();
        fits.then_some(setup).ok_or(BadLesson::TooLong)
    }

    fn draw(&self, map: &Map, seed: u64) -> Spot {
        let others: Vec<_> = self.stops.iter().map(|stop| stop.spot.clone()).collect();
        Spot::draw(map, false, seed, &others, others.len() + 1)
    }

    fn add_stop(&mut self, stop: Stop) -> Result<(), BadLesson> {
        if self.stops.len() >= Self::MAX_STOPS {
            return Err(BadLesson::TooManyPlaces);
        }
        self.stops.push(stop);
        Ok(())
    }
}
