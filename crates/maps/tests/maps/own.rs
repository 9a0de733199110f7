//! A player's own maps.

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::time::{Duration, Instant};

use geo_vermonter_atlas::{Mercator, Position};
use geo_vermonter_maps::{Area, BadMap, Map, Polygon, Terrain};

use crate::samples::{TERRAINS, at, islands, name_at, rectangle};

fn of_rings(rings: Vec<Vec<Position>>) -> Result<Map, BadMap> {
    let areas = rings.into_iter().map(|ring| ("Field".to_owned(), vec![vec![ring]]));
    Map::own("Farm", areas.collect(), Vec::new())
}

fn assert_fair(map: &Map, starts: u64) {
    for (seed, terrain) in (0..starts).flat_map(|seed| TERRAINS.map(|it| (seed, it))) {
        let start = map.draw_start(seed, terrain);
        assert!(start.area.is_some() && map.area_at(start.position) == start.area, "{start:?}");
    }
}

fn filled(polygon: &Polygon) -> f64 {
    let points: Vec<Mercator> = polygon.rings.concat();
    let triangles = polygon.triangles.as_chunks::<3>().0.iter();
    let corners = triangles.map(|triangle| triangle.map(|index| points[index as usize]));
    corners
        .map(|[a, b, c]| ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)).abs() / 2.0)
        .sum()
}

#[test]
fn holes_and_the_antimeridian_are_respected() {
    let map = islands();
    assert_fair(&map, 200);
    assert_eq!(name_at(&map, -16.7, 177.7), Some("Lagoon"));
    assert_eq!([179.9, -179.9].map(|lon| name_at(&map, -17.0, lon)), [Some("Date Line"); 2]);
    assert_eq!(name_at(&map, -17.0, 0.0), None);
    let [low, high] = map.frame();
    assert!(((high.x - low.x) * 360.0 - 4.0).abs() < 1e-6 && map.diagonal() < 500_000);
    // The hole is a sixteenth of the square.
    let [lagoon, reef] = [1, 2].map(|area| filled(&map.areas()[area].outline(10)[0]));
    assert!((reef / lagoon - 15.0).abs() < 0.1, "{}", reef / lagoon);
}

#[test]
fn thin_and_tiny_areas_hold_starts() {
    let sliver = vec![at(10.0, 10.0), at(20.0, 20.0), at(20.0, 20.000_01)];
    let map = of_rings(vec![sliver, rectangle(5.0, 5.0, 5.000_003, 5.000_003)]).unwrap();
    assert_fair(&map, 200);
    for (index, area) in map.areas().iter().enumerate() {
        assert!(map.draw_start_in(index, 1, Terrain::Wild).is_some());
        assert!(!area.outline(0)[0].triangles.is_empty());
    }
}

#[test]
fn an_area_under_another_is_never_the_answer() {
    let map = of_rings(vec![rectangle(0.0, 0.0, 1.0, 1.0); 40]).unwrap();
    assert_fair(&map, 20);
    assert_eq!(map.draw_start_in(1, 1, Terrain::Wild), None);
    let names: Vec<_> = map.areas().iter().map(Area::name).collect();
    assert_eq!([names[0], names[1], names[9]], ["Field", "Field (2)", "Field (10)"]);
}

#[test]
fn a_list_of_places_starts_exactly_at_them() {
    let places = vec![("A".to_owned(), at(1.0, 179.0)), ("B".to_owned(), at(1.0, -179.0))];
    let map = Map::own("Two", Vec::new(), places.clone()).unwrap();
    let drawn: HashSet<_> =
        (0..20).map(|seed| map.draw_start(seed, Terrain::Wild).position).collect();
    assert_eq!(drawn, places.iter().map(|&(_, at)| at).collect());
    assert_eq!(map.diagonal() / 1000, 222);
    assert_eq!(Map::own("One", Vec::new(), places[..1].to_vec()).unwrap().diagonal(), 1_000);
}

#[test]
fn a_map_with_nowhere_to_start_is_refused() {
    let line = vec![at(0.0, 0.0), at(1.0, 1.0), at(2.0, 2.0)];
    assert_eq!(of_rings(Vec::new()).unwrap_err(), BadMap::Empty);
    assert_eq!(of_rings(vec![line.clone()]).unwrap_err(), BadMap::Empty);
    assert_eq!(of_rings(vec![line[..2].to_vec()]).unwrap_err(), BadMap::NoOutline("Field".into()));
}

#[test]
fn five_thousand_areas_are_told_apart() {
    let cell = |index: u32| {
        let (south, west) = (f64::from(index / 100) / 10.0, f64::from(index % 100) / 10.0);
        rectangle(south, west, south + 0.1, west + 0.1)
    };
    let map = Map::read(&of_rings((0..5_000).map(cell).collect()).unwrap().to_pack()).unwrap();
    assert_eq!(name_at(&map, 4.95, 9.95), Some("Field (5000)"));
    assert_fair(&map, 50);
}

fn time_for_a_ragged_ring(points: u32) -> Duration {
    let corner = |index: u32| {
        let (sin, cos) = (f64::from(index) / f64::from(points) * TAU).sin_cos();
        let radius = 1.0 + f64::from(index.wrapping_mul(2_654_435_761) >> 24) * 2e-6;
        at(40.0 + radius * sin, radius * cos)
    };
    let (ring, began) = ((0..points).map(corner).collect(), Instant::now());
    let map = Map::read(&of_rings(vec![ring]).unwrap().to_pack()).unwrap();
    assert_fair(&map, 5);
    for zoom in [4, 16] {
        assert!(!map.areas()[0].outline(zoom)[0].triangles.is_empty());
    }
    began.elapsed()
}

#[test]
fn the_cost_is_about_linear_in_points() {
    let [small, large] = [25_000, 500_000].map(time_for_a_ragged_ring);
    // Quadratic time would be 400 times as long.
    assert!(large < small * 120, "{small:?}, then {large:?}");
}
