//! Reads what an ArcGIS server sent, or something else sent in its place, into polygons.

use geo::{Coord, LineString, Polygon};
use geojson::{Geometry, GeometryValue, PolygonType};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::BadTownLines;
use super::limits::MAX_BYTES;
use crate::Town;
use crate::excerpt::excerpt;

#[derive(Deserialize)]
#[serde(expecting = "a FeatureCollection", rename_all = "camelCase")]
struct FeatureCollection<F> {
    features: Option<Vec<F>>,
    error: Option<serde_json::Value>,
    /// ArcGIS puts this at the top or under `properties`, depending on its version.
    exceeded_transfer_limit: Option<bool>,
    properties: Option<CollectionProperties>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CollectionProperties {
    exceeded_transfer_limit: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "a Feature")]
struct Feature {
    properties: Option<Properties>,
    geometry: Option<Box<Geometry>>,
}

type Properties = serde_json::Map<String, serde_json::Value>;

/// The State's name for a town's Census id, and then the Census's own over the years.
const ID_FIELDS: [&str; 7] =
    ["TOWNGEOID", "GEOID", "GEOID20", "GEOID10", "GEOIDFQ", "AFFGEOID", "GEO_ID"];

impl Feature {
    fn census_id(&self) -> Option<u64> {
        let in_parts = || {
            let [county, town] = ["COUNTYFP", "COUSUBFP"].map(|name| self.number(name));
            let state = self.number("STATEFP").unwrap_or(50);
            format!("{state:02}{:03}{:05}", county?, town?).parse().ok()
        };
        ID_FIELDS.into_iter().find_map(|name| self.number(name)).or_else(in_parts)
    }

    fn number(&self, field: &str) -> Option<u64> {
        let mut fields = self.properties.as_ref()?.iter();
        let (_, id) = fields.find(|(name, _)| name.eq_ignore_ascii_case(field))?;
        // An id in full is written "0600000US5001570525".
        let from_text = || id.as_str()?.rsplit("US").next()?.trim().parse().ok();
        id.as_f64().map(|number| number as u64).or_else(from_text)
    }
}

/// Every polygon of every feature that is one of `towns`.
pub(super) fn read<'a>(
    bytes: &[u8],
    towns: &'a [Town],
) -> Result<Vec<(&'a Town, Polygon)>, BadTownLines> {
    let Page { features, has_more } = page::<Feature>(bytes)?;
    if has_more {
        return Err(BadTownLines::TransferLimit);
    }
    if !features.is_empty() && features.iter().all(|feature| feature.census_id().is_none()) {
        return Err(BadTownLines::NoCensusIds);
    }
    let mut polygons = Vec::new();
    for feature in features {
        let id = feature.census_id();
        let Some(town) = towns.iter().find(|town| Some(town.census_id) == id) else { continue };
        let not_polygons = BadTownLines::NotPolygons { town: town.name() };
        let parts = match feature.geometry.map(|geometry| geometry.value) {
            Some(GeometryValue::Polygon { coordinates }) => vec![coordinates],
            Some(GeometryValue::MultiPolygon { coordinates }) => coordinates,
            _ => return Err(not_polygons),
        };
        for part in parts {
            polygons.push((town, polygon(part).ok_or_else(|| not_polygons.clone())?));
        }
    }
    Ok(polygons)
}

/// The features of one answer.
pub(super) struct Page<F> {
    pub features: Vec<F>,
    pub has_more: bool,
}

pub(super) fn page<F: DeserializeOwned>(bytes: &[u8]) -> Result<Page<F>, BadTownLines> {
    if bytes.len() > MAX_BYTES {
        return Err(BadTownLines::TooLarge);
    }
    let text = geo_vermonter_text::decode(bytes).text;
    let json = text.trim_ascii_end();
    let not_geojson = |why: &str| Err(BadTownLines::NotGeoJson(why.to_owned()));
    match json.trim_ascii_start().as_bytes() {
        [] => return Err(BadTownLines::Empty),
        [b'<', ..] => return Err(BadTownLines::WebPage),
        [b'P', b'K', 3, 4, ..] | [0x1f, ..] => return not_geojson("the file is compressed"),
        _ => {}
    }
    let collection: FeatureCollection<F> =
        serde_json::from_str(json).map_err(|error| match error.is_eof() {
            true => BadTownLines::CutOff,
            false => BadTownLines::NotGeoJson(excerpt(&error.to_string(), 160)),
        })?;
    if let Some(error) = collection.error {
        let message = error["message"].as_str().map_or_else(|| error.to_string(), str::to_owned);
        return Err(BadTownLines::ServerError(excerpt(&message, 160)));
    }
    let nested = collection.properties.and_then(|properties| properties.exceeded_transfer_limit);
    let has_more = [collection.exceeded_transfer_limit, nested].contains(&Some(true));
    match collection.features {
        Some(features) => Ok(Page { features, has_more }),
        None => not_geojson("there is no list of features"),
    }
}

/// `None` unless there is an outline, and every ring has three points of two numbers or more.
fn polygon(rings: PolygonType) -> Option<Polygon> {
    let coord = |point: &geojson::Position| match *point.as_slice() {
        [x, y, ..] => Some(Coord { x, y }),
        _ => None,
    };
    let mut rings = rings.iter().map(|ring| {
        ring.iter().map(coord).collect::<Option<LineString>>().filter(|_| ring.len() >= 3)
    });
    Some(Polygon::new(rings.next()??, rings.collect::<Option<_>>()?))
}
