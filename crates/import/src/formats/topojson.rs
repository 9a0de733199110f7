//! TopoJSON. Its crate trusts a file's indices and lengths, so they are checked here first.

use std::collections::BTreeMap;

use geo::Geometry;
use serde::Deserialize;
use serde_json::Value;
use topojson::{Arc, NamedGeometry, Topology, TransformParams, Value as Shape};

use crate::error::BadFile;
use crate::layer::{Feature, Layer};
use crate::limits::MAX_VERTICES;
use crate::progress::{Progress, Stage};

#[derive(Deserialize)]
struct File {
    objects: BTreeMap<String, Value>,
    #[serde(default)]
    arcs: Vec<Arc>,
    transform: Option<Transform>,
    #[serde(default)]
    crs: Value,
}

#[derive(Deserialize)]
struct Transform {
    scale: [f64; 2],
    translate: [f64; 2],
}

pub(super) fn read(text: &str, progress: &mut Progress) -> Result<Layer, BadFile> {
    let File { objects, arcs, transform, crs } = serde_json::from_str(text)?;
    if arcs.iter().flatten().any(|point| point.len() < 2) {
        return Err(BadFile::damaged("TopoJSON", "a point of an arc lacks a number"));
    }
    let mut layer = Layer::default();
    layer.projection = super::geojson::projection(&crs);
    // One file often holds a nation, its states and its counties, which would cover each other.
    let is_area = |it: &&&Value| it["type"] == "Polygon" || it["type"] == "MultiPolygon";
    let layers = objects.iter().map(|(name, object)| (name, members(object)));
    let finest = layers.max_by_key(|(_, all)| (all.iter().filter(is_area).count(), all.len()));
    let Some((name, members)) = finest else { return Ok(layer) };

    let transform =
        transform.map(|it| TransformParams { scale: it.scale, translate: it.translate });
    let mut topology =
        Topology { arcs, transform, objects: Vec::new(), bbox: None, foreign_members: None };
    let mut vertices = 0_usize;
    for (done, member) in members.iter().enumerate() {
        let mut feature = Feature::default();
        feature.add_json_fields(&member["properties"], &member["id"]);
        let shaped = match checked(member, &topology.arcs) {
            _ if member["type"].is_null() => Ok(()),
            Ok((geometry, count)) => {
                vertices = vertices.saturating_add(count);
                if vertices > MAX_VERTICES {
                    return Err(BadFile::TooManyVertices);
                }
                topology.objects = vec![NamedGeometry { name: String::new(), geometry }];
                add_shape(&mut feature, &topology)
            }
            Err(cause) => Err(cause),
        };
        layer.add(shaped.map(|()| feature))?;
        progress.set(Stage::Reading, done, members.len());
    }
    objects.keys().filter(|it| *it != name).for_each(|other| layer.leave_out_layer(other, name));
    Ok(layer)
}

fn members(object: &Value) -> Vec<&Value> {
    object["geometries"].as_array().map_or_else(|| vec![object], |all| all.iter().collect())
}

/// A geometry that is safe to convert, and how many points it will have.
fn checked(json: &Value, arcs: &[Arc]) -> Result<(topojson::Geometry, usize), String> {
    let geometry = topojson::Geometry::deserialize(json).map_err(|error| error.to_string())?;
    let count = vertices(&geometry.value, arcs, true)
        .ok_or("it refers to a line or a point that is not there")?;
    Ok((geometry, count))
}

fn vertices(shape: &Shape, arcs: &[Arc], is_outermost: bool) -> Option<usize> {
    // An index with its bits inverted is that arc, backwards.
    let length = |&index: &i32| {
        (index != i32::MIN).then_some(())?;
        Some(arcs.get(index.max(!index) as usize)?.len())
    };
    let point = |point: &Vec<f64>| (point.len() >= 2).then_some(1);
    match shape {
        Shape::Point(only) => point(only),
        Shape::MultiPoint(points) => total(points.iter().map(point)),
        Shape::LineString(line) => total(line.iter().map(length)),
        Shape::MultiLineString(lines) | Shape::Polygon(lines) => {
            total(lines.iter().flatten().map(length))
        }
        Shape::MultiPolygon(all) => total(all.iter().flatten().flatten().map(length)),
        Shape::GeometryCollection(parts) if is_outermost => {
            total(parts.iter().map(|part| vertices(&part.value, arcs, false)))
        }
        Shape::GeometryCollection(_) => None,
    }
}

fn total(mut counts: impl Iterator<Item = Option<usize>>) -> Option<usize> {
    counts.try_fold(0_usize, |sum, count| Some(sum.saturating_add(count?)))
}

/// Of the topology's one object.
fn add_shape(feature: &mut Feature, topology: &Topology) -> Result<(), String> {
    let rings = |polygon: geo::Polygon| {
        let (outer, holes) = polygon.into_inner();
        std::iter::once(outer).chain(holes).map(|ring| ring.0).collect()
    };
    let parts = topojson::to_geojson(topology, "").map_err(|error| error.to_string())?.features;
    for part in parts.into_iter().filter_map(|part| part.geometry) {
        match Geometry::try_from(part.value).map_err(|error| error.to_string())? {
            Geometry::Point(point) => feature.points.push(point.0),
            Geometry::MultiPoint(points) => feature.points.extend(points.iter().map(|it| it.0)),
            Geometry::Polygon(polygon) => feature.polygons.push(rings(polygon)),
            Geometry::MultiPolygon(all) => feature.polygons.extend(all.into_iter().map(rings)),
            _ => feature.has_lines = true,
        }
    }
    Ok(())
}
