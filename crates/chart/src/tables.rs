//! The built-in tables, read onto the sheet. `data/README.md` gives their formats.

use geo_vermonter_atlas::Position;
use geo_vermonter_data as data;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::sheet::Point;

/// `[lat, lon]`, in degrees.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "[f64; 2]")]
pub struct Waypoint(pub Point);

/// `[lat, lon, measure]`: a height or a width at a place.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "[f64; 3]")]
pub struct MeasuredPoint {
    pub at: Point,
    pub measure: f32,
}

impl From<[f64; 2]> for Waypoint {
    fn from([lat, lon]: [f64; 2]) -> Self {
        Self(Position::from_micro((lat * 1e6).round() as i32, (lon * 1e6).round() as i32).into())
    }
}

impl From<[f64; 3]> for MeasuredPoint {
    fn from([lat, lon, measure]: [f64; 3]) -> Self {
        Self { at: Waypoint::from([lat, lon]).0, measure: measure as f32 }
    }
}

#[derive(Deserialize)]
pub struct Summit {
    pub name: String,
    pub at: Waypoint,
    pub feet: f32,
}

#[derive(Deserialize)]
pub struct Ridge {
    /// Measured in feet.
    pub crest: Vec<MeasuredPoint>,
}

#[derive(Deserialize)]
pub struct RiverRow {
    pub name: String,
    pub course: Vec<Waypoint>,
    /// Length to credit it with before its first waypoint, which makes it wider.
    #[serde(default)]
    pub upstream_km: f32,
    /// The waypoint from which it follows the state's border to the next.
    pub border_leg: Option<usize>,
}

#[derive(Deserialize)]
pub struct LakeRow {
    pub name: String,
    /// Measured in metres to either shore.
    pub spine: Vec<MeasuredPoint>,
}

#[derive(Deserialize)]
pub struct Name {
    pub text: String,
    pub kind: NameKind,
    pub at: Waypoint,
    pub min_zoom: u8,
    pub degrees: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NameKind {
    Region,
    Water,
}

pub struct Place {
    pub name: &'static str,
    pub at: Position,
    pub population: u32,
    pub is_mid_point: bool,
    pub in_vermont: bool,
}

pub fn drawn<Row: DeserializeOwned>(json: &str) -> Vec<Row> {
    serde_json::from_str(json).expect("the tests read every drawn table")
}

/// The rings or lines in each row of a table of shapes.
pub fn shapes(table: &str) -> impl Iterator<Item = Vec<Vec<Point>>> {
    let line = |field| path(field).map(Point::from).collect();
    let rows = data::rows::<Vec<&str>>(table).into_iter();
    rows.map(move |row| row.into_iter().skip(1).map(line).collect())
}

/// The places in Vermont, and then those near it.
pub fn places() -> Vec<Place> {
    let place = |(name, at, population, kind): (_, &str, Option<u32>, &str), in_vermont| {
        let (population, is_mid_point) = (population.unwrap_or(0), kind == "town");
        Some(Place { name, at: path(at).next()?, population, is_mid_point, in_vermont })
    };
    let inside = data::rows(data::PLACES).into_iter().filter_map(|row| place(row, true));
    let outside = data::rows(data::OUTSIDE_PLACES).into_iter();
    inside
        .chain(outside.filter_map(|(name, at, size)| place((name, at, size, ""), false)))
        .collect()
}

fn path(field: &str) -> impl Iterator<Item = Position> {
    field.split(' ').scan(Position::from_micro(0, 0), |at, step| {
        let (north, east) = step.split_once(',')?;
        *at = at.offset(north.parse().ok()?, east.parse().ok()?);
        Some(*at)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn every_row_and_point_of_the_public_tables_is_read() {
        assert_eq!(
            places().len(),
            data::PLACES.lines().chain(data::OUTSIDE_PLACES.lines()).count()
        );
        for table in [data::BORDER, data::NEIGHBOUR_LINES, data::LAKES, data::SMALL_LAKES] {
            assert_eq!(shapes(table).flatten().flatten().count(), table.matches(',').count());
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1791),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_path_written_as_steps_is_read_back(
            points in prop::collection::vec((-90_000_000..90_000_000, -180_000_000..180_000_000), 1..20)
        ) {
            let before = std::iter::once(&(0, 0)).chain(&points);
            let step = |(to, from): (&(i32, i32), &(i32, i32))| {
                format!("{},{}", to.0 - from.0, to.1 - from.1)
            };
            let text = points.iter().zip(before).map(step).collect::<Vec<_>>().join(" ");
            let expected = points.iter().map(|&(lat, lon)| Position::from_micro(lat, lon));
            prop_assert!(path(&text).eq(expected));
        }

        #[test]
        fn any_text_gives_no_more_points_than_it_has_commas(text in "[-0-9, \t\né]{0,80}") {
            prop_assert!(shapes(&text).flatten().flatten().count() <= text.matches(',').count());
        }
    }
}
