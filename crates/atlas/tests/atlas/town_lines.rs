//! Town lines, made up for these tests: a small square around each town's point.

use geo_vermonter_atlas::{
    AfterPage, Atlas, BadTownLines, County, Position, TownLinePages, TownLines,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{all_towns, at, seeded};

fn middle(name: &str) -> Position {
    all_towns().find(|town| town.name() == name).expect("a town").point()
}

fn square(middle: Position, reach: f64) -> Value {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
    json!(corners.map(|(x, y)| [middle.lon() + x * reach, middle.lat() + y * reach]))
}

fn squares() -> Value {
    let feature = |row: &str| {
        let [name, _, id] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        json!({
            "type": "Feature",
            "properties": { "TOWNGEOID": id, "TOWNNAMEMC": name.to_uppercase() },
            "geometry": { "type": "Polygon", "coordinates": [square(middle(name), 0.001)] },
        })
    };
    let features: Vec<_> = geo_vermonter_data::TOWNS.lines().map(feature).collect();
    json!({ "type": "FeatureCollection", "features": features })
}

fn features(file: &mut Value) -> &mut Vec<Value> {
    file["features"].as_array_mut().expect("a list")
}

fn geometry<'a>(file: &'a mut Value, town: &str) -> &'a mut Value {
    let is_town = |feature: &&mut Value| feature["properties"]["TOWNNAMEMC"] == town.to_uppercase();
    &mut features(file).iter_mut().find(is_town).expect("a town")["geometry"]
}

fn parse_edited(edit: impl FnOnce(&mut Value)) -> Result<TownLines, BadTownLines> {
    let mut file = squares();
    edit(&mut file);
    TownLines::parse(file.to_string().as_bytes())
}

fn refusal(edit: impl FnOnce(&mut Value)) -> String {
    parse_edited(edit).expect_err("a refusal").to_string()
}

fn exact_town(lines: &TownLines, at: Position) -> Option<&'static str> {
    Atlas::vermont().locate(at, Some(lines)).filter(|found| found.exact).map(|found| found.town)
}

/// The lines from a service that answers each offset so, and the offsets that it was asked for.
fn in_pages(answer: impl Fn(usize) -> String) -> (Result<TownLines, BadTownLines>, Vec<usize>) {
    let (mut pages, mut asked) = (TownLinePages::default(), Vec::new());
    loop {
        asked.push(pages.offset());
        let page = answer(pages.offset());
        match pages.join(page.as_bytes()) {
            Ok(AfterPage::More(so_far)) => pages = so_far,
            Ok(AfterPage::Whole(file)) => return (TownLines::parse(&file), asked),
            Err(cause) => return (Err(cause), asked),
        }
    }
}

fn pages_of(size: usize) -> impl Fn(usize) -> String {
    let all = features(&mut squares()).clone();
    move |offset| {
        let end = (offset + size).min(all.len());
        let properties = json!({ "exceededTransferLimit": end < all.len() });
        json!({ "features": all[offset..end], "properties": properties }).to_string()
    }
}

#[test]
fn pages_are_joined_until_one_says_that_it_is_the_last() {
    let (lines, asked) = in_pages(pages_of(100));
    assert_eq!(asked, [0, 100, 200]);
    let lines = lines.unwrap();
    for town in all_towns() {
        assert_eq!(exact_town(&lines, town.point()), Some(town.name()));
    }
    assert_eq!(in_pages(pages_of(256)).1, [0]);
}

#[test]
fn there_may_be_64_pages_and_50_mb_in_all() {
    assert!(in_pages(pages_of(4)).0.is_ok());
    let (lines, asked) = in_pages(pages_of(3));
    assert_eq!(lines.unwrap_err().to_string(), "the town lines are over the limit of 64 pages");
    assert_eq!(asked.len(), 64);
    let padded = in_pages(|offset| pages_of(128)(offset) + &" ".repeat(25_000_000));
    assert_eq!(padded.0.unwrap_err(), BadTownLines::TooLarge);
}

