//! The plane that the chart is drawn on: pixels at zoom 12, from a corner north-west of Vermont.

use std::f64::consts::{PI, TAU};
use std::ops::{Add, Mul, RangeInclusive, Sub};

use geo_vermonter_atlas::{Mercator, Position, TileId};

/// The side of a tile in dots, the unit of every stroke and glyph: one pixel at the design size.
pub const TILE_DOTS: f32 = 256.0;
/// One kilometre of Vermont, on the sheet.
pub const KM: f32 = 36.4;
/// From 45.5 N, 74.2 W to about 42.2 N, 70.8 W.
pub const SHEET: Bounds = Bounds { min: point(0.0, 0.0), max: point(9984.0, 13312.0) };
/// The closest zoom of the state's chart.
pub const STATE_ZOOM: u8 = 12;
/// The zooms of Burlington's town plan.
pub const PLAN_ZOOMS: RangeInclusive<u8> = 13..=15;

const WORLD: f64 = (256 << 12) as f64;
const CORNER: (f64, f64) = (1204.0 * 256.0, 1465.0 * 256.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[inline]
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).dot(self - other).sqrt()
    }

    #[inline]
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The unit vector a quarter turn clockwise from this one.
    #[inline]
    pub fn across(self) -> Self {
        point(-self.y, self.x) * (1.0 / self.dot(self).sqrt().max(1e-6))
    }

    pub fn position(self) -> Position {
        let lon = (f64::from(self.x) + CORNER.0) / WORLD * 360.0 - 180.0;
        let lat = (PI - TAU * (f64::from(self.y) + CORNER.1) / WORLD).sinh().atan().to_degrees();
        Position::from_micro((lat * 1e6).round() as i32, (lon * 1e6).round() as i32)
    }
}

impl From<Mercator> for Point {
    fn from(at: Mercator) -> Self {
        point((at.x * WORLD - CORNER.0) as f32, (at.y * WORLD - CORNER.1) as f32)
    }
}

impl From<Position> for Point {
    fn from(position: Position) -> Self {
        Mercator::from(position).into()
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    #[inline]
    pub fn around(points: &[Point]) -> Self {
        let (mut min, mut max) = (point(f32::MAX, f32::MAX), point(f32::MIN, f32::MIN));
        for at in points {
            min = point(min.x.min(at.x), min.y.min(at.y));
            max = point(max.x.max(at.x), max.y.max(at.y));
        }
        Self { min, max }
    }

    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    #[inline]
    pub fn holds(self, at: Point) -> bool {
        self.meets(Self { min: at, max: at })
    }
}

/// The length of one dot on the sheet at a zoom.
pub fn dot_at(zoom: u8) -> f32 {
    2.0_f32.powi(i32::from(STATE_ZOOM) - i32::from(zoom))
}

/// The part of the sheet that one tile shows.
pub struct View {
    pub zoom: u8,
    pub pixels: u32,
    pub bounds: Bounds,
    /// The length of one dot on the sheet: 1 at zoom 12, 2 at zoom 11.
    pub dot: f32,
}

impl View {
    pub fn of(tile: TileId, pixels: u32) -> Option<Self> {
        (tile.z <= *PLAN_ZOOMS.end()).then(|| {
            let side = (tile.side() * WORLD) as f32;
            let min = Point::from(tile.corner());
            let bounds = Bounds { min, max: min + point(side, side) };
            Self { zoom: tile.z, pixels, bounds, dot: side / TILE_DOTS }
        })
    }

    /// A tile of any other map, whose sheet is the tile itself, in dots.
    pub fn alone(zoom: u8, pixels: u32) -> Self {
        let bounds = Bounds { min: point(0.0, 0.0), max: point(TILE_DOTS, TILE_DOTS) };
        Self { zoom, pixels, bounds, dot: 1.0 }
    }

    /// The view, and so many dots around it.
    pub fn with_margin(&self, dots: f32) -> Bounds {
        self.bounds.grown(dots * self.dot)
    }

    /// From the sheet to dots from the tile's corner.
    #[inline]
    pub fn place(&self, at: Point) -> Point {
        (at - self.bounds.min) * (1.0 / self.dot)
    }

    pub fn pixels_per_dot(&self) -> f32 {
        self.pixels as f32 / TILE_DOTS
    }

    /// The length of one pixel on the sheet.
    pub fn pixel_size(&self) -> f32 {
        self.dot / self.pixels_per_dot()
    }

    /// Picks this zoom's value from those for zooms 7 to 12; other zooms take the nearest.
    pub fn by_zoom<T: Copy>(&self, values: [T; 6]) -> T {
        values[usize::from(self.zoom.clamp(7, 12) - 7)]
    }
}

/// The colour of the bare paper, which the drawing fades to far from Vermont.
pub const PAPER: [u8; 3] = [246, 239, 220];
