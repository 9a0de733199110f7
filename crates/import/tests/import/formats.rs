//! Every format, as people save it, gives the same map.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use serde_json::json;

use crate::files::{KML, TOPOJSON, WEST, areas, collection, features, shapefile, zip};
use crate::{import, name_at, refusal};

fn assert_is_the_sample(bytes: &[u8], what: &str) {
    let (map, _) = import(bytes);
    let names = [10.5, 11.5, 15.0, 17.0].map(|lon| name_at(&map, 51.5, lon));
    assert_eq!(names, [Some(WEST), None, Some("East"), None], "{what}");
    assert_eq!(map.areas().len(), 2, "{what}");
}

#[test]
fn each_text_format_is_read_in_any_encoding_and_archive() {
    let [west, east] = features();
    for text in [
        collection(&features()),
        format!("{west}\n\n{east}\n"),
        format!("\u{1e}{west}\n\u{1e}{east}\n"),
        format!("{:#}", json!([west, east])),
        format!("// Wards\n{west}\n{east}").replace("Feature", "feature"),
        format!("```json\n{TOPOJSON}\n```\n"),
        TOPOJSON.to_owned(),
        KML.to_owned(),
    ] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(text.as_bytes()).unwrap();
        let name = if text == KML { "doc.kml" } else { "maps/wards.json" };
        let zipped = zip(&[("files/icon.png", b"\x89PNG"), (name, text.as_bytes())]);
        for bytes in [text.as_bytes(), windows.as_bytes(), &utf16, &gzip.finish().unwrap(), &zipped]
        {
            assert_is_the_sample(bytes, &text);
        }
    }
}

#[test]
fn a_shapefile_is_found_in_a_folder_that_a_mac_zipped() {
    let [shp, dbf] = shapefile(&areas());
    let bytes = zip(&[
        ("__MACOSX/data/gis/._Wards.SHP", &[0; 4096]),
        ("data/gis/Wards.SHP", &shp),
        ("data/gis/wards.dbf", &dbf),
    ]);
    assert_is_the_sample(&bytes, "a shapefile");
    assert_eq!(import(bytes).1.left_out, [""; 0]);
}

#[test]
fn a_cpg_file_names_the_encoding_of_the_table() {
    let [shp, mut dbf] = shapefile(&areas());
    let east = dbf.windows(4).position(|bytes| bytes == b"East").unwrap();
    dbf[east..east + 4].copy_from_slice(b"\xca\xe8\xbf\xe2");
    let (map, _) = import(zip(&[("a.shp", &shp), ("a.dbf", &dbf), ("a.cpg", b"1251\r\n")]));
    assert_eq!(name_at(&map, 51.5, 15.0), Some("Київ"));
}

#[test]
fn a_deleted_row_takes_its_shape_with_it() {
    let [shp, mut dbf] = shapefile(&areas());
    let first_row = usize::from(u16::from_le_bytes([dbf[8], dbf[9]]));
    dbf[first_row] = b'*';
    let (map, _) = import(zip(&[("a.shp", &shp), ("a.dbf", &dbf)]));
    assert_eq!([10.5, 15.0].map(|lon| name_at(&map, 51.5, lon)), [None, Some("East")]);
}

#[test]
fn other_layers_and_kmls_extended_data_are_reported() {
    assert!(import(TOPOJSON).1.left_out[0].starts_with("\"land\" is another layer"));
    assert_eq!(import(KML).1.fields, ["name", "Seats", "Code"]);
}

#[test]
fn the_stem_of_the_files_name_names_the_map() {
    let name = "C:\\maps\\St. Albans.geojson.ZIP";
    let imported = geo_vermonter_import::read(name, KML.as_bytes(), None, &mut |_| ()).unwrap();
    assert_eq!(geo_vermonter_maps::Map::read(&imported.pack).unwrap().name(), "St. Albans");
}

#[test]
fn what_is_no_map_is_refused_with_its_cause() {
    let geojson = collection(&features());
    let cases: [(&[u8], &str); 11] = [
        (b" \n", "empty"),
        (b"<!DOCTYPE html><html><body>Sign in<br></body></html>", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not text"),
        (&shapefile(&areas())[0], "zip its .shp"),
        (&zip(&[("xl/workbook.xml", b"")]), "saved as CSV"),
        (&geojson.as_bytes()[..200], "cut off"),
        (&KML.as_bytes()[..KML.find("14,54,0").unwrap()], "cut off"),
        (br#"{"geometryType": "esriGeometryPolygon", "features": []}"#, "f=geojson"),
        (br#"{"type": "LineString", "coordinates": [[1, 2], [3, 4]]}"#, "is a line"),
        (b"<kml><NetworkLink><Link><href>x</href></Link></NetworkLink></kml>", "network link"),
        (b"https://maps.app.goo.gl/AbCd", "short link"),
    ];
    for (bytes, cause) in cases {
        assert!(refusal(bytes).contains(cause), "{cause}: {}", refusal(bytes));
    }
}
