use geo_vermonter_rules::city::{
    Action, Area, BadSheet, Cell, City, Layer, Picture, Season, Sprite, Tile,
};
use geo_vermonter_rules::endless::Endless;

use crate::{MINUTE, build_at, kind, wait};

const INDEX: &str = include_str!("../../../../assets/city/sprites.tsv");

#[test]
fn the_seasons_turn_and_all_that_they_show_is_in_the_sheet() {
    let all = Sprite::all();
    for sprite in &all {
        assert!(INDEX.lines().any(|row| row.starts_with(&format!("{sprite}\t"))), "{sprite}");
    }
    let mut city = City::founded(1);
    city.apply(&Action::LayRoads(city.extent().cells().collect())).unwrap();
    let mut seen = Vec::new();
    for season in [Season::Spring, Season::Summer, Season::Autumn, Season::Winter] {
        let scenery = city.scenery(Area::square(Cell::new(-999, -999), 9999), &[]);
        assert_eq!(city.season(), season);
        assert!(scenery.iter().all(|placed| all.contains(&placed.sprite)));
        assert_eq!(scenery.iter().filter(|it| it.sprite == Sprite::ForSale).count(), 8);
        assert!(!seen.contains(&scenery));
        seen.push(scenery);
        wait(&mut city, 8 * MINUTE);
    }
    assert_eq!(city.season(), Season::Spring);
}

#[test]
fn a_planned_road_is_shown_joined_up_and_as_a_bridge_over_water() {
    let city = City::founded(1);
    let roads = |cells: &[Cell]| {
        let scenery = city.scenery(city.extent(), cells).into_iter();
        scenery.filter(|it| it.layer == Layer::Road).map(|it| it.sprite).collect::<Vec<_>>()
    };
    assert_eq!(roads(&[Cell::new(15, 15), Cell::new(16, 15)]), [2, 8].map(Sprite::Road));
    let water = city.extent().cells().find(|&cell| city.tile(cell) == Some(Tile::Water));
    assert_eq!(roads(&[water.unwrap()]), [Sprite::Bridge(2)]);
}

#[test]
fn the_picture_shows_each_building_over_the_ground_in_its_place() {
    // Three squares of 96: green for all else, half-clear red for a burrow, and nothing.
    let colours = [[0, 200, 0, 255], [255, 0, 0, 128], [0; 4]];
    let rgba = colours.iter().flat_map(|colour| colour.repeat(96 * 96)).collect();
    let sheet = Picture { width: 96, height: 3 * 96, rgba };
    let place = |sprite| match sprite {
        Sprite::Grass(_) => Some([0, 0, 96, 96]),
        Sprite::Building(_) => Some([0, 96, 96, 96]),
        _ => Some([0, 192, 96, 96]),
    };
    let mut city = City::founded(1);
    build_at(&mut city, "burrow", 16, 15);
    let picture = city.picture(&sheet, &place).unwrap();
    // Eight tiles of land from 12, and two of margin.
    assert_eq!((picture.width, picture.height), (12 * 48, 12 * 48));
    let pixel = |x: usize, y: usize| &picture.rgba[4 * (y * 12 * 48 + x)..][..4];
    assert_eq!([pixel(288, 240), pixel(335, 287)], [[128, 99, 0, 255]; 2]);
    assert_eq!([pixel(287, 240), pixel(336, 287), pixel(288, 288)], [[0, 200, 0, 255]; 3]);

    let burrow = Sprite::Building(kind("burrow"));
    let outside = |sprite| if sprite == burrow { Some([1, 0, 96, 96]) } else { place(sprite) };
    assert_eq!(city.picture(&sheet, &outside), Err(BadSheet(burrow)));
}
