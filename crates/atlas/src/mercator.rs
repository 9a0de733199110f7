//! Web Mercator, and its square tiles.

use std::f64::consts::{PI, TAU};

use crate::Position;

const EQUATOR_METRES: f64 = 40_075_016.686;
/// Where the projection's square ends.
const MAX_LAT: f64 = 85.051_128_78;

/// A point on the world map: `(0, 0)` is its north-west corner and `(1, 1)` its south-east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mercator {
    /// Eastward.
    pub x: f64,
    /// Southward.
    pub y: f64,
}

impl Mercator {
    /// Where it is. A point past the east or west edge has gone round the globe.
    pub fn position(self) -> Position {
        let lat = (PI - TAU * self.y.clamp(0.0, 1.0)).sinh().atan().to_degrees();
        let lon = self.x.rem_euclid(1.0) * 360.0 - 180.0;
        Position::from_micro((lat * 1e6).round() as i32, (lon * 1e6).round() as i32)
    }

    /// The ground covered here by the whole width of the map.
    pub fn metres_per_unit(self) -> f64 {
        EQUATOR_METRES / (PI - TAU * self.y).cosh()
    }
}

impl From<Position> for Mercator {
    fn from(position: Position) -> Self {
        let lat = position.lat().clamp(-MAX_LAT, MAX_LAT).to_radians();
        Self { x: position.lon() / 360.0 + 0.5, y: 0.5 - lat.tan().asinh() / TAU }
    }
}

/// One square of the map. Zoom `z` cuts the world into `2^z` columns and as many rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId {
    /// The zoom, at most 30.
    pub z: u8,
    /// The column, from the west.
    pub x: u32,
    /// The row, from the north.
    pub y: u32,
}

impl TileId {
    /// The tile that holds `point`, or the nearest one if it is off the map.
    pub fn containing(point: Mercator, z: u8) -> Self {
        let count = 1_u32 << z;
        let index = |along: f64| ((along * f64::from(count)) as u32).min(count - 1);
        Self { z, x: index(point.x), y: index(point.y) }
    }

    /// The length of its side, in [`Mercator`] units.
    pub fn side(self) -> f64 {
        1.0 / f64::from(1_u32 << self.z)
    }

    /// Its north-west corner.
    pub fn corner(self) -> Mercator {
        Mercator { x: f64::from(self.x) * self.side(), y: f64::from(self.y) * self.side() }
    }

    /// The tile one zoom out that covers this one.
    pub fn parent(self) -> Option<Self> {
        Some(Self { z: self.z.checked_sub(1)?, x: self.x / 2, y: self.y / 2 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn montpelier() -> Mercator {
        Position::from_micro(44_260_100, -72_575_400).into()
    }

    #[test]
    fn montpelier_is_on_the_tile_that_the_services_give_it() {
        let TileId { x, y, .. } = TileId::containing(montpelier(), 18);
        assert_eq!((x, y), (78_224, 95_056));
    }

    #[test]
    fn a_pixel_at_zoom_18_is_43_centimetres_of_vermont() {
        let metres = montpelier().metres_per_unit() / f64::from(256 << 18);
        assert!((metres - 0.43).abs() < 0.005, "{metres}");
    }

    #[test]
    fn the_corners_of_the_globe_are_on_the_map() {
        let corner = Position::from_micro(-90_000_000, 180_000_000);
        assert_eq!(TileId::containing(corner.into(), 2), TileId { z: 2, x: 3, y: 3 });
    }
}
