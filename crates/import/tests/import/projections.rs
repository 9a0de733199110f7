//! Files that are not in degrees of WGS 84.

use serde_json::json;

use crate::files::{feature, shapefile, square, zip};
use crate::{at, import, name_at, refusal};

/// As ArcGIS writes it, with no shift to WGS 84.
const BRITISH_GRID: &str = r#"PROJCS["British_National_Grid",GEOGCS["GCS_OSGB_1936",DATUM["D_OSGB_1936",SPHEROID["Airy_1830",6377563.396,299.3249646]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",400000.0],PARAMETER["False_Northing",-100000.0],PARAMETER["Central_Meridian",-2.0],PARAMETER["Scale_Factor",0.9996012717],PARAMETER["Latitude_Of_Origin",49.0],UNIT["Meter",1.0]]"#;

fn point_in(system: &str, [x, y]: [f64; 2]) -> String {
    let crs = json!({ "type": "name", "properties": { "name": system } });
    json!({ "type": "Point", "crs": crs, "coordinates": [x, y] }).to_string()
}

#[test]
fn an_old_crs_member_is_honoured() {
    for (system, point, expected) in [
        ("urn:ogc:def:crs:OGC:1.3:CRS84", [-72.5, 44.5], at(44.5, -72.5)),
        ("EPSG:4269", [-72.5, 44.5], at(44.5, -72.5)),
        ("EPSG:900913", [10_018_754.17, 5_621_521.49], at(45.0, 90.0)),
        // The origin of Vermont's State Plane.
        ("urn:ogc:def:crs:EPSG::32145", [500_000.0, 0.0], at(42.5, -72.5)),
        // The tower of Amersfoort, which is the origin of the Dutch grid.
        ("EPSG:28992", [155_000.0, 463_000.0], at(52.155_174, 5.387_206)),
    ] {
        let found = import(point_in(system, point)).0.places()[0].position();
        assert!(found.great_circle_to(expected) <= 2, "{system}: {found:?}");
    }
}

#[test]
fn a_prj_file_gets_the_shift_of_the_datum_that_it_names() {
    // Greenwich's transit circle, at TQ 38883 77320, is 102 m west of the meridian of WGS 84.
    let [shp, dbf] =
        shapefile(&[("Airy", vec![square(538_858.0, 177_295.0, 538_908.0, 177_345.0)])]);
    let (map, _) =
        import(zip(&[("a.shp", &shp), ("a.dbf", &dbf), ("a.prj", BRITISH_GRID.as_bytes())]));
    assert_eq!(name_at(&map, 51.477_81, -0.001_47), Some("Airy"));
}

#[test]
fn an_old_datum_moves_a_point() {
    for datum in ["D_North_American_1927", "D_Tokyo", "D_CH1903+", "D_Deutsches_Hauptdreiecksnetz"]
    {
        let wkt = format!(
            r#"GEOGCS["G",DATUM["{datum}",SPHEROID["Bessel_1841",6377397.155,299.1528128]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]]"#
        );
        let found = import(point_in(&wkt, [10.0, 40.0])).0.places()[0].position();
        assert!((10..1000).contains(&found.great_circle_to(at(40.0, 10.0))), "{datum}: {found:?}");
    }
}

#[test]
fn coordinates_that_cannot_be_placed_are_refused_with_the_cause() {
    let metres = vec![square(450_000.0, 200_000.0, 451_000.0, 201_000.0)];
    let [shp, _] = shapefile(&[("A", metres.clone())]);
    let nested = "A[".repeat(100_000);
    for (bytes, cause) in [
        (feature(json!({}), &metres).to_string().into_bytes(), "states no projection"),
        (zip(&[("a.shp", &shp)]), "states no projection"),
        (zip(&[("a.shp", &shp), ("a.prj", nested.as_bytes())]), "is unknown"),
        (point_in("EPSG:1", [1.0, 2.0]).into_bytes(), "\"EPSG:1\" is unknown"),
        (point_in("EPSG:4326", [450_000.0, 200_000.0]).into_bytes(), "do not fit"),
        (point_in("EPSG:4326", [-33.9, 151.2]).into_bytes(), "longitude first"),
    ] {
        assert!(refusal(&bytes).contains(cause), "{cause}: {}", refusal(&bytes));
    }
}
