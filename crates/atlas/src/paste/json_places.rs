//! The places in a JSON value: a list, a list in a wrapper, one object, or GeoJSON's points.

use serde_json::{Map, Value};

use super::entry::ListEntry;
use super::error::Cause;
use super::{header, link, pair};
use crate::Position;

/// Members under which two bare numbers, or a text, are a position and not a size or a remark.
const HOLDERS: [&str; 9] =
    ["position", "location", "coordinates", "coords", "latlng", "latlon", "point", "url", "link"];

/// A place, or the value at fault and the cause.
type Found<'a> = Result<ListEntry, (&'a Value, Cause)>;

pub(super) fn read(value: &Value) -> Vec<Found<'_>> {
    let one = |position: Result<Position, Cause>| {
        vec![position.map(ListEntry::from).map_err(|cause| (value, cause))]
    };
    match value {
        Value::Array(items) if !items.is_empty() && items.iter().all(is_number) => {
            let numbers: Vec<_> = items.iter().filter_map(text_of).collect();
            one(pair::read(&numbers.join("; "), None))
        }
        Value::Array(items) => items.iter().flat_map(read).collect(),
        Value::Object(members) => in_object(value, members),
        Value::String(text) => one(match link::read(text) {
            Some(link) => link.map(|link| link.position),
            None => pair::read(text, None),
        }),
        _ => one(Err(Cause::NoMembers)),
    }
}

fn in_object<'a>(object: &'a Value, members: &'a Map<String, Value>) -> Vec<Found<'a>> {
    let point = |at: &'a Value| geojson_point(at).map(ListEntry::from).map_err(|cause| (at, cause));
    let coordinates = &object["coordinates"];
    match (object["type"].as_str(), coordinates.as_array()) {
        (Some("Point"), Some(_)) => return vec![point(coordinates)],
        (Some("MultiPoint"), Some(points)) => return points.iter().map(point).collect(),
        (Some("LineString" | "MultiLineString" | "Polygon" | "MultiPolygon"), Some(_)) => {
            return vec![Err((object, Cause::NotAPoint))];
        }
        (Some("FeatureCollection"), _) => return read(&object["features"]),
        (Some("Feature"), _) if object["geometry"].is_object() => {
            return with_fields(read(&object["geometry"]), &object["properties"], &[]);
        }
        _ => {}
    }
    let names: Vec<_> = members.keys().map(String::as_str).collect();
    if let Some(columns) = header::coordinate_columns(&names) {
        let found = columns.map(|(lat, lon)| [names[lat], names[lon]]).and_then(|used| {
            let position = labelled(&members[used[0]], &members[used[1]])?;
            Ok(with_fields(vec![Ok(position.into())], object, &used))
        });
        return found.unwrap_or_else(|cause| vec![Err((object, cause))]);
    }
    // A wrapper may also have a centre or bounds, so a list of objects counts before all else.
    let inner = members
        .iter()
        .filter(|(name, value)| {
            let is_list = value[0].is_object() || value[0].is_array();
            is_list || value.is_object() || HOLDERS.contains(&name.to_lowercase().as_str())
        })
        .map(|(name, value)| (name, value[0].is_object(), read(value)))
        .filter(|(_, _, found)| found.iter().any(is_meant_as_a_place))
        .max_by_key(|(_, is_list, found)| (*is_list, found.len()));
    match inner {
        Some((name, false, found)) if found.len() == 1 => with_fields(found, object, &[name]),
        Some((_, _, found)) => found,
        None => vec![Err((object, Cause::NoMembers))],
    }
}

fn is_meant_as_a_place(found: &Found) -> bool {
    !matches!(found, Err((_, Cause::NoMembers | Cause::NoNumbers | Cause::Unexpected(_))))
}

fn labelled(lat: &Value, lon: &Value) -> Result<Position, Cause> {
    // A program wrote these, so a place across the world from Vermont is no slip.
    let exact = lat.as_f64().zip(lon.as_f64()).and_then(|(a, b)| Position::from_degrees(a, b));
    let [lat, lon] = [lat, lon].map(|value| text_of(value).unwrap_or_default());
    exact.map_or_else(|| pair::read_cells(&lat, &lon), Ok)
}

fn geojson_point(at: &Value) -> Result<Position, Cause> {
    labelled(&at[1], &at[0])
}

fn with_fields<'a>(mut found: Vec<Found<'a>>, object: &Value, used: &[&str]) -> Vec<Found<'a>> {
    let members = object.as_object().into_iter().flatten();
    let others = members.filter(|(name, _)| !used.contains(&name.as_str()));
    // Only the first of several points gets them, or a small file could fill the memory.
    if let Some(entry) = found.iter_mut().flatten().next() {
        entry.fields.extend(others.filter_map(|(name, it)| Some((name.clone(), text_of(it)?))));
    }
    found
}

fn is_number(value: &Value) -> bool {
    value.is_number() || value.as_str().is_some_and(|text| text.trim().parse::<f64>().is_ok())
}

fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| Some(value.as_number()?.to_string()))
}
