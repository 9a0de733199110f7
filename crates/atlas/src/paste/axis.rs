//! Which half of a position a number is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Latitude,
    Longitude,
}

impl Axis {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word {
            "lat" | "latitude" => Some(Self::Latitude),
            "lon" | "lng" | "long" | "longitude" => Some(Self::Longitude),
            _ => None,
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Latitude => Self::Longitude,
            Self::Longitude => Self::Latitude,
        }
    }
}
