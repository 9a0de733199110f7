//! The names of rivers and the numbers of roads, placed afresh for each zoom.

use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::Shape;

use super::fit::{label, width};
use crate::label::{Label, LabelKind};
use crate::sheet::point;

/// Dots along a line between one name and the next.
const GAP: f64 = 560.0;
/// The names that are placed for this zoom serve the next two as well.
const LAST_ZOOM: u8 = 10;

/// A river's name lies beside its course, and a road's number is level, on the road.
pub fn add_along(labels: &mut Vec<Label>, shape: &Shape, kind: LabelKind, min_zoom: u8) {
    for zoom in (min_zoom..=LAST_ZOOM).filter(|_| !shape.name.is_empty()) {
        let dot = 1.0 / f64::from(256_u32 << zoom);
        let max_zoom = if zoom == LAST_ZOOM { zoom + 2 } else { zoom };
        for line in &shape.parts {
            // Three points to a name: its start, its middle and its end.
            for &[from, middle, to] in stations(line, dot, width(&shape.name)).as_chunks().0 {
                let name = |at: Mercator| Label {
                    max_zoom,
                    ..label(&shape.name, at.position(), kind, zoom)
                };
                if kind == LabelKind::Road {
                    labels.push(name(middle));
                    continue;
                }
                let (east, south) = (to.x - from.x, to.y - from.y);
                let up =
                    [south, -east].map(|part| part * east.signum() / east.hypot(south).max(dot));
                // Above the chord, by as much as the river bulges that way and a little more.
                let bulge = (middle.x - from.x) * up[0] + (middle.y - from.y) * up[1];
                let lift = bulge.max(0.0) + 9.0 * dot;
                let at = Mercator {
                    x: from.x + 0.5 * east + up[0] * lift,
                    y: from.y + 0.5 * south + up[1] * lift,
                };
                labels.push(name(at).along(point((east / dot) as f32, (south / dot) as f32)));
            }
        }
    }
}

/// The start, middle and end of each of some evenly spread stretches of a line, `span` dots long.
fn stations(line: &[Mercator], dot: f64, span: f64) -> Vec<Mercator> {
    let dots = |leg: &[Mercator]| (leg[1].x - leg[0].x).hypot(leg[1].y - leg[0].y) / dot;
    let length: f64 = line.windows(2).map(dots).sum();
    let count = if length < 80.0 + span { 0.0 } else { (length / GAP).ceil() };
    let (mut stations, mut gone) = (Vec::new(), 0.0);
    for leg in line.windows(2) {
        while stations.len() < 3 * count as usize {
            let (name, part) = ((stations.len() / 3) as f64, (stations.len() % 3) as f64);
            let share =
                ((name + 0.5) * length / count + 0.5 * (part - 1.0) * span - gone) / dots(leg);
            if share >= 1.0 {
                break;
            }
            let [x, y] = [[leg[0].x, leg[1].x], [leg[0].y, leg[1].y]]
                .map(|[from, to]| from + (to - from) * share);
            stations.push(Mercator { x, y });
        }
        gone += dots(leg);
    }
    stations
}
