//! Opens a pack.

use std::collections::BTreeSet;

use super::format::{MAGIC, SCATTER_STEP, own_id};
use super::reader::{Reader, require};
use crate::area::Area;
use crate::error::BadPack;
use crate::map::{MAX_NAME_CHARS, MIN_DIAGONAL, Map, OWN_PREFIX};
use crate::patch::Patch;

impl Map {
    /// Opens a pack. Its features are left until [`Self::features`] asks for them.
    ///
    /// # Errors
    /// If the bytes are not all of a pack in a format that this version knows.
    pub fn read(pack: &[u8]) -> Result<Map, BadPack> {
        let mut reader = Reader::open(pack, MAGIC)?;
        let (id, name, takes_the) = (reader.text()?, reader.text()?, reader.byte()? != 0);
        let (noun, country) = ([reader.text()?, reader.text()?], reader.text()?);
        let (diagonal, shore) = (reader.number()?, reader.number::<u16>()?.into());
        let (unit, frame) = (reader.unit()?, reader.bounds()?);
        let areas = reader.list(area)?;
        let places = reader.list(|reader| reader.place(areas.len()))?;
        let packed_features = reader.bytes()?.to_vec();
        reader.finish()?;

        let titles: BTreeSet<_> = areas.iter().map(Area::title).collect();
        require(titles.len() == areas.len() && diagonal >= MIN_DIAGONAL)?;
        require(!id.starts_with(OWN_PREFIX))?;
        let can_start = areas.iter().any(|area| area.weight > 0);
        require(can_start || (areas.is_empty() && !places.is_empty()))?;
        Ok(Map {
            id: if id.is_empty() { own_id(pack) } else { id },
            takes_the,
            country: non_empty(country),
            unit,
            frame,
            diagonal,
            shore,
            packed_features,
            ..Map::new(&name, [&noun[0], &noun[1]], areas, places)
        })
    }
}

fn area(reader: &mut Reader) -> Result<Area, BadPack> {
    let name = reader.text()?;
    let area = Area {
        title: non_empty(reader.text()?).unwrap_or_else(|| name.clone()),
        name,
        other_names: reader.text()?,
        capital: non_empty(reader.text()?),
        population: reader.optional()?,
        is_disputed: reader.byte()? != 0,
        weight: reader.number()?,
        label: reader.point()?,
        bounds: reader.bounds()?,
        patches: reader.list(patch)?,
        wilds: reader.list(|it| Ok((it.point()?, u32::from(it.number::<u8>()?) * SCATTER_STEP)))?,
        ..Area::default()
    };
    require((1..=MAX_NAME_CHARS).contains(&area.title.chars().count()))?;
    require(!area.is_disputed || area.weight == 0).map(|()| area)
}

fn patch(reader: &mut Reader) -> Result<Patch, BadPack> {
    let rings = reader.list(|ring| ring.path(3))?;
    require(!rings.is_empty()).map(|()| Patch::new(rings))
}

fn non_empty(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}
