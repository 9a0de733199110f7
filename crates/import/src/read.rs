//! From a file's bytes to a map's pack.

use geo_vermonter_atlas::Position;
use geo_vermonter_maps::{Imported, Map};

use crate::error::BadFile;
use crate::layer::{Feature, Layer};
use crate::left_out::LeftOut;
use crate::limits::{MAX_BYTES, MAX_PLACES};
use crate::naming::Naming;
use crate::progress::{Progress, Stage};
use crate::{areas, formats, projection, ring, text};

/// Makes a map of a file's areas or, if it has none, of its places.
///
/// The format is told by the content; the stem of `file_name`, which may be empty, names the map.
/// Without `name_field` the obvious field names the areas, and if none is obvious they are
/// numbered. `progress` is given a share that grows to 1.
///
/// # Errors
/// If the file is damaged, over a limit, or of another kind, or has no such field.
pub fn read(
    file_name: &str,
    bytes: &[u8],
    name_field: Option<&str>,
    progress: &mut dyn FnMut(f32),
) -> Result<Imported, BadFile> {
    if bytes.len() > MAX_BYTES {
        return Err(BadFile::TooLarge);
    }
    let progress = &mut Progress::new(progress);
    let mut layer = formats::read(bytes, progress)?;
    let has_areas = layer.features.iter().any(|feature| !feature.polygons.is_empty());
    keep_one_kind(&mut layer, has_areas);
    projection::to_degrees(&mut layer, progress)?;
    let Layer { features, mut left_out, .. } = layer;
    if features.is_empty() {
        return Err(nothing_in_it(left_out));
    }

    let Naming { fields, chosen } = Naming::of(&features, name_field)?;
    let field = chosen.as_deref();
    let mut names = features.iter().filter_map(|feature| feature.field(field?));
    if names.any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
        left_out
            .add("Some letters of the names cannot be read; save the file as UTF-8.".to_owned());
    }
    let (areas, places) = match has_areas {
        true => (areas::of(features, field, &mut left_out, progress)?, Vec::new()),
        false => (Vec::new(), places(&features, field)?),
    };
    if areas.is_empty() && places.is_empty() {
        return Err(nothing_in_it(left_out));
    }
    let pack = Map::own(&stem(file_name), areas, places)?.to_pack();
    progress.set(Stage::Packing, 1, 1);
    Ok(Imported { pack, fields, name_field: chosen, left_out: left_out.into_sentences() })
}

fn keep_one_kind(layer: &mut Layer, has_areas: bool) {
    layer.features.retain(|feature| {
        let why = match feature {
            _ if !feature.polygons.is_empty() => return true,
            _ if !feature.points.is_empty() && !has_areas => return true,
            _ if !feature.points.is_empty() => "is a point, and this is a map of areas",
            Feature { has_lines: true, .. } => "is a line, not an area or a point",
            _ => "has no shape",
        };
        let name = feature.field("name").map(|name| format!(" (\"{name}\")")).unwrap_or_default();
        layer.left_out.add(format!("Feature {}{name} {why}.", feature.number));
        false
    });
}

/// A place with no name is still a place, and the map numbers it.
fn places(features: &[Feature], field: Option<&str>) -> Result<Vec<(String, Position)>, BadFile> {
    if features.iter().map(|feature| feature.points.len()).sum::<usize>() > MAX_PLACES {
        return Err(BadFile::TooManyPlaces);
    }
    let places = features.iter().flat_map(|feature| {
        let name = field.and_then(|field| feature.field(field)).unwrap_or_default();
        feature.points.iter().map(|&at| (name.to_owned(), ring::position(at)))
    });
    Ok(places.collect())
}

fn nothing_in_it(left_out: LeftOut) -> BadFile {
    BadFile::NothingInIt(left_out.into_sentences().into_iter().next().unwrap_or_default())
}

fn stem(file_name: &str) -> String {
    const ENDINGS: [&str; 16] = [
        "zip", "gz", "shp", "kml", "kmz", "json", "geojson", "geojsonl", "geojsons", "jsonl",
        "ndjson", "topojson", "geo", "csv", "tsv", "txt",
    ];
    let mut stem = file_name.rsplit(['/', '\\']).next().unwrap_or_default();
    // As in "St. Albans.shp.zip".
    while let Some((start, ending)) = stem.rsplit_once('.')
        && ENDINGS.contains(&ending.to_lowercase().as_str())
    {
        stem = start;
    }
    text::tidy(stem)
}
