//! Every name, in the order in which they claim room.

use super::fit::{label, zoom_of};
use super::lines::add_along;
use super::places::add_places;
use super::shapes::{area, within};
use crate::label::{Label, LabelKind};
use crate::scene::{ROAD_ZOOMS, Scene, road_class};

/// A longer name of a road is no number.
const ROUTE_LETTERS: usize = 7;

pub fn all(scene: &Scene) -> Vec<Label> {
    let features = scene.features();
    let mut labels = Vec::new();
    // A lone area is the map itself, and needs no name.
    let areas = if scene.areas().len() > 1 { scene.areas() } else { &[] };
    labels.extend(areas.iter().map(|it| area(it, LabelKind::Area)));
    labels.sort_by_key(|label| label.min_zoom);
    add_places(&mut labels, scene);
    labels.extend(scene.areas_beneath().iter().map(|it| area(it, LabelKind::Region)));
    labels.extend(
        features.land.iter().filter_map(|land| within(land, LabelKind::Region, &features.lakes)),
    );
    labels.extend(features.lakes.iter().filter_map(|lake| within(lake, LabelKind::Water, &[])));
    let whole = zoom_of(scene.map.frame(), 500.0);
    labels.extend(features.summits.iter().map(|summit| {
        let min_zoom = (whole + 1).clamp(if summit.metres > 5_000 { 4 } else { 6 }, 8);
        label(&summit.name, summit.position, LabelKind::Summit, min_zoom)
    }));
    for river in &features.rivers {
        add_along(&mut labels, river, LabelKind::Water, (river.rank / 2 + 3).min(8));
    }
    for road in features.roads.iter().filter(|road| road.name.len() <= ROUTE_LETTERS) {
        add_along(&mut labels, road, LabelKind::Road, ROAD_ZOOMS[road_class(road)] + 2);
    }
    labels.retain(|label| !label.text.is_empty());
    labels
}
