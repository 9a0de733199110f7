//! One small map in each format: "Côte & Bay" from 10 to 14 east with a hole from 11 to 12, and
//! "East" from 14 to 16 east. Both reach from 50 to 54 north; the hole, from 51 to 52.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use shapefile::dbase::{FieldValue, Record, TableWriterBuilder};
use shapefile::{Point, Polygon, PolygonRing, ShapeWriter};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(crate) const WEST: &str = "Côte & Bay";

pub(crate) type Ring = Vec<[f64; 2]>;

pub(crate) fn square(west: f64, south: f64, east: f64, north: f64) -> Ring {
    vec![[west, south], [east, south], [east, north], [west, north], [west, south]]
}

pub(crate) fn feature(properties: Value, rings: &[Ring]) -> Value {
    let geometry = json!({ "type": "Polygon", "coordinates": rings });
    json!({ "type": "Feature", "properties": properties, "geometry": geometry })
}

pub(crate) fn collection(features: &[Value]) -> String {
    json!({ "type": "FeatureCollection", "features": features }).to_string()
}

pub(crate) fn areas() -> [(&'static str, Vec<Ring>); 2] {
    [
        (WEST, vec![square(10.0, 50.0, 14.0, 54.0), square(11.0, 51.0, 12.0, 52.0)]),
        ("East", vec![square(14.0, 50.0, 16.0, 54.0)]),
    ]
}

pub(crate) fn features() -> [Value; 2] {
    areas().map(|(name, rings)| feature(json!({ "name": name }), &rings))
}

pub(crate) const TOPOJSON: &str = r#"{"type": "Topology",
    "transform": {"scale": [0.5, 0.5], "translate": [10, 50]},
    "objects": {
        "land": {"type": "Polygon", "arcs": [[1, 2]]},
        "wards": {"type": "GeometryCollection", "geometries": [
            {"type": "Polygon", "arcs": [[0, 1], [3]], "properties": {"name": "Côte & Bay"}},
            {"type": null},
            {"type": "MultiPolygon", "arcs": [[[2, -1]]], "properties": {"name": "East"}}]}},
    "arcs": [[[8, 0], [0, 8]], [[8, 8], [-8, 0], [0, -8], [8, 0]], [[8, 0], [4, 0], [0, 8], [-4, 0]],
        [[2, 2], [2, 0], [0, 2], [-2, 0], [0, -2]]]}"#;

pub(crate) const KML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kml>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Wards</name>
  <Style id="odd"><LineStyle><width>thick</width></LineStyle></Style>
  <Folder><Folder>
    <Placemark><name><![CDATA[Côte & Bay]]></name><visibility/><description>A <b>bold</b> one</description>
      <Polygon><extrude/><!-- surveyed -->
        <outerBoundaryIs><LinearRing><coordinates>
          10,50,0 14,50,0 14,54,0
          10,54,0 10,50,0
        </coordinates></LinearRing></outerBoundaryIs>
        <innerBoundaryIs><LinearRing><coordinates>11, 51 12, 51 12, 52 11, 52</coordinates></LinearRing></innerBoundaryIs>
      </Polygon></Placemark>
  </Folder></Folder>
  <Placemark><name>&#69;ast</name>
    <ExtendedData><Data name="Seats"><displayName>How many</displayName><value>3</value></Data>
      <SchemaData><SimpleData name="Code"><![CDATA[E]]></SimpleData></SchemaData></ExtendedData>
    <MultiGeometry><Point><coordinates/></Point><Polygon><outerBoundaryIs><LinearRing>
      <coordinates>14,50 16,50 16,54 14,54 14,50</coordinates>
    </LinearRing></outerBoundaryIs></Polygon></MultiGeometry></Placemark>
</Document></kml>"#;

pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).expect("an entry");
        zip.write_all(bytes).expect("memory");
    }
    zip.finish().expect("a zip").into_inner()
}

/// The `.shp` file, and the `.dbf` in UTF-8.
pub(crate) fn shapefile(areas: &[(&str, Vec<Ring>)]) -> [Vec<u8>; 2] {
    let (mut shp, mut dbf) = (Cursor::new(Vec::new()), Cursor::new(Vec::new()));
    let column = "NAME".try_into().expect("a short name");
    let mut shapes = ShapeWriter::new(&mut shp);
    let mut table =
        TableWriterBuilder::new().add_character_field(column, 30).build_with_dest(&mut dbf);
    for (name, rings) in areas {
        let ring = |(index, ring): (usize, &Ring)| {
            let points = ring.iter().map(|&[x, y]| Point::new(x, y)).collect();
            if index == 0 { PolygonRing::Outer(points) } else { PolygonRing::Inner(points) }
        };
        let polygon = Polygon::with_rings(rings.iter().enumerate().map(ring).collect());
        shapes.write_shape(&polygon).expect("a shape");
        let mut row = Record::default();
        row.insert("NAME".to_owned(), FieldValue::Character(Some((*name).to_owned())));
        table.write_record(&row).expect("a row");
    }
    drop((shapes, table));
    [shp.into_inner(), dbf.into_inner()]
}
