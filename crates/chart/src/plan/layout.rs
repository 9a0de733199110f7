//! What the town plan is made of.

use super::table::{Cover, Name, PatchRow, StreetGrid, WayKind, WayRow, points};
use crate::curve::{Curve, through_in_steps};
use crate::noise::{drift, ramp, unit};
use crate::sheet::{KM, Point};

/// One metre, on the sheet.
pub const METRE: f32 = KM / 1000.0;
/// From one bank of the Winooski to the other.
pub const RIVER_WIDTH: f32 = 75.0 * METRE;
/// The plan is at full strength out to the first distance, and bare paper past the second.
const FADE: [f32; 2] = [4.0 * KM, 6.3 * KM];

pub struct Plan {
    /// The lake's shore, closed far out in the water.
    pub lake: Curve,
    pub river: Curve,
    /// A later patch lies on top of an earlier one.
    pub patches: Vec<Patch>,
    pub ways: Vec<Way>,
    pub buildings: Vec<Building>,
    pub(super) names: Vec<Name>,
    pub(super) spine: [Point; 2],
}

pub struct Patch {
    pub cover: Cover,
    pub ring: Curve,
    pub(super) grid: Option<StreetGrid>,
}

pub struct Way {
    pub kind: WayKind,
    pub line: Curve,
    pub(super) name: Option<String>,
}

/// A rectangle: its middle, and the way from there to the middles of two adjoining walls.
pub struct Building {
    pub at: Point,
    pub half_sides: [Point; 2],
}

impl Plan {
    /// How strongly the plan is printed at a place, from 0 to 1.
    pub fn ink(&self, at: Point) -> f32 {
        ramp(distance_to(self.spine, at), FADE[1], FADE[0])
    }

    /// Whether any of the plan is within `reach` of a place.
    pub fn is_within(&self, reach: f32, at: Point) -> bool {
        distance_to(self.spine, at) < FADE[1] + reach
    }

    /// The uppermost patch at a place.
    pub fn patch_at(&self, at: Point) -> Option<&Patch> {
        self.patches.iter().rev().find(|patch| patch.ring.encloses(at))
    }
}

impl Patch {
    pub(super) fn new(PatchRow { cover, grid, ring }: PatchRow) -> Self {
        let mut ring = points(&ring);
        match cover {
            Cover::Woods | Cover::Marsh | Cover::Fields => {
                ring = rippled(&softened(&ring), 22.0 * METRE);
            }
            Cover::Town | Cover::Suburb | Cover::Beach => ring = softened(&ring),
            _ => ring.extend(ring.first().copied()),
        }
        Self { cover, grid, ring: Curve::new(ring) }
    }
}

impl Way {
    pub(super) fn new(WayRow { kind, name, line }: WayRow) -> Self {
        let line = points(&line);
        let line = if kind == WayKind::Breakwater { line } else { smoothed(&line) };
        Self { kind, name, line: Curve::new(line) }
    }

    /// Whether it has buildings along it.
    pub(super) fn is_street(&self) -> bool {
        matches!(self.kind, WayKind::Main | WayKind::Mall | WayKind::Street | WayKind::Lane)
    }

    /// Its legs that pass within `reach` of a place, each as the way from one end to the other.
    pub(super) fn legs_near(&self, at: Point, reach: f32) -> impl Iterator<Item = Point> {
        let points =
            if self.line.bounds.grown(reach).holds(at) { &self.line.points[..] } else { &[] };
        let near = move |leg: &&[Point]| distance_to([leg[0], leg[1]], at) < reach;
        points.windows(2).filter(near).map(|leg| leg[1] - leg[0])
    }
}

fn distance_to([from, to]: [Point; 2], at: Point) -> f32 {
    let leg = to - from;
    at.distance(from + leg * unit((at - from).dot(leg) / leg.dot(leg).max(1e-6)))
}

/// A smooth line through every waypoint, in steps short enough for the closest zoom.
pub(super) fn smoothed(waypoints: &[Point]) -> Vec<Point> {
    through_in_steps(waypoints, 45.0 * METRE)
}

/// Rounds the corners of an open list of a ring's points, and closes it.
fn softened(ring: &[Point]) -> Vec<Point> {
    let cut = |ring: &[Point], share: f32| -> Vec<Point> {
        let legs = ring.iter().zip(ring.iter().cycle().skip(1));
        legs.flat_map(|(from, &to)| [from.lerp(to, share), from.lerp(to, 1.0 - share)]).collect()
    };
    let mut ring = cut(&cut(&cut(ring, 0.15), 0.25), 0.25);
    ring.extend(ring.first().copied());
    ring
}

pub(super) fn rippled(line: &[Point], depth: f32) -> Vec<Point> {
    line.iter().map(|&at| at + drift(at, 110.0 * METRE, 60) * depth).collect()
}
