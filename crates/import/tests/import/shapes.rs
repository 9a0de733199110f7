//! Rings that need mending, joining or thinning.

use std::f64::consts::TAU;

use geo_vermonter_maps::Terrain;
use serde_json::json;

use crate::files::{Ring, collection, feature, features, square};
use crate::{import, name_at, refusal};

fn one_area(rings: &[Ring]) -> String {
    feature(json!({ "name": "A" }), rings).to_string()
}

#[test]
fn both_halves_of_an_open_bow_tie_count() {
    let (map, _) = import(one_area(&[vec![[0.0, 0.0], [4.0, 2.0], [4.0, 0.0], [0.0, 2.0]]]));
    let names = [(1.0, 0.5), (1.0, 3.5), (1.8, 2.0)].map(|(lat, lon)| name_at(&map, lat, lon));
    assert_eq!(names, [Some("A"), Some("A"), None]);
}

#[test]
fn features_of_one_name_are_one_area_even_where_they_overlap() {
    let part =
        |name, west: f64| feature(json!({ "name": name }), &[square(west, 0.0, west + 2.0, 2.0)]);
    let (map, _) =
        import(collection(&[part("A", 0.0), part("B", 5.0), part(" A ", 1.0), part("A", 9.0)]));
    assert_eq!(map.areas().len(), 2);
    assert_eq!([0.5, 1.5, 2.5, 10.0].map(|lon| name_at(&map, 1.0, lon)), [Some("A"); 4]);
}

#[test]
fn an_area_crosses_the_antimeridian_however_that_is_written() {
    let hole = square(-178.0, -17.0, -177.0, -16.0);
    for east in [-175.0, 185.0] {
        let (map, _) = import(one_area(&[square(175.0, -20.0, east, -15.0), hole.clone()]));
        let names = [178.0, -179.0, -177.5, 0.0].map(|lon| name_at(&map, -16.5, lon));
        assert_eq!(names, [Some("A"), Some("A"), None, None]);
    }
}

#[test]
fn an_area_may_go_right_round_the_globe() {
    let round_the_pole = vec![[-120.0, -70.0], [0.0, -70.0], [120.0, -70.0]];
    for ring in [round_the_pole, square(-180.0, -90.0, 180.0, -70.0)] {
        let (map, _) = import(one_area(&[ring]));
        assert_eq!([-170.0, -30.0, 170.0].map(|lon| name_at(&map, -75.0, lon)), [Some("A"); 3]);
        assert_eq!(name_at(&map, -60.0, 0.0), None);
    }
}

#[test]
fn what_is_left_out_is_said_and_the_rest_is_kept() {
    let mut all = features().to_vec();
    all.extend([
        feature(json!({ "name": "Flat" }), &[vec![[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]]]),
        feature(json!({}), &[square(0.0, 0.0, 1.0, 1.0)]),
        feature(json!({ "name": "Far" }), &[square(0.0, 0.0, 1.0, 1e9)]),
        json!({ "type": "Feature", "geometry": { "type": "Polygon", "coordinates": "none" } }),
        json!({ "type": "Feature", "geometry": { "type": "Point", "coordinates": [1, 2] } }),
    ]);
    let (map, imported) = import(collection(&all));
    assert_eq!((map.areas().len(), imported.left_out.len()), (2, 5));
    for said in [
        "\"Flat\" encloses no",
        "4 has no name",
        "5 has a point off",
        "6 is damaged",
        "7 is a point",
    ] {
        assert!(imported.left_out.concat().contains(said), "{said}: {:?}", imported.left_out);
    }
}

#[test]
fn a_speck_keeps_its_name_but_holds_no_round() {
    let speck =
        feature(json!({ "name": "A speck" }), &[square(1.0, 1.0, 1.000_000_3, 1.000_000_3)]);
    let (map, imported) = import(collection(&[speck, features()[1].clone()]));
    assert_eq!(map.areas()[0].name(), "A speck");
    assert!(map.draw_start_in(0, 1, Terrain::Settled).is_none());
    assert_eq!(map.areas()[0].outline(18).len(), 1);
    assert!(imported.left_out[0].contains("only a speck"));
}

#[test]
fn a_dense_line_is_thinned_to_within_a_metre() {
    let metre = 1.0 / 111_320.0;
    let on_circle = |turn: f64, metres: f64| {
        [(turn * TAU).cos(), (turn * TAU).sin()].map(|it| it * metres * metre)
    };
    let ring = (0..50_000).map(|step| on_circle(f64::from(step) / 50_000.0, 1000.0)).collect();
    let (map, imported) = import(one_area(&[ring]));
    assert!(imported.pack.len() < 5000, "{}", imported.pack.len());
    for turn in (0..997).map(|step| f64::from(step) / 997.0) {
        let names = [998.8, 1000.2].map(|it| on_circle(turn, it)).map(|[x, y]| name_at(&map, y, x));
        assert_eq!(names, [Some("A"), None]);
    }
}

#[test]
fn a_scribble_is_refused_before_it_is_mended() {
    let ring =
        (0..100_000).map(|n| [(f64::from(n) * 1.7).sin(), (f64::from(n) * 2.9).sin()]).collect();
    assert!(refusal(one_area(&[ring])).contains("too tangled"));
}
