//! Lists of places.

use crate::{at, import};

#[test]
fn places_keep_their_names_in_every_format() {
    for text in [
        "My trip\nid;Name;lon;lat\r1;\"Ferry dock\";-73,2121;44,4759\r2;;151,2;-33,9",
        r#"{"name": "Trip", "customCoordinates": [
            {"name": "Ferry dock", "lat": 44.4759, "lng": -73.2121, "heading": 0},
            {"lat": -33.9, "lng": 151.2, "heading": 90, "panoId": null}]}"#,
        r#"{"type": "Feature", "properties": {"title": "Ferry dock"},
            "geometry": {"type": "Point", "coordinates": [-73.2121, 44.4759, 30]}}
           {"type": "Point", "coordinates": [151.2, -33.9]}"#,
        "<kml><Placemark><name>Ferry dock</name><Point><coordinates>-73.2121,44.4759</coordinates>\
         </Point></Placemark><Placemark><Point><coordinates>151.2,-33.9,0</coordinates></Point>\
         </Placemark></kml>",
        "https://www.google.com/maps/place/Ferry+dock/@1,2,9z/data=!3d44.4759!4d-73.2121\ngeo:-33.9,151.2",
    ] {
        let (map, imported) = import(text);
        let places: Vec<_> = map.places().iter().map(|it| (it.name(), it.position())).collect();
        assert_eq!(
            places,
            [("Ferry dock", at(44.4759, -73.2121)), ("Place 2", at(-33.9, 151.2))],
            "{text}"
        );
        assert!(map.areas().is_empty() && imported.left_out.is_empty(), "{text}");
    }
}

#[test]
fn bad_rows_are_listed_up_to_fifty() {
    let (map, imported) = import(format!("name,lat,lon\nDock,44,-73\n{}", "Lost,,\n".repeat(60)));
    assert_eq!((map.places().len(), imported.left_out.len()), (1, 51));
    assert!(imported.left_out[0].starts_with("Line 3: \"Lost,,\""));
    assert_eq!(imported.left_out[50], "and 10 more");
}

#[test]
fn names_that_are_not_utf_8_are_pointed_out() {
    assert!(import(b"name,lat,lon\nCaf\xe9,44,-73").1.left_out[0].contains("as UTF-8"));
}
