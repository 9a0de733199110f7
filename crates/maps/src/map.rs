//! A map: named areas, places, and what lies round them.

use std::fmt;
use std::sync::OnceLock;

use geo_vermonter_atlas::Mercator;

use crate::area::Area;
use crate::features::Features;
use crate::place::Place;
use crate::point::Bounds;

pub(crate) const OWN_PREFIX: &str = "own-";
pub(crate) const MIN_DIAGONAL: u32 = 1_000;
pub(crate) const MAX_NAME_CHARS: usize = 100;

/// Where a map came from. Those from the atlas leave some questions to it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Pack,
    Counties,
    Towns,
    Burlington,
}

/// Named areas with their outlines, and the places where starts may fall.
pub struct Map {
    pub(crate) origin: Origin,
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) takes_the: bool,
    pub(crate) noun: [String; 2],
    pub(crate) country: Option<String>,
    /// The microdegrees in one step of its pack's coordinates.
    pub(crate) unit: i32,
    pub(crate) frame: Bounds,
    pub(crate) diagonal: u32,
    /// How many metres out to sea an area still counts.
    pub(crate) shore: u32,
    pub(crate) areas: Vec<Area>,
    pub(crate) places: Vec<Place>,
    pub(crate) packed_features: Vec<u8>,
    pub(crate) features: OnceLock<Features>,
    /// The indices of its areas, the smallest first.
    pub(crate) by_size: OnceLock<Vec<usize>>,
}

impl Map {
    /// The id of [`Self::vermont`].
    pub const VERMONT: &str = "us-vt";

    /// A map that is framed round all that it holds.
    pub(crate) fn new(name: &str, noun: [&str; 2], areas: Vec<Area>, places: Vec<Place>) -> Self {
        let patches = areas.iter().flat_map(|area| &area.patches);
        let frame = Bounds::around(patches.flat_map(|patch| patch.bounds.corners()));
        Self {
            origin: Origin::Pack,
            id: String::new(),
            name: name.to_owned(),
            takes_the: false,
            noun: noun.map(str::to_owned),
            country: None,
            unit: 1,
            frame,
            diagonal: diagonal_of(frame),
            shore: 0,
            areas,
            places,
            packed_features: Vec::new(),
            features: OnceLock::new(),
            by_size: OnceLock::new(),
        }
    }

    /// As `world`, `fr` or `us-oh`. A player's own map has `own-` and a hash of its contents.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether a player made it.
    pub fn is_own(&self) -> bool {
        self.id.starts_with(OWN_PREFIX)
    }

    /// As "Ohio" or "World".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// As "Ohio", "the world" or "the Netherlands".
    pub fn name_in_sentence(&self) -> String {
        match (self.id(), self.takes_the) {
            ("world", _) => "the world".to_owned(),
            (_, true) => format!("the {}", self.name),
            (_, false) => self.name.clone(),
        }
    }

    /// What one of its areas is called, and what several are.
    pub fn noun(&self) -> [&str; 2] {
        [&self.noun[0], &self.noun[1]]
    }

    /// The id of the country that it is, or is part of.
    pub fn country(&self) -> Option<&str> {
        self.country.as_deref()
    }

    /// Its areas, by name. A country whose divisions are unsound has one: itself.
    pub fn areas(&self) -> &[Area] {
        &self.areas
    }

    /// Whether at least two areas can be answers.
    pub fn has_divisions(&self) -> bool {
        self.areas.iter().filter(|area| area.weight > 0).nth(1).is_some()
    }

    /// The area whose [`Area::title`] this is.
    pub fn area_titled(&self, title: &str) -> Option<usize> {
        self.areas.iter().position(|area| area.title == title)
    }

    /// The north-west and south-east corners of what to show, which leaves out far-off areas.
    /// `x` runs past 1 where a map crosses the antimeridian, and an outlying part may lie below 0.
    pub fn frame(&self) -> [Mercator; 2] {
        self.frame.mercator()
    }

    /// The metres across it, by which a pin is scored. At least 1,000.
    pub fn diagonal(&self) -> u32 {
        self.diagonal
    }

    /// Its places, most important first.
    pub fn places(&self) -> &[Place] {
        &self.places
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Map").field("id", &self.id).finish_non_exhaustive()
    }
}

/// From corner to corner. Past half a turn the corners would draw together again.
pub(crate) fn diagonal_of(frame: Bounds) -> u32 {
    const WORLD_DIAGONAL: u32 = 14_916_862;
    if frame.width() > i64::from(crate::point::HALF_TURN) {
        return WORLD_DIAGONAL;
    }
    let [from, to] = frame.corners().map(|corner| corner.position());
    from.great_circle_to(to).clamp(MIN_DIAGONAL, WORLD_DIAGONAL)
}
