//! What the tiles of other maps show.

use std::sync::Arc;

use geo_vermonter_atlas::{Position, TileId};
use geo_vermonter_chart::{Chart, PAPER};
use geo_vermonter_maps::{Map, built_in};

use crate::pictures::{assert_seamless, at, chart_of, colour_at, difference, is_blue, pixel};

const PARIS: (i32, i32) = (48_857_000, 2_352_000);
const BREST: (i32, i32) = (48_390_000, -4_490_000);
const STRASBOURG: (i32, i32) = (48_580_000, 7_750_000);

fn own_triangle(corners: [(i32, i32); 3]) -> Arc<Map> {
    let areas = vec![("Plot".to_owned(), vec![vec![corners.map(at).to_vec()]])];
    Arc::new(Map::own("Mine", areas, Vec::new()).expect("a triangle is a map"))
}

#[test]
fn seas_and_lakes_are_blue_and_land_is_not_from_afar_and_close_by() {
    for (id, water, land) in [
        ("fr", (45_500_000, -3_000_000), (44_550_000, 3_050_000)),
        ("us-oh", (41_900_000, -81_700_000), (39_300_000, -82_450_000)),
        ("world", (42_000_000, 51_000_000), (22_000_000, 20_000_000)),
        // East of the antimeridian: the Gulf of Anadyr, and Chukotka.
        ("ru", (64_000_000, -178_000_000), (67_000_000, -177_000_000)),
    ] {
        let chart = chart_of(id);
        for zoom in [6, 11, 16] {
            let blue = [water, land].map(|place| is_blue(colour_at(&chart, at(place), zoom)));
            assert_eq!(blue, [true, false], "{id} at zoom {zoom}");
        }
    }
}

#[test]
fn a_remote_island_is_on_the_world_from_close_by() {
    let easter_island = at((-27_115_000, -109_370_000));
    assert!(!is_blue(colour_at(&chart_of("world"), easter_island, 11)));
}

#[test]
fn tiles_meet_without_a_seam_even_at_the_antimeridian() {
    for (zoom, side) in [(5, 256), (7, 512), (9, 256)] {
        assert_seamless(&chart_of("fr"), &[PARIS, BREST, STRASBOURG], zoom, side);
    }
    let west_of_it = [(-16_500_000, 179_990_000), (-16_900_000, 179_990_000)];
    assert_seamless(&chart_of("fj"), &west_of_it, 8, 256);
}

#[test]
fn a_tile_is_opaque_of_the_size_asked_for_and_the_same_from_a_new_chart() {
    let chart = chart_of("fr");
    for zoom in 0..=17 {
        let id = TileId::containing(at(BREST).into(), zoom);
        for side in [0, 1, 100] {
            let tile = chart.paint(id, side, None);
            assert_eq!(tile.len(), (4 * side * side) as usize);
            assert!(tile.chunks(4).all(|pixel| pixel[3] == 255));
            assert_eq!(tile, chart_of("fr").paint(id, side, None));
        }
    }
}

#[test]
fn where_nothing_is_known_there_is_paper_and_no_sea() {
    let ohio = chart_of("us-oh");
    let off_the_map = [0, 12, 255].map(|z| TileId { z, x: u32::MAX, y: u32::MAX });
    for tile in off_the_map.into_iter().chain([TileId::containing(at(PARIS).into(), 4)]) {
        assert_eq!(ohio.paint(tile, 16, None), [PAPER[0], PAPER[1], PAPER[2], 255].repeat(256));
        assert_eq!(ohio.backdrop_of(tile), None);
    }
}

#[test]
fn a_long_side_of_an_own_map_is_in_its_place_at_zoom_16() {
    // A plot in the Atlantic, whose south side runs for 2,000 km along a parallel.
    let corners = [(20_000_000, -50_000_000), (20_000_000, -30_000_000), (30_000_000, -40_000_000)];
    let chart = Chart::of(own_triangle(corners), built_in("world"));
    let on_the_line = at((20_000_000, -41_234_567));
    // 11 m to either side.
    let blue =
        [-100, 100].map(|north| is_blue(colour_at(&chart, on_the_line.offset(north, 0), 16)));
    assert_eq!(blue, [true, false]);
    assert!(!is_blue(colour_at(&chart, at((22_000_000, 20_000_000)), 6)), "the Sahara");
}

#[test]
fn an_own_map_with_no_world_invents_no_sea() {
    let chart = Chart::of(own_triangle([PARIS, BREST, STRASBOURG]), None);
    assert!(!is_blue(colour_at(&chart, Position::from_micro(46_000_000, 2_000_000), 6)));
}

#[test]
fn blue_marble_makes_the_congo_green_and_the_sahara_sandy_and_both_light() {
    let world = chart_of("world");
    for zoom in [2, 3, 5] {
        let [sahara, congo] = [(22_000_000, 12_000_000), (-1_500_000, 22_500_000)].map(|place| {
            let point = geo_vermonter_atlas::Mercator::from(at(place));
            let id = TileId::containing(point, zoom);
            let file = geo_vermonter_data::map_file(&world.backdrop_of(id).unwrap()).unwrap();
            let backdrop = image::load_from_memory(file).unwrap().into_rgba8();
            let [x, y] = [point.x, point.y].map(|it| ((it / id.side()).fract() * 256.0) as usize);
            pixel(&world.paint(id, 256, Some(&backdrop)), 256, x, y)
        });
        assert!(sahara[0] > sahara[1] && congo[1] > congo[0], "{sahara:?} {congo:?}");
        assert!(difference(sahara, congo) > 60 && congo[1] > 170, "{sahara:?} {congo:?}");
    }
    assert_eq!(world.backdrop_of(TileId::containing(at(PARIS).into(), 6)), None);
}

#[test]
fn a_backdrop_of_the_wrong_size_is_ignored() {
    let (world, id) = (chart_of("world"), TileId::containing(at(PARIS).into(), 2));
    assert_eq!(world.paint(id, 32, Some(&[0; 100])), world.paint(id, 32, None));
}
