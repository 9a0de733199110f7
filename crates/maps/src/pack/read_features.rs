//! Opens the part of a pack that only a chart needs.

use super::reader::Reader;
use crate::error::BadPack;
use crate::features::{Features, Shape, Summit};
use crate::map::Map;
use crate::point::Bounds;

impl Map {
    /// What a chart draws, read on first use. It is empty for Vermont, for a player's own map,
    /// and where that part of a pack is damaged.
    pub fn features(&self) -> &Features {
        self.features.get_or_init(|| features(&self.packed_features).unwrap_or_default())
    }
}

fn features(bytes: &[u8]) -> Result<Features, BadPack> {
    let mut reader = Reader::new(bytes);
    let mut layer = |least_points| {
        reader.unit()?;
        reader.list(|reader| shape(reader, least_points))
    };
    let (land, lakes, built_up) = (layer(3)?, layer(3)?, layer(3)?);
    let (rivers, roads, disputed_lines) = (layer(2)?, layer(2)?, layer(2)?);
    reader.unit()?;
    let outside_places = reader.list(|reader| reader.place(0))?;
    let summits = reader.list(|it| {
        Ok(Summit { name: it.text()?, position: it.point()?.position(), metres: it.signed()? })
    })?;
    let reach = reader.list(|reader| Ok(reader.bounds()?.mercator()))?;
    reader.finish()?;
    Ok(Features {
        land,
        lakes,
        built_up,
        rivers,
        roads,
        disputed_lines,
        outside_places,
        summits,
        reach,
    })
}

fn shape(reader: &mut Reader, least_points: usize) -> Result<Shape, BadPack> {
    let (name, rank) = (reader.text()?, reader.byte()?);
    let paths = reader.list(|reader| reader.path(least_points))?;
    let bounds = Bounds::around(paths.iter().flatten().copied()).mercator();
    let parts = paths.iter().map(|path| path.iter().map(|at| at.mercator()).collect()).collect();
    Ok(Shape { name, rank, bounds, parts })
}
