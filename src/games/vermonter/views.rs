//! How much ground a round shows.

use super::layout::Layout;
use crate::map::{Ground, View};
use bevy_egui::egui::vec2;
use geo_vermonter_atlas::Position;
use geo_vermonter_rules::vermonter::{Setup, Surface};

/// At least enough that a step keeps part of the last view; at most what is fair to small screens.
const IMAGERY: Ground =
    Ground { least: vec2(480.0, 640.0), most: vec2(1280.0, 1024.0), strict: true };

/// About 25 km across, and never so little that a start's three named places could be cut off.
const CHART: Ground =
    Ground { least: vec2(740.0, 740.0), most: vec2(1000.0, 900.0), strict: false };

pub(super) fn view_at(position: Position, setup: &Setup, layout: &Layout) -> View {
    view_from(setup.zoom(), position, setup, layout)
}

pub(super) fn view_from(zoom: u8, position: Position, setup: &Setup, layout: &Layout) -> View {
    let ground = if setup.surface == Surface::Chart { CHART } else { IMAGERY };
    View::around(position, zoom, ground, layout.map)
}
