//! What each pixel of a tile belongs to: the sea, a lake, a neighbour or one of the map's areas.

use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::Area;

use super::window::{MARGIN, Parts, Window};
use crate::grid::Grid;
use crate::scene::{MAX_ZOOM, Scene};
use crate::sheet::View;

/// An owner is a whole number, negated under a lake. Neighbours follow the sea, and then areas.
pub const SEA: f32 = 1.0;
pub const FIRST_AREA: f32 = (1 << 23) as f32;

/// From this zoom, simplifying saves too little to be worth an outline of its own.
const FULL_DETAIL: u8 = 9;
/// The zoom of the outline that says where an area is.
const ROUGH: u8 = 4;
/// The islets that a rough outline drops are taken to lie this near the rest: about 500 km.
const ISLETS_REACH: f64 = 0.012;
/// A rough outline with so few points may be one of many specks, and is cheap at any zoom.
const FEW_POINTS: usize = 24;

pub struct Outline {
    pub owner: f32,
    pub is_disputed: bool,
    pub rings: Parts,
    /// Its bounds, if it is a lesser part of an area.
    pub island: Option<[Mercator; 2]>,
}

pub struct Owners {
    pub grid: Grid,
    /// The pixels that the grid has beyond the tile, on every side.
    pub margin: usize,
    pub lands: Vec<Outline>,
    pub lakes: Parts,
    /// The areas whose islands were put back over a lake.
    pub raised: Vec<f32>,
}

#[inline]
pub fn is_water(owner: f32) -> bool {
    owner <= SEA
}

impl Owners {
    pub fn new(scene: &Scene, window: &Window, view: &View) -> Self {
        let features = scene.features();
        let mut lands = Vec::new();
        let first_neighbour = SEA + 2.0;
        for (index, shape) in features.land.iter().enumerate() {
            let rings = window.parts(shape.bounds, &shape.parts, true);
            lands.push(Outline {
                owner: first_neighbour + index as f32,
                is_disputed: false,
                rings,
                island: None,
            });
        }
        let first_beneath = first_neighbour + lands.len() as f32;
        add_areas(&mut lands, scene.areas_beneath(), first_beneath, window, view.zoom);
        add_areas(&mut lands, scene.areas(), FIRST_AREA, window, view.zoom);
        lands.retain(|land| !land.rings.is_empty());

        let margin = (MARGIN * view.pixels_per_dot()).ceil() as usize;
        let mut grid = Grid::of_pixels(view, margin, if scene.has_sea() { SEA } else { SEA + 1.0 });
        for land in &lands {
            grid.change_inside(&land.rings, |_| land.owner);
        }
        let (mut lakes, mut raised) = (Vec::new(), Vec::new());
        for lake in features.lakes.iter().filter(|lake| window.size(lake.bounds) > 4.0) {
            let rings = window.eased(lake, true);
            grid.change_inside(&rings, |owner| -owner.abs());
            // A rough lake would drown the islands of a finer area.
            let is_within = |[min, max]: [Mercator; 2]| {
                let [outer_min, outer_max] = lake.bounds;
                (min.x - outer_min.x).min(min.y - outer_min.y) > 0.0
                    && (outer_max.x - max.x).min(outer_max.y - max.y) > 0.0
            };
            for land in
                lands.iter().filter(|land| !rings.is_empty() && land.island.is_some_and(is_within))
            {
                grid.change_inside(&land.rings, |_| land.owner);
                raised.push(land.owner);
            }
            lakes.extend(rings);
        }
        Self { grid, margin, lands, lakes, raised }
    }

    /// The owners along one row of the tile's own pixels.
    pub fn row(&self, y: usize) -> &[f32] {
        &self.grid.values[(y + self.margin) * self.grid.columns + self.margin..]
    }
}

fn add_areas(lands: &mut Vec<Outline>, areas: &[Area], first: f32, window: &Window, zoom: u8) {
    let level = if zoom >= FULL_DETAIL { MAX_ZOOM } else { zoom };
    for (index, area) in areas.iter().enumerate().filter(|it| may_show(it.1, window, zoom)) {
        for (part, polygon) in area.outline(level).iter().enumerate() {
            let rings = window.parts(polygon.bounds, &polygon.rings, true);
            lands.push(Outline {
                owner: first + index as f32,
                is_disputed: area.is_disputed(),
                rings,
                island: (part > 0).then_some(polygon.bounds),
            });
        }
    }
}

/// Spares the work of outlining, for one close view, every country in the world.
fn may_show(area: &Area, window: &Window, zoom: u8) -> bool {
    if zoom <= ROUGH {
        return true;
    }
    let rough = area.outline(ROUGH);
    let moved = |at: Mercator, by: f64| Mercator { x: at.x + by, y: at.y + by };
    rough.iter().flat_map(|polygon| &polygon.rings).map(Vec::len).sum::<usize>() < FEW_POINTS
        || rough.iter().map(|polygon| polygon.bounds).any(|[min, max]| {
            window.turns([moved(min, -ISLETS_REACH), moved(max, ISLETS_REACH)]).next().is_some()
        })
}
