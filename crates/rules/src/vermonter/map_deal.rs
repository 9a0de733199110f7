//! Dealing on any map.

use geo_vermonter_atlas::{Atlas, Position, Third};
use geo_vermonter_maps::{Map, Start, Terrain};

use super::answer::Answer;
use super::choices::{Challenge, Choices, PinChoices, Surface};
use super::setup::{Setup, Spot};
use super::terms::Terms;
use super::zooms;
use crate::{Day, Origin};

const STEP_PIXELS: u16 = 320;
/// How many spots are drawn in search of one that is far enough from the others.
const SPREAD_TRIES: u64 = 40;
/// A streak's spot keeps away from only this many before it, or a small map would run out.
const STREAK_MEMORY: usize = 5;

impl Setup {
    /// Any challenge on any map, or the nearest that the map can offer.
    pub fn on_map(map: &Map, mut choices: Choices, surface: Surface, seed: u64) -> Self {
        choices.challenge = choices.challenge.on(map);
        let challenge = choices.challenge;
        if map.id() == Map::VERMONT && challenge.is_classic() {
            return Self::deal(Atlas::vermont(), choices, surface, seed);
        }
        let pins = if challenge == Challenge::Pin { choices.pins } else { PinChoices::default() };
        let count = match challenge {
            Challenge::Pin => pins.rounds.clamp(1, *PinChoices::ROUNDS.end()).into(),
            _ => challenge.spots(),
        };
        Self::draw(map, (challenge, surface, choices.clues), pins, count, seed)
    }

    /// Pins, or a tour of names, of any length: for a room, which plays [`Self::each_spot`] apart.
    pub fn of_length(
        map: &Map,
        challenge: Challenge,
        surface: Surface,
        count: u8,
        seed: u64,
    ) -> Self {
        Self::draw(
            map,
            (challenge.on(map), surface, false),
            PinChoices::default(),
            count.into(),
            seed,
        )
    }

    /// A setup for each of its spots, with that spot's note and no clock of its own.
    pub fn each_spot(&self) -> Vec<Self> {
        let alone = |(index, spot): (usize, &Spot)| {
            let mut setup = Self { spots: vec![spot.clone()], ..self.clone() };
            if let Some(terms) = &mut setup.terms {
                terms.seconds = None;
                terms
                    .lesson
                    .iter_mut()
                    .for_each(|it| it.notes = Vec::from_iter(it.notes.get(index).cloned()));
            }
            setup
        };
        self.spots.iter().enumerate().map(alone).collect()
    }

    fn draw(
        map: &Map,
        (challenge, surface, clues): (Challenge, Surface, bool),
        pins: PinChoices,
        count: usize,
        seed: u64,
    ) -> Self {
        let count = if map.areas().is_empty() { count.min(map.places().len()) } else { count };
        let memory = if challenge == Challenge::Streak { STREAK_MEMORY } else { count };
        let mut spots = Vec::new();
        for leg in 0..count {
            let others = &spots[leg.saturating_sub(memory)..];
            let spot = Spot::draw(map, pins.wild, seed ^ ((leg as u64) << 56), others, memory);
            spots.push(spot);
        }
        let terms = Some(Terms::of(map, challenge, surface, pins));
        Self { challenge, surface, clues: challenge.clues().unwrap_or(clues), spots, terms }
    }

    /// A map's five pins of the day, the same for everyone.
    pub fn daily_pins(map: &Map, day: Day, surface: Surface) -> Self {
        let first = crc32fast::hash(map.id().as_bytes()).into();
        let seed = Origin::seed_in_series(first, day.number() as u64);
        Self::on_map(map, Challenge::PinDaily.into(), surface, seed)
    }

    /// The same spots, on the chart.
    #[must_use]
    pub fn moved_to_chart(mut self, map: &Map) -> Self {
        if let Some(terms) = self.terms.as_mut().filter(|_| self.surface == Surface::Imagery) {
            terms.zooms = Terms::of(map, self.challenge, Surface::Chart, Default::default()).zooms;
        }
        Self { surface: Surface::Chart, ..self }
    }
}

impl Terms {
    pub(super) fn of(map: &Map, challenge: Challenge, surface: Surface, pins: PinChoices) -> Self {
        Self {
            map: map.id().to_owned(),
            map_name: map.name_in_sentence(),
            noun: map.noun()[0].to_owned(),
            diagonal: map.diagonal(),
            zooms: match challenge.is_pinned() {
                true => zooms::ladder(map, surface),
                false => zooms::round_and_look(map, surface),
            },
            step: STEP_PIXELS,
            seconds: pins.seconds,
            moving: pins.moving,
            wild: pins.wild,
            lesson: None,
        }
    }
}

impl Spot {
    /// A fair start, well away from `others`, on a map that is to hold `among` in all.
    pub(super) fn draw(map: &Map, wild: bool, seed: u64, others: &[Self], among: usize) -> Self {
        let wanted = (f64::from(map.diagonal()) / 3.0 / libm::sqrt(among as f64)) as u32;
        let room = |spot: &Self| {
            let distances =
                others.iter().map(|other| other.position.great_circle_to(spot.position));
            distances.min().unwrap_or(u32::MAX)
        };
        let mut best = Self::draw_one(map, wild, seed);
        for attempt in 1..SPREAD_TRIES {
            if room(&best) >= wanted {
                break;
            }
            let other = Self::draw_one(map, wild, seed ^ (attempt << 48));
            if room(&other) > room(&best) {
                best = other;
            }
        }
        best
    }

    fn draw_one(map: &Map, wild: bool, seed: u64) -> Self {
        if map.id() != Map::VERMONT {
            let terrain = if wild { Terrain::Wild } else { Terrain::Settled };
            return Self::of_start(map, &map.draw_start(seed, terrain));
        }
        let atlas = Atlas::vermont();
        let start = if wild { atlas.draw_start(seed) } else { atlas.draw_village_start(seed) };
        Self { position: start.spot, answer: start.county.into(), third: atlas.third(start.spot) }
    }

    pub(super) fn of_start(map: &Map, start: &Start) -> Self {
        let place = start.place.map_or("", |place| map.places()[place].name());
        let answer =
            start.area.map_or_else(|| Answer::Area(place.to_owned()), |area| Answer::of(map, area));
        Self { position: start.position, answer, third: third_of(map, start.position) }
    }
}

fn third_of(map: &Map, at: Position) -> Third {
    let [north, south] = map.frame().map(|corner| corner.position().lat_micro());
    match 3 * i64::from(at.lat_micro() - south) / i64::from(north - south).max(1) {
        ..=0 => Third::Southern,
        1 => Third::Central,
        2.. => Third::Northern,
    }
}
