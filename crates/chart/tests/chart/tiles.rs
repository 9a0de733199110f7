//! What Vermont's tiles show, and how they fit together.

use geo_vermonter_atlas::{Atlas, Burlington, Neighbourhood, Position, TileId};
use geo_vermonter_chart::{LabelKind, PAPER};

use crate::pictures::{self, assert_seamless, at, difference, is_blue, pixel};
use crate::vermont::{VERMONT, labels, paint};

const STOWE: (i32, i32) = (44_465_400, -72_687_400);
const BURLINGTON: (i32, i32) = (44_475_900, -73_212_100);
const LEDDY_PARK: (i32, i32) = (44_504_000, -73_251_000);
const NEWPORT: (i32, i32) = (44_936_400, -72_205_100);
const BENNINGTON: (i32, i32) = (42_878_100, -73_196_800);
const WHITE_RIVER_JUNCTION: (i32, i32) = (43_649_000, -72_319_300);

fn colour_at(position: Position, zoom: u8) -> [i32; 3] {
    pictures::colour_at(&VERMONT, position, zoom)
}

#[test]
fn a_tile_is_opaque_and_of_the_size_asked_for_at_every_zoom() {
    for zoom in 0..=16 {
        for side in [1, 100, 256] {
            let tile = paint(TileId::containing(at(BURLINGTON).into(), zoom), side);
            assert_eq!(tile.len(), (4 * side * side) as usize);
            assert!(tile.chunks(4).all(|pixel| pixel[3] == 255), "zoom {zoom}");
        }
    }
}

#[test]
fn a_tile_is_the_same_each_time_and_unlike_its_neighbour() {
    let tile = TileId::containing(at(STOWE).into(), 12);
    let first = paint(tile, 256);
    assert_ne!(first, paint(TileId { x: tile.x + 1, ..tile }, 256));
    assert_eq!(first, paint(tile, 256));
}

#[test]
fn the_picture_changes_no_more_across_a_seam_than_beside_it() {
    let state = [(7, 256), (8, 512), (9, 256), (10, 256), (11, 256), (12, 256), (12, 512)];
    for (zoom, side) in state.into_iter().chain([(13, 256), (14, 256), (15, 256), (15, 512)]) {
        let places = [STOWE, BURLINGTON, LEDDY_PARK, WHITE_RIVER_JUNCTION, NEWPORT, BENNINGTON];
        assert_seamless(&VERMONT, &places, zoom, side);
    }
}

#[test]
fn a_larger_tile_is_the_same_drawing() {
    let id = TileId::containing(at(BURLINGTON).into(), 12);
    let (small, large) = (paint(id, 256), paint(id, 512));
    let pixels = (0..256).flat_map(|y| (0..256).map(move |x| (x, y)));
    let shrunk = |x: usize, y: usize| {
        let four = [0, 1, 2, 3].map(|it| pixel(&large, 512, 2 * x + it % 2, 2 * y + it / 2));
        [0, 1, 2].map(|channel| four.iter().map(|pixel| pixel[channel]).sum::<i32>() / 4)
    };
    let apart = |(x, y)| difference(pixel(&small, 256, x, y), shrunk(x, y));
    let unlike = pixels.filter(|&place| apart(place) > 60).count();
    assert!(unlike < 256 * 256 / 30, "{unlike}");
}

#[test]
fn the_lakes_are_blue() {
    let broad_lake = at((44_480_000, -73_280_000));
    let (willoughby, bomoseen) = (at((44_752_000, -72_062_000)), at((43_645_000, -73_215_000)));
    for (lake, zoom) in [(broad_lake, 8), (broad_lake, 12), (willoughby, 12), (bomoseen, 12)] {
        assert!(is_blue(colour_at(lake, zoom)), "{lake:?} at zoom {zoom}");
    }
}

#[test]
fn waterfront_villages_are_on_land() {
    for name in ["Burlington", "North Hero", "Alburgh", "Island Pond", "Greensboro", "Port Henry"] {
        let village = labels().iter().find(|label| label.text == name).unwrap();
        assert!(!is_blue(colour_at(village.at, 12)), "{name}");
    }
}

