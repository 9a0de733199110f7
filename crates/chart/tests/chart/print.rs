//! The printable pages.

use geo_vermonter_chart::{Lettering, printable};
use geo_vermonter_maps::{Map, built_in};

use crate::pictures::at;

/// What each text element says.
fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

#[test]
fn a_named_page_names_every_area_and_the_others_name_none() {
    for map in [Map::vermont(), built_in("us").unwrap(), built_in("fr").unwrap()] {
        let [blank, numbered, named] = [Lettering::Blank, Lettering::Numbered, Lettering::Named]
            .map(|lettering| printable(&map, lettering));
        let words = texts(&named).join(" ").replace("- ", "-");
        for area in map.areas() {
            assert!(words.contains(area.name()), "{}", area.name());
        }
        assert_eq!(texts(&blank).len(), 2, "a title and a credit");
        // Each number is on the map, and on a line to fill in.
        let numbers =
            texts(&numbered)[2..].iter().map(|it| it.parse().unwrap()).collect::<Vec<usize>>();
        assert_eq!(numbers, (1..=map.areas().len()).flat_map(|it| [it, it]).collect::<Vec<_>>());
    }
}

#[test]
fn alaska_and_hawaii_have_insets() {
    let panels = |map: &Map| printable(map, Lettering::Blank).matches("<clipPath").count();
    assert_eq!([panels(&Map::vermont()), panels(&built_in("us").unwrap())], [1, 3]);
}

#[test]
fn towns_with_no_lines_are_dots_over_the_counties() {
    let svg = printable(&Map::vermont_towns(None), Lettering::Blank);
    assert_eq!([svg.matches("<circle").count(), svg.matches("<path").count()], [256, 14]);
}

#[test]
fn names_stay_text_and_a_single_place_makes_a_page() {
    let places = vec![("<b>Tom & Jerry</b>".to_owned(), at((1_000_000, 2_000_000)))];
    let svg = printable(&Map::own("A < B", Vec::new(), places).unwrap(), Lettering::Named);
    assert!(texts(&svg).contains(&"&lt;b&gt;Tom &amp; Jerry&lt;/b&gt;"), "{svg}");
    assert!(!svg.contains("A < B") && !svg.contains("NaN") && !svg.contains("inf"), "{svg}");
}
