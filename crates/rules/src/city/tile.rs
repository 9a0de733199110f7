//! What covers a cell.

use super::BuildingId;

/// What covers a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Grass,
    /// A road.
    Road,
    /// Part of this building.
    Building(BuildingId),
    /// The river, or a pond.
    Water,
    /// A road over water.
    Bridge,
    /// Wild trees.
    Woods,
    /// Boulders.
    Rocks,
}
