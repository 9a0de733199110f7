//! The parts of the world that a page shows: the map's frame, and insets for what lies outside it.

use std::fmt::Write;

use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::{Area, Map};

use crate::sheet::{Bounds, Point, point};

type Extent = [Mercator; 2];

/// A part of the world, fitted into a part of the page.
pub struct Panel {
    pub room: Bounds,
    middle: Mercator,
    /// Points in the width of the world.
    scale: f64,
}

impl Panel {
    pub fn new([min, max]: Extent, room: Bounds) -> Self {
        let size = room.max - room.min - point(12.0, 12.0);
        let scale = (f64::from(size.x) / (max.x - min.x)).min(f64::from(size.y) / (max.y - min.y));
        let middle = Mercator { x: 0.5 * (min.x + max.x), y: 0.5 * (min.y + max.y) };
        Self { room, middle, scale: scale.min(1e9) }
    }

    /// The turns round the world that bring `x` nearest.
    fn turn(&self, x: f64) -> f64 {
        (self.middle.x - x).round()
    }

    fn place_turned(&self, at: Mercator, turn: f64) -> Point {
        let [x, y] =
            [at.x + turn - self.middle.x, at.y - self.middle.y].map(|it| (it * self.scale) as f32);
        self.room.min.lerp(self.room.max, 0.5) + point(x, y)
    }

    pub fn place(&self, at: Mercator) -> Point {
        self.place_turned(at, self.turn(at.x))
    }

    pub fn under(&self, at: Point) -> Mercator {
        let Point { x, y } = at - self.room.min.lerp(self.room.max, 0.5);
        Mercator {
            x: self.middle.x + f64::from(x) / self.scale,
            y: self.middle.y + f64::from(y) / self.scale,
        }
    }

    /// The data of an SVG path, for what the panel shows of an area.
    pub fn path(&self, area: &Area) -> String {
        let mut path = String::new();
        // A printer has several dots to the point.
        for polygon in area.outline((self.scale / 128.0).log2().ceil() as u8).iter() {
            let turn = self.turn(0.5 * (polygon.bounds[0].x + polygon.bounds[1].x));
            let [min, max] = polygon.bounds.map(|corner| self.place_turned(corner, turn));
            for ring in polygon.rings.iter().filter(|_| self.room.meets(Bounds { min, max })) {
                for (index, &at) in ring.iter().enumerate() {
                    let Point { x, y } = self.place_turned(at, turn);
                    _ = write!(path, "{}{x:.1} {y:.1}", if index == 0 { 'M' } else { ' ' });
                }
                path.push('Z');
            }
        }
        path
    }
}

/// The areas that lie wholly outside the frame. Those that are close together share an inset.
pub fn outlying(map: &Map) -> Vec<(Extent, Vec<usize>)> {
    let mut groups: Vec<(Extent, Vec<usize>)> = Vec::new();
    for (index, area) in map.areas().iter().enumerate() {
        let (mut bounds, mut members) = (area.bounds(), vec![index]);
        if meet(bounds, map.frame(), 0.0) {
            continue;
        }
        while let Some(near) = groups.iter().position(|group| meet(group.0, bounds, 0.15)) {
            let ([min, max], others) = groups.remove(near);
            bounds[0] = Mercator { x: min.x.min(bounds[0].x), y: min.y.min(bounds[0].y) };
            bounds[1] = Mercator { x: max.x.max(bounds[1].x), y: max.y.max(bounds[1].y) };
            members.extend(others);
        }
        groups.push((bounds, members));
    }
    groups
}

/// Whether two boxes come within `slack` times the smaller one's width of each other.
fn meet(a: Extent, b: Extent, slack: f64) -> bool {
    let gap = (a[0].x - b[1].x).max(b[0].x - a[1].x).max(a[0].y - b[1].y).max(b[0].y - a[1].y);
    gap <= slack * (a[1].x - a[0].x).min(b[1].x - b[0].x)
}
