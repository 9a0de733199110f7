//! The field that names the areas.

use geo_vermonter_import::read;
use geo_vermonter_maps::Map;
use serde_json::{Value, json};

use crate::files::{collection, feature, square};
use crate::{import, name_at};

/// Three areas side by side, from the first, second and third value of each field.
fn file(fields: &Value) -> String {
    collection(&[0, 1, 2].map(|index| {
        let all = fields.as_object().expect("fields").iter();
        let properties = all.map(|(name, values)| (name.clone(), values[index].clone())).collect();
        feature(properties, &[square(index as f64, 0.0, index as f64 + 1.0, 1.0)])
    }))
}

#[test]
fn a_field_is_taken_only_if_it_is_obvious() {
    let (words, others, same) = (["a", "b", "c"], ["d", "e", "f"], ["x", "x", "x"]);
    for (fields, obvious) in [
        (json!({ "code": others, "NAME": words, "name_fr": others }), Some("NAME")),
        (json!({ "name": same, "WardName": words }), Some("WardName")),
        (json!({ "NAME_1": ["x", "x", "y"], "NAME_2": words }), Some("NAME_2")),
        (json!({ "lad21cd": others, "lad21nm": words, "lad21nmw": others }), Some("lad21nm")),
        (json!({ "area": [1.5, 2.5, 3.5], "park": words }), Some("park")),
        (json!({ "panoId": words }), None),
        (json!({ "county_name": words, "seat_name": others }), None),
        (json!({ "park": words, "warden": others }), None),
    ] {
        assert_eq!(import(file(&fields)).1.name_field.as_deref(), obvious, "{fields}");
    }
}

#[test]
fn with_no_obvious_field_the_areas_are_numbered_and_one_can_be_chosen() {
    let text = file(&json!({ "seats": [3, 3, 2], "ward": [7.0, 8.0, 10.0] }));
    let (map, imported) = import(&text);
    assert_eq!(name_at(&map, 0.5, 1.5), Some("Area 2"));
    assert_eq!(imported.fields, ["seats", "ward"]);

    let chosen = read("", text.as_bytes(), Some("WARD"), &mut |_| ()).unwrap();
    assert_eq!(name_at(&Map::read(&chosen.pack).unwrap(), 0.5, 2.5), Some("10"));
    let error = read("", text.as_bytes(), Some("name"), &mut |_| ()).unwrap_err();
    assert_eq!(error.to_string(), "the file has no field \"name\"; choose one of: seats, ward");
}

#[test]
fn names_stay_text() {
    let names =
        [" <b>Old\r\n Town</b>\u{7}\u{202e} ".to_owned(), "é".repeat(500), "007".to_owned()];
    let (map, _) = import(file(&json!({ "name": names })));
    let found = [0.5, 1.5, 2.5].map(|lon| name_at(&map, 0.5, lon).unwrap());
    assert_eq!(found, ["<b>Old Town</b>", &"é".repeat(100), "007"]);
}
