//! The broad shape of the land: a rolling upland, ridges raised on it, and valleys let into it.

use geo_vermonter_data as data;

use super::{Lake, River};
use crate::grid::Grid;
use crate::noise::{mix, ramp, swell};
use crate::sheet::{KM, Point, SHEET, point};
use crate::tables::{self, MeasuredPoint, Place, Ridge, Summit, Waypoint};

const STEP: f32 = 40.0;
const METRES_PER_FOOT: f32 = 0.3048;
const LOWLAND_METRES: f32 = 75.0;
const UPLAND_METRES: f32 = 410.0;
/// The middle of the low country: the Hudson, Champlain and Richelieu valleys.
const TROUGH: [[f64; 2]; 7] = [
    [42.2, -73.85],
    [43.2, -73.62],
    [43.8, -73.33],
    [44.2, -73.28],
    [44.7, -73.28],
    [45.05, -73.18],
    [45.5, -73.1],
];
const TROUGH_REACH: f32 = 34.0 * KM;
const VALLEY_REACH: f32 = 4.0 * KM;

/// The height of the whole sheet, in metres.
pub(super) fn height(
    summits: &[Summit],
    lakes: &[Lake],
    rivers: &[River],
    places: &[Place],
) -> Grid {
    let mut from_trough = Grid::new(SHEET, 4.0 * STEP, TROUGH_REACH);
    from_trough.measure_from(&TROUGH.map(|degrees| Waypoint::from(degrees).0), TROUGH_REACH);
    let mut rise = Grid::new(SHEET, STEP, 0.0);
    let upland = rise.map(|_, at| {
        mix(LOWLAND_METRES, UPLAND_METRES, ramp(from_trough.at(at), 7.0 * KM, TROUGH_REACH))
    });

    for ridge in tables::drawn::<Ridge>(data::DRAWN_RIDGES) {
        for leg in ridge.crest.windows(2) {
            raise(&mut rise, &upland, [leg[0], leg[1]], 0.88);
        }
    }
    for summit in summits {
        let top = MeasuredPoint { at: summit.at.0, measure: summit.feet };
        raise(&mut rise, &upland, [top, top], 1.12);
    }

    let mut from_water = from_water(lakes, rivers);
    // Vermont's villages lie low, whether or not their stream is on the chart.
    for village in places.iter().filter(|place| !place.is_mid_point) {
        from_water.near([village.at.into(); 2], 3.0 * KM, |value, distance, _| {
            *value = value.min(KM + distance)
        });
    }
    rise.map(|index, at| {
        let (upland, rise) = (upland.values[index], rise.values[index]);
        let hills = rolling(at) * (62.0 + 0.28 * upland) * ramp(rise, 900.0, 0.0);
        let valley_floor = 0.45 * upland + 0.14 * rise;
        let side = ramp(from_water.values[index], -0.3 * KM, VALLEY_REACH).powf(0.7);
        mix(valley_floor, (upland + rise + hills).max(valley_floor), side)
    })
}

/// Lifts the land under one leg of a crest to `share` of its height above the upland.
fn raise(rise: &mut Grid, upland: &Grid, leg: [MeasuredPoint; 2], share: f32) {
    let [from, to] = leg.map(|end| (end.measure * METRES_PER_FOOT - upland.at(end.at)).max(120.0));
    let reach = (2.0 + from.max(to) / 125.0) * KM;
    rise.near(leg.map(|end| end.at), reach, |value, distance, along| {
        let nearness = 1.0 - distance / reach;
        *value = value.max(share * mix(from, to, along) * nearness * nearness);
    });
}

/// Hills that run north and south, with the grain of Vermont's rock.
fn rolling(at: Point) -> f32 {
    let along_grain = point(at.x + 0.15 * at.y, 0.6 * at.y);
    0.7 * swell(along_grain, 4.5 * KM, 10) + 0.65 * swell(along_grain, 1.9 * KM, 11)
}

/// The distance to a river or a shore, counting small waters as further off than they are.
fn from_water(lakes: &[Lake], rivers: &[River]) -> Grid {
    let mut grid = Grid::new(SHEET, STEP, VALLEY_REACH);
    let mut approach = |ends: [Point; 2], steepness: f32| {
        grid.near(ends, VALLEY_REACH / steepness, |value, distance, _| {
            *value = value.min(distance * steepness);
        });
    };
    for river in rivers {
        let course = river.course.thinned(1.2 * KM);
        for (index, leg) in course.windows(2).enumerate() {
            let km = river.km_at(index * river.course.points.len() / course.len());
            approach([leg[0], leg[1]], mix(2.2, 1.0, ramp(km, 0.0, 25.0)));
        }
    }
    for lake in lakes.iter().filter(|lake| lake.size() > 2.0 * KM) {
        for at in lake.rings().flat_map(|ring| ring.thinned(1.2 * KM)) {
            approach([at, at], 1.6);
        }
    }
    grid
}
