//! Lists and tables of positions.

use geo_vermonter_atlas::{Position, PositionList};
use proptest::prelude::*;

use crate::{at, seeded};

pub(crate) fn read(text: &str) -> (Vec<Position>, Vec<String>) {
    let (mut list, mut positions, mut errors) = (PositionList::default(), Vec::new(), Vec::new());
    for entry in text.split_inclusive('\n').flat_map(|line| list.read_line(line)) {
        match entry {
            Ok(entry) => positions.push(entry.position),
            Err(error) => errors.push(error.to_string()),
        }
    }
    errors.extend(list.finish().err().map(|error| error.to_string()));
    (positions, errors)
}

#[test]
fn montpelier_is_found_in_every_kind_of_table() {
    for text in [
        "\u{feff}44.26,-72.58\r\n\r\n,,\r\n",
        "lat,lon\n44.26,-72.58",
        "Longitude Latitude\n-72.58, 44.26",
        "USPS|GEOID|NAME|INTPTLAT|INTPTLONG      \nVT|5046000|Montpelier city|44.26|-72.58      ",
        "GEOID20\tINTPTLAT20\tINTPTLON20  \n5046000\t+44.2600000\t-072.5800000  ",
        "CENTLAT,CENTLON,INTPTLAT,INTPTLON\n+44.1,-072.1,+44.26,-072.58",
        "name,lat,lon,url\nDome,44.26,-72.58,\"https://www.google.com/maps/@1.5,2.5,15z\"",
        "From https://example.org/walks\n44.26,-72.58",
        "X,Y\n-72.58,44.26",
        "lon,lat\n44.26N,72.58W",
        "\u{feff}sep=;\r\nname;lng;lat\r\n;;\r\nMontpelier, VT;-72,58;44,26\r\n",
        "id,name,lat,lon\n7,\"The \"\"Dome\"\", Montpelier\",44.26,-72.58",
        "name,lat,lon\n\"State\n\nHouse\",\"44,26\",\"-72,58\"",
        ",lat,lon,notes\n0,44.26,-72.58",
        "#,lat,lon\n#1,44.26,-72.58",
        "name\tLatitude (WGS 84)\tLongitude [°]\n\t44°15'36\"N\t72°34'48\"W",
        "decimalLongitude,decimalLatitude,id\n-72.58,44.26,9",
        "Long Trail section,x,y\nnone,-72.58,44.26",
        "lat_error,lon_error,lat,lon\n1,2,44.26,-72.58",
        "id  lat    lon\n1   44.26  -72.58",
        "```\n| name | lat | lon |\n|:--|--|--|\n| Montpelier | 44.26 | -72.58 |\n```",
        "# lon lat\n-72.58 44.26\n# -73.21 44.48",
        "lat,lon\nlon,lat\n-72.58,44.26\nlon,lat",
    ] {
        assert_eq!(read(text), (vec![at(44.26, -72.58)], vec![]), "{text}");
    }
}

#[test]
fn titles_are_skipped_and_never_taken_for_headers() {
    for title in [
        "My spots",
        "Top 10 spots of 2024 (v1.25),,",
        "2024 field trip",
        "Exported 12.03.2024 12:30:45.123",
        "2024-05-01",
        "Longitude and latitude of my walks",
        "Long Trail shelters, by latitude",
        "# lon/lat were swapped once",
    ] {
        let text = format!("{title}\n\n44.26,-72.58");
        assert_eq!(read(&text), (vec![at(44.26, -72.58)], vec![]), "{title}");
    }
}

#[test]
fn a_broken_first_line_is_an_error_and_no_title() {
    for line in [
        "44.26",
        "44,abc",
        "44.26x -72.58y",
        "4O.26 -72.58",
        "Montpelier,44.26,-72.58",
        "Montpelier;44,26;72,58",
        "lat:44.26 lon:?",
        "N44 X72°",
        "NaN,NaN",
        "#N/A,#N/A",
        "4426 -7258",
        "-72.58,44.26",
    ] {
        let (positions, errors) = read(&format!("{line}\n44.26,-72.58"));
        assert_eq!((positions.len(), errors.len()), (1, 1), "{line}");
        assert!(errors[0].starts_with("line 1: "), "{errors:?}");
    }
}

