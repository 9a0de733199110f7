//! What can be wrong with a map.

use thiserror::Error;

/// Why some bytes are not a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadPack {
    /// It does not begin as a pack does.
    #[error("this is not a Geo Vermonter map")]
    NotAPack,
    /// Its format, with this number, is unknown.
    #[error("this map is in format {0}, which needs a newer version of the game")]
    Newer(u8),
    /// It ends early, or holds something impossible.
    #[error("this map is damaged or incomplete")]
    Damaged,
}

/// Why a player's areas and places do not make a map.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadMap {
    /// There is nowhere to start.
    #[error("a map needs at least one place, or one area that encloses some ground")]
    Empty,
    /// The area with this name has no ring of three points.
    #[error("\"{0}\" has no outline: an area needs at least three different corners")]
    NoOutline(String),
}
