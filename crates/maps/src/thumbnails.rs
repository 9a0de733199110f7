//! A rough outline of every built-in map, for the chooser.

use crate::error::BadPack;
use crate::pack::Reader;

/// Where the thumbnails are, in the project and on the site.
pub const THUMBNAILS: &str = "data/maps/thumbnails.bin";

type Ring = Vec<[u8; 2]>;

/// A rough outline of every map in the catalogue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thumbnails(Vec<(String, Vec<Ring>)>);

impl Thumbnails {
    /// Reads the file at [`THUMBNAILS`].
    ///
    /// # Errors
    /// If the bytes are not all of such a file.
    pub fn read(bytes: &[u8]) -> Result<Self, BadPack> {
        let mut reader = Reader::open(bytes, b"GVT")?;
        let ring = |reader: &mut Reader| reader.list(|at| Ok([at.byte()?, at.byte()?]));
        let maps = reader.list(|map| Ok((map.text()?, map.list(ring)?)))?;
        reader.finish()?;
        Ok(Self(maps))
    }

    /// A map's rings, centred in a square from 0 to 255, with `y` down. None for an unknown id.
    pub fn of(&self, id: &str) -> &[Vec<[u8; 2]>] {
        self.0.iter().find(|(map, _)| map == id).map_or(&[], |(_, rings)| rings)
    }
}
