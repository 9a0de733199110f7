//! The part of the window on which a plain map of areas is drawn.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke};
use geo_vermonter_maps::Area;

use super::area_shapes;
use crate::map::View;

/// A smaller area is drawn as a dot, and a click this near picks it.
pub(super) const DOT: f32 = 7.0;

pub(super) struct Sheet {
    pub painter: Painter,
    pub view: View,
    pub rect: Rect,
}

impl Sheet {
    pub(super) fn middle_of(&self, area: &Area) -> Pos2 {
        self.view.on_screen(area.label_point(), self.rect)
    }

    pub(super) fn is_dot(&self, area: &Area) -> bool {
        area.outline(0).is_empty()
            || self.view.place_of(area.bounds(), self.rect).size().max_elem() < DOT - 2.0
    }

    /// Returns its outline, which goes over all the fills.
    pub(super) fn fill(&self, area: &Area, colour: Color32, stroke: Stroke) -> Vec<Shape> {
        let mut lines = Vec::new();
        for polygon in area.outline(self.view.level()).iter() {
            let place = self.view.place_of(polygon.bounds, self.rect);
            let project = |at| place.min + self.view.between(polygon.bounds[0], at);
            if self.rect.intersects(place) {
                self.painter.add(area_shapes::fill(polygon, &project, colour));
                lines.extend(area_shapes::outline(polygon, &project, stroke, area.is_disputed()));
            }
        }
        lines
    }
}
