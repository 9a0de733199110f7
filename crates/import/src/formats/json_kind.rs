//! Tells GeoJSON and TopoJSON from a list of places, by the first object's members.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::geojson::GEOMETRIES;
use crate::error::BadFile;

pub(super) enum JsonKind {
    GeoJson,
    TopoJson,
}

/// Without the comments or the code fence that pasted JSON may come with.
pub(super) fn unwrapped(text: &str) -> &str {
    let is_remark = |line: &&str| ["```", "#", "//"].iter().any(|it| line.trim().starts_with(it));
    let lines = text.split_inclusive('\n').take_while(|it| it.trim().is_empty() || is_remark(it));
    text[lines.map(str::len).sum::<usize>()..].trim().trim_end_matches("```")
}

/// `None` for other JSON, and for what is not JSON.
pub(super) fn of(json: &str) -> Result<Option<JsonKind>, BadFile> {
    let first = json.strip_prefix('[').unwrap_or(json).trim_start();
    if !first.starts_with('{') {
        return Ok(None);
    }
    let has_shapes = || ["\"coordinates\"", "\"arcs\""].iter().any(|member| json.contains(member));
    let members =
        match BTreeMap::<String, &RawValue>::deserialize(&mut Deserializer::from_str(first)) {
            Ok(members) => members,
            // A list of places has its own errors, and need not be strict JSON.
            Err(_) if !has_shapes() => return Ok(None),
            Err(error) => return Err(error.into()),
        };
    let has = |name: &str| members.contains_key(name);
    let kind = members.get("type").map(|kind| kind.get().trim_matches('"'));
    if has("features") && has("geometryType") && kind.is_none() {
        return Err(BadFile::OtherFormat("Esri's own JSON, and not what f=geojson would give"));
    }
    let is_geometry = kind.is_some_and(|kind| GEOMETRIES.contains(&kind));
    let has_features = kind == Some("FeatureCollection") || (has("features") && has_shapes());
    let is_feature = kind.is_some() && has("geometry");
    Ok(match has("objects") && (has("arcs") || kind == Some("Topology")) {
        true => Some(JsonKind::TopoJson),
        false => (is_geometry || has_features || is_feature).then_some(JsonKind::GeoJson),
    })
}
