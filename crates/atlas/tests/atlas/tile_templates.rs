//! Tile templates as providers publish them.

use geo_vermonter_atlas::{TileId, TileTemplate};
use proptest::prelude::*;

use crate::seeded;

fn fill(template: &str, tile: TileId) -> String {
    template.parse::<TileTemplate>().expect("a template").fill(tile)
}

#[test]
fn every_placeholder_gives_the_right_tile() {
    // Bing's guide gives this tile as 213.
    let tile = TileId { z: 3, x: 3, y: 5 };
    for (template, address) in [
        ("{s}.t/{z}/{x}/{y}{r}.png", "c.t/3/3/5.png"),
        ("{switch:one,two,three}/{zoom}/{x}/{-y}", "three/3/3/2"),
        ("mt{1-3}/{a-b}/${z}/${x}/${y}", "mt3/a/3/3/5"),
        ("t/a{quadkey}?{q}", "t/a213?213"),
        ("{TileMatrix}/{TileRow}/{TileCol}", "3/5/3"),
        ("%7bZ%7d/%7BTileCol%7D/%7B-y%7D", "3/3/2"),
        ("{z}/{x}/{y}?rule=%7B%22a%22:1%7D", "3/3/5?rule=%7B%22a%22:1%7D"),
    ] {
        assert_eq!(fill(template, tile), address);
    }
}

#[test]
fn a_bounding_box_is_in_metres_from_the_south_west() {
    for name in ["{bbox}", "{BBOX}", "{bbox-epsg-3857}"] {
        let north_west = fill(name, TileId { z: 1, x: 0, y: 0 });
        assert_eq!(north_west, "-20037508.342789244,0,0,20037508.342789244");
    }
}

#[test]
fn what_is_missing_or_unknown_is_named() {
    for (template, cause) in [
        ("{z}/{y}", "no {x}"),
        ("{z}/{x}/{y}?key={apikey}", "{apikey}"),
        ("{z}/{x}/{y}?key=%7Bapi_key%7D", "{api_key}"),
        ("{TileMatrixSet}/{TileMatrix}/{TileRow}/{TileCol}", "{TileMatrixSet}"),
        ("{c-a}/{q}", "{c-a}"),
        (&"x".repeat(2001), "at most 2000"),
    ] {
        let error = template.parse::<TileTemplate>().unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_spellings_of_one_template_name_one_cache() {
    let template: TileTemplate = " http://t/{Z}/%7Bx%7D/{y}\n".parse().unwrap();
    assert_eq!(template.as_str(), "http://t/{z}/{x}/{y}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn an_accepted_template_tells_tiles_apart(
        text in r"(\{(z|x|y|-y|q|bbox|s|r|é|switch:)\}/|%7[BD]|[{}$é-]){0,12}", x in 0_u32..1023,
    ) {
        if let Ok(template) = text.parse::<TileTemplate>() {
            let fill = |x, y| template.fill(TileId { z: 10, x, y });
            prop_assert!(fill(x, 7) != fill(x + 1, 7) && fill(7, x) != fill(7, x + 1));
        }
    }
}
