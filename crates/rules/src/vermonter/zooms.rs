//! The zooms at which a map is played.

use geo_vermonter_atlas::Service;
use geo_vermonter_maps::Map;

use super::choices::Surface;
use super::pin::RUNG_SCORES;

const RUNGS: u8 = RUNG_SCORES.len() as u8;
/// Closer than this, a view seldom holds more than one street.
const CLOSEST_IMAGERY: u8 = 17;

/// From the closest view that the map's imagery really has, to one that shows a good part of it.
pub(super) fn ladder(map: &Map, surface: Surface) -> Vec<u8> {
    let whole = zoom_of_whole(map);
    let closest = match surface {
        Surface::Imagery => deepest_imagery(map).min(CLOSEST_IMAGERY),
        Surface::Chart => (whole + 4).clamp(7, if map.is_own() { 16 } else { 12 }),
    };
    let widest = (whole + 1).max(4).min(closest - (RUNGS - 1));
    (0..RUNGS).map(|rung| closest - (closest - widest) * rung / (RUNGS - 1)).collect()
}

/// For naming an area: the round's zoom, and that of the look from higher up.
pub(super) fn round_and_look(map: &Map, surface: Surface) -> Vec<u8> {
    let ladder = ladder(map, surface);
    let first = usize::from(surface == Surface::Imagery);
    vec![ladder[first], ladder[first + 2]]
}

fn deepest_imagery(map: &Map) -> u8 {
    let covers = |service: &&Service| match map.is_own() {
        true => map.frame().iter().all(|corner| service.reaches(corner.position())),
        false => service.covers_map(map.id()),
    };
    Service::OPEN.iter().filter(covers).map(|service| service.max_zoom).max().unwrap_or(14)
}

/// The zoom at which the map is nearest to 800 pixels across.
fn zoom_of_whole(map: &Map) -> u8 {
    let [min, max] = map.frame();
    let side = (max.x - min.x).max(max.y - min.y);
    ((800.0 / 256.0 * std::f64::consts::SQRT_2 / side) as u32).max(1).ilog2().min(18) as u8
}
