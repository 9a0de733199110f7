//! The names of areas, neighbours and lakes.

use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::{Area, Shape};

use super::fit::{label, width, zoom_for, zoom_of};
use crate::label::{Label, LabelKind};
use crate::nearby::nearest_of;
use crate::scene::MAX_ZOOM;

/// An area is named until it is this many zooms larger than its name.
const AREA_ZOOMS: u8 = 3;

pub fn area(area: &Area, kind: LabelKind) -> Label {
    let min_zoom = zoom_of(area.bounds(), 24.0 + 0.45 * width(area.name()));
    let max_zoom = (min_zoom + AREA_ZOOMS).min(MAX_ZOOM);
    Label { max_zoom, ..label(area.name(), area.label_point(), kind, min_zoom) }
}

/// The name of a lake or a neighbour, in the middle of the widest stretch of its largest ring
/// that is clear of `lakes`.
pub fn within(shape: &Shape, kind: LabelKind, lakes: &[Shape]) -> Option<Label> {
    let ring = shape.parts.iter().max_by_key(|ring| (1e15 * enclosed(ring)) as u64)?;
    let (top, bottom) =
        ring.iter().fold((1.0, 0.0), |(top, bottom), at| (at.y.min(top), at.y.max(bottom)));
    let mut best = (0.0, *ring.first().filter(|_| !shape.name.is_empty())?);
    for row in 1..10 {
        let y = top + (bottom - top) * f64::from(row) / 10.0;
        let legs = ring.iter().zip(ring.iter().cycle().skip(1));
        let legs = legs.filter(|(from, to)| (from.y > y) != (to.y > y));
        let mut crossings: Vec<f64> = legs
            .map(|(from, to)| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y))
            .collect();
        crossings.sort_unstable_by(f64::total_cmp);
        let widest =
            crossings.as_chunks().0.iter().max_by_key(|[west, east]| (1e15 * (east - west)) as u64);
        let Some([west, east]) = widest else { continue };
        let at = Mercator { x: 0.5 * (west + east), y };
        let edge = nearest_of(std::slice::from_ref(ring), false, at)?;
        let room = (edge.x - at.x).hypot(edge.y - at.y);
        if room > best.0 && lakes.iter().all(|lake| nearest_of(&lake.parts, true, at).is_some()) {
            best = (room, at);
        }
    }
    if best.0 == 0.0 {
        return None;
    }
    let size = enclosed(ring).sqrt();
    if kind == LabelKind::Water {
        let min_zoom = zoom_for(size, 0.3 * width(&shape.name)).min(10);
        return Some(label(&shape.name, best.1.position(), kind, min_zoom));
    }
    let min_zoom = zoom_for(size.min(4.0 * best.0), 1.1 * width(&shape.name));
    Some(label(&shape.name.to_uppercase(), best.1.position(), kind, min_zoom))
}

/// The area inside a ring.
fn enclosed(ring: &[Mercator]) -> f64 {
    let legs = ring.iter().zip(ring.iter().cycle().skip(1));
    0.5 * legs.map(|(from, to)| (from.x - to.x) * (from.y + to.y)).sum::<f64>().abs()
}