#[test]
fn an_error_names_its_line_and_reading_goes_on() {
    let (positions, errors) = read("lat,lon\n44,-72\n44.26\n43,-73\n");
    assert_eq!(positions, [at(44.0, -72.0), at(43.0, -73.0)]);
    let expected = "line 3: \"44.26\" is one number; a position needs a latitude and a longitude, \
                    as in 44.26,-72.58";
    assert_eq!(errors, [expected]);
}

#[test]
fn a_table_that_cannot_be_read_for_certain_is_refused_with_its_cause() {
    for (text, line, cause) in [
        ("hello\nworld", 1, "none follows it"),
        ("\nlat,lon", 2, "none follows it"),
        ("Montpelier,44.26,-72.58", 1, "add a header row"),
        ("name,lat,lon\nMontpelier,,", 2, "latitude column"),
        ("name,lat,lon\nMontpelier,44.26", 2, "longitude column"),
        ("name,lat,lon\nMontpelier,44,26,-72,58", 2, "5 columns, but the header has 3"),
        ("name,lat,lon\nMontpelier,44.26,72.58", 2, "minus on the longitude"),
        ("name,lat,lon\nSydney,(33.86),151.21", 2, "may stand for a minus"),
        ("id lat lon height\n44.26 -72.58 160", 2, "3 columns, but the header has 4"),
        ("from_lat,from_lon,to_lat,to_lon", 1, "more than one latitude"),
        ("name,lat,lon\n\"Montpelier,44.26,-72.58\nBarre,44.2,-72.5", 2, "still open at line 3"),
    ] {
        let (positions, errors) = read(text);
        assert_eq!((positions.len(), errors.len()), (0, 1), "{text}: {errors:?}");
        let named = errors[0].starts_with(&format!("line {line}: ")) && errors[0].contains(cause);
        assert!(named, "{errors:?}");
    }
}

#[test]
fn words_after_the_first_position_are_an_error() {
    assert_eq!(read("44,-72\nunknown").1.len(), 1);
}

#[test]
fn nothing_but_blank_lines_and_comments_is_an_empty_list() {
    assert_eq!(read("\n# nothing yet\n"), (vec![], vec![]));
}

#[test]
fn an_overlong_line_or_a_stray_quote_does_not_stop_the_list() {
    let long = "x".repeat(PositionList::MAX_LINE_BYTES + 1);
    let stray = format!("\"{}", "\n".repeat(101));
    for (fault, cause) in [(long, "over the limit"), (stray, "still open at line 103")] {
        let (positions, errors) = read(&format!("id,lat,lon\n{fault}\n1,44,-72"));
        assert_eq!((positions, errors.len()), (vec![at(44.0, -72.0)], 1));
        assert!(errors[0].contains(cause), "{errors:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_table_comes_back_unchanged_whatever_its_columns_and_names(
        rows in prop::collection::vec(
            ("[a-z0-9 ,;\t\"\n#é]{0,12}", -90_000_000..=90_000_000, -180_000_000..0), 1..6),
        order in Just([0, 1, 2]).prop_shuffle(),
        separator in "[,;\t]",
    ) {
        let line = |cells: [String; 3]| order.map(|i| cells[i].as_str()).join(&separator) + "\r\n";
        let mut text = line(["name", "lat", "lon"].map(String::from));
        let mut expected = Vec::new();
        for (name, lat, lon) in rows {
            let position = Position::from_micro(lat, lon);
            let name = format!("\"{}\"", name.replace('"', "\"\""));
            text += &line([name, position.lat().to_string(), position.lon().to_string()]);
            expected.push(position);
        }
        prop_assert_eq!(read(&text), (expected, vec![]));
    }

    #[test]
    fn any_text_gives_at_most_one_result_a_line(
        text in "(lat,lon,id\n|x y z\n)?(.|lat|lon|[-0-9.,;:# \t°\"\n]){0,60}",
    ) {
        let (positions, errors) = read(&text);
        prop_assert!(positions.len() + errors.len() <= text.lines().count());
        prop_assert!(errors.iter().all(|error| error.starts_with("line ")));
    }
}