#[test]
fn a_service_that_cannot_go_on_from_its_first_page_is_refused() {
    let first = pages_of(100)(0);
    for (second, cause) in [
        (&*first, "only part"),
        (r#"{"features":[],"exceededTransferLimit":true}"#, "only part"),
        (r#"{"features":[]}"#, "lack"),
        (r#"{"error":{"message":"Pagination is not supported."}}"#, "Pagination"),
    ] {
        let (lines, asked) = in_pages(|offset| if offset == 0 { &first } else { second }.into());
        assert!(lines.unwrap_err().to_string().contains(cause), "{cause}");
        assert_eq!(asked, [0, 100]);
    }
}

#[test]
fn every_town_is_found_exactly_and_named_from_our_own_table() {
    let lines = TownLines::parse(format!("\u{feff}{}\r\n", squares()).as_bytes()).unwrap();
    for town in all_towns() {
        assert_eq!(exact_town(&lines, town.point()), Some(town.name()));
    }
}

#[test]
fn a_line_between_two_millionths_of_a_degree_is_not_rounded_to_either() {
    for (reach, town) in [(0.000_999_6, None), (0.001_000_4, Some("Stowe"))] {
        let lines = parse_edited(|file| {
            geometry(file, "Stowe")["coordinates"] = json!([square(middle("Stowe"), reach)])
        });
        for (north, east) in [(1000, 0), (-1000, 0), (0, 1000), (0, -1000)] {
            assert_eq!(
                exact_town(lines.as_ref().unwrap(), middle("Stowe").offset(north, east)),
                town
            );
        }
    }
}

#[test]
fn outlines_keep_corners_and_small_rings_but_not_slight_bends() {
    let (lat, lon) = (middle("Stowe").lat(), middle("Stowe").lon());
    // The south side bends by 110 m, and the north side by 220 m.
    let bent = [(-10, -10), (0, -11), (10, -10), (10, 10), (0, 12), (-10, 10), (-10, -10)]
        .map(|(x, y)| [lon + f64::from(x) / 1000.0, lat + f64::from(y) / 1000.0]);
    let hole = square(middle("Stowe").offset(5_000, 0), 0.0001);
    let lines = parse_edited(|file| geometry(file, "Stowe")["coordinates"] = json!([bent, hole]));
    let lines = lines.unwrap();
    let stowe = Atlas::vermont().locate(middle("Stowe"), Some(&lines)).unwrap().town_id;
    let rings: Vec<_> = lines.outlines().filter(|&(id, _)| id == stowe).map(|it| it.1).collect();
    assert_eq!(rings[0], [0, 2, 3, 4, 5].map(|corner| at(bent[corner][1], bent[corner][0])));
    assert_eq!((rings[1].len(), lines.outlines().count()), (4, 257));
}

#[test]
fn an_id_may_be_a_number_and_other_features_are_ignored() {
    let lines = parse_edited(|file| {
        for feature in features(file) {
            let id = &mut feature["properties"]["TOWNGEOID"];
            *id = json!(id.as_str().unwrap().parse::<u64>().unwrap());
        }
        features(file).push(json!({ "type": "Feature", "properties": null, "geometry": null }));
    });
    assert_eq!(exact_town(&lines.unwrap(), middle("Stowe")), Some("Stowe"));
}

#[test]
fn a_hole_belongs_to_the_city_in_it_and_not_to_the_town_around_it() {
    let city = middle("Rutland City");
    let lines = parse_edited(|file| {
        geometry(file, "Rutland Town")["coordinates"] =
            json!([square(city, 0.07), square(city, 0.002)]);
    });
    let lines = lines.unwrap();
    let towns = [0, 1_500, 3_000].map(|east| exact_town(&lines, city.offset(0, east)));
    assert_eq!(towns, [Some("Rutland City"), None, Some("Rutland Town")]);
}

#[test]
fn a_city_is_found_even_if_the_town_around_it_has_no_hole() {
    let town = middle("Barre Town");
    let lines =
        parse_edited(|file| geometry(file, "Barre Town")["coordinates"][0] = square(town, 0.1));
    assert_eq!(exact_town(&lines.unwrap(), middle("Barre City")), Some("Barre City"));
}

#[test]
fn every_part_of_a_multipolygon_counts_and_decides_the_county() {
    let hanover = at(43.702, -72.289);
    let lines = parse_edited(|file| {
        let parts = [[square(middle("Stowe"), 0.001)], [square(hanover, 0.001)]];
        *geometry(file, "Stowe") = json!({ "type": "MultiPolygon", "coordinates": parts });
    });
    let found = Atlas::vermont().locate(hanover, Some(&lines.unwrap())).unwrap();
    assert_eq!((found.county, found.town), (County::Lamoille, "Stowe"));
}

#[test]
fn the_censuss_fields_name_a_town_as_the_states_do() {
    let forms: [fn(&str) -> Value; 4] = [
        |id| json!({ "GEOID": id, "NAME": "Any", "COUNTYFP": id[2..5] }),
        |id| json!({ "geoid20": id.parse::<u64>().unwrap() }),
        |id| json!({ "GEO_ID": format!("0600000US{id}") }),
        |id| json!({ "STATEFP": "50", "COUNTYFP": id[2..5], "COUSUBFP": id[5..] }),
    ];
    for form in forms {
        let lines = parse_edited(|file| {
            for feature in features(file) {
                feature["properties"] = form(feature["properties"]["TOWNGEOID"].as_str().unwrap());
            }
        });
        assert_eq!(exact_town(&lines.unwrap(), middle("Stowe")), Some("Stowe"));
    }
}

#[test]
fn a_gap_in_the_lines_is_vermont_inland_but_not_at_the_border() {
    let (atlas, lines) = (Atlas::vermont(), parse_edited(|_| ()).unwrap());
    let inland = atlas.locate(at(44.465, -72.687), Some(&lines)).unwrap();
    assert_eq!((inland.town, inland.exact), ("Stowe", false));
    let north = atlas.border().iter().max_by_key(|corner| <[i32; 2]>::from(**corner)).unwrap();
    let just_inside = north.offset(-1_000, 0);
    assert!(atlas.county_at(just_inside).is_some());
    assert_eq!(atlas.locate(just_inside, Some(&lines)), None);
}

#[test]
fn what_is_not_town_lines_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 12] = [
        (b" \r\n", "are empty"),
        (b"\n<!DOCTYPE html><title>Sign in</title>", "a web page"),
        (b"PK\x03\x04", "compressed"),
        (b"\x1f\x8b\x08", "compressed"),
        (b"\xff\xfe{\0}\0", "no list of features"),
        (b"Service unavailable", "not GeoJSON"),
        (b"{}", "no list of features"),
        (br#"{"error":{"code":400,"message":"Invalid URL"}}"#, "town lines: Invalid URL"),
        (br#"{"features":[],"exceededTransferLimit":true}"#, "only part"),
        (br#"{"features":[],"properties":{"exceededTransferLimit":true}}"#, "only part"),
        (br#"{"features":[{"properties":{"NAME":"Stowe"}}]}"#, "has a TOWNGEOID"),
        (br#"{"features":[]}"#, "lack Addison, Albany, Alburgh and 253 other towns"),
    ];
    for (bytes, cause) in cases {
        let message = TownLines::parse(bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_limit_is_50_megabytes() {
    let mut bytes = squares().to_string().into_bytes();
    bytes.resize(50_000_000, b' ');
    assert!(TownLines::parse(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(TownLines::parse(&bytes).unwrap_err(), BadTownLines::TooLarge);
}

#[test]
fn a_missing_town_is_named() {
    assert_eq!(refusal(|file| drop(features(file).remove(0))), "the town lines lack Addison");
}

#[test]
fn state_plane_metres_and_swapped_degrees_are_refused() {
    for corner in [[485_000.0, 218_000.0], [44.48, -72.72], [1e300, 0.0]] {
        let message = refusal(|file| geometry(file, "Stowe")["coordinates"][0][1] = json!(corner));
        assert!(message.contains("Stowe at") && message.contains("in degrees"), "{message}");
    }
}

#[test]
fn a_town_that_is_no_polygon_is_named() {
    for shape in [
        json!(null),
        json!({ "type": "Point", "coordinates": [-72.7, 44.5] }),
        json!({ "type": "Polygon", "coordinates": [] }),
        json!({ "type": "Polygon", "coordinates": [[[-72.7, 44.5]]] }),
    ] {
        let message = refusal(|file| *geometry(file, "Stowe") = shape);
        assert_eq!(message, "the town lines do not give Stowe as a Polygon or MultiPolygon");
    }
}

#[test]
fn towns_with_each_others_lines_are_refused() {
    let message = refusal(|file| {
        geometry(file, "Stowe")["coordinates"][0] = square(middle("Peru"), 0.001);
        geometry(file, "Peru")["coordinates"][0] = square(middle("Stowe"), 0.001);
    });
    assert_eq!(message, "the town lines put Peru, Stowe in the wrong place");
}

#[test]
fn a_scribble_or_a_cloud_of_specks_is_refused_before_it_is_indexed() {
    let scribble = [[-73.0, 43.0], [-72.0, 45.0]].repeat(300);
    let specks = vec![[square(middle("Stowe"), 0.001)]; 10_000];
    for shape in [
        json!({ "type": "Polygon", "coordinates": [scribble] }),
        json!({ "type": "MultiPolygon", "coordinates": specks }),
    ] {
        let result = parse_edited(|file| *geometry(file, "Stowe") = shape);
        assert_eq!(result.unwrap_err(), BadTownLines::TooIntricate);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_download_that_stops_anywhere_is_cut_off(end: prop::sample::Index) {
        let file = squares().to_string();
        let part = &file.as_bytes()[..=end.index(file.len() - 1)];
        prop_assert_eq!(TownLines::parse(part).unwrap_err(), BadTownLines::CutOff);
    }

    #[test]
    fn a_damaged_file_is_refused_in_one_line_or_still_finds_its_towns(
        place: prop::sample::Index,
        byte in prop_oneof![any::<u8>(), prop::sample::select(&b"0123456789-e.,[]"[..])],
    ) {
        let mut bytes = squares().to_string().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        match TownLines::parse(&bytes) {
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
            Ok(lines) => {
                let found = all_towns().filter(|it| exact_town(&lines, it.point()) == Some(it.name()));
                prop_assert!(found.count() >= 255);
            }
        }
    }
}
