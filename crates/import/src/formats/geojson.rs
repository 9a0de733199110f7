//! GeoJSON: a collection, a feature or a geometry; one, an array of them, or one a line.

use geo::Coord;
use geojson::{Geometry, GeometryValue, PolygonType};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use crate::error::BadFile;
use crate::layer::{Feature, Layer};
use crate::progress::{Progress, Stage};

pub(super) const GEOMETRIES: [&str; 7] = [
    "Point",
    "MultiPoint",
    "LineString",
    "MultiLineString",
    "Polygon",
    "MultiPolygon",
    "GeometryCollection",
];

/// Any GeoJSON object. Features are read one at a time, so that a bad one spoils no other.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a GeoJSON object")]
struct Object<'a> {
    r#type: Value,
    crs: Value,
    id: Value,
    properties: Value,
    #[serde(borrow)]
    features: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    geometry: Option<&'a RawValue>,
    #[serde(rename = "exceededTransferLimit")]
    is_partial: Value,
}

pub(super) fn read(text: &str, progress: &mut Progress) -> Result<Layer, BadFile> {
    let mut reader = Reader { layer: Layer::default(), progress, done: 0, all: text.len() };
    if text.trim_start().starts_with('[') {
        let items: Vec<&RawValue> = serde_json::from_str(text)?;
        items.into_iter().try_for_each(|item| reader.add(item, true))?;
    } else {
        Deserializer::from_str(text).into_iter().try_for_each(|item| reader.add(item?, true))?;
    }
    Ok(reader.layer)
}

struct Reader<'a, 'b> {
    layer: Layer,
    progress: &'a mut Progress<'b>,
    done: usize,
    all: usize,
}

impl Reader<'_, '_> {
    fn add(&mut self, json: &RawValue, is_outermost: bool) -> Result<(), BadFile> {
        let object: Object = match serde_json::from_str(json.get()) {
            Ok(object) => object,
            Err(error) => return self.layer.add(Err(cause(&error))),
        };
        if let Some(stated) = projection(&object.crs) {
            self.layer.projection = Some(stated);
        }
        if let Some(features) = object.features.filter(|_| is_outermost) {
            if object.is_partial == true || object.properties["exceededTransferLimit"] == true {
                let sentence = "The server that made this file sent only some of its features.";
                self.layer.left_out.add(sentence.to_owned());
            }
            return features.into_iter().try_for_each(|feature| self.add(feature, false));
        }
        let is_bare = GEOMETRIES.iter().any(|&kind| object.r#type == kind);
        let mut feature = Feature::default();
        feature.add_json_fields(&object.properties, &object.id);
        let shaped = (if is_bare { Some(json) } else { object.geometry }).map_or(Ok(()), |json| {
            let geometry: Geometry = serde_json::from_str(json.get()).map_err(|it| cause(&it))?;
            add_shape(&mut feature, &geometry).ok_or_else(|| "a point lacks a number".to_owned())
        });
        self.done += json.get().len();
        self.progress.set(Stage::Reading, self.done, self.all);
        self.layer.add(shaped.map(|()| feature))
    }
}

/// Without the line, which is counted from the feature's start.
fn cause(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

/// From the `crs` member of GeoJSON before 2016, which TopoJSON may have too.
pub(super) fn projection(crs: &Value) -> Option<String> {
    let properties = &crs["properties"];
    let stated = [&properties["name"], &properties["code"], &properties["href"], crs];
    let stated = stated.into_iter().find(|it| it.is_string() || it.is_number())?;
    Some(stated.as_str().map_or_else(|| stated.to_string(), str::to_owned))
}

fn add_shape(feature: &mut Feature, geometry: &Geometry) -> Option<()> {
    let point = |point: &geojson::Position| match *point.as_slice() {
        [x, y, ..] => Some(Coord { x, y }),
        _ => None,
    };
    let points = |points: &Vec<_>| points.iter().map(point).collect::<Option<Vec<_>>>();
    let rings = |rings: &PolygonType| rings.iter().map(points).collect::<Option<Vec<_>>>();
    match &geometry.value {
        GeometryValue::Point { coordinates } => feature.points.push(point(coordinates)?),
        GeometryValue::MultiPoint { coordinates } => feature.points.extend(points(coordinates)?),
        GeometryValue::Polygon { coordinates } => feature.polygons.push(rings(coordinates)?),
        GeometryValue::MultiPolygon { coordinates } => {
            feature.polygons.extend(coordinates.iter().map(rings).collect::<Option<Vec<_>>>()?);
        }
        GeometryValue::GeometryCollection { geometries } => {
            geometries.iter().try_for_each(|part| add_shape(feature, part))?;
        }
        GeometryValue::LineString { .. } | GeometryValue::MultiLineString { .. } => {
            feature.has_lines = true;
        }
    }
    Some(())
}