#[test]
fn the_border_with_massachusetts_is_red() {
    let on_the_line = |at: &&Position| at.lat() < 42.75 && (-73.1..-72.6).contains(&at.lon());
    let corner = Atlas::vermont().border().iter().find(on_the_line).unwrap();
    let [red, green, blue] = colour_at(*corner, 10);
    assert!(red > green + 40 && red > blue + 40, "{red} {green} {blue}");
}

#[test]
fn far_from_vermont_there_is_only_paper() {
    let (boston, sydney) = ((42_360_000, -71_060_000), (-33_870_000, 151_210_000));
    let far = [(boston, 12), (boston, 10), (sydney, 12), (sydney, 1), ((90_000_000, 0), 5)];
    let off_the_map = [0, 12, 255].map(|z| TileId { z, x: u32::MAX, y: u32::MAX });
    let far = far.map(|(place, zoom)| TileId::containing(at(place).into(), zoom));
    for tile in far.into_iter().chain(off_the_map) {
        assert_eq!(paint(tile, 16), [PAPER[0], PAPER[1], PAPER[2], 255].repeat(256), "{tile:?}");
    }
}

#[test]
fn away_from_burlington_or_closer_than_zoom_15_there_is_only_paper() {
    for (place, zoom) in [(STOWE, 13), (STOWE, 15), (BURLINGTON, 16)] {
        let tile = paint(TileId::containing(at(place).into(), zoom), 16);
        assert_eq!(tile, [PAPER[0], PAPER[1], PAPER[2], 255].repeat(256), "{place:?} at {zoom}");
    }
}

#[test]
fn the_town_plan_has_its_shore_where_the_neighbourhood_map_does() {
    let city = Burlington::drawn();
    // Latitudes at which the shore runs about north and south, clear of the piers.
    for (lat, name) in [
        (44_450_000, Neighbourhood::SouthEnd),
        (44_466_000, Neighbourhood::SouthEnd),
        (44_494_500, Neighbourhood::NewNorthEnd),
        (44_519_000, Neighbourhood::NewNorthEnd),
    ] {
        let mut eastward = (0..1_000).map(|step| at((lat, -73_290_000 + 100 * step)));
        let shore = eastward.find(|&spot| city.neighbourhood_at(spot) == Some(name)).unwrap();
        // 40 m to either side.
        let blue = [-500, 500].map(|east| is_blue(colour_at(shore.offset(0, east), 15)));
        assert_eq!(blue, [true, false], "{shore:?}");
    }
}

#[test]
fn burlington_starts_are_on_land_on_the_town_plan() {
    for seed in 0..40 {
        let (spot, _) = Burlington::drawn().draw_start(seed);
        assert!(!is_blue(colour_at(spot, 15)), "{spot:?}");
    }
}

#[test]
fn a_tile_of_no_pixels_or_too_many_is_empty() {
    let tile = TileId::containing(at(STOWE).into(), 12);
    assert_eq!([0, 2049, u32::MAX].map(|side| paint(tile, side).len()), [0; 3]);
}

#[test]
fn dark_text_has_room_to_read_on_the_highest_mountains() {
    for summit in labels().iter().filter(|label| label.kind == LabelKind::Summit).take(8) {
        let tile = paint(TileId::containing(summit.at.into(), 12), 128);
        let dark = tile.chunks(4).filter(|pixel| pixel[1] < 160).count();
        assert!(dark < 128 * 128 / 20, "{}: {dark}", summit.text);
    }
}

#[test]
fn interstate_89_is_drawn_where_its_number_is() {
    let numbers = labels().iter().filter(|label| label.text == "I-89" && label.at.lon() < -72.4);
    let is_orange = |[red, green, blue]: [i32; 3]| red > green + 60 && green > blue;
    let colours: Vec<_> = numbers.step_by(3).map(|label| colour_at(label.at, 12)).collect();
    assert!(colours.len() >= 4 && colours.iter().all(|&it| is_orange(it)), "{colours:?}");
}
