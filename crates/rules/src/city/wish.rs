//! What a citizen can ask for.

use serde::{Deserialize, Serialize};

use super::{BuildingId, Kind, Neighbour};

/// What a citizen asks for. Saves hold variants by their order, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Wish {
    /// So many tiles of this in reach of the building.
    Near(BuildingId, Neighbour, u8),
    /// None of this in reach of the building.
    Away(BuildingId, Neighbour),
    /// A road from their home to their work.
    Road,
    /// Any job.
    Job,
    /// So many of this kind in the city.
    Count(Kind, u32),
    /// So many plots of land.
    Land(u32),
}

impl Wish {
    /// The building that it is about, if it names one.
    pub fn building(self) -> Option<BuildingId> {
        match self {
            Self::Near(id, ..) | Self::Away(id, _) => Some(id),
            _ => None,
        }
    }
}
