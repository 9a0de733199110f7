//! The town plan's two tables. `docs/developers/burlington.md` gives their formats.

use std::collections::BTreeMap;

use geo_vermonter_data as data;
use serde::Deserialize;

use crate::sheet::Point;
use crate::tables::Waypoint;

/// The lines of the neighbourhood map that are shore, from south to north.
const CITY_SHORE: [&str; 4] =
    ["south shore", "harbour shore", "north harbour shore", "north shore"];
/// Those that are river, from its mouth up.
const CITY_RIVER: [&str; 3] = ["lower river", "Intervale river", "river at the falls"];

#[derive(Deserialize)]
pub struct PlanFile {
    shore_to_the_south: Vec<Waypoint>,
    shore_to_the_north: Vec<Waypoint>,
    river_upstream: Vec<Waypoint>,
    pub patches: Vec<PatchRow>,
    pub ways: Vec<WayRow>,
    pub names: Vec<Name>,
}

#[derive(Deserialize)]
struct NeighbourhoodMap {
    lines: BTreeMap<String, Vec<Waypoint>>,
}

#[derive(Deserialize)]
pub struct PatchRow {
    pub cover: Cover,
    pub grid: Option<StreetGrid>,
    pub ring: Vec<Waypoint>,
}

/// What is on the ground.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cover {
    Town,
    Suburb,
    Campus,
    Fields,
    Marsh,
    Woods,
    Park,
    Cemetery,
    Beach,
    Pond,
    Runway,
}

#[derive(Clone, Copy, Deserialize)]
pub struct StreetGrid {
    /// Clockwise from east.
    pub degrees: f32,
    /// A block's metres in that direction, and across it.
    pub block: [f32; 2],
}

#[derive(Deserialize)]
pub struct WayRow {
    pub kind: WayKind,
    pub name: Option<String>,
    pub line: Vec<Waypoint>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WayKind {
    Highway,
    Main,
    Mall,
    Street,
    /// A generated side street.
    Lane,
    Rail,
    Path,
    Breakwater,
}

#[derive(Deserialize)]
pub struct Name {
    pub text: String,
    pub kind: NameKind,
    pub at: Waypoint,
    pub min_zoom: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NameKind {
    City,
    Landmark,
    Water,
}

impl PlanFile {
    /// The plan's own table, and the waypoints of the whole shore and the whole river. Within the
    /// city those are the neighbourhood map's, so that the two agree.
    pub fn read() -> (Self, Vec<Point>, Vec<Point>) {
        const READ: &str = "the tests read every drawn table";
        let table: Self = serde_json::from_str(data::DRAWN_BURLINGTON_PLAN).expect(READ);
        let map: NeighbourhoodMap = serde_json::from_str(data::DRAWN_BURLINGTON).expect(READ);
        let city = |names: &[&str]| -> Vec<Waypoint> {
            names.iter().flat_map(|&name| &map.lines[name]).copied().collect()
        };
        let shore = [&table.shore_to_the_south[..], &city(&CITY_SHORE), &table.shore_to_the_north];
        let shore = points(&shore.concat());
        let river = points(&[&city(&CITY_RIVER)[..], &table.river_upstream].concat());
        (table, shore, river)
    }
}

/// The places of some waypoints, less any that repeats the one before.
pub fn points(waypoints: &[Waypoint]) -> Vec<Point> {
    let mut points: Vec<Point> = waypoints.iter().map(|waypoint| waypoint.0).collect();
    points.dedup();
    points
}
