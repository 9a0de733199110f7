//! Great circles, for anywhere on Earth. They use `libm`, so that every platform agrees.

use crate::{Compass, Position};

/// The Earth's mean radius, as the IUGG gives it.
const RADIUS_METRES: f64 = 6_371_008.8;

impl Position {
    /// Whole metres along the great circle, on a sphere.
    pub fn great_circle_to(self, other: Position) -> u32 {
        let [east, north, up] = self.sight_of(other);
        (libm::atan2(libm::hypot(east, north), up) * RADIUS_METRES).round() as u32
    }

    /// The direction in which the great circle to `other` sets off.
    pub fn heading_to(self, other: Position) -> Compass {
        use Compass::*;
        let [east, north, _] = self.sight_of(other);
        let eighths = (libm::atan2(east, north).to_degrees() / 45.0).round().rem_euclid(8.0);
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest][eighths as usize]
    }

    /// The position so many microdegrees to the north and east, going round the antimeridian.
    #[must_use]
    pub fn round_the_globe(self, north: i32, east: i32) -> Self {
        let lon = i64::from(self.lon_micro()) + i64::from(east) + 180_000_000;
        let lon = lon.rem_euclid(360_000_000) - 180_000_000;
        Self::from_micro(self.lat_micro().saturating_add(north), lon as i32)
    }

    /// The unit vector from the Earth's centre to `other`, by the axes of the ground here.
    fn sight_of(self, other: Position) -> [f64; 3] {
        let (sin_here, cos_here) = libm::sincos(self.lat().to_radians());
        let (sin_there, cos_there) = libm::sincos(other.lat().to_radians());
        let (sin_apart, cos_apart) = libm::sincos((other.lon() - self.lon()).to_radians());
        [
            cos_there * sin_apart,
            cos_here * sin_there - sin_here * cos_there * cos_apart,
            sin_here * sin_there + cos_here * cos_there * cos_apart,
        ]
    }
}
