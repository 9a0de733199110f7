//! A place on the globe, in whole numbers.

use serde::{Deserialize, Serialize};

const MICRO: f64 = 1e6;
const MAX_LAT: i32 = 90_000_000;
const MAX_LON: i32 = 180_000_000;

/// A latitude and a longitude in millionths of a degree: integers, so that every platform
/// walks the same path. Stored as `[lat, lon]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Position {
    lat: i32,
    lon: i32,
}

impl Position {
    /// From microdegrees north and east, held to the range of the globe.
    pub fn from_micro(lat: i32, lon: i32) -> Self {
        Self { lat: lat.clamp(-MAX_LAT, MAX_LAT), lon: lon.clamp(-MAX_LON, MAX_LON) }
    }

    /// From degrees north and east, or `None` if they are not on the globe.
    pub fn from_degrees(lat: f64, lon: f64) -> Option<Self> {
        (lat.abs() <= 90.0 && lon.abs() <= 180.0)
            .then(|| Self::from_micro((lat * MICRO).round() as i32, (lon * MICRO).round() as i32))
    }

    /// Degrees north.
    pub fn lat(self) -> f64 {
        f64::from(self.lat) / MICRO
    }

    /// Degrees east.
    pub fn lon(self) -> f64 {
        f64::from(self.lon) / MICRO
    }

    /// Microdegrees north.
    pub fn lat_micro(self) -> i32 {
        self.lat
    }

    /// Microdegrees east.
    pub fn lon_micro(self) -> i32 {
        self.lon
    }

    /// The position so many microdegrees to the north and east.
    #[must_use]
    pub fn offset(self, north: i32, east: i32) -> Self {
        Self::from_micro(self.lat.saturating_add(north), self.lon.saturating_add(east))
    }
}

impl From<[i32; 2]> for Position {
    fn from([lat, lon]: [i32; 2]) -> Self {
        Self::from_micro(lat, lon)
    }
}

impl From<Position> for [i32; 2] {
    fn from(position: Position) -> Self {
        [position.lat, position.lon]
    }
}
