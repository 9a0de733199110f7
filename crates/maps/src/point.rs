//! Points and boxes in microdegrees, with longitudes that run on past the antimeridian.

use geo_vermonter_atlas::{Mercator, Position};

/// Once round the globe.
pub(crate) const TURN: i32 = 360_000_000;
pub(crate) const HALF_TURN: i32 = TURN / 2;
pub(crate) const POLE: i32 = TURN / 4;
pub(crate) const METRES_PER_MICRODEGREE: f64 = 0.111_195;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Point {
    pub(crate) fn position(self) -> Position {
        let is_in_range = (-HALF_TURN..=HALF_TURN).contains(&self.x);
        let lon = if is_in_range { self.x } else { wrapped(self.x) };
        Position::from_micro(self.y, lon)
    }

    pub(crate) fn mercator(self) -> Mercator {
        let y = Mercator::from(Position::from_micro(self.y, 0)).y;
        Mercator { x: f64::from(self.x) / f64::from(TURN) + 0.5, y }
    }

    /// How wide a degree of longitude is here, beside one of latitude. Never zero.
    pub(crate) fn narrowing(self) -> f64 {
        libm::cos((f64::from(self.y) / 1e6).to_radians()).max(0.01)
    }

    /// Itself, and the same place one turn to the east and to the west.
    pub(crate) fn copies(self) -> [Self; 3] {
        [0, TURN, -TURN].map(|turn| Self { x: self.x + turn, y: self.y })
    }
}

impl From<Position> for Point {
    fn from(position: Position) -> Self {
        Self { x: position.lon_micro(), y: position.lat_micro() }
    }
}

/// The same longitude, from 180 west up to 180 east.
pub(crate) fn wrapped(x: i32) -> i32 {
    (x + HALF_TURN).rem_euclid(TURN) - HALF_TURN
}

/// A box, edges included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) south_west: Point,
    pub(crate) north_east: Point,
}

impl Bounds {
    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let boxes = points.into_iter().map(|at| Self { south_west: at, north_east: at });
        let joined = |Self { south_west: a, north_east: b }, Self { south_west: at, .. }| Self {
            south_west: Point { x: a.x.min(at.x), y: a.y.min(at.y) },
            north_east: Point { x: b.x.max(at.x), y: b.y.max(at.y) },
        };
        boxes.reduce(joined).unwrap_or_default()
    }

    pub(crate) fn corners(self) -> [Point; 2] {
        [self.south_west, self.north_east]
    }

    pub(crate) fn width(self) -> i64 {
        i64::from(self.north_east.x) - i64::from(self.south_west.x)
    }

    pub(crate) fn height(self) -> i64 {
        i64::from(self.north_east.y - self.south_west.y)
    }

    pub(crate) fn holds(self, at: Point) -> bool {
        (self.south_west.y..=self.north_east.y).contains(&at.y)
            && (self.south_west.x..=self.north_east.x).contains(&at.x)
    }

    /// Its north-west and south-east corners.
    pub(crate) fn mercator(self) -> [Mercator; 2] {
        let [low, high] = self.corners();
        [Point { x: low.x, y: high.y }.mercator(), Point { x: high.x, y: low.y }.mercator()]
    }
}
