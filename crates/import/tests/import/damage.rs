//! No bytes make the importer panic, since a browser would abort.

use geo_vermonter_maps::Map;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::files::{KML, TOPOJSON, areas, collection, feature, features, shapefile, zip};
use crate::refusal;

fn is_refused_or_a_map(bytes: &[u8]) -> bool {
    let read = geo_vermonter_import::read("", bytes, None, &mut |_| ());
    read.map_or(true, |imported| Map::read(&imported.pack).is_ok())
}

fn edited(bytes: &[u8], edits: &[(Index, usize, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (place, length, new) in edits {
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + length), new.iter().copied());
    }
    bytes
}

#[test]
fn deep_nesting_is_refused() {
    let nest = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    let collections = nest(r#"{"type":"GeometryCollection","geometries":["#, "]}");
    for text in [
        nest("[", "]"),
        nest(r#"{"type":"FeatureCollection","features":["#, "]}"),
        format!(r#"{{"type":"Topology","objects":{{"a":{collections}}}}}"#),
        format!(r#"{{"type":"Polygon","coordinates":{}}}"#, nest("[", "]")),
        format!("<kml>{}</kml>", nest("<Folder>", "</Folder>")),
        format!(
            "<kml><Placemark>{}</Placemark></kml>",
            nest("<MultiGeometry>", "</MultiGeometry>")
        ),
        collections,
    ] {
        refusal(text);
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 1500, rng_seed: RngSeed::Fixed(1791), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn damaged_text_is_refused_or_read(
        edits in prop::collection::vec(
            (any::<Index>(), 0_usize..4, r#"[-0-9\[\]{}<>/,"& é]{0,2}|e300|NaN|-2147483648"#.prop_map(String::into_bytes)),
            1..3),
    ) {
        for text in [&collection(&features()), TOPOJSON, KML] {
            prop_assert!(is_refused_or_a_map(&edited(text.as_bytes(), &edits)));
        }
    }

    #[test]
    fn a_damaged_shapefile_is_refused_or_read(
        edits in prop::collection::vec(
            (any::<Index>(), Just(2), prop::collection::vec(prop_oneof![any::<u8>(), Just(0), Just(0x7f), Just(0xff)], 2)),
            1..4),
    ) {
        let [shp, dbf] = shapefile(&areas());
        prop_assert!(is_refused_or_a_map(&zip(&[("a.shp", &edited(&shp, &edits)), ("a.dbf", &dbf)])));
        prop_assert!(is_refused_or_a_map(&zip(&[("a.shp", &shp), ("a.dbf", &edited(&dbf, &edits))])));
        prop_assert!(is_refused_or_a_map(&edited(&zip(&[("a.shp", &shp), ("a.dbf", &dbf)]), &edits)));
    }

    #[test]
    fn any_rings_in_any_projection_are_refused_or_read(
        rings in prop::collection::vec(prop::collection::vec([
            prop_oneof![-360.0..360.0, Just(180.0), Just(-180.0), 0.0..1e-5],
            prop_oneof![-90.0..90.0, Just(90.0), Just(0.0), 0.0..1e-5],
        ], 0..12), 0..4),
        code in prop_oneof![Just(4326), 2000..5000, 20_000..33_000],
    ) {
        let mut file = feature(json!({}), &rings);
        file["crs"] = json!({ "type": "EPSG", "properties": { "code": code } });
        prop_assert!(is_refused_or_a_map(file.to_string().as_bytes()));
    }
}
