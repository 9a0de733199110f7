//! How much ground a round shows.

use bevy_egui::egui::{Rect, Vec2, vec2};
use geo_vermonter_atlas::{Mercator, Position};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Direction, Setup, Surface};

use super::layout::Layout;
use crate::map::{Ground, Home, View};

/// At least enough that a step keeps part of the last view; at most what is fair to small screens.
const IMAGERY: Ground =
    Ground { least: vec2(480.0, 640.0), most: vec2(1280.0, 1024.0), strict: true };
/// About 25 km across, and never so little that a start's three named places could be cut off.
const CHART: Ground =
    Ground { least: vec2(740.0, 740.0), most: vec2(1000.0, 900.0), strict: false };
/// Outlying areas are kept in sight unless that would make the rest this many times smaller.
const MOST_SHRUNK: f64 = 1.6;

/// The view from a rung of the ladder, or with no ladder from the ground (0) or higher up (1).
pub(super) fn view_from(rung: u8, position: Position, setup: &Setup, layout: &Layout) -> View {
    view_in(layout.ground_for(setup), rung, position, setup)
}

pub(super) fn view_in(room: Rect, rung: u8, position: Position, setup: &Setup) -> View {
    let ground = if setup.surface == Surface::Chart { CHART } else { IMAGERY };
    View::around(position, setup.zoom(rung), ground, room)
}

/// The whole of a map in `frame`, as the start of a view that fills `room`.
pub(super) fn whole_map(map: &Map, frame: Rect, room: Rect, closest: f64) -> Home {
    let side = |[min, max]: [Mercator; 2]| (max.x - min.x).max(max.y - min.y);
    let all = map.areas().iter().map(|area| area.bounds()).fold(map.frame(), union);
    let corners = if side(all) < MOST_SHRUNK * side(map.frame()) && side(all) < 0.6 {
        all
    } else {
        map.frame()
    };
    let view = View::framing(corners, frame, room);
    Home {
        room,
        view,
        widest: View::framing(all, frame, room).zoom(),
        closest: closest.max(view.zoom() + 3.0),
    }
}

pub(super) fn union([min, max]: [Mercator; 2], [low, high]: [Mercator; 2]) -> [Mercator; 2] {
    [
        Mercator { x: min.x.min(low.x), y: min.y.min(low.y) },
        Mercator { x: max.x.max(high.x), y: max.y.max(high.y) },
    ]
}

/// The box about the same middle, `times` as large and at least `least` a side.
pub(super) fn grown([min, max]: [Mercator; 2], times: f64, least: f64) -> [Mercator; 2] {
    let half = |low: f64, high: f64| ((high - low) * times).max(least) / 2.0;
    [-1.0, 1.0].map(|sign| Mercator {
        x: min.x.midpoint(max.x) + sign * half(min.x, max.x),
        y: min.y.midpoint(max.y) + sign * half(min.y, max.y),
    })
}

/// One pixel that way.
pub(super) fn on_screen(way: Direction) -> Vec2 {
    match way {
        Direction::North => vec2(0.0, -1.0),
        Direction::East => vec2(1.0, 0.0),
        Direction::South => vec2(0.0, 1.0),
        Direction::West => vec2(-1.0, 0.0),
    }
}
