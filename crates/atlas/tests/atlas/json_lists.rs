//! Lists of places in JSON.

use geo_vermonter_atlas::{Position, PositionList};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::position_lists::read;
use crate::{at, seeded};

#[test]
fn a_bad_item_is_quoted_and_the_others_are_read() {
    let text = r#"[{"lat": 44, "lng": -72}, {"name": "Nowhere"}, {"lat": 99, "lng": 1},
        {"type": "LineString", "coordinates": [[1, 2], [3, 4]]}, ["43", "-73"]]"#;
    let (positions, errors) = read(text);
    assert_eq!(positions, [at(44.0, -72.0), at(43.0, -73.0)]);
    assert_eq!(errors.len(), 3);
    for (error, cause) in errors.iter().zip(["Nowhere", "from -90 to 90", "not a point"]) {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn broken_json_is_refused_at_its_line() {
    for (text, start, cause) in [
        ("Title\n[\n{\"lat\": 44, \"lng\": -72}", "line 2: ", "cut off"),
        ("[\n{\"lat\": 44,\n\"lng\" -72}\n]", "line 3: ", "not JSON"),
        (&("[".repeat(100_000) + &"]".repeat(100_000)), "line 1: ", "not JSON"),
    ] {
        let (positions, errors) = read(text);
        assert_eq!((positions.len(), errors.len()), (0, 1));
        assert!(errors[0].starts_with(start) && errors[0].contains(cause), "{errors:?}");
    }
}

#[test]
fn json_may_be_one_very_long_line() {
    let text = json!(vec![json!({ "lat": 44.26, "lng": -72.58 }); 5000]).to_string();
    assert!(PositionList::line_limit(&text.as_bytes()[..100]) > text.len());
    assert_eq!(PositionList::line_limit(b"[44.26, -72.58]"), PositionList::MAX_LINE_BYTES);
    assert_eq!(read(&text), (vec![at(44.26, -72.58); 5000], vec![]));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn places_come_back_with_their_names_in_every_shape_and_layout(
        places in prop::collection::vec(
            (r#"[a-z\[\]{}"\\é]{1,8}"#, -90_000_000..=90_000_000, -180_000_000..0), 1..5),
    ) {
        let expected: Vec<_> =
            places.into_iter().map(|(name, lat, lon)| (name, Position::from_micro(lat, lon))).collect();
        let shapes: [fn(&str, f64, f64) -> Value; 4] = [
            |name, lat, lon| json!({ "name": name, "lat": lat, "lng": lon, "extra": { "tags": [] } }),
            |name, lat, lon| json!({ "name": name, "Latitude": lat.to_string(), "Longitude": lon }),
            |name, lat, lon| json!({ "name": name, "location": { "lat": lat, "lon": lon } }),
            |name, lat, lon| json!({ "type": "Feature", "properties": { "name": name },
                "geometry": { "type": "Point", "coordinates": [lon, lat, 12] } }),
        ];
        for shape in shapes {
            let items: Vec<_> = expected.iter().map(|(name, at)| shape(name, at.lat(), at.lon())).collect();
            let wrapped = json!({ "centre": { "lat": 1, "lng": 2 }, "customCoordinates": items });
            let a_line_each = items.iter().map(|item| format!("{item}\r\n")).collect();
            for text in [json!(items).to_string(), format!("\u{feff}{wrapped:#}"), a_line_each] {
                let mut list = PositionList::default();
                let entries = text.lines().flat_map(|line| list.read_line(line)).map(Result::unwrap);
                let found: Vec<_> = entries.map(|it| (it.fields[0].1.clone(), it.position)).collect();
                prop_assert_eq!(&found, &expected, "{}", text);
            }
        }
    }

    #[test]
    fn any_json_like_text_gives_errors_by_line(
        text in r#"\[\n("lat":|"lng":|"type":"Point"|"coordinates":|[\[\]{},\n"\\1é]){0,30}"#,
    ) {
        prop_assert!(read(&text).1.iter().all(|error| error.starts_with("line ")));
    }
}
