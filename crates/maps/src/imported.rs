//! What the importer hands back. It is here so that the game can read it without the importer.

use serde::{Deserialize, Serialize};

/// A player's file, made into a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    /// The map, as [`crate::Map::to_pack`] gives it.
    pub pack: Vec<u8>,
    /// The fields that could name the areas.
    pub fields: Vec<String>,
    /// The one used. With no obvious one, the areas are numbered.
    pub name_field: Option<String>,
    /// Sentences on what was not taken: at most 50, and then "and N more".
    pub left_out: Vec<String>,
}

impl Imported {
    /// The largest file that is imported.
    pub const MAX_BYTES: usize = 50_000_000;
}
