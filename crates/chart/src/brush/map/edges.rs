//! Sorts the legs of every outline by what lies on either side: shore, border, or a lesser line.

use super::owners::{FIRST_AREA, Outline, Owners, SEA, is_water};
use crate::brush::lines::pieces;
use crate::brush::terrain::SIGHT;
use crate::sheet::{Bounds, Point, View};

/// Dots to either side of a leg at which its neighbours are read: clear of the slivers that
/// simplifying leaves between two areas.
const PROBE: f32 = 1.5;
/// The longest leg, in dots.
const LEG: f32 = 6.0;

pub type Leg = [Point; 2];

#[derive(Default)]
pub struct Edges {
    pub shores: Vec<Leg>,
    /// Between the map and its neighbours.
    pub border: Vec<Leg>,
    pub between_areas: Vec<Leg>,
    pub between_neighbours: Vec<Leg>,
    pub disputed: Vec<Leg>,
}

impl Edges {
    /// It also gives the slivers along each line to the land.
    pub fn new(owners: &mut Owners, view: &View) -> Self {
        let Owners { grid, lands, lakes, raised, .. } = owners;
        let (seen, probe) = (view.with_margin(SIGHT), PROBE * grid.step.max(1.0));
        let sides = |[from, to]: Leg| {
            let (middle, across) = (from.lerp(to, 0.5), (to - from).across() * probe);
            [grid.nearest(middle + across), grid.nearest(middle - across)]
        };
        let disputed = lands.iter().filter(|land| land.is_disputed);
        let disputed: Vec<f32> = disputed.map(|land| land.owner).collect();
        let (mut edges, mut inland) = (Self::default(), Vec::new());
        for land in lands.iter() {
            each_leg(&land.rings, seen, &mut |leg| {
                if edges.sort(leg, land, sides(leg), &disputed) {
                    inland.push((leg, land.owner));
                }
            });
        }
        each_leg(lakes, seen, &mut |leg| {
            let sides = sides(leg);
            let is_ashore = sides.iter().all(|side| raised.contains(side));
            if sides.map(f32::abs) != [SEA; 2] && !is_ashore {
                edges.shores.push(leg);
            }
        });
        for (leg, owner) in inland {
            grid.near(leg, 1.0, |value, _, _| *value = if *value == SEA { owner } else { *value });
        }
        edges
    }

    /// Whether the leg has land on both sides.
    fn sort(&mut self, leg: Leg, land: &Outline, sides: [f32; 2], disputed: &[f32]) -> bool {
        let [left, right] = sides.map(f32::abs);
        let other = if left == land.owner { right } else { left };
        let is_own = land.owner >= FIRST_AREA;
        let is_lakeside =
            (land.island.is_some() || sides.contains(&land.owner)) && sides.contains(&-other);
        if left == SEA || right == SEA || other == land.owner || is_lakeside {
            let is_drowned = sides.into_iter().all(is_water) && sides[0].min(sides[1]) < 0.0;
            // Land that crosses the antimeridian may be cut there.
            let is_cut = left == right && left != SEA && leg[0].x == leg[1].x;
            if !is_drowned && !is_cut {
                self.shores.push(leg);
            }
            return false;
        }
        let is_buried = !is_own && other >= FIRST_AREA;
        // Two areas share each line, and one of them draws it.
        let is_repeat = other > land.owner && (left == land.owner || right == land.owner);
        if !is_buried && !is_repeat {
            let list = match (is_own, other >= FIRST_AREA) {
                _ if land.is_disputed || disputed.contains(&other) => &mut self.disputed,
                (true, true) => &mut self.between_areas,
                (true, false) => &mut self.border,
                (false, _) => &mut self.between_neighbours,
            };
            list.push(leg);
        }
        !is_buried && !is_repeat
    }
}

fn each_leg(rings: &[Vec<Point>], seen: Bounds, visit: &mut dyn FnMut(Leg)) {
    for leg in rings.iter().flat_map(|ring| ring.windows(2)) {
        if seen.meets(Bounds::around(leg)) && leg[0] != leg[1] {
            pieces([leg[0], leg[1]], LEG).filter(|leg| seen.holds(leg[0])).for_each(&mut *visit);
        }
    }
}
