//! Burlington's neighbourhoods: a model-drawn, unofficial map, which `docs/developers/burlington.md` describes.

mod neighbourhood;
mod ring;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use geo_vermonter_data as data;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

use crate::Position;
use crate::area::{Area, Bounds};
use crate::start::below;
pub use neighbourhood::Neighbourhood;

/// A start is at least this far from the shore and from every line: most of a block.
const CLEARANCE_METRES: i32 = 100;

static DRAWN: LazyLock<Burlington> = LazyLock::new(|| {
    Burlington::read(data::DRAWN_BURLINGTON).expect("the built-in tables are well formed")
});

/// The city of Burlington in six neighbourhoods. It has no official ones: these are model-drawn.
pub struct Burlington {
    districts: BTreeMap<Neighbourhood, District>,
}

struct District {
    outline: Vec<Position>,
    triangles: Vec<[Position; 3]>,
    label_point: Position,
    area: Area,
    /// The built-up streets that are beyond dispute.
    in_play: Area,
    in_play_bounds: Bounds,
}

#[derive(Deserialize)]
struct NeighbourhoodFile {
    lines: BTreeMap<String, Vec<Degrees>>,
    neighbourhoods: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    name: Neighbourhood,
    label: Degrees,
    outline: Vec<String>,
    in_play: Vec<Degrees>,
}

type Degrees = [f64; 2];

impl Burlington {
    /// The built-in map.
    pub fn drawn() -> &'static Burlington {
        &DRAWN
    }

    /// The ring around its land, which does not repeat its first point. Neighbours share the
    /// points of the line between them.
    pub fn outline(&self, neighbourhood: Neighbourhood) -> &[Position] {
        &self.districts[&neighbourhood].outline
    }

    /// Triangles that fill its outline.
    pub fn triangles(&self, neighbourhood: Neighbourhood) -> &[[Position; 3]] {
        &self.districts[&neighbourhood].triangles
    }

    /// Where to set its name.
    pub fn label_point(&self, neighbourhood: Neighbourhood) -> Position {
        self.districts[&neighbourhood].label_point
    }

    /// The neighbourhood at a position, or `None` on the lake or outside the city.
    pub fn neighbourhood_at(&self, at: Position) -> Option<Neighbourhood> {
        self.districts.iter().find(|(_, district)| district.area.holds(at)).map(|(&name, _)| name)
    }

    /// A spot in built-up streets, at least 100 m from the shore and from any line, and its
    /// neighbourhood. Each neighbourhood is equally likely, and a seed gives the same spot on
    /// every platform.
    pub fn draw_start(&self, seed: u64) -> (Position, Neighbourhood) {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        let choices = Neighbourhood::ALL;
        let neighbourhood = choices[below(&mut rng, choices.len() as i64) as usize];
        let District { area, in_play, in_play_bounds, .. } = &self.districts[&neighbourhood];
        let Bounds { south, west, north, east } = *in_play_bounds;
        loop {
            let lat = south + below(&mut rng, i64::from(north - south)) as i32;
            let lon = west + below(&mut rng, i64::from(east - west)) as i32;
            let spot = Position::from_micro(lat, lon);
            if in_play.holds(spot)
                && area.holds(spot)
                && !area.has_edge_within(CLEARANCE_METRES, spot)
            {
                return (spot, neighbourhood);
            }
        }
    }

    fn read(json: &str) -> Option<Self> {
        let NeighbourhoodFile { lines, neighbourhoods } = serde_json::from_str(json).ok()?;
        let districts =
            neighbourhoods.iter().map(|row| Some((row.name, District::new(row, &lines)?)));
        Some(Self { districts: districts.collect::<Option<_>>()? })
    }
}

impl District {
    fn new(row: &Row, lines: &BTreeMap<String, Vec<Degrees>>) -> Option<Self> {
        let position = |&[lat, lon]: &Degrees| Position::from_degrees(lat, lon);
        let line = |points: &[Degrees]| points.iter().map(position).collect::<Option<Vec<_>>>();
        let sides = row.outline.iter().map(|name| line(lines.get(name)?));
        let outline = ring::joined(&sides.collect::<Option<Vec<_>>>()?)?;
        let in_play = line(&row.in_play)?;
        Some(Self {
            triangles: ring::triangles(&outline)?,
            label_point: position(&row.label)?,
            area: Area::new(std::slice::from_ref(&outline))?,
            in_play_bounds: Bounds::around(in_play.iter().copied())?,
            in_play: Area::new(&[in_play])?,
            outline,
        })
    }
}
