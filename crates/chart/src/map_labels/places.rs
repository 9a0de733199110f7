//! The names of settlements, thinned for each zoom.

use std::collections::HashSet;

use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::Place;

use super::fit::{label, zoom_of};
use crate::label::{Label, LabelKind};
use crate::scene::Scene;

/// No two places are named in cells of this size, in dots, that touch.
const CELL: [f64; 2] = [40.0, 24.0];
/// From this zoom, every place is named.
const ALL_PLACES_ZOOM: u8 = 12;
/// So many of the largest places are cities, and so is any of a million.
const CITIES: usize = 8;

/// Each place shows from the first zoom at which no greater one crowds it.
pub fn add_places(labels: &mut Vec<Label>, scene: &Scene) {
    let own = scene.map.places();
    let places: Vec<&Place> = own.iter().chain(scene.outside_places()).collect();
    let points: Vec<Mercator> = places.iter().map(|place| place.position().into()).collect();
    let mut zooms = vec![ALL_PLACES_ZOOM; places.len()];
    // Further out than the whole map, its places are specks.
    let first = zoom_of(scene.map.frame(), 200.0).clamp(3, 8);
    for zoom in first..ALL_PLACES_ZOOM {
        let mut taken = HashSet::new();
        let dots = f64::from(256_u32 << zoom);
        let cell = |at: Mercator| ((at.x * dots / CELL[0]) as i32, (at.y * dots / CELL[1]) as i32);
        taken.extend(points.iter().zip(&zooms).filter(|it| *it.1 < zoom).map(|it| cell(*it.0)));
        // From afar, an empty quarter is no reason to name a hamlet.
        let least = 2_000_000 >> (2 * (zoom - first) + first.saturating_sub(3)).min(31);
        for (index, place) in places.iter().enumerate() {
            let is_notable = place.population().unwrap_or(0) >= least
                || index < own.len() && (index < 6 * CITIES || place.population().is_none());
            if zooms[index] > zoom && (is_notable || zoom >= 8) {
                let (x, y) = cell(points[index]);
                if !(0..9).any(|near| taken.contains(&(x + near % 3 - 1, y + near / 3 - 1))) {
                    taken.insert((x, y));
                    zooms[index] = zoom;
                }
            }
        }
    }
    for (index, (place, zoom)) in places.into_iter().zip(zooms).enumerate() {
        let is_city = index < own.len().min(CITIES) || place.population() >= Some(1_000_000);
        let kind = if is_city { LabelKind::City } else { LabelKind::Village };
        labels.push(label(place.name(), place.position(), kind, zoom));
    }
}
