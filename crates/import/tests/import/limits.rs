//! The limits, and progress on the way to them.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use geo_vermonter_import::{MAX_AREAS, MAX_PLACES, read};
use geo_vermonter_maps::Imported;
use serde_json::json;

use crate::files::{collection, feature, square, zip};
use crate::{import, refusal};

fn strips(count: usize, names: usize) -> String {
    let strip = |index: usize| {
        let west = index as f64 / 100.0;
        feature(json!({ "name": index % names }), &[square(west, 0.0, west + 0.01, 1.0)])
    };
    collection(&(0..count).map(strip).collect::<Vec<_>>())
}

#[test]
fn areas_are_counted_once_they_are_joined() {
    assert_eq!(import(strips(MAX_AREAS + 1, MAX_AREAS)).0.areas().len(), MAX_AREAS);
    assert!(refusal(strips(MAX_AREAS + 1, usize::MAX)).contains("5001 areas"));
}

#[test]
fn there_is_a_limit_on_places() {
    assert_eq!(import("44.5,-72.5\n".repeat(MAX_PLACES)).0.places().len(), MAX_PLACES);
    assert!(refusal("44.5,-72.5\n".repeat(MAX_PLACES + 1)).contains("50000 places"));
    let points = json!({ "type": "MultiPoint", "coordinates": vec![[1, 2]; MAX_PLACES + 1] });
    assert!(refusal(points.to_string()).contains("50000 places"));
}

#[test]
fn the_size_counts_unpacked_too() {
    let spaces = vec![b' '; Imported::MAX_BYTES + 1];
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&spaces).unwrap();
    for bytes in [zip(&[("doc.kml", &spaces)]), gzip.finish().unwrap(), spaces] {
        assert!(refusal(bytes).contains("limit of 50 MB"));
    }
}

#[test]
fn topojson_cannot_multiply_one_line_without_end() {
    let object = json!({ "type": "Polygon", "arcs": [vec![0; 10_000]] });
    let file =
        json!({ "type": "Topology", "objects": { "a": object }, "arcs": [vec![[1, 2]; 10_000]] });
    assert!(refusal(file.to_string()).contains("million points"));
}

#[test]
fn progress_grows_in_small_steps_to_the_whole() {
    let mut shares = vec![0.0];
    read("", strips(500, 500).as_bytes(), None, &mut |share| shares.push(share)).unwrap();
    assert!(shares.array_windows().all(|[a, b]| a < b && b - a < 0.15), "{shares:?}");
    assert_eq!(shares.last(), Some(&1.0));
}
