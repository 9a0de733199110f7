//! The town plan of Burlington, worked out once: its water, ground, ways and buildings.

mod infill;
mod layout;
pub mod names;
mod table;

use std::sync::LazyLock;

use crate::curve::Curve;
use crate::sheet::{KM, Point, point};
use crate::tables::Waypoint;
pub use layout::{Building, METRE, Patch, Plan, RIVER_WIDTH, Way};
use layout::{rippled, smoothed};
use table::PlanFile;
pub use table::{Cover, WayKind};

/// A line down the length of the city, from which the plan fades.
const SPINE: [[f64; 2]; 2] = [[44.465, -73.205], [44.512, -73.245]];

pub(crate) static PLAN: LazyLock<Plan> = LazyLock::new(Plan::new);

impl Plan {
    pub fn new() -> Self {
        let (table, shore, river) = PlanFile::read();
        let mut shore = rippled(&smoothed(&shore), 9.0 * METRE);
        let offshore = |end: Point| end - point(15.0 * KM, 0.0);
        shore.extend([offshore(shore[shore.len() - 1]), offshore(shore[0]), shore[0]]);
        let mut plan = Self {
            lake: Curve::new(shore),
            river: Curve::new(smoothed(&river)),
            patches: table.patches.into_iter().map(Patch::new).collect(),
            ways: table.ways.into_iter().map(Way::new).collect(),
            buildings: Vec::new(),
            names: table.names,
            spine: SPINE.map(|end| Waypoint::from(end).0),
        };
        plan.ways.extend(infill::lanes(&plan));
        plan.buildings = infill::buildings(&plan);
        plan
    }
}
